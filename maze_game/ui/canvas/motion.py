"""Animation only catches up with a state that has already changed, so it never delays input."""

from collections.abc import Sequence
from math import pi, sin

from maze_game.core import grid
from maze_game.core.grid import Cell, Spot
from maze_game.core.scene import Scene

GLIDE_SECONDS, BUMP_SECONDS, FLOURISH_SECONDS = 0.07, 0.12, 0.9
HEAD_START = 0.2  # of a glide, so that the very first frame already shows movement
SPARKLING_TILES = 3


class CatMotion:
    def __init__(self, cell: Cell) -> None:
        self._from: Spot = cell
        self._to = cell
        self._glide_began = self._bump_began = self._flourish_began = float("-inf")
        self._bump: Cell = (0, 0)

    def go_to(self, cell: Cell, now: float, glides: bool) -> None:
        if cell != self._to:
            is_step = glides and grid.direction_between(self._to, cell)
            self._from, self._to = self._glided(now) if is_step else cell, cell
            self._glide_began = now - HEAD_START * GLIDE_SECONDS

    def bump(self, direction: str, now: float) -> None:
        self._bump, self._bump_began = grid.STEPS[direction], now

    def flourish(self, now: float) -> None:
        self._flourish_began = now

    def is_moving(self, now: float) -> bool:
        return now < max(
            self._glide_began + GLIDE_SECONDS,
            self._bump_began + BUMP_SECONDS,
            self._flourish_began + FLOURISH_SECONDS,
        )

    def spot(self, now: float) -> Spot:
        row, column = self._glided(now)
        push = 0.16 * sin(pi * min(1, (now - self._bump_began) / BUMP_SECONDS))
        hop = 0.22 * abs(sin(3 * pi * min(1, (now - self._flourish_began) / FLOURISH_SECONDS)))
        return row + self._bump[0] * push - hop, column + self._bump[1] * push

    def celebrated(
        self, scene: Scene, picture: Scene | None, ribbon: Sequence[Cell], now: float
    ) -> Scene:
        """A won board: a sparkle runs along the ribbon, and then any picture stands alone."""
        share = (now - self._flourish_began) / FLOURISH_SECONDS
        head = round(share * (len(ribbon) + SPARKLING_TILES)) if share < 1 else 0
        if share >= 1:
            return picture or scene
        scene = scene.copy()
        scene.mark(dict.fromkeys(ribbon[max(0, head - SPARKLING_TILES) : head], "sparkle"))
        return scene

    def _glided(self, now: float) -> Spot:
        left = 1 - min(1, (now - self._glide_began) / GLIDE_SECONDS)
        (row, column), (from_row, from_column) = self._to, self._from
        return row + (from_row - row) * left, column + (from_column - column) * left
