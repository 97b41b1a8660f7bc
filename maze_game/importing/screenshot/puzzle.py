"""A numbered puzzle on an open board, and which of several readings of one to believe."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core.grid import Cell, Pair
from maze_game.core.level import Level, Mark, filled
from maze_game.core.message import Message
from maze_game.importing.table import Doubt
from maze_game.modes import MODES

_MOST_READINGS = 5
_MOST_STEPS = 300  # of the searches for a solution, together


class Puzzle(NamedTuple):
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


def choose(readings: Sequence[Puzzle]) -> tuple[Puzzle, list[Doubt]]:
    """Of close readings, the likeliest first, the one that has a solution."""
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
