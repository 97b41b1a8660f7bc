"""Splitting a row into its cells, one symbol each, whatever separates them."""

import re

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.formats import notation
from maze_game.formats.errors import LineError, excerpt, too_big
from maze_game.importing.symbols import LARGEST_NUMBER, symbol_of
from maze_game.importing.text.lines import Line

_SEPARATORS = ";\t,"  # a spreadsheet that writes semicolons may have commas inside its cells
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}(?:[.,][0-9]*)?(?:[eE][-+]?[0-9]{1,2})?")
_ONE_CELL = re.compile(r"(?i)[0-9]\.0+(?:e[-+]?0+)?")  # of a spreadsheet's only column


def separator_of(text: str) -> str | None:
    """The separator in a row, or None for spaces or nothing."""
    text = text.strip()
    return next((separator for separator in _SEPARATORS if separator in text), None)


def read_cells(line: Line, kept_separator: str | None = None) -> Line:
    """The row as one symbol a cell.

    Empty columns at either side are dropped, unless `kept_separator` makes them spaces.
    """
    number, text = line
    if not kept_separator:
        text = text.strip(" " + _SEPARATORS)
    separator = kept_separator or separator_of(text)
    if _alternates(text, separator or " "):  # a short cut, for speed on large grids
        return Line(number, text[::2])
    fields = text.split(separator, MAX_SOLVE_SIDE)
    if len(fields) == 1 and not kept_separator:
        text = _bare(text)
        text = text[0] if _ONE_CELL.fullmatch(text) else text.replace("-1", notation.WALL)
    else:
        distinct = dict.fromkeys(fields[:MAX_SOLVE_SIDE])  # in order, so the first fault is named
        cell_of = {field: _cell(field, number, bool(kept_separator)) for field in distinct}
        text = "".join(map(cell_of.get, fields, fields))
    if max(len(text), len(fields)) > MAX_SOLVE_SIDE:
        raise too_big(number)
    return Line(number, text)


def _alternates(text: str, separator: str) -> bool:
    """Whether single symbols and separators take turns, as in `1,0,1`."""
    cells, between = text[::2], text[1::2]
    if not 1 < len(cells) <= MAX_SOLVE_SIDE or between != separator * (len(cells) - 1):
        return False
    return not any(sign in cells for sign in " ;\t,\"'")


def _cell(field: str, line: int, may_be_empty: bool) -> str:
    """The symbol for one field: its only character, or the number that it spells."""
    word = _bare(field)
    if not (word or may_be_empty):
        raise LineError("digits.empty_cell", line)
    if len(word) <= 1:
        return word or " "
    number = whole_number(word)
    if number is None or not -1 <= number <= LARGEST_NUMBER or re.fullmatch("0[0-9]+", word):
        raise LineError("digits.symbol", line, symbol=excerpt(word))
    return symbol_of(number)


def _bare(field: str) -> str:
    return field.strip().strip("\"'").strip()


def whole_number(field: str) -> int | None:
    """The value of 1, "1", 1.0, 1e0 or True; None for anything else."""
    field = _bare(field)
    if field.lower() in ("true", "false"):
        return int(field.lower() == "true")
    if not _NUMBER.fullmatch(field):
        return None
    value = float(field.replace(",", "."))
    return int(value) if value.is_integer() else None
