"""A maze as one flat byte string with a solid rim, so that a step never needs a bounds check."""

from collections.abc import Iterable
from itertools import pairwise

from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL

OPEN, SOLID = FLOOR, WALL + 1  # Breach can break a WALL, but nothing SOLID
CELLS_PER_SLICE = 4096


class FlatMaze:
    def __init__(self, rows: Iterable[bytes | bytearray], width: int) -> None:
        self.stride = width + 1
        rim = bytes([SOLID])
        self.terrain = bytearray(rim).join([rim * width, *rows, rim * (width + 1)])
        self.steps = {"U": -self.stride, "D": self.stride, "L": -1, "R": 1}

    def harden_posts(self) -> None:
        """For a maze drawn with lines: only the walls between cells can be broken."""
        for first in range(self.stride, len(self.terrain) - self.stride, 2 * self.stride):
            self.terrain[first : first + self.stride : 2] = bytes([SOLID]) * (self.stride // 2)

    def index(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.stride + cell[1]

    def cell(self, index: int) -> Cell:
        return divmod(index - self.stride, self.stride)

    def cells(self, path: Iterable[int]) -> list[Cell]:
        stride = self.stride
        return [divmod(index - stride, stride) for index in path]

    def walls_on(self, path: Iterable[int]) -> int:
        return sum(self.terrain[index] == WALL for index in path)

    def spell(self, path: Iterable[int]) -> str:
        letters = {offset: letter for letter, offset in self.steps.items()}
        return "".join([letters[to - at] for at, to in pairwise(path)])
