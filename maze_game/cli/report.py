"""A solution as text for people, or as JSON for programs."""

import json
from collections.abc import Sequence
from itertools import pairwise

from maze_game.core import grid
from maze_game.core.message import Message
from maze_game.formats.level_file import written_rows
from maze_game.formats.load import Loaded
from maze_game.modes.blocks.rules import Blocks
from maze_game.solution import Solution

ARROWS = {"U": "^", "D": "v", "L": "<", "R": ">"}
BROKEN, AT_FAULT, LAST = "x", "!", "o"


def moves_json(mode: str, moves: Sequence[str]) -> str | list[list[int]]:
    if mode == "blocks":
        return [[int(number) for number in pick.split(",")] for pick in moves]
    return "".join(moves)


def solution_json(loaded: Loaded, solution: Solution) -> str:
    mode, lost = loaded.level.mode, solution.lost
    return json.dumps(
        {
            "mode": mode,
            "solvable": not lost,
            "moves": None if lost else moves_json(mode, solution.moves),
            "cost": None if lost else solution.cost,
            "proved": solution.proved,
            "reason": str(lost.message) if lost else None,
            "assumed": [str(message) for message in loaded.assumed],
        }
    )


def solution_text(loaded: Loaded, solution: Solution) -> str:
    level = loaded.level
    lines = [str(message) for message in loaded.assumed]
    if level.mode == "blocks":
        key = "solved.blocks" if solution.proved else "solved.blocks_found"
        summary = Message(key, n=solution.cost, shark=Blocks(level).shark)
        return "\n".join([*lines, *written_rows(level), str(summary), " ".join(solution.moves)])
    lines += _drawn(level.rows, solution)
    if solution.lost:
        return "\n".join([*lines, str(Message("solved.not", reason=solution.lost.message))])
    summary = Message(f"solved.{level.mode}", n=solution.cost)
    return "\n".join([*lines, str(summary), "".join(solution.moves)])


def _drawn(rows: grid.Rows, solution: Solution) -> list[str]:
    board = [bytearray(row, "ascii") for row in rows]

    def draw(cell: grid.Cell, sign: str) -> None:
        symbol = rows[cell[0]][cell[1]]
        if symbol in (grid.FLOOR, grid.WALL):
            board[cell[0]][cell[1]] = ord(sign if symbol == grid.FLOOR else BROKEN)

    for cell in solution.path[-1:]:
        draw(cell, LAST)
    for cell, onward in pairwise(solution.path):
        draw(cell, ARROWS.get(grid.direction_between(cell, onward) or "", LAST))
    for cell in solution.lost.marks if solution.lost else ():
        draw(cell, AT_FAULT)
    return [row.decode() for row in board]
