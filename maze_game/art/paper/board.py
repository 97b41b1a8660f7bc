"""A board in black and white: outlined floor, hatched walls, and in an answer the route."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import pi, sqrt

from PIL import Image, ImageColor, ImageDraw

from maze_game.art.clues import SIDES, draw_number
from maze_game.art.digits import draw_digits
from maze_game.art.paper.route import draw_line, draw_route
from maze_game.art.pen import CENTRE, Pen, Point
from maze_game.art.pieces import draw_piece
from maze_game.art.theme import THEMES
from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.scene import LOW, NOTHING, Look, Scene

BLACK, WHITE = "#000000", "#FFFFFF"
THEME = THEMES["contrast"]._replace(ribbon=BLACK, exit=BLACK, gem=BLACK, portals=(BLACK,) * 4)
JOINT, OUTLINE, FENCE, BORDER = 0.017, 0.065, 0.16, 0.1  # of a tile
HATCH_SPACING, FEWEST_HATCHES = 28, 2  # pixels, and lines on a wall; more make a large file
HATCH_WIDTH = 2  # pixels
DOT_SPACING, DARKEST = 6, 0.7  # pixels, and the share of a tile that its dots may cover


class PaperBoard:
    def __init__(self, scene: Scene, step: int) -> None:
        """With a `step` of 2, every other row and column has no width, so its walls are lines."""
        self._scene, self._step = scene, step
        self._rows, self._columns = scene.rows, scene.columns

    @property
    def size(self) -> Point:
        """Its width and height in tiles, with room for the outline."""
        right, bottom = self._corner((self._rows.stop, self._columns.stop), 1)
        return right + BORDER, bottom + BORDER

    def picture(self, tile: int, route: Sequence[Cell] = ()) -> Image.Image:
        """The board with any route on it. Colours show only in the scene of a won picture."""
        width, height = self.size
        picture = Image.new("L", (round(width * tile), round(height * tile)), WHITE)
        draw = ImageDraw.Draw(picture)
        looks = {cell: self._scene.look(cell) for cell in product(self._rows, self._columns)}
        tones = _tones({look.colour for look in looks.values() if look.ground == "pixel"})
        for cell, look in looks.items():
            if look.colour in tones:
                picture.paste(_dotted(tile, tones[look.colour]), self._pixel(cell, tile))
            elif look.relief == LOW and self._step == 1:
                picture.paste(_hatched(tile), self._pixel(cell, tile))
        for (cell, look), side in product(looks.items(), SIDES):
            if weight := self._weight(look, looks.get(grid.step(cell, side), NOTHING), side):
                left, top, right, bottom = SIDES[side]
                ends = (cell[0] + top, cell[1] + left), (cell[0] + bottom, cell[1] + right)
                draw_line(draw, [self._pixel(end, tile) for end in ends], weight * tile)
        centres = [self._centre(cell, tile) for cell in route]
        draw_route(draw, route, centres, tile, any(look.fences for look in looks.values()))
        for cell, look in looks.items():
            if look.piece or look.number:
                sign = _sign(look.piece, look.number, tile)
                picture.paste(sign, self._pixel(cell, tile), sign)
        return picture

    def _weight(self, look: Look, beyond: Look, side: str) -> float:
        """The width of the line on one side of a tile."""
        if side in look.fences:
            return FENCE
        if look.relief != beyond.relief:
            return OUTLINE
        is_counted = look.ground in ("floor", "bricks")
        return JOINT if is_counted and self._step == 1 else 0

    def _corner(self, cell: Cell, tile: int) -> Point:
        """The top left corner of a cell."""
        down = cell[0] // self._step - self._rows.start // self._step
        across = cell[1] // self._step - self._columns.start // self._step
        return (across + BORDER) * tile, (down + BORDER) * tile

    def _pixel(self, cell: Cell, tile: int) -> tuple[int, int]:
        x, y = self._corner(cell, tile)
        return int(x), int(y)

    def _centre(self, cell: Cell, tile: int) -> Point:
        left, top = self._pixel(cell, tile)
        right, bottom = self._pixel((cell[0] + 1, cell[1] + 1), tile)
        return (left + right) / 2, (top + bottom) / 2


def _tones(colours: set[str]) -> dict[str, float]:
    """A darkness for each colour. They are evenly spaced, as two colours may be equally light."""
    lightest_first = sorted(colours, key=lambda c: (ImageColor.getcolor(c, "L"), c), reverse=True)
    steps = max(1, len(colours) - 1)
    return {colour: DARKEST * rank / steps for rank, colour in enumerate(lightest_first)}


@lru_cache(maxsize=16)
def _dotted(tile: int, darkness: float) -> Image.Image:
    pen, count = Pen(tile, WHITE, "L"), max(1, tile // DOT_SPACING)
    for row, column in product(range(count if darkness else 0), repeat=2):
        pen.disc(((column + 0.5) / count, (row + 0.5) / count), sqrt(darkness / pi) / count, BLACK)
    return pen.picture()


@lru_cache(maxsize=4)
def _hatched(tile: int) -> Image.Image:
    pen, count = Pen(tile, WHITE, "L"), max(FEWEST_HATCHES, tile // HATCH_SPACING)
    for line in range(2 * count + 1):
        reach = line / count
        pen.line([(reach + 1, -1), (-1, reach + 1)], HATCH_WIDTH / tile, BLACK)
    return pen.picture()


@lru_cache(maxsize=64)
def _sign(piece: str, number: int, tile: int) -> Image.Image:
    """A piece or a number, on white that hides the route. The start alone is a black disc."""
    pen = Pen(tile)
    if piece == "start" or (number and not piece):
        ink, fill = (WHITE, BLACK) if piece else (BLACK, WHITE)
        pen.disc(CENTRE, 0.33 if number else 0.27, BLACK)
        if number:
            pen.disc(CENTRE, 0.3, fill)
            draw_digits(pen, number, CENTRE, (0.42, 0.36), ink)
    else:
        pen.disc(CENTRE, 0.36, WHITE)
        if number:
            draw_number(pen, Look("floor", piece, number=number), THEME)
        else:
            draw_piece(pen, piece, THEME)
    return pen.picture()
