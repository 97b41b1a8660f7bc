"""Grids from a spreadsheet, in which an empty cell is floor."""

import re
from collections.abc import Sequence

from maze_game.core.message import Message
from maze_game.formats import notation
from maze_game.importing.table import Table
from maze_game.importing.text.cells import read_cells, separator_of
from maze_game.importing.text.lines import Line, filled, tabulate

_ENDS = set("SsAaEeGgBb23")
_ONE_CELL = re.compile(r".|[0-9]{1,2}(?:\.0+)?")
_WALLED = 0.8  # of the outermost cells


def read_sheet(lines: Sequence[Line], has_title: bool) -> Table | None:
    """The grid, or None if the rows are not made of separated cells.

    Empty rows and columns are floor too, unless the floor has a symbol or they lie outside a wall.
    """
    rows = filled(lines)
    separators = [found for row in rows if (found := _separator(row.text))]
    if len(separators) <= len(rows) / 2:
        return None
    lines = [line for line in lines if line.text.strip() or separators[0] in line.text]
    lines = [read_cells(line, separators[0]) for line in lines]
    if has_title and not lines[0].text.strip():  # it sets the title apart
        del lines[0]
    rows = [row for row in lines if row.text.strip()]
    left = min(len(row.text) - len(row.text.lstrip()) for row in rows)
    right = max(len(row.text.rstrip()) for row in rows)
    inner = [row.text[left:right].ljust(right - left) for row in rows]
    symbols = set("".join(inner))
    has_floor = "." in symbols or (" " not in symbols and len(symbols - _ENDS) > 1)
    rim = notation.rim(inner)
    is_walled = min(len(inner), right - left) > 2 and rim[0] != " "
    if has_floor or (is_walled and rim.count(rim[0]) >= _WALLED * len(rim)):
        cropped = [Line(row.number, row.text[left:right].rstrip()) for row in rows]
        return tabulate(cropped, is_padded="." not in symbols)
    table = tabulate(lines, is_padded=True)
    has_margin = table.size != (len(inner), right - left)
    return table._replace(assumed=(Message("assumed.blank_cells"),) * has_margin)


def _separator(text: str) -> str | None:
    """Tabs beside a single cell separate it from empty ones. Beside a whole row they indent."""
    return separator_of(text) or (
        "\t" if "\t" in text and _ONE_CELL.fullmatch(text.strip()) else None
    )
