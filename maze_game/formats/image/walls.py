"""From the dark pixels of a picture to a grid of walls, or to nothing if they form none."""

from collections.abc import Iterator
from itertools import pairwise
from math import log
from typing import NamedTuple

from PIL import Image, ImageChops

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import InputError
from maze_game.formats import notation
from maze_game.formats.image.cells import View, read_cells
from maze_game.formats.image.lattice import Axis, find_edges, matching_axes
from maze_game.formats.image.pixels import byte_rows, changes_down, share, sides, transposed

# Ways to tell true edges from round corners, specks and the ends of lines: the shortest straight
# run that counts, and the blur, both in pixels.
_VIEWS = ((1, 0), (2, 0), (3, 0), (5, 0), (9, 0), (1, 1), (3, 1), (1, 2), (1, 4), (1, 8), (1, 20))
_SMALL = 24  # cells a side, up to which a board is too small to be judged by its texture
_TILES = bytes.maketrans(b"\xff\0", (notation.WALL + notation.FLOOR).encode())


class Walls(NamedTuple):
    rows: list[str]
    down: Axis
    across: Axis


def find_walls(view: View, marked: bool) -> Walls | None:
    """The grid that fits the picture; `marked` says there is a start and a goal."""
    dark = view.dark
    if min(dark.size) < 2:
        return None
    _refuse_if_too_fine(dark)
    changes = [list(byte_rows(changes_down(mask))) for mask in (dark, transposed(dark))]
    if not view.is_sharp and view.covered.getbbox():  # other colours leave ragged edges
        masks = (dark, view.covered), (transposed(dark), transposed(view.covered))
        changes = [list(byte_rows(ImageChops.subtract(changes_down(d), c))) for d, c in masks]
    for down, across in _candidates(changes, view.is_sharp):
        if view.is_sharp or _is_resolved(down, across):
            _check_size(down.cells, across.cells)
            cells = read_cells(view, down, across)
            if cells and _is_evident(cells, down, across, marked):
                return Walls(rows_of(cells), down, across)
    if view.is_sharp and _is_pixel_maze(dark, changes, marked):
        _check_size(*dark.size)
        down, across = (Axis(list(range(side + 1)), 1, 1) for side in dark.size[::-1])
        return Walls(rows_of(dark), down, across)
    return None


def _is_resolved(*axes: Axis) -> bool:
    """Whether smoothing has left the cells apart, and has not faded out an outermost line."""
    return all(a.wall + a.corridor >= 3.9 and (a.cells % 2 or not a.has_thin_walls) for a in axes)


def rows_of(walls: Image.Image) -> list[str]:
    return [row.translate(_TILES).decode("ascii") for row in byte_rows(walls)]


def _check_size(*lengths: int) -> None:
    if max(lengths) > MAX_SOLVE_SIDE:
        raise InputError("files.too_big", limit=MAX_SOLVE_SIDE)


def _refuse_if_too_fine(dark: Image.Image) -> None:
    """A narrow strip is enough to show that there are too many cells."""
    if max(dark.size) > MAX_SOLVE_SIDE:
        width, height = dark.size
        upright = dark.crop((width // 2, 0, min(width, width // 2 + 64), height))
        level = dark.crop((0, height // 2, width, min(height, height // 2 + 64)))
        for strip in (upright, transposed(level)):
            pairs = pairwise(byte_rows(strip))
            changed = sum(one != other for one, other in pairs)
            if changed > 0.95 * strip.height:
                _check_size(changed + 1)


def _candidates(changes: list[list[bytes]], is_sharp: bool) -> Iterator[tuple[Axis, Axis]]:
    tried = []
    for views in (_VIEWS[:1], _VIEWS[1:]) if is_sharp else (_VIEWS,):
        strengths = {
            run: [
                [row.count(b"\xff" * run) if 255 in row else 0 for row in side] for side in changes
            ]
            for run in dict(views)
        }
        grids: list[tuple[Axis, Axis]] = []
        for run, blur in views:
            down, across = (find_edges(side, blur) for side in strengths[run])
            if (down, across) not in tried:
                tried.append((down, across))
                # A pixel a cell fits any picture at all, so it has a stricter test of its own.
                grids += [axes for axes in matching_axes(down, across) if _is_enlarged(*axes)]
        yield from sorted(grids, key=_strain)


def _strain(axes: tuple[Axis, Axis]) -> float:
    """Any multiple of the true grid fits too, so coarse grids of square cells are tried first."""
    down, across = axes
    skew = abs(log((down.wall + down.corridor) / (across.wall + across.corridor)))
    return log(down.cells * across.cells) + min(3 * skew, 0.5)


def _is_enlarged(*axes: Axis) -> bool:
    return all(axis.lines[-1] - axis.cells >= 2 for axis in axes)


def _is_evident(cells: Image.Image, down: Axis, across: Axis, marked: bool) -> bool:
    """A fine enough grid fits any drawing, so most of its lines must really be seen."""
    seen = [
        sum(a != b for a, b in pairwise(byte_rows(mask))) + 1 for mask in (cells, transposed(cells))
    ]
    if max(cells.size) < 3:
        return False
    if (marked or max(cells.size) <= _SMALL) and _is_plain(down) and _is_plain(across):
        return True
    return seen[0] >= 0.6 * down.cells and seen[1] >= 0.6 * across.cells


def _is_plain(axis: Axis) -> bool:
    """Whether the cells are too large, or too exactly alike, to have fitted by chance."""
    widths = {round(end - start, 2) for start, end in pairwise(axis.lines)}
    return axis.wall + axis.corridor >= 14 or len(widths) == 1


def _is_pixel_maze(dark: Image.Image, changes: list[list[bytes]], marked: bool) -> bool:
    """Whether single pixels are cells here, rather than noise or the strokes of a drawing."""
    if max(dark.size) <= _SMALL:
        return share(dark) < 1
    for side in changes:
        strengths = sorted(row.count(255) for row in side)
        if 6 * strengths[len(strengths) * 3 // 10] < strengths[len(strengths) * 9 // 10]:
            return False  # most rows repeat: an enlargement whose grid was not found
    edges = changes_down(dark)
    if marked and max(dark.size) <= 4 * _SMALL:
        return True
    if share(edges) < 0.2:
        return False
    if marked or _has_posts(dark):
        return True
    across = transposed(changes_down(transposed(dark)))
    chequered = ImageChops.darker(ImageChops.darker(edges, ImageChops.offset(edges, -1, 0)), across)
    framed = min(sides(dark, (0, 0, *dark.size))) > 0.85
    return framed and share(chequered) < 0.11  # noise has an eighth


def _has_posts(dark: Image.Image) -> bool:
    rows = list(byte_rows(dark))
    for first in (0, 1):
        posts = b"".join(row[first::2] for row in rows[first::2])
        rooms = b"".join(row[1 - first :: 2] for row in rows[1 - first :: 2])
        if posts.count(255) > 0.95 * len(posts) and rooms.count(0) > 0.7 * len(rooms):
            return True
    return False
