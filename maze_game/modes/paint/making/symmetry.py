"""The mirrors and the half turn under which a board can match itself."""

from collections.abc import Iterable
from typing import NamedTuple

from maze_game.core.grid import Cell


class Mirror(NamedTuple):
    """It swaps top with bottom, left with right, or both: a half turn. The default does neither."""

    last_row: int = 0
    last_column: int = 0

    def twin(self, cell: Cell) -> Cell:
        return abs(self.last_row - cell[0]), abs(self.last_column - cell[1])

    def with_twins(self, cells: Iterable[Cell]) -> set[Cell]:
        return {either for cell in cells for either in (cell, self.twin(cell))}


NO_MIRROR = Mirror()


def mirrors(height: int, width: int) -> tuple[Mirror, Mirror, Mirror]:
    return Mirror(0, width - 1), Mirror(height - 1, 0), Mirror(height - 1, width - 1)
