"""Grids of numbers, with or without a header that gives their size: mazes and Blocks boards."""

import re
from collections.abc import Sequence

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import Message
from maze_game.formats import notation
from maze_game.formats.errors import LineError, too_big
from maze_game.importing.options import Options
from maze_game.importing.table import Table
from maze_game.importing.text.cells import are_numbered_rows, read_cells, read_header, whole_number
from maze_game.importing.text.lines import Line, check_height, check_rectangular, tabulate

_PACKED = re.compile(r"(?!-1$|-?[0-9]\.[0-9]*$)(?:[0-9#.]|-1)+")


def is_row(text: str, last: str) -> bool:
    """A row with a slip in it is still a row: it is to be refused, not dropped as a title."""
    pieces, width = _pieces(text), len(_pieces(last))
    numbers = [whole_number(piece) for piece in pieces]
    if None not in numbers or _PACKED.fullmatch(text.strip()) or are_numbered_rows(text, last):
        return True
    cells = sum(number is not None and -1 <= number <= 5 for number in numbers)
    if len(pieces) == width or (abs(len(pieces) - width) == 1 and cells > 1):
        return 2 * cells >= len(pieces)
    return cells > 2 and cells >= len(pieces) - 1 and not re.fullmatch("[1-9].?x[1-9].?", text)


def _pieces(text: str) -> list[str]:
    """A rough split, good enough to tell a row from a title."""
    fields = re.findall(r"[^\s,;\"']+", text[:MAX_SOLVE_SIDE])
    return list(fields[0]) if len(fields) == 1 else fields


def read_digits(lines: Sequence[Line], options: Options, may_have_header: bool) -> Table:
    check_height(lines, spare=1)
    first, rest = lines[0], [read_cells(line) for line in lines[1:]]
    header = read_header(first) if may_have_header and rest else []
    if options.mode is None and _is_blocks_problem(header, rest):
        return tabulate(rest)._replace(mode="blocks", assumed=(Message("assumed.blocks"),))
    if options.mode == "blocks":
        has_header = len(header) == 2 and [len(row.text) for row in rest] != [2]
        if has_header and header[0] != len(rest):
            raise LineError("digits.blocks_header", first.number, size=header[0], n=len(rest))
    else:
        has_header = bool(header) and _is_maze_header(header, first, rest, options)
    table = tabulate(rest if has_header else [read_cells(first), *rest])
    if options.mode == "blocks":
        return table._replace(mode="blocks")
    text, ends = "".join(table.rows), {"2": notation.START, "3": notation.GOAL}
    if "#" in text and text.count("1") > 1 and not (text.strip("#012345") or options.legend):
        raise LineError("digits.blocks", table.lines[text.index("#") // table.size[1]], symbol=-1)
    if not (text.isascii() and text.isdigit()):  # so the evidence must tell which is the wall
        return table._replace(legend=ends if "0" in text else {})
    wall = int(not has_header)
    legend = {str(wall): notation.WALL, str(1 - wall): notation.FLOOR, **ends}
    return table._replace(wall_digit=wall, legend=legend)


def _is_blocks_problem(header: list[int], rows: list[Line]) -> bool:
    """Whether this can only be Baekjoon 21609's input."""
    return (
        len(header) == 2
        and 1 <= header[1] <= len(notation.COLOURS)
        and {len(row.text) for row in rows} == {len(rows)} == {header[0]}
        and not any(row.text.strip("#.012345") for row in rows)
        and any(row.text.strip("0123" if header[0] == header[1] else "01") for row in rows)
    )


def _is_maze_header(header: list[int], first: Line, rows: list[Line], options: Options) -> bool:
    size = [len(rows), len(rows[0].text)]
    if len(header) == 1:
        return size == header * 2 and header[0] > 1
    has_others = any(row.text.strip("0123") for row in rows)
    if size[1] == 2 and (max(header) <= 3 or (has_others and options.mode == "paint")):
        # "3 2" is a size, or else a goal beside the start: the rows below tell which.
        has_ends = any(row.text.strip("01") for row in rows)
        return header == size and not (has_ends and header == [1, 2])
    if min(header) < 1:
        return False
    if max(header) > MAX_SOLVE_SIDE:
        raise too_big(first.number)
    check_rectangular(rows)
    tells_wall = options.wall is not None or options.legend or has_others
    if header == size or (header == size[::-1] and tells_wall):
        return True
    key = "digits.header_swapped" if header == size[::-1] else "digits.header"
    said, found = ("{}x{}".format(*pair) for pair in (header, size))
    raise LineError(key, first.number, said=said, found=found)
