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

_SMALL = 24  # cells a side, up to which a board is too small to be judged by its texture
_TILES = bytes.maketrans(b"\xff\0", (notation.WALL + notation.FLOOR).encode())


class Walls(NamedTuple):
    rows: list[str]
    down: Axis
    across: Axis


def find_walls(view: View, marked: bool) -> Walls | None:
    """The grid that fits the picture; `marked` says there is a start and a goal."""
    dark, (width, height) = view.dark, view.dark.size
    if max(width, height) > MAX_SOLVE_SIDE:  # a narrow strip shows that there are too many cells
        upright = dark.crop((width // 2, 0, width // 2 + 64, height))
        for strip in (upright, transposed(dark.crop((0, height // 2, width, height // 2 + 64)))):
            if (changed := sum(map(bool, changes(strip)))) > 0.95 * strip.height:
                _check_size(changed + 1)
    for down, across in find_grids(dark, view.covered, view.blur):
        _check_size(down.cells, across.cells)
        cells = read_cells(view, down, across)
        if cells and _is_evident(cells, down, across, marked):
            return Walls(rows_of(cells), down, across)
    if view.blur or min(width, height) < 2 or not _is_pixel_maze(dark, marked):
        return None
    _check_size(width, height)
    return Walls(rows_of(dark), *(Axis(range(side + 1), 1, 1) for side in (height, width)))


def rows_of(mask: Image.Image) -> list[str]:
    return [row.translate(_TILES).decode("ascii") for row in byte_rows(mask)]


def _check_size(*lengths: int) -> None:
    if max(lengths) > MAX_SOLVE_SIDE:
        raise InputError("files.too_big", limit=MAX_SOLVE_SIDE)


def _is_evident(cells: Image.Image, down: Axis, across: Axis, marked: bool) -> bool:
    """A fine enough grid fits any drawing, so most of its lines must really be seen."""
    seen = [[n for n, bits in enumerate(changes(m)) if bits] for m in (cells, transposed(cells))]
    steps = [after - before for lines in seen for before, after in pairwise(lines)]
    if max(cells.size) < 3 or (min(map(len, seen)) > 2 and gcd(*steps) > 1):
        return False
    if any(axis.lines[-1] == axis.cells + 1 for axis in (down, across)):  # one row is doubled
        return min(cells.size) >= 7 and _has_posts(cells)
    # Cells that are large, or exactly alike, have not fitted by chance.
    is_even = all(a.wall == a.corridor and a.miss <= 0.1 * (a.wall >= 4) for a in (down, across))
    is_plain = is_even or min(down.period, across.period) >= 14
    is_plain &= 1 in steps or max(down.miss, across.miss) < 0.1
    if is_plain and (marked or max(cells.size) <= _SMALL):
        return True
    least = 0.6 if down.period > 2.5 else 0.85
    return min((len(seen[0]) + 1) / down.cells, (len(seen[1]) + 1) / across.cells) >= least


def _is_pixel_maze(dark: Image.Image, marked: bool) -> bool:
    """Whether single pixels are cells here, rather than noise or the strokes of a drawing."""
    if max(dark.size) <= _SMALL:
        return share(dark) < 1
    down, across = sorted(changes(dark)), sorted(changes(transposed(dark)))
    if any(6 * side[len(side) * 3 // 10] < side[len(side) * 9 // 10] for side in (down, across)):
        return False  # most rows repeat: an enlargement whose grid was not found
    is_dense = sum(down) >= 0.2 * dark.width * len(down)
    if marked or not is_dense:
        return marked and (is_dense or max(dark.size) <= 4 * _SMALL)
    edges, beside = (ImageChops.difference(dark, ImageChops.offset(dark, x, 1 - x)) for x in (0, 1))
    chequered = ImageChops.darker(ImageChops.darker(edges, ImageChops.offset(edges, 1, 0)), beside)
    is_framed = min(sides(dark, (0, 0, *dark.size))) > 0.85
    return _has_posts(dark) or (is_framed and share(chequered) < 0.11)  # noise has 1/8


def _has_posts(cells: Image.Image) -> bool:
    parts = (b"".join(row[n::2] for row in [*byte_rows(cells)][n::2]) for n in (0, 1))
    rooms, posts = sorted(part.count(255) / max(1, len(part)) for part in parts)
    return posts > 0.95 and rooms < 0.3
