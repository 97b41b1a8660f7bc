"""The mirrors and the half turn under which a board can match itself."""

from collections.abc import Iterable
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell, Pair


class Mirror(NamedTuple):
    """A swap of top with bottom, of left with right, or of both, which is a half turn."""

    last_row: int = 0  # of the board, or 0 to leave the rows as they are
    last_column: int = 0  # likewise

    def twin(self, cell: Cell) -> Cell:
        """The cell's mirror image."""
        return abs(self.last_row - cell[0]), abs(self.last_column - cell[1])

    def twin_pair(self, pair: Pair) -> Pair:
        return grid.pair(self.twin(pair[0]), self.twin(pair[1]))

    def with_twins(self, cells: Iterable[Cell]) -> set[Cell]:
        return {either for cell in cells for either in (cell, self.twin(cell))}


NO_MIRROR = Mirror()


def mirrors(height: int, width: int) -> tuple[Mirror, Mirror, Mirror]:
    return Mirror(0, width - 1), Mirror(height - 1, 0), Mirror(height - 1, width - 1)
