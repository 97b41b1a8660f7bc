"""What the solver says of a Paint position, which is given as a fresh level.

A `route` is the cells of a solution, from the start.
"""

from collections.abc import Sequence

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.paint.pictures import Pictures
from maze_game.modes.rules import PencilMarks, PencilStyle, Step, Verdict
from maze_game.solver.deduction import lesson
from maze_game.solver.deduction.faults import NARROWS, find_fault, is_plain
from maze_game.solver.deduction.finding import Finding
from maze_game.solver.deduction.sheet import Sheet
from maze_game.solver.paint.board import Board, Edges
from maze_game.solver.paint.stretches import Stretches
from maze_game.solver.paint.stroke import solve, spell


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


def winning_moves(level: Level, earlier_route: Sequence[Cell]) -> Search[str | None]:
    return solve(level, earlier_route)


def loss(level: Level) -> Search[Verdict]:
    """The verdict on a position that is known to be lost."""
    sheet = sheet_of(level, {})
    if not (argument := (yield from lesson.quick_refutation(sheet))):
        return Verdict(lost=Note(Message("found.later")))
    is_seen = len(argument) == 1 and is_plain(argument[0])
    return Verdict(lost=Pictures(level, sheet).loss(argument), is_plain=is_seen)


def why_fatal(level: Level, move: str) -> Search[Note | None]:
    """Why a move loses, or None if the reason is beyond the techniques."""
    sheet = sheet_of(level, {})
    board = sheet.board
    line = board.edge(board.start, board.tile(grid.step(level.start, move)))
    if not (argument := (yield from lesson.refutation(sheet.marked(line)))):
        return None
    return Pictures(level, sheet).fatal_move(argument, line, Message(f"towards.{move}"))


def sketched_finish(level: Level, marks: PencilMarks) -> frozenset[Cell]:
    """The tile that the marks make the last, once its line is drawn."""
    sheet = sheet_of(level, marks)
    return sheet.board.cells(sheet.drawn_finish)


def fitted_moves(level: Level, route: Sequence[Cell], marks: PencilMarks) -> Search[str]:
    sheet, stroke = yield from _sheet_and_stroke(level, route, marks)
    return spell(sheet.board, (yield from lesson.fitting(sheet, stroke)))


def mistake(level: Level, route: Sequence[Cell], marks: PencilMarks) -> Search[Step | None]:
    sheet, stroke = yield from _sheet_and_stroke(level, route, marks)
    lines = sheet.lines & ~stroke
    crosses = 0 if lines else sheet.crosses & stroke
    if not lines | crosses:
        return None
    fault = yield from find_fault(sheet, NARROWS)
    note = Pictures(level, sheet).mistake(lines, crosses, fault)
    return Step(note, sheet.board.links(lines | crosses), "none")


def next_step(level: Level, route: Sequence[Cell], marks: PencilMarks) -> Search[Step | None]:
    sheet, stroke = yield from _sheet_and_stroke(level, route, marks)
    if not stroke & sheet.loose:
        return None
    return as_step(level, sheet, (yield from lesson.next_step(sheet, stroke)))


def _sheet_and_stroke(
    level: Level, route: Sequence[Cell], marks: PencilMarks
) -> Search[tuple[Sheet, Edges]]:
    yield
    sheet = sheet_of(level, marks)
    yield
    return sheet, sheet.board.edges_along([sheet.board.tile(cell) for cell in route])
