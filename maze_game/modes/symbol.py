"""What can be put on a cell."""

from typing import NamedTuple

from maze_game.core.level import FLOOR, WALL, MarkKind


class Symbol(NamedTuple):
    """What a character of a file, or a tool of the editor, puts on a cell."""

    tile: int = FLOOR
    kinds: tuple[MarkKind, ...] = ()
    value: int = 0
    is_stroke: bool = False  # the tool that draws the solution for the editor's fixes to force


START, GOAL = Symbol(kinds=("start",)), Symbol(kinds=("goal",))
WALKING_SYMBOLS = {"#": Symbol(WALL), ".": Symbol(), "S": START, "E": GOAL}
