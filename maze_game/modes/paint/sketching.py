"""What the pencil's lines and crosses mean in Paint, and the step that follows from them."""

from collections.abc import Callable
from typing import Any

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import WALL, Level
from maze_game.core.scene import Scene
from maze_game.core.search import Search
from maze_game.modes.paint.pictures import Pictures
from maze_game.modes.rules import PencilMarks, PencilStyle, Sketching, Step, Verdict
from maze_game.modes.walking import Located, Walking
from maze_game.solver.deduction import lesson
from maze_game.solver.deduction.faults import NARROWS, find_fault
from maze_game.solver.deduction.finding import Finding
from maze_game.solver.deduction.sheet import Sheet
from maze_game.solver.paint.board import Board, Edges
from maze_game.solver.paint.stretches import Stretches
from maze_game.solver.paint.stroke import spell

LOOKS = {"joined": "sketch", "apart": "cross"}


def sheet_of(level: Level, marks: PencilMarks) -> Sheet:
    """A position, given as a fresh level, with the marks that stand on its unpainted tiles."""
    board, edges = Board(level), {"joined": 0, "apart": 0}
    for (one, other), style in marks.items():
        edges[style] |= board.edge(board.tile(one), board.tile(other)) & board.edges
    return Sheet(Stretches(board), edges["joined"], edges["apart"])


def as_step(level: Level, sheet: Sheet, step: Finding) -> Step:
    """A step on a level's sheet, with its pictures."""
    note, pairs = Pictures(level, sheet).step(step), sheet.board.links(step.edges)
    style: PencilStyle = "joined" if step.on else "apart"
    is_deduced = step.kind not in ("choice", "beyond")
    return Step(note, pairs, style, lesson.technique_of(step), is_deduced)


class PaintSketching(Sketching):
    def __init__(self, rules: Walking[Any], remaining: Callable[[Any], Level]) -> None:
        """`remaining` gives a state as a fresh level."""
        self._rules, self._remaining = rules, remaining
        self._fences = set(rules.level.fences)

    def can_mark(self, one: Cell, other: Cell) -> bool:
        level = self._rules.level
        return (
            grid.direction_between(one, other) is not None
            and WALL not in (level.tile(one), level.tile(other))
            and grid.pair(one, other) not in self._fences
        )

    def taken_up(self, state: Located, marks: PencilMarks) -> list[str]:
        def sketched(state: Located) -> list[str]:
            ways = self._rules.moves(state)
            pairs = {way: grid.pair(state.at, grid.step(state.at, way)) for way in ways}
            return [way for way in ways if marks.get(pairs[way]) == "joined"]

        return self._rules.follow(state, sketched) if marks else []

    def standing(self, state: Located, marks: PencilMarks) -> PencilMarks:
        if not marks:
            return marks
        level = self._remaining(state)
        return {pair: marks[pair] for pair in marks if WALL not in map(level.tile, pair)}

    def draw(self, scene: Scene, state: Located, marks: PencilMarks) -> None:
        if not (marks := self.standing(state, marks)):
            return
        scene.link((*pair, LOOKS[style]) for pair, style in marks.items())
        if not self._rules.level.cells("goal"):
            sheet = sheet_of(self._remaining(state), marks)
            if not sheet.loose & sheet.board.touching(sheet.finish):  # its line is drawn
                scene.mark(dict.fromkeys(sheet.board.cells(sheet.finish), "end"))

    def fitted(self, state: Located, verdict: Verdict, marks: PencilMarks) -> Search[Verdict]:
        sheet = sheet_of(self._remaining(state), marks)
        stroke = yield from self._stroke(sheet.board, state, verdict)
        stroke = yield from lesson.fitting(sheet, stroke)
        return verdict._replace(moves=spell(sheet.board, stroke))

    def mistake(self, state: Located, verdict: Verdict, marks: PencilMarks) -> Search[Step | None]:
        level = self._remaining(state)
        sheet = sheet_of(level, marks)
        stroke = yield from self._stroke(sheet.board, state, verdict)
        lines = sheet.lines & ~stroke
        crosses = 0 if lines else sheet.crosses & stroke
        if not lines | crosses:
            return None
        fault = yield from find_fault(sheet, NARROWS)
        note = Pictures(level, sheet).mistake(lines, crosses, fault)
        return Step(note, sheet.board.links(lines | crosses), "none")

    def next_step(
        self, state: Located, verdict: Verdict, marks: PencilMarks
    ) -> Search[Step | None]:
        level = self._remaining(state)
        sheet = sheet_of(level, marks)
        stroke = yield from self._stroke(sheet.board, state, verdict)
        if not stroke & sheet.loose:
            return None
        return as_step(level, sheet, (yield from lesson.next_step(sheet, stroke)))

    def _stroke(self, board: Board, state: Located, verdict: Verdict) -> Search[Edges]:
        yield
        cells = self._rules.walk(state.at, verdict.moves)
        yield
        return board.edges_along([board.tile(cell) for cell in cells])
