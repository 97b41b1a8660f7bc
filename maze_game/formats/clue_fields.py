"""The fields of a level file for what its rows cannot show: the clues, and the step."""

import re
from collections.abc import Iterator, Mapping

from maze_game.core.clues import CLUES
from maze_game.core.level import Level
from maze_game.core.message import InputError
from maze_game.formats.errors import excerpt

_PATTERNS = {key: pattern for clue in CLUES.values() for key, pattern in clue.fields.items()}
_PATTERNS["step"] = "([12])"
KEYS = tuple(_PATTERNS)


def write(level: Level) -> list[str]:
    """The lines of these fields. There are none if the rows hold the whole level."""
    fields = [field for clue in CLUES.values() for field in clue.write(level)]
    if level.step != 1:
        fields.append(("step", str(level.step)))
    return [f"{key}: {text}" for key, text in fields if text]


def read(fields: Mapping[str, str], board: Level) -> Level:
    """The board with what the fields add to it."""
    entries = {key: list(_entries(key, fields.get(key, ""))) for key in KEYS}
    marks = [mark for clue in CLUES.values() for mark in clue.read(entries, board)]
    step = max([int(step) for (step,) in entries["step"]], default=1)
    return board._replace(step=step).with_marks(marks)


def _entries(key: str, text: str) -> Iterator[list[str]]:
    """The groups of each entry. Spaces, commas or semicolons stand between entries."""
    for entry in re.finditer(rf"{_PATTERNS[key]}(?![^\s,;])|([^\s,;]\S*)", text):
        *groups, stray = entry.groups()
        if stray:
            raise InputError(f"level_file.{key}", text=excerpt(stray))
        yield groups
