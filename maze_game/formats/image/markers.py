"""The cells that a patch of colour marks."""

from bisect import bisect

from PIL import Image

from maze_game.core.grid import Cell
from maze_game.formats.image.lattice import Axis
from maze_game.formats.image.pixels import Box, pieces
from maze_game.formats.image.walls import Walls
from maze_game.formats.notation import WALL

_MOST = 8  # of one colour; more are a dotted route


def find_markers(mask: Image.Image, maze: Box, walls: Walls) -> dict[Cell, bool]:
    """The floor at the middle of each patch, and whether it is wide; none for a route or a text."""
    patches = pieces(mask.crop(maze))
    if not patches:  # one in the margin marks the gap beside it
        x, y = maze[:2]
        patches = [(a - x, b - y, c - x, d - y) for a, b, c, d in pieces(mask)]
        patches *= len(patches) <= 2
    areas = [(right - left) * (bottom - top) for left, top, right, bottom in patches]
    patches = [patch for patch, area in zip(patches, areas, strict=True) if 6 * area > max(areas)]
    widest = min(9, max(4, walls.down.cells // 2, walls.across.cells // 2))
    cells = {}
    for left, top, right, bottom in patches:
        (rows, y), (columns, x) = _span(walls.down, top, bottom), _span(walls.across, left, right)
        short, long = sorted((right - left, bottom - top))
        if max(len(rows), len(columns)) > widest or (long > 3 * short and len(patches) > 2):
            return {}
        if under := [(r, c) for r in rows for c in columns if walls.rows[r][c] != WALL]:
            middle = min(under, key=lambda cell: abs(cell[0] - y) + abs(cell[1] - x))
            cells[middle] = long > 1.5 * walls.down.corridor + 2
    return cells if len(cells) <= _MOST and len(areas) <= 2 * len(cells) + 3 else {}


def _span(axis: Axis, start: float, end: float) -> tuple[range, int]:
    """The cells nearest to these pixels, and the one at their middle."""
    first, middle, last = (
        min(max(bisect(axis.lines, at) - 1, 0), axis.cells - 1)
        for at in (start + 0.5, (start + end) / 2, end - 0.5)
    )
    return range(first, last + 1), middle
