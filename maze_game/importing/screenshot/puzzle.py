"""A numbered puzzle on an open board, and which of several readings of one to believe."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell, Pair
from maze_game.core.level import Level, Mark, filled
from maze_game.core.message import Message
from maze_game.formats import notation
from maze_game.importing.table import Doubt, Table
from maze_game.modes import MODES

_MOST_READINGS = 5
_MOST_STEPS = 300  # of the searches for a solution, together


class NumberedPuzzle(NamedTuple):
    size: Cell
    numbers: Sequence[Cell]  # from 1, where the stroke starts, to where it finishes
    fences: Sequence[Pair]

    @property
    def level(self) -> Level:
        """A draft, if there are fewer than two numbers."""
        start, finish = self.numbers[:1], self.numbers[1:][-1:]
        ends = [Mark(cell, "start") for cell in start] + [Mark(cell, "goal") for cell in finish]
        board = filled("paint", *self.size).with_marks(ends)
        return board.with_clues(self.numbers[1:-1], self.fences)

    def with_number(self, cell: Cell, number: int) -> "NumberedPuzzle":
        """The tile that had this number takes the one that this tile had, or else the last."""
        numbers = [*self.numbers, cell] if cell not in self.numbers else list(self.numbers)
        if not 1 <= number <= len(numbers):
            return self
        numbers[numbers.index(cell)], numbers[number - 1] = numbers[number - 1], cell
        return self._replace(numbers=numbers)

    def without_number(self, cell: Cell) -> "NumberedPuzzle":
        """The numbers above it close the gap."""
        return self._replace(numbers=[other for other in self.numbers if other != cell])

    def with_fence_toggled(self, one: Cell, other: Cell) -> "NumberedPuzzle":
        return self._replace(fences=sorted({*self.fences} ^ {grid.pair(one, other)}))


def puzzle_of(table: Table) -> NumberedPuzzle:
    level = notation.read("paint", table.rows).with_marks(table.clues)
    numbers = [*level.cells("start"), *level.cells("number"), *level.cells("goal")]
    return NumberedPuzzle(table.size, numbers, level.fences)


def choose(readings: Sequence[NumberedPuzzle]) -> tuple[NumberedPuzzle, list[Doubt]]:
    """The reading that has a solution, of close ones that come with the likeliest first."""
    tried, untried = readings[:_MOST_READINGS], readings[_MOST_READINGS:]
    steps = _MOST_STEPS // len(tried)
    possible = [*(puzzle for puzzle in tried if not _is_impossible(puzzle.level, steps)), *untried]
    if not possible:
        return readings[0], [Doubt(Message("screenshot.no_solution"))]
    best, *rivals = possible
    if not rivals:
        return best, []
    cells = [a for a, b in zip(best.numbers, rivals[0].numbers, strict=True) if a != b]
    one, other, *_ = (best.numbers.index(cell) + 1 for cell in cells)
    return best, [Doubt(Message("screenshot.alike", one=one, other=other), cells)]


def _is_impossible(level: Level, steps: int) -> bool:
    """Whether a short search proves that there is no solution."""
    search = MODES[level.mode].solve(level)
    try:
        for _ in range(steps):
            next(search)
    except StopIteration as stop:
        return bool(stop.value.verdict.lost)
    return False
