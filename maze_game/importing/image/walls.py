"""From the dark pixels of a picture to a grid of walls, or to nothing if they form none."""

from itertools import pairwise
from math import gcd
from typing import NamedTuple

from PIL import Image, ImageChops

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import InputError
from maze_game.formats import notation
from maze_game.importing.image.cells import View, read_cells
from maze_game.importing.image.lattice import Axis, find_grids
from maze_game.importing.image.pixels import byte_rows, changes, share, sides, transposed

_TILES = bytes.maketrans(b"\xff\0", (notation.WALL + notation.FLOOR).encode())

_SMALL = 24  # cells a side, up to which a board is too small to be judged by its texture
_SMALL_IF_MARKED = 96  # the same, for a picture with a start and a goal
_STRIP_WIDTH = 64  # pixels looked at, to refuse a huge picture early
_NEARLY_ALL = 0.95

_FEWEST_CELLS = 3  # along the longer side
_FEWEST_CELLS_IF_DOUBLED = 7
_EXACT_MISS = 0.1  # pixels from an edge to its line, on average
_THICK_WALL = 4  # pixels; thinner walls must fit with no miss at all to count as exact
_LARGE_PERIOD, _TINY_PERIOD = 14, 2.5  # pixels for a wall and a corridor together
_LINES_SEEN, _LINES_SEEN_IF_TINY = 0.6, 0.85  # the share of a grid's lines that must show

_DENSE = 0.2  # the share of pixels that differ from the one below
_QUIET_ROW, _BUSY_ROW = 30, 90  # percentiles, by how much a row differs from the next
_BUSY_TO_QUIET = 6  # the greatest ratio between the two in a maze
_FRAMED = 0.85  # the share of each side that is dark
_MOST_CHEQUERED = 0.11  # the share of 2 x 2 squares like a chessboard; noise has 1/8
_MOST_DARK_ROOMS = 0.3


class Walls(NamedTuple):
    """The walls and floor of a picture, and the grid that they were read along."""

    rows: list[str]
    down: Axis
    across: Axis


def find_walls(view: View, marked: bool) -> Walls | str:
    """The walls along an even grid, or else with one pixel a cell, or else the key of a refusal.

    `marked` says that the picture shows a start and a goal, which makes a maze likelier.
    """
    dark, (width, height) = view.dark, view.dark.size
    if max(width, height) > MAX_SOLVE_SIDE:
        _refuse_if_every_pixel_is_a_cell(dark)
    refusal = "picture.no_grid"
    for down, across in find_grids(dark, view.covered, view.blur):
        _check_size(down.cells, across.cells)
        cells = read_cells(view, down, across)
        if cells and _is_real_grid(cells, down, across, marked):
            return Walls(rows_of(cells), down, across)
        refusal = refusal if cells else "picture.unclear"
    if view.blur or min(width, height) < 2 or not _is_pixel_maze(dark, marked):
        return refusal
    _check_size(width, height)
    return Walls(rows_of(dark), Axis(range(height + 1), 1, 1), Axis(range(width + 1), 1, 1))


def rows_of(mask: Image.Image) -> list[str]:
    return [row.translate(_TILES).decode("ascii") for row in byte_rows(mask)]


def _check_size(*lengths: int) -> None:
    if max(lengths) > MAX_SOLVE_SIDE:
        raise InputError("files.too_big", limit=MAX_SOLVE_SIDE)


def _refuse_if_every_pixel_is_a_cell(dark: Image.Image) -> None:
    """Count cells along two narrow strips, which is much quicker than finding a grid."""
    x, y = dark.width // 2, dark.height // 2
    upright = dark.crop((x, 0, x + _STRIP_WIDTH, dark.height))
    level = dark.crop((0, y, dark.width, y + _STRIP_WIDTH))
    for strip in (upright, transposed(level)):
        lines = len(_lines_seen(strip))
        if lines > _NEARLY_ALL * strip.height:
            _check_size(lines + 1)


