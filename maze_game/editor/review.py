"""What the solver has to say about a board being drawn."""

from maze_game.core.level import BoardError, Level, check_board
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes import rules_for
from maze_game.modes.paint.grading import assess
from maze_game.play.status import Status
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import some_strokes


def appraise(level: Level) -> Search[Status]:
    try:
        check_board(level.mode, level.rows)
    except BoardError as error:
        return Status("plain", Note(Message("editor.unfinished", cause=error.message)))
    rules = rules_for(level)
    if not rules.walks and rules.is_over(rules.start):
        return Status("plain", Note(Message("editor.no_groups")))
    outlook = yield from rules.outlook(rules.start, None)
    if outlook.lost:
        message = Message("solved.not", reason=outlook.lost.message)
        return Status("trouble", outlook.lost._replace(message=message))
    if level.mode == "paint":
        return (yield from _solvable_paint(level))
    key = f"editor.par.{level.mode}" + ("" if outlook.proved else "_found")
    target = rules.tally(rules.start, outlook.cost)[1]
    return Status("good", Note(Message(key, n=outlook.cost, target=target)))


def _solvable_paint(level: Level) -> Search[Status]:
    board = Board(level.rows)
    first, *others = yield from some_strokes(board, 2)
    for second in others:
        links = [(*pair, "joined") for pair in board.links(first & ~second)]
        links += [(*pair, "supposed") for pair in board.links(second & ~first)]
        return Status("hint", Note(Message("editor.several"), links=links))
    if found := (yield from assess(level.rows)):
        return Status("good", Note(Message("editor.unique", grade=found.grade)))
    return Status("good", Note(Message("editor.unique_by_search")))
