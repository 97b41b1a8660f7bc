"""Grids of numbers: mazes of 0 to 3, and Blocks boards."""

import re
from collections.abc import Sequence

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import Message
from maze_game.formats import notation
from maze_game.formats.errors import LineError, excerpt, too_big
from maze_game.formats.table import Table
from maze_game.formats.text.fields import bare, split_fields, whole_number
from maze_game.formats.text.lines import (
    Line,
    check_height,
    check_rectangular,
    check_symbols,
    filled,
    split_title,
)
from maze_game.modes import MODES

_PACKED = re.compile(r"(?!-1$|-?[0-9]\.[0-9]*$)(?:[0-9#.]|-1)+")
_CELL_OF = {-1: notation.WALL} | {digit: str(digit) for digit in range(10)}


def read_digits(
    lines: Sequence[Line], mode: str | None, wall: int | None, may_have_heading: bool
) -> Table:
    """A maze or a Blocks board, with or without a header that gives its size."""
    title, lines = split_number_title(lines) if may_have_heading else ("", lines)
    check_height(lines, spare=1)
    first, rest = lines[0], [read_cells(line) for line in lines[1:]]
    header = read_header(first) if may_have_heading else []
    if mode == "blocks":
        has_header = len(header) == 2 and [len(row.text) for row in rest] != [2]
        if has_header and header[0] != len(rest):
            raise LineError("digits.blocks_header", first.number, size=header[0], n=len(rest))
        return _blocks(rest if has_header and rest else [read_cells(first), *rest], title)
    if mode is None and _is_blocks_problem(header, rest):
        return _blocks(rest, title)._replace(assumed=(Message("assumed.blocks"),))
    has_header = _is_maze_header(header, first, rest, wall)
    rows = rest if has_header else [read_cells(first), *rest]
    if wall is not None:
        return _maze(rows, title, wall)
    note = Message("assumed.header" if has_header else "assumed.wall")
    return _maze(rows, title, wall=0 if has_header else 1)._replace(assumed=(note,))


def split_number_title(lines: Sequence[Line]) -> tuple[str, list[Line]]:
    lines = filled(lines)
    width = len(_pieces(lines[-1].text)) if lines else 0
    return split_title(lines, lambda text: _is_row(text, width))


def read_header(line: Line) -> list[int]:
    """The one or two whole numbers on a line, or nothing if it holds anything else."""
    fields = re.findall(r"[^\s,;]+", line.text[:MAX_SOLVE_SIDE])
    numbers = [number for field in fields[:3] if (number := whole_number(field)) is not None]
    return numbers if len(numbers) == len(fields) <= 2 else []


def read_cells(line: Line) -> Line:
    """The row with one character a cell, and a wall for -1."""
    fields = split_fields(line)
    if len(fields) == 1 and whole_number(fields[0]) != -1:
        return _read_packed(Line(line.number, bare(fields[0])))
    cells = "".join(fields)
    if len(cells) == len(fields) and cells.isascii() and cells.isdigit() and all(fields):
        return Line(line.number, cells)
    cell_of = {field: _read_cell(field, line.number) for field in dict.fromkeys(fields)}
    return Line(line.number, "".join(map(cell_of.__getitem__, fields)))


def _read_packed(line: Line) -> Line:
    if len(line.text) > MAX_SOLVE_SIDE:
        raise too_big(line.number)
    if re.fullmatch(r"[0-9]\.0+(?:[eE][-+]?0+)?", line.text):  # a spreadsheet's only column
        return Line(line.number, line.text[0])
    row = Line(line.number, line.text.replace("-1", notation.WALL))
    check_symbols(row, "0123456789#.", "digits.symbol")
    return row


def _read_cell(field: str, line: int) -> str:
    if bare(field) in (notation.WALL, notation.FLOOR):
        return bare(field)
    if not bare(field):
        raise LineError("digits.empty_cell", line)
    number = whole_number(field)
    if number is None or number not in _CELL_OF or re.fullmatch("0[0-9]+", bare(field)):
        raise LineError("digits.symbol", line, symbol=excerpt(bare(field)))
    return _CELL_OF[number]


def _pieces(text: str) -> list[str]:
    """A rough split, good enough to tell a row from a title."""
    fields = re.findall(r"[^\s,;\"']+", text[:MAX_SOLVE_SIDE])
    return list(fields[0]) if len(fields) == 1 else fields


def _is_row(text: str, width: int) -> bool:
    """A row with a slip in it is still a row: it is to be refused, not dropped as a title."""
    pieces = _pieces(text)
    numbers = [whole_number(piece) for piece in pieces]
    if None not in numbers or _PACKED.fullmatch(text.strip()):
        return True
    cells = sum(number is not None and -1 <= number <= 5 for number in numbers)
    if len(pieces) == width or (abs(len(pieces) - width) == 1 and cells > 1):
        return 2 * cells >= len(pieces)
    return cells > 2 and cells >= len(pieces) - 1


def _is_blocks_problem(header: list[int], rows: list[Line]) -> bool:
    """Whether this can only be Baekjoon 21609's input."""
    return (
        len(header) == 2
        and 1 <= header[1] <= len(notation.COLOURS)
        and {len(row.text) for row in rows} == {len(rows)} == {header[0]}
        and (header[0] != header[1] or any(row.text.strip("0123") for row in rows))
        and any(row.text.strip("01") for row in rows)
    )


def _is_maze_header(header: list[int], first: Line, rows: list[Line], wall: int | None) -> bool:
    if not header or not rows:
        return False
    size = [len(rows), len(rows[0].text)]
    if len(header) == 1:
        return size == header * 2 and header[0] > 1
    could_be_row = size[1] == 2 and max(header) <= 3
    if could_be_row:
        # "3 2" is a size, or else a goal beside the start: the rows below tell which.
        has_ends = any(row.text.strip("01") for row in rows)
        return header == size and not (has_ends and header == [1, 2])
    if min(header) < 1:
        return False
    if max(header) > MAX_SOLVE_SIDE:
        raise too_big(first.number)
    check_rectangular(rows)
    if header == size or (header == size[::-1] and wall is not None):
        return True
    key = "digits.header_swapped" if header == size[::-1] else "digits.header"
    said, found = ("{}x{}".format(*pair) for pair in (header, size))
    raise LineError(key, first.number, said=said, found=found)


def _maze(rows: list[Line], title: str, wall: int) -> Table:
    check_height(rows)
    for row in rows:
        if strangers := row.text.translate(dict.fromkeys(b"0123")):
            if strangers[0] in "#45":
                raise LineError("digits.blocks", row.number, symbol=strangers[0].replace("#", "-1"))
            raise LineError("digits.symbol", row.number, symbol=strangers[0])
    check_rectangular(rows)
    tiles = str.maketrans(
        f"{wall}{1 - wall}23", notation.WALL + notation.FLOOR + notation.START + notation.GOAL
    )
    return Table(
        [row.text.translate(tiles) for row in rows],
        [row.number for row in rows],
        title,
        wall_digit=wall,
    )


def _blocks(rows: list[Line], title: str) -> Table:
    for row in rows:
        check_symbols(row, "".join(MODES["blocks"].symbols), "digits.not_a_block")
    check_rectangular(rows)
    return Table([row.text for row in rows], [row.number for row in rows], title, mode="blocks")
