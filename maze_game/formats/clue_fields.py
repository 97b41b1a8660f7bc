"""The keys of a level file for what rows cannot show: numbers, fences, colours and the step."""

import re
from collections.abc import Iterator, Mapping
from string import ascii_lowercase

from maze_game.core import grid
from maze_game.core.level import Level, Mark, check_colours, checked_fence
from maze_game.core.message import InputError
from maze_game.formats.errors import excerpt

KEYS = ("numbers", "fences", "palette", "colours", "step")
NO_COLOUR = "."

_CELL = r"\(?(\d{1,6}) *, *(\d{1,6})\)?"
_ENTRY = {
    "numbers": _CELL,
    "fences": rf"{_CELL} *[-\u2010-\u2015] *{_CELL}",
    "palette": r"([^\s.]) *= *#?([0-9A-Fa-f]{6})",
    "step": "([12])",
}


def write(level: Level) -> list[str]:
    """The lines; none if the rows say it all."""
    palette = dict(zip(level.palette, ascii_lowercase, strict=False))
    values = {
        "numbers": map(grid.written, level.cells("number")),
        "fences": (f"{grid.written(one)}-{grid.written(other)}" for one, other in level.fences),
        "step": [str(level.step)] * (level.step != 1),
        "palette": (f"{letter}={colour:06X}" for colour, letter in palette.items()),
    }
    lines = [f"{key}: {text}" for key, words in values.items() if (text := " ".join(words))]
    rows = [[NO_COLOUR] * level.width for _ in level.tiles if palette]
    for (row, column), _, colour in level.marked("colour"):
        rows[row][column] = palette[colour]
    return lines + ["colours: " + "".join(row) for row in rows]


def read(fields: Mapping[str, str], board: Level) -> Level:
    """The board with what the fields add to it."""
    numbers = [(int(row), int(column)) for row, column in _entries(fields, "numbers")]
    marks = []
    for cell in numbers:
        if not board.inside(cell):
            raise InputError("board.number_on_wall", cell=grid.written(cell))
    for entry in _entries(fields, "fences"):
        row, column, other_row, other_column = map(int, entry)
        marks.append(checked_fence(board, (row, column), (other_row, other_column)))
    step = max([int(step) for (step,) in _entries(fields, "step")], default=1)
    level = (
        board._replace(step=step).with_clues(numbers).with_marks([*marks, *_colours(fields, board)])
    )
    check_colours(level)
    return level


def _entries(fields: Mapping[str, str], key: str) -> Iterator[tuple[str, ...]]:
    for entry in re.finditer(rf"{_ENTRY[key]}(?![^\s,;])|([^\s,;]\S*)", fields.get(key, "")):
        *parts, stray = entry.groups()
        if stray:
            raise InputError(f"level_file.{key}", text=excerpt(stray))
        yield tuple(parts)


def _colours(fields: Mapping[str, str], board: Level) -> Iterator[Mark]:
    palette = {letter: int(colour, 16) for letter, colour in _entries(fields, "palette")}
    rows = fields.get("colours", "").replace(" ", "").split()
    if rows and list(map(len, rows)) != [board.width] * board.height:
        raise InputError("level_file.colours", rows=board.height, columns=board.width)
    for number, row in enumerate(rows):
        for column, letter in enumerate(row):
            if letter in palette:
                yield Mark((number, column), "colour", palette[letter])
            elif letter != NO_COLOUR:
                raise InputError("level_file.no_colour", symbol=letter)
