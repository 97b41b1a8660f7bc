"""The rules of Paint."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.event import Event
from maze_game.core.grid import Cell
from maze_game.core.level import FIRST_NUMBER, FLOOR, WALL, Level, Mark
from maze_game.core.message import Message
from maze_game.core.scene import Note, Scene
from maze_game.core.search import Search
from maze_game.modes.paint import advice
from maze_game.modes.paint.sketching import PaintSketching
from maze_game.modes.rules import Verdict
from maze_game.modes.walking import Walking
from maze_game.solver.paint import board


class PaintState(NamedTuple):
    at: Cell
    painted: int  # a bit a cell, in reading order
    steps: int = 0
    passed: int = 0  # how many of the numbers


class PaintRules(Walking[PaintState]):
    retracts = True
    has_par = False

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self.start = PaintState(level.start, self._bit(level.start))
        self._floor = sum(row.count(FLOOR) for row in level.tiles)
        self._flags = level.cells("goal")
        self.sketching = PaintSketching(self, self.remaining, self._is_unpainted)
        self._numbers, self._fences = level.cells("number"), set(level.fences)

    def cover(self, state: PaintState, path: Sequence[Cell]) -> PaintState | None:
        cell, landing = path[0], path[-1]  # they differ through a portal
        if not self._is_open(state, cell) or self._is_too_early(state, cell):
            return None
        painted = state.painted | self._bit(cell) | self._bit(landing)
        return PaintState(landing, painted, state.steps + 1, state.passed + (cell in self._numbers))

    def corridor(self, state: PaintState) -> list[str]:
        return self.follow(state, self.moves)

    def refusal(self, state: PaintState, move: str) -> Note | None:
        cell = grid.step(state.at, move)
        if not (self._is_open(state, cell) and self._is_too_early(state, cell)):
            return None
        for due in self._due(state):
            return Note(Message("refused.number", n=FIRST_NUMBER + state.passed), {due: "go"})
        return Note(Message("refused.flag"))

    def is_over(self, state: PaintState) -> bool:
        return state.painted.bit_count() == self._floor

    def cost(self, state: PaintState) -> int:
        return state.steps

    def tally(self, state: PaintState, par: int | None) -> tuple[int, int | None]:
        return state.painted.bit_count(), self._floor

    def progress(self, state: PaintState) -> float:
        return state.painted.bit_count() / self._floor

    def event(self, before: PaintState, after: PaintState) -> Event:
        return "number" if after.passed > before.passed else "step"

    def verdict(
        self, state: PaintState, earlier: tuple[PaintState, Verdict] | None
    ) -> Search[Verdict]:
        rest = self.remaining(state)
        if not (earlier and earlier[1].lost):
            # The last witness still fits nearly everywhere, so the solver only has to mend it.
            guide = self.walk(earlier[0].at, earlier[1].moves) if earlier else ()
            yield
            moves = yield from advice.winning_moves(rest, guide)
            if moves is not None:
                return Verdict(moves, state.steps + len(moves))
        return (yield from advice.loss(rest))

    def hint(self, state: PaintState, verdict: Verdict) -> Search[Note]:
        """`sketching` gives the hints, until its sketch is whole."""
        yield from ()
        return Note(Message("hint.sketched"))

    def why_fatal(self, state: PaintState, move: str, reason: Note) -> Search[Note]:
        if note := (yield from advice.why_fatal(self.remaining(state), move)):
            return note
        return (yield from super().why_fatal(state, move, Note(Message("fatal.beyond"))))

    def draw(self, scene: Scene, state: PaintState, moves: Sequence[str]) -> None:
        super().draw(scene, state, moves)
        scene.mark(dict.fromkeys(self._due(state), "due"))

    def remaining(self, state: PaintState) -> Level:
        """The position as a fresh level: what is painted is wall, and the cat is the start."""
        painted = {divmod(index, self.level.width) for index in board.members(state.painted)}
        marks = {m for m in self.level.marks if m.kind == "fence" or m.cell not in painted}
        rest = self.level.with_tiles(painted - {state.at}, WALL)
        return rest._replace(marks=frozenset({*marks, Mark(state.at, "start")}))

    def _due(self, state: PaintState) -> list[Cell]:
        """The next number, if one is left."""
        return self._numbers[state.passed : state.passed + 1]

    def _is_open(self, state: PaintState, cell: Cell) -> bool:
        return self._is_unpainted(state, cell) and grid.pair(state.at, cell) not in self._fences

    def _is_unpainted(self, state: PaintState, cell: Cell) -> bool:
        return self.level.tile(cell) != WALL and not state.painted & self._bit(cell)

    def _is_too_early(self, state: PaintState, cell: Cell) -> bool:
        if cell in self._flags:
            return state.painted.bit_count() < self._floor - 1
        return cell in self._numbers[state.passed + 1 :]

    def _bit(self, cell: Cell) -> int:
        return 1 << cell[0] * self.level.width + cell[1]
