"""Paint: cover every floor tile in one stroke."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.paint.hints import lesson_note, reason_note
from maze_game.modes.rules import Verdict
from maze_game.modes.walking import Walking
from maze_game.solver.deduction.lesson import next_lesson
from maze_game.solver.paint.board import members
from maze_game.solver.paint.reasons import explain
from maze_game.solver.paint.stroke import solve


class PaintState(NamedTuple):
    at: Cell
    painted: int  # a bit a cell, in reading order
    steps: int


class Paint(Walking[PaintState]):
    retracts = True

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self.start = PaintState(level.start, self._bit(level.start), 0)
        self.tiles = sum(len(row) - row.count(grid.WALL) for row in level.rows)
        self._portals = grid.portal_pairs(level.rows)

    def enter(self, state: PaintState, cell: Cell) -> PaintState | None:
        symbol = grid.at(self.rows, cell)
        if symbol == grid.WALL or state.painted & self._bit(cell):
            return None
        if symbol == grid.GOAL and state.painted.bit_count() < self.tiles - 1:
            return None
        landing = self._portals.get(cell, cell)
        painted = state.painted | self._bit(cell) | self._bit(landing)
        return PaintState(landing, painted, state.steps + 1)

    def is_over(self, state: PaintState) -> bool:
        return state.painted.bit_count() == self.tiles

    def cost(self, state: PaintState) -> int:
        return state.steps

    def tally(self, state: PaintState, par: int | None) -> tuple[int, int | None]:
        return state.painted.bit_count(), self.tiles

    def outlook(
        self, state: PaintState, earlier: tuple[PaintState, Verdict] | None
    ) -> Search[Verdict]:
        rows = self._remaining(state)
        if not (earlier and earlier[1].lost):
            # The last witness still fits nearly everywhere, so the solver only has to mend it.
            guide = grid.walk(earlier[0].at, earlier[1].moves, self._portals) if earlier else ()
            yield
            moves = yield from solve(rows, guide)
            if moves is not None:
                return Verdict(moves, state.steps + len(moves))
        return Verdict(lost=reason_note((yield from explain(rows))))

    def lesson(self, state: PaintState, outlook: Verdict) -> Search[Note]:
        return lesson_note((yield from next_lesson(self._remaining(state))))

    def path(self, trail: Sequence[PaintState]) -> list[Cell]:
        cells = []
        for state in trail:
            if state.at in self._portals:
                cells.append(self._portals[state.at])
            cells.append(state.at)
        return cells

    def _bit(self, cell: Cell) -> int:
        return 1 << cell[0] * self.level.width + cell[1]

    def _remaining(self, state: PaintState) -> grid.Rows:
        """The position as a fresh board: what is painted is wall, and the cat is the start."""
        width = self.level.width
        cells = list("".join(self.rows))
        for index in members(state.painted):
            cells[index] = grid.WALL
        cells[state.at[0] * width + state.at[1]] = grid.START
        return grid.split_rows("".join(cells), width)