def _lines_seen(mask: Image.Image) -> list[int]:
    """The rows that differ from the next."""
    return [row for row, differing in enumerate(changes(mask)) if differing]


def _is_real_grid(cells: Image.Image, down: Axis, across: Axis, marked: bool) -> bool:
    """Whether the grid belongs to the picture. A fine enough grid fits any drawing by chance."""
    rows, columns = _lines_seen(cells), _lines_seen(transposed(cells))
    steps = [after - before for lines in (rows, columns) for before, after in pairwise(lines)]
    is_too_fine = min(len(rows), len(columns)) > 2 and gcd(*steps) > 1
    if max(cells.size) < _FEWEST_CELLS or is_too_fine:
        return False
    if any(axis.lines[-1] == axis.cells + 1 for axis in (down, across)):  # one row is doubled
        return min(cells.size) >= _FEWEST_CELLS_IF_DOUBLED and _has_posts(cells)
    # Cells that are large, or exactly alike, have not fitted by chance.
    is_exact = _has_equal_cells(down) and _has_equal_cells(across)
    is_large = min(down.period, across.period) >= _LARGE_PERIOD
    is_right_size = 1 in steps or max(down.miss, across.miss) < _EXACT_MISS
    if (is_exact or is_large) and is_right_size and (marked or max(cells.size) <= _SMALL):
        return True
    seen = min((len(rows) + 1) / down.cells, (len(columns) + 1) / across.cells)
    return seen >= (_LINES_SEEN if down.period > _TINY_PERIOD else _LINES_SEEN_IF_TINY)


def _has_equal_cells(axis: Axis) -> bool:
    allowed = _EXACT_MISS if axis.wall >= _THICK_WALL else 0
    return axis.wall == axis.corridor and axis.miss <= allowed


def _is_pixel_maze(dark: Image.Image, marked: bool) -> bool:
    """Whether single pixels are cells here, rather than noise or the strokes of a drawing."""
    if max(dark.size) <= _SMALL:
        return share(dark) < 1
    down = changes(dark)
    if _often_repeats(down) or _often_repeats(changes(transposed(dark))):
        return False  # an enlargement whose grid was not found
    is_dense = sum(down) >= _DENSE * dark.width * len(down)
    if marked:
        return is_dense or max(dark.size) <= _SMALL_IF_MARKED
    if not is_dense:
        return False
    is_framed = min(sides(dark, (0, 0, *dark.size))) > _FRAMED
    return _has_posts(dark) or (is_framed and _chequered_share(dark) < _MOST_CHEQUERED)


def _often_repeats(row_changes: list[int]) -> bool:
    """Whether many rows are nearly the same as the next."""
    ranked = sorted(row_changes)
    quiet, busy = (ranked[len(ranked) * percent // 100] for percent in (_QUIET_ROW, _BUSY_ROW))
    return busy > _BUSY_TO_QUIET * quiet


def _chequered_share(dark: Image.Image) -> float:
    """The share of 2 x 2 squares that are dark only on one diagonal, which mazes seldom have."""
    unlike_above = ImageChops.difference(dark, ImageChops.offset(dark, 0, 1))
    unlike_left = ImageChops.difference(dark, ImageChops.offset(dark, 1, 0))
    both_columns = ImageChops.darker(unlike_above, ImageChops.offset(unlike_above, 1, 0))
    return share(ImageChops.darker(both_columns, unlike_left))


def _has_posts(cells: Image.Image) -> bool:
    """Whether every other cell of every other row is wall, with mostly floor between them."""
    rows, shares = list(byte_rows(cells)), []
    for first in (0, 1):
        picked = b"".join(row[first::2] for row in rows[first::2])
        shares.append(picked.count(255) / max(1, len(picked)))
    return max(shares) > _NEARLY_ALL and min(shares) < _MOST_DARK_ROOMS
