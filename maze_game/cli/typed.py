"""What is typed at the prompt: a command, a run of moves, or a pick.

The words of either language are understood, whichever is spoken.
"""

import re
from collections.abc import Iterable
from functools import cache

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.message import LANGUAGES, catalogue

COMMANDS = "undo redo back check hint move reset where look levels daily next help quit".split()  # noqa: SIM905
ALIASES = {"q": "quit", "?": "help", "level": "levels", "레벨": "levels", "취소": "undo"}


def read_command(line: str) -> tuple[str, str]:
    """The command that a line begins with, or "", and the rest of the line."""
    word, rest = [*line.split(maxsplit=1), "", ""][:2]
    return ALIASES.get(word) or meaning(word, "command", COMMANDS) or "", rest


def read_moves(line: str) -> str:
    """The directions of a line such as "rrd" or "right 3, down". Empty if it is anything else."""
    if not re.fullmatch(r"(?:[^\W\d_]+(?: *\d{1,3})?(?:[\s,]+|$|(?<=\d)))+", line):
        return ""
    moves = ""
    for word, count in re.findall(r"([^\W\d_]+) *(\d*)", line):
        ways = _directions().get(word, word.upper())
        if not set(ways) <= set(grid.STEPS):
            return ""
        moves += ways[:-1] + ways[-1] * int(count or 1)
    return moves


def read_pick(line: str) -> Cell | None:
    pick = re.fullmatch(r"(\d{1,3})\s*[, ]\s*(\d{1,3})", line)
    return (int(pick[1]), int(pick[2])) if pick else None


def meaning(word: str, prefix: str, names: Iterable[str]) -> str | None:
    """The name that is this word, or whose sentence "prefix.NAME" is."""
    for name in names:
        spoken = (catalogue(language)[f"{prefix}.{name}"].lower() for language in LANGUAGES)
        if word in (name, *spoken):
            return name
    return None


@cache
def _directions() -> dict[str, str]:
    return {
        catalogue(language)[f"direction.{way}"]: way for language in LANGUAGES for way in grid.STEPS
    }
