"""The cells that a colour marks."""

from bisect import bisect
from collections.abc import Collection

from PIL import Image

from maze_game.core.grid import Cell, neighbours
from maze_game.core.message import InputError
from maze_game.formats.notation import WALL, at, find
from maze_game.importing.image.cells import sample
from maze_game.importing.image.lattice import Axis
from maze_game.importing.image.pixels import Box, above, pieces, share
from maze_game.importing.image.walls import Walls, rows_of

_MOST = 8  # of one colour; more are a dotted route


def find_markers(mask: Image.Image, maze: Box, walls: Walls) -> dict[Cell, bool]:
    """The floor at the middle of each patch, and whether it is wide; none for a route or a text."""
    patches = pieces(inside := mask.crop(maze))
    if not patches and len(outside := pieces(mask)) <= 2:  # one in the margin marks a gap
        patches = [(a - maze[0], b - maze[1], c - maze[0], d - maze[1]) for a, b, c, d in outside]
    areas = {box: (box[2] - box[0]) * (box[3] - box[1]) for box in patches}
    patches = [box for box in patches if 6 * areas[box] > max(areas.values())]
    widest, cells = min(9, max(4, walls.down.cells // 2, walls.across.cells // 2)), {}
    corridor = walls.down.corridor
    for patch in patches:
        (rows, y), (columns, x) = _span(walls.down, *patch[1::2]), _span(walls.across, *patch[::2])
        short, long = sorted((patch[2] - patch[0], patch[3] - patch[1]))
        winds = min(len(rows), len(columns)) > 3 and share(inside.crop(patch)) < 0.65
        if winds or max(len(rows), len(columns)) > widest or (long > 3 * short and patches[2:]):
            return {}
        under = [(r, c) for r in rows for c in columns if walls.rows[r][c] != WALL]
        if (y, x) not in under and len(patches) == 1 and corridor < 6:  # small, so left dark
            left, top = (patch[0] + patch[2]) // 2, (patch[1] + patch[3]) // 2
            if walls.down.wall == corridor and share(inside.crop((left, top, left + 1, top + 1))):
                under.append((y, x))
            elif corridor > 1.5 and long < 1.5 * corridor + 1:
                raise InputError("picture.faint")
        for middle in sorted(under, key=lambda cell: abs(cell[0] - y) + abs(cell[1] - x))[:1]:
            cells[middle] = long > 1.5 * corridor + 2
    return cells if len(cells) <= _MOST and len(areas) <= 2 * len(cells) + 3 else {}


def cells_under(mask: Image.Image, walls: Walls) -> list[Cell]:
    """The floor whose middle has this colour; the mask is cropped to the maze."""
    rows = rows_of(above(sample(mask, walls.down, walls.across), 50))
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
