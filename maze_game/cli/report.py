"""A solution as text for people, or as JSON for programs."""

import json
from collections.abc import Sequence
from itertools import pairwise

from maze_game.cli.board_text import ARROWS, lay_out
from maze_game.cli.note_text import note_text
from maze_game.core import grid
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.formats import notation
from maze_game.formats.level_file import written_rows
from maze_game.importing.load import Loaded
from maze_game.modes import MODES
from maze_game.modes.mode import Solution

BROKEN, AT_FAULT, LAST = "x", "!", "o"


def moves_json(mode: str, moves: Sequence[str]) -> str | list[list[int]]:
    if MODES[mode].walks:
        return "".join(moves)
    return [list(grid.read(pick)) for pick in moves]


def solution_json(loaded: Loaded, solution: Solution) -> str:
    mode, verdict = loaded.level.mode, solution.verdict
    return json.dumps(
        {
            "mode": mode,
            "solvable": not verdict.lost,
            "moves": None if verdict.lost else moves_json(mode, verdict.moves),
            "cost": None if verdict.lost else verdict.cost,
            "proved": verdict.proved,
            "reason": note_text(verdict.lost) if verdict.lost else None,
            "assumed": [str(message) for message in loaded.assumed],
        }
    )


def solution_text(loaded: Loaded, solution: Solution) -> str:
    level, verdict = loaded.level, solution.verdict
    walks = MODES[level.mode].walks
    lines = [
        *map(str, loaded.assumed),
        *(_drawn(level, solution) if walks else written_rows(level)),
    ]
    if verdict.lost:
        return "\n".join([*lines, str(Message("solved.not", reason=note_text(verdict.lost)))])
    key = f"solved.{level.mode}" + ("" if verdict.proved else "_found")
    summary = Message(key, n=verdict.cost, target=solution.target)
    return "\n".join([*lines, str(summary), ("" if walks else " ").join(verdict.moves)])


def _drawn(level: Level, solution: Solution) -> list[str]:
    rows, lost = notation.write(level), solution.verdict.lost
    signs = dict.fromkeys(solution.route[-1:], LAST)
    for cell, onward in pairwise(solution.route):
        signs[cell] = ARROWS.get(grid.direction_between(cell, onward) or "", LAST)
    signs |= dict.fromkeys(lost.marks if lost else (), AT_FAULT)
    board = list(map(list, rows))
    for (row, column), sign in signs.items():
        if rows[row][column] in (notation.FLOOR, notation.WALL):
            board[row][column] = sign if rows[row][column] == notation.FLOOR else BROKEN
    for (row, column), look in MODES[level.mode].scene(level).special.items():
        if look.number:
            board[row][column] = f"{look.number}{signs.get((row, column), '')}"
    return lay_out(level, board)
