"""Animation only catches up with a state that has already changed, so it never delays input."""

from collections.abc import Sequence
from itertools import pairwise, starmap
from math import copysign, dist, pi, sin, sqrt

from maze_game.art.sprites import UPRIGHT, Pose
from maze_game.art.theme import mixed
from maze_game.core import grid
from maze_game.core.grid import Cell, Spot
from maze_game.core.scene import Scene

GLIDE_SECONDS, BUMP_SECONDS, FLOURISH_SECONDS = 0.07, 0.12, 0.9
LONGEST_GLIDE_SECONDS = 0.25
SQUASH_SECONDS, SQUASHES = 0.16, (0.16, 0.24, 0.16, 0.06, -0.06)
TURN_STEP, TURN_STEPS_A_TILE = 45, 2  # in degrees; each pose is a picture to draw
FADE_SECONDS, FADE_STEPS = 0.5, 6
HEAD_START = 0.2  # of a glide, so that the very first frame already shows movement
SPARKLING_TILES = 3
RAINBOW = ("#FF7AA2", "#FF9F68", "#FFD452", "#8FDD7E", "#5CCDE0", "#7FA6FF", "#C08CFF")
SHADES = 6  # from one of its colours to the next


class CatMotion:
    def __init__(self, cell: Cell) -> None:
        self._way: list[Spot] = [cell]  # of the glide, which ends where she is
        self._glide_began = self._bump_began = self._flourish_began = float("-inf")
        self._glide_seconds = GLIDE_SECONDS
        self._bump: Cell = (0, 0)

    def go_along(self, path: Sequence[Cell], now: float) -> None:
        """Glide on along these tiles. Where one does not touch the one before, she jumps."""
        way = self._way_left(now)
        for cell in path:
            is_step = dist(way[-1], cell) == 1
            way = [*way, cell] if is_step else [cell]
        self._way = way
        self._glide_seconds = min(GLIDE_SECONDS * sqrt(max(1, len(path))), LONGEST_GLIDE_SECONDS)
        self._glide_began = now - HEAD_START * GLIDE_SECONDS

    def jump_to(self, cell: Cell) -> None:
        self._way = [cell]

    def bump(self, direction: str, now: float) -> None:
        self._bump, self._bump_began = grid.STEPS[direction], now

    def flourish(self, now: float) -> None:
        self._flourish_began = max(now, self._glide_ends)

    def is_moving(self, now: float) -> bool:
        return now < max(
            self._glide_ends,
            self._bump_began + BUMP_SECONDS,
            self._flourish_began + FLOURISH_SECONDS + FADE_SECONDS,
        )

    def spot(self, now: float) -> Spot:
        row, column = self._way_left(now)[0]
        push = 0.16 * sin(pi * min(1, (now - self._bump_began) / BUMP_SECONDS))
        hop = 0.22 * abs(sin(3 * pi * min(1, self.since_flourish(now) / FLOURISH_SECONDS)))
        return row + self._bump[0] * push - hop, column + self._bump[1] * push

    def since_flourish(self, now: float) -> float:
        return max(0, now - self._flourish_began)

    def pose(self, now: float) -> Pose:
        return UPRIGHT

    def trailing(self, scene: Scene, now: float) -> Scene:
        """The scene as it is shown while she is on her way."""
        return scene

    @property
    def _glide_ends(self) -> float:
        return self._glide_began + self._glide_seconds

    def _way_left(self, now: float) -> list[Spot]:
        """Where she is seen now, and the tiles that are still ahead of her."""
        share = (now - self._glide_began) / self._glide_seconds
        if share >= 1 or len(self._way) == 1:
            return self._way[-1:]
        passed, part = divmod(share * (len(self._way) - 1), 1)
        (row, column), *ahead = self._way[int(passed) :]
        to_row, to_column = ahead[0]
        return [(row + (to_row - row) * part, column + (to_column - column) * part), *ahead]


class RollingMotion(CatMotion):
    """She spins as she goes, paints each tile as she reaches it, and is squashed at the wall."""

    def __init__(self, cell: Cell) -> None:
        super().__init__(cell)
        self._shown: Scene | None = None

    def is_moving(self, now: float) -> bool:
        return super().is_moving(now) or now < self._glide_ends + SQUASH_SECONDS

    def spot(self, now: float) -> Spot:
        """The squashed side stays against the wall."""
        (row, column), (down, right) = super().spot(now), self._heading()
        push = self._squash(now) / 2
        return row + down * push, column + right * push

    def pose(self, now: float) -> Pose:
        (down, right), way = self._heading(), self._way_left(now)
        steps_left = round(sum(starmap(dist, pairwise(way))) * TURN_STEPS_A_TILE)
        degrees = copysign(steps_left * TURN_STEP, down + right)
        return Pose(round(degrees) % 360, self._squash(now) * (1 if down else -1))

    def trailing(self, scene: Scene, now: float) -> Scene:
        here, *way = self._way_left(now)
        if self._shown and way:
            scene = scene.copy()
            ahead = [(round(row), round(column)) for row, column in way]
            scene.special.update((c, self._shown.look(c)) for c in ahead if dist(here, c) > 0.5)
        self._shown = scene
        return scene

    def _heading(self) -> Spot:
        """The way in which the glide ends, or (0, 0) after a jump."""
        before, last = self._way[-2:][0], self._way[-1]
        return last[0] - before[0], last[1] - before[1]

    def _squash(self, now: float) -> float:
        share = (now - self._glide_ends) / SQUASH_SECONDS
        return SQUASHES[int(share * len(SQUASHES))] if 0 <= share < 1 and self._way[1:] else 0


class Celebration:
    """A sparkle runs along the route. It leaves a rainbow, or else the picture stands alone."""

    def __init__(self, scene: Scene, picture: Scene | None, route: Sequence[Cell]) -> None:
        self.scene, self._picture, self._route = scene, picture, route
        self._end = picture or _with_rainbow(scene, route)

    def frame(self, elapsed: float) -> Scene:
        if elapsed < FLOURISH_SECONDS:
            return self._sparkling(elapsed / FLOURISH_SECONDS)
        steps_left = FADE_STEPS - int(
            min(1, (elapsed - FLOURISH_SECONDS) / FADE_SECONDS) * FADE_STEPS
        )
        return (
            self._fading(steps_left / (FADE_STEPS + 1))
            if self._picture and steps_left
            else self._end
        )

    def _sparkling(self, share: float) -> Scene:
        scene, head = self.scene.copy(), round(share * (len(self._route) + SPARKLING_TILES))
        if not self._picture:
            scene.special.update((cell, self._end.look(cell)) for cell in self._route[:head])
        scene.mark(dict.fromkeys(self._route[max(0, head - SPARKLING_TILES) : head], "sparkle"))
        return scene

    def _fading(self, opacity: float) -> Scene:
        scene = self._end.copy()
        scene.cat, scene.mood = self.scene.cat, self.scene.mood
        for cell in self._route:
            scene.special[cell] = self.scene.look(cell)._replace(ground="pixel", opacity=opacity)
        return scene


def _with_rainbow(scene: Scene, route: Sequence[Cell]) -> Scene:
    shades = [mixed(*pair, n / SHADES) for pair in pairwise(RAINBOW) for n in range(SHADES)]
    scene = scene.copy()
    for place, cell in enumerate(route):
        scene.change(cell, colour=shades[place * len(shades) // len(route)])
    return scene
