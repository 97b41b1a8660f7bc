"""The colour of a board's ground, and the tiles that hold something that cannot be read."""

from itertools import product

from PIL import Image

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.importing.screenshot.faces import Colour, difference, usual
from maze_game.importing.screenshot.tiles import TileGrid

_REACH = 4  # points from a tile's centre to its side
_SIDE = 2 * _REACH + 1
_CORNERS, _MIDDLE, _WHOLE = (
    list(product(offsets, offsets)) for offsets in ((-3, 3), range(-2, 3), range(-4, 5))
)
_TINT, _NOISE = 90, 24  # shades
_MORE_THAN_A_POINTER, _SOLID = 0.45, 0.9  # of those points


class Ground:
    """A few points of each tile."""

    def __init__(self, board: Image.Image, tiles: TileGrid) -> None:
        self._size = _SIDE * tiles.width, _SIDE * tiles.height
        self._points = board.resize(self._size, Image.Resampling.NEAREST).tobytes()
        # No disc, stroke or fence reaches these.
        self.colour = usual(self._at(*point) for point in product(tiles.cells, _CORNERS))

    def is_strange(self, cell: Cell) -> bool:
        """Whether the tile is solid, as a wall is, or has a shape on it that is no stroke."""
        middle = [self._at(cell, point) for point in _MIDDLE]
        covered = [colour for colour in middle if difference(colour, self.colour) > _TINT]
        if len(covered) < _MORE_THAN_A_POINTER * len(middle):
            return False
        own = usual(covered)

        def has_own_colour(point: Cell, within: int) -> bool:
            return difference(self._at(cell, point), own) < within

        alike = sum(has_own_colour(point, _NOISE) for point in _WHOLE)
        leads_on = any(
            all(has_own_colour((down * far, right * far), _TINT) for far in (_REACH, _REACH + 1))
            for down, right in grid.STEPS.values()
        )
        return alike > _SOLID * len(_WHOLE) or not leads_on

    def _at(self, cell: Cell, point: Cell) -> Colour:
        """The colour of a point, counted from the tile's centre. Beyond the board it is ground."""
        y, x = (_SIDE * tile + _REACH + offset for tile, offset in zip(cell, point, strict=True))
        if not (0 <= x < self._size[0] and 0 <= y < self._size[1]):
            return self.colour
        at = 3 * (y * self._size[0] + x)
        return self._points[at : at + 3]
