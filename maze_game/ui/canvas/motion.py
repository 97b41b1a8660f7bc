"""Animation only catches up with a state that has already changed, so it never delays input."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, pi, sin, sqrt

from maze_game.art.theme import mixed
from maze_game.core import grid
from maze_game.core.grid import Cell, Spot
from maze_game.core.scene import Scene

GLIDE_SECONDS, BUMP_SECONDS, FLOURISH_SECONDS = 0.07, 0.12, 0.9
LONGEST_GLIDE_SECONDS = 0.25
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
        self._flourish_began = now

    def is_moving(self, now: float) -> bool:
        return now < max(
            self._glide_began + self._glide_seconds,
            self._bump_began + BUMP_SECONDS,
            self._flourish_began + FLOURISH_SECONDS + FADE_SECONDS,
        )

    def spot(self, now: float) -> Spot:
        row, column = self._way_left(now)[0]
        push = 0.16 * sin(pi * min(1, (now - self._bump_began) / BUMP_SECONDS))
        hop = 0.22 * abs(sin(3 * pi * min(1, (now - self._flourish_began) / FLOURISH_SECONDS)))
        return row + self._bump[0] * push - hop, column + self._bump[1] * push

    def since_flourish(self, now: float) -> float:
        return now - self._flourish_began

    def _way_left(self, now: float) -> list[Spot]:
        """Where she is seen now, and the tiles that are still ahead of her."""
        share = (now - self._glide_began) / self._glide_seconds
        if share >= 1 or len(self._way) == 1:
            return self._way[-1:]
        passed, part = divmod(share * (len(self._way) - 1), 1)
        (row, column), *ahead = self._way[int(passed) :]
        to_row, to_column = ahead[0]
        return [(row + (to_row - row) * part, column + (to_column - column) * part), *ahead]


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
