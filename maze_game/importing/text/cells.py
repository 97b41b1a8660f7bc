"""Splitting a row into its cells, one symbol each, whatever separates them."""

import re

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.formats import notation
from maze_game.formats.errors import LineError, excerpt, too_big
from maze_game.importing.table import LARGEST_NUMBER, symbol_of
from maze_game.importing.text.lines import Line

_SEPARATORS = ";\t,"  # a spreadsheet that writes semicolons may have commas inside its cells
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}(?:[.,][0-9]*)?(?:[eE][-+]?[0-9]{1,2})?")
_ONE_CELL = re.compile(r"(?i)[0-9]\.0+(?:e[-+]?0+)?")  # of a spreadsheet's only column


def separator_of(text: str) -> str | None:
    """The separator in a row, or None for spaces or nothing."""
    text = text.strip()
    return next((separator for separator in _SEPARATORS if separator in text), None)


def read_cells(line: Line, kept_separator: str | None = None) -> Line:
    """Empty columns at either side are dropped, unless `kept_separator` makes them spaces."""
    number, text = line
    if not kept_separator:
        text = text.strip(" " + _SEPARATORS)
    separator, cells = kept_separator or separator_of(text), text[::2]
    is_regular = 0 < text[1::2].count(separator or " ") == len(cells) - 1 == len(text) // 2
    if is_regular and len(cells) <= MAX_SOLVE_SIDE and not any(s in cells for s in " ;\t,\"'"):
        return Line(number, cells)  # as below, but much faster
    fields = text.split(separator, MAX_SOLVE_SIDE)
    if len(fields) == 1 and not kept_separator:
        text = _bare(text)
        text = text[0] if _ONE_CELL.fullmatch(text) else text.replace("-1", notation.WALL)
    else:
        cell_of = {f: _cell(f, number, bool(kept_separator)) for f in set(fields[:MAX_SOLVE_SIDE])}
        text = "".join(map(cell_of.get, fields, fields))
    if max(len(text), len(fields)) > MAX_SOLVE_SIDE:
        raise too_big(number)
    return Line(number, text)


def _cell(field: str, line: int, may_be_empty: bool) -> str:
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


def read_header(line: Line) -> list[int]:
    """The one or two whole numbers on a line, or nothing if it holds anything else."""
    fields = re.findall(r"[^\s,;]+", line.text[:MAX_SOLVE_SIDE])
    numbers = [number for field in fields[:3] if (number := whole_number(field)) is not None]
    return numbers if len(numbers) == len(fields) <= 2 else []


def are_numbered_rows(text: str, other: str) -> bool:
    """Whether these are two rows of one puzzle from a newspaper."""
    cells, others = (re.findall(r"[^\s,;\"']+", row[:MAX_SOLVE_SIDE]) for row in (text, other))
    is_alike = len(cells) == len(others) > 1 and separator_of(text) == separator_of(other)
    is_alike &= bool(re.search("[0-9._]", other))
    return is_alike and all(re.fullmatch("[0-9]+|[._#XxSE]", cell) for cell in cells + others)
