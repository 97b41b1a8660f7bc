"""The cells that a colour marks."""

from bisect import bisect
from collections.abc import Collection

from PIL import Image

from maze_game.core.grid import Cell, neighbours
from maze_game.core.message import InputError
from maze_game.formats.notation import WALL, at, find
from maze_game.importing.image.cells import sample
from maze_game.importing.image.lattice import Axis
from maze_game.importing.image.pixels import Bounds, above, area, pieces, share
from maze_game.importing.image.walls import Walls, rows_of

_MOST_MARKERS = 8  # of one colour; more are a dotted route
_SPECK = 6  # a patch this many times smaller than the largest is ignored
_SPARE_SPECKS = 3  # beside one for each marker; more are the letters of a text
_LEAST_SPAN, _MOST_SPAN = 4, 9  # cells that a marker may span: half the maze, within these limits
_WINDING_SPAN, _WINDING_SHARE = 3, 0.65  # a route spans more cells, and fills less of its box
_DASH = 3  # a dash of a route is this many times as long as it is wide
_NARROW_CORRIDOR, _HAIRLINE_CORRIDOR = 6, 1.5  # pixels
_TINTED = 50  # of 255: how much of a cell's middle a route must cover
_ONE_CELL = 1.5  # corridors: the width of a marker on one cell, with its fringe


def find_markers(mask: Image.Image, maze: Bounds, walls: Walls) -> dict[Cell, bool]:
    """The floor cell at the middle of each patch of a colour, and whether it covers several cells.

    A colour that draws a route or a text has no markers.
    """
    inside = mask.crop(maze)
    found = pieces(inside)
    if not found and len(outside := pieces(mask)) <= 2:  # one in the margin marks a gap
        found = [(a - maze[0], b - maze[1], c - maze[0], d - maze[1]) for a, b, c, d in outside]
    largest = max(map(area, found), default=0)
    patches = [patch for patch in found if _SPECK * area(patch) > largest]
    widest = min(_MOST_SPAN, max(_LEAST_SPAN, walls.down.cells // 2, walls.across.cells // 2))
    corridor, markers = walls.down.corridor, {}
    for patch in patches:
        left, top, right, bottom = patch
        (rows, y), (columns, x) = _span(walls.down, top, bottom), _span(walls.across, left, right)
        short, long = sorted((right - left, bottom - top))
        fewest, most = sorted((len(rows), len(columns)))
        is_winding = fewest > _WINDING_SPAN and share(inside.crop(patch)) < _WINDING_SHARE
        if is_winding or most > widest or (long > _DASH * short and len(patches) > 2):
            return {}
        floor = [(r, c) for r in rows for c in columns if walls.rows[r][c] != WALL]
        if (y, x) not in floor and len(patches) == 1 and corridor < _NARROW_CORRIDOR:
            # So small a marker may have been taken for wall.
            mid_x, mid_y = (left + right) // 2, (top + bottom) // 2
            is_solid = share(inside.crop((mid_x, mid_y, mid_x + 1, mid_y + 1)))
            if walls.down.wall == corridor and is_solid:
                floor.append((y, x))
            elif corridor > _HAIRLINE_CORRIDOR and long < _ONE_CELL * corridor + 1:
                raise InputError("picture.faint")
        if floor:
            middle = min(floor, key=lambda cell: abs(cell[0] - y) + abs(cell[1] - x))
            markers[middle] = long > _ONE_CELL * corridor + 2
    is_few = len(markers) <= _MOST_MARKERS and len(found) <= 2 * len(markers) + _SPARE_SPECKS
    return markers if is_few else {}


def cells_under(mask: Image.Image, walls: Walls) -> list[Cell]:
    """The floor whose middle has this colour; the mask is cropped to the maze."""
    rows = rows_of(above(sample(mask, walls.down, walls.across), _TINTED))
    return [cell for cell in find(rows, WALL) if at(walls.rows, cell) != WALL]


def loose_ends(route: Collection[Cell], marked: Collection[Cell]) -> list[Cell]:
    """The tips of a drawn route that touch no marker."""
    joined = {*route, *marked}
    return [cell for cell in route if len(joined.intersection(neighbours(cell))) == 1]


def _span(axis: Axis, start: float, end: float) -> tuple[range, int]:
    """The cells nearest to these pixels, and the one at their middle."""
    first, middle, last = (
        min(max(bisect(axis.lines, place) - 1, 0), axis.cells - 1)
        for place in (start + 0.5, (start + end) / 2, end - 0.5)
    )
    return range(first, last + 1), middle
