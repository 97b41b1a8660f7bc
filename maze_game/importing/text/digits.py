"""Grids of numbers, with or without a header that gives their size: mazes and Blocks boards."""

from collections.abc import Sequence
from itertools import pairwise

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import Message
from maze_game.formats import notation
from maze_game.formats.errors import LineError, too_big
from maze_game.importing.options import Options
from maze_game.importing.symbols import symbol_of
from maze_game.importing.table import DigitGrid, Table
from maze_game.importing.text.cells import read_cells
from maze_game.importing.text.header import bare_size
from maze_game.importing.text.lines import Line, check_height, check_rectangular, tabulate

_MAZE_DIGITS = "0123"  # floor, wall, start and goal
DIGIT_ENDS = {"2": notation.START, "3": notation.GOAL}
_BLOCKS_CELLS = notation.WALL + notation.RAINBOW + notation.COLOURS


def read_digits(lines: Sequence[Line], options: Options, may_have_size: bool) -> Table:
    """The grid, without its first line if that gives the size."""
    check_height(lines, spare=1)
    first, rest = lines[0], [read_cells(line) for line in lines[1:]]
    size = bare_size(first.text) if may_have_size and rest else []
    if options.mode == "blocks":
        return _read_blocks(first, size, rest)
    if options.mode is None and _is_blocks_problem(size, rest):
        return tabulate(rest)._replace(mode="blocks", assumed=(Message("assumed.blocks"),))
    if not size and options.mode != "paint" and _numbers_columns(read_cells(first).text, rest):
        raise LineError("digits.column_numbers", first.number)
    has_size = bool(size) and _is_maze_size(size, first, rest, options)
    table = tabulate(rest if has_size else [read_cells(first), *rest])
    gaps = [line for before, line in pairwise(table.lines) if line > before + 1]
    if may_have_size and len(gaps) == 1:  # these may be two grids
        table = table._replace(assumed=(Message("assumed.blank_skipped", line=gaps[0] - 1),))
    cells = "".join(table.rows)
    is_like_blocks = "#" in cells and cells.count("1") > 1 and not cells.strip(_BLOCKS_CELLS)
    if is_like_blocks and not options.legend:
        raise LineError("digits.blocks", table.lines[cells.index("#") // table.size[1]], symbol=-1)
    if not (cells.isascii() and cells.isdigit()):  # so the evidence must tell which is the wall
        return table._replace(suggested=DIGIT_ENDS if "0" in cells else {})
    wall, floor = ("0", "1") if has_size else ("1", "0")  # judges give a size, and use 1 for floor
    suggested = {wall: notation.WALL, floor: notation.FLOOR, **DIGIT_ENDS}
    return table._replace(suggested=suggested, details=DigitGrid(int(wall)))


def _read_blocks(first: Line, header: list[int], rest: list[Line]) -> Table:
    """A Blocks board, whose first line may be `size colours`."""
    is_two_by_two = len(rest) == 1 and len(rest[0].text) == 2
    if len(header) != 2 or is_two_by_two:
        return tabulate([read_cells(first), *rest])._replace(mode="blocks")
    if header[0] != len(rest):
        raise LineError("digits.blocks_header", first.number, size=header[0], n=len(rest))
    return tabulate(rest)._replace(mode="blocks")


def _is_blocks_problem(header: list[int], rows: list[Line]) -> bool:
    """Whether this can only be Baekjoon 21609's input."""
    if len(header) != 2:
        return False
    side, colours = header
    return (
        1 <= colours <= len(notation.COLOURS)
        and {len(row.text) for row in rows} == {len(rows)} == {side}
        and _hold_only(rows, _BLOCKS_CELLS + notation.FLOOR)
        and not _hold_only(rows, _MAZE_DIGITS if side == colours else "01")
    )


def _is_maze_size(said: list[int], first: Line, rows: list[Line], options: Options) -> bool:
    """Whether the numbers on the first line are the size. A size that is wrong is refused."""
    height, width = size = [len(rows), len(rows[0].text)]
    if len(said) == 1:
        return said[0] == height == width > 1
    has_others = not _hold_only(rows, _MAZE_DIGITS)
    may_be_row = max(said) <= int(max(_MAZE_DIGITS)) or (has_others and options.mode == "paint")
    if width == 2 and may_be_row:  # "1 2" may be a wall beside the start: the rows below tell
        return said == size and (said != [1, 2] or _hold_only(rows, "01"))
    if min(said) < 1:
        return False
    if max(said) > MAX_SOLVE_SIDE:
        raise too_big(first.number)
    check_rectangular(rows)
    is_swapped = said == [width, height]
    is_wall_known = options.wall is not None or options.legend or has_others
    if said == size or (is_swapped and is_wall_known):
        return True
    key = "digits.header_swapped" if is_swapped else "digits.header"
    raise LineError(key, first.number, said="{}x{}".format(*said), found=f"{height}x{width}")


def _numbers_columns(first: str, rows: list[Line]) -> bool:
    """Whether the first row counts the columns from 0, as pandas writes them."""
    counts_up = len(first) > 2 and first == "".join(map(symbol_of, range(len(first))))
    return counts_up and bool(rows) and "1" in "".join(row.text for row in rows)


def _hold_only(rows: list[Line], symbols: str) -> bool:
    return not any(row.text.strip(symbols) for row in rows)
