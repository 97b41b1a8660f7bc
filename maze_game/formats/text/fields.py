"""Splitting a row into its cells, whatever separates them."""

import re

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.formats.errors import too_big
from maze_game.formats.text.lines import Line

QUOTES = "\"'"
_SEPARATORS = ";\t,"  # a spreadsheet that writes semicolons may have commas inside its cells
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}(?:[.,][0-9]*)?(?:[eE][-+]?[0-9]{1,2})?")


def separator_of(text: str) -> str | None:
    """The separator in a row, or None for spaces or nothing."""
    text = text.strip()
    return next((separator for separator in _SEPARATORS if separator in text), None)


def split_fields(line: Line) -> list[str]:
    """The fields of a row without empty columns at either side; a packed row is one field."""
    text = line.text.strip(" " + _SEPARATORS)
    if separator := separator_of(text):
        text = text.replace(separator + " ", separator)
    fields = text.split(separator, MAX_SOLVE_SIDE)
    if len(fields) > MAX_SOLVE_SIDE:
        raise too_big(line.number)
    return fields


def bare(field: str) -> str:
    return field.strip().strip(QUOTES).strip()


def whole_number(field: str) -> int | None:
    """The value of 1, "1", 1.0, 1e0 or True; None for anything else."""
    field = bare(field)
    if field.lower() in ("true", "false"):
        return int(field.lower() == "true")
    if not _NUMBER.fullmatch(field):
        return None
    value = float(field.replace(",", "."))
    return int(value) if value.is_integer() else None
