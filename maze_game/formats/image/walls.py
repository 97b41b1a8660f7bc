"""From the dark pixels of a picture to a grid of walls, or to nothing if they form none."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageChops

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import InputError
from maze_game.formats import notation
from maze_game.formats.image.cells import read_cells
from maze_game.formats.image.lattice import Axis, find_edges, matching_axes
from maze_game.formats.image.pixels import byte_rows, changes_down, share, transposed

# Ways to tell true edges from round corners, specks and the ends of lines: the shortest straight
# run that counts, and the blur, both in pixels.
_VIEWS = ((1, 0), (2, 0), (3, 0), (5, 0), (9, 0), (1, 1), (3, 1), (1, 2), (1, 4), (1, 8), (1, 20))
_SMALL = 24  # cells a side, up to which a board is too small to be judged by its texture
_TILES = bytes.maketrans(b"\xff\0", (notation.WALL + notation.FLOOR).encode())


class Walls(NamedTuple):
    rows: list[str]
    down: Axis
    across: Axis


def find_walls(grey: Image.Image, dark: Image.Image, two_tone: bool, marked: bool) -> Walls | None:
    """Both pictures are cropped to the walls; `marked` says there is a start and a goal."""
    if min(dark.size) < 2:
        return None
    _refuse_if_too_fine(dark)
    changes = [list(byte_rows(changes_down(mask))) for mask in (dark, transposed(dark))]
    # Any multiple of the true grid fits too, so the coarsest is tried first.
    for down, across in sorted(
        _candidates(changes), key=lambda axes: axes[0].cells * axes[1].cells
    ):
        period = min(axis.wall + axis.corridor for axis in (down, across))
        if (period < 3.9 and not two_tone) or not _is_evident(down, across, marked):
            continue
        _check_size(down.cells, across.cells)
        # With small cells, a grid that is a few lines short fits too, but for slivers.
        if cells := read_cells(grey, dark, down, across, exact=two_tone and period < 8):
            return Walls(_rows(cells), down, across)
    if two_tone and _is_pixel_maze(dark, changes, marked):
        _check_size(*dark.size)
        down, across = (Axis(list(range(side + 1)), 1, 1, 0) for side in dark.size[::-1])
        return Walls(_rows(dark), down, across)
    return None


def _rows(walls: Image.Image) -> list[str]:
    return [row.translate(_TILES).decode("ascii") for row in byte_rows(walls)]


def _check_size(*sides: int) -> None:
    if max(sides) > MAX_SOLVE_SIDE:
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


def _candidates(changes: list[list[bytes]]) -> Iterator[tuple[Axis, Axis]]:
    strengths = {
        run: [[row.count(b"\xff" * run) for row in side] for side in changes]
        for run in dict(_VIEWS)
    }
    tried = []
    for run, blur in _VIEWS:
        down, across = (find_edges(side, blur) for side in strengths[run])
        if (down, across) not in tried:
            tried.append((down, across))
            # A pixel a cell fits any picture at all, so it has a stricter test of its own.
            yield from (axes for axes in matching_axes(down, across) if _is_enlarged(*axes))


def _is_enlarged(*axes: Axis) -> bool:
    return all(axis.lines[-1] - axis.cells >= 2 for axis in axes)


def _is_evident(down: Axis, across: Axis, marked: bool) -> bool:
    """A fine enough grid fits any drawing, so most of its lines must really be seen."""
    if max(down.cells, across.cells) < 3:
        return False
    if (
        (marked or max(down.cells, across.cells) <= _SMALL)
        and _is_plain(down)
        and _is_plain(across)
    ):
        return True
    return all(axis.unseen <= 0.4 * axis.cells for axis in (down, across))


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
    return _is_framed(dark) and share(chequered) < 0.11  # noise has an eighth


def _has_posts(dark: Image.Image) -> bool:
    rows = list(byte_rows(dark))
    for first in (0, 1):
        posts = b"".join(row[first::2] for row in rows[first::2])
        rooms = b"".join(row[1 - first :: 2] for row in rows[1 - first :: 2])
        if posts.count(255) > 0.95 * len(posts) and rooms.count(0) > 0.7 * len(rooms):
            return True
    return False


def _is_framed(dark: Image.Image) -> bool:
    width, height = dark.size
    sides = (0, 0, width, 1), (0, 0, 1, height), (0, height - 1, width, height)
    return all(share(dark.crop(box)) > 0.85 for box in (*sides, (width - 1, 0, width, height)))
