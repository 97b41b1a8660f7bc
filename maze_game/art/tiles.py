"""One tile's picture, layer by layer: ground, ribbon, lines, piece, mark."""

from PIL import Image

from maze_game.art.marks import draw_link, draw_mark, floor_colour
from maze_game.art.pen import CENTRE, Pen
from maze_game.art.pieces import draw_block_shape, draw_piece
from maze_game.art.theme import Theme
from maze_game.core.scene import Look

GAP = 0.035
CORNER = 0.16
RIBBON = 0.44
SMALLEST_WITH_GAPS = 6  # pixels


def draw_tile(look: Look, size: int, theme: Theme, ground: str | None) -> Image.Image:
    """With no `ground`, the corners are transparent."""
    pen = Pen(size, ground)
    _draw_ground(pen, look, theme, size >= SMALLEST_WITH_GAPS)
    _draw_ribbon(pen, look.ribbon, theme)
    for direction, style in look.links:
        draw_link(pen, direction, style, theme)
    if look.piece:
        draw_piece(pen, look.piece, theme)
    if look.mark or look.arrow or look.links:
        draw_mark(pen, look, theme)
    return pen.picture()


def ground_colour(look: Look, theme: Theme) -> str:
    if look.ground.startswith("block"):
        return theme.blocks[int(look.ground[-1])]
    if look.ground == "floor":
        return floor_colour(look, theme)
    return {
        "wall": theme.wall,
        "bricks": theme.wall,
        "painted": theme.wash,
        "rubble": theme.rubble,
        "black": theme.black,
        "gap": theme.card,
    }[look.ground]


def _draw_ground(pen: Pen, look: Look, theme: Theme, has_gaps: bool) -> None:
    inset, corner = (GAP, CORNER) if has_gaps else (0, 0)
    pen.square(inset, ground_colour(look, theme), corner)
    if not has_gaps:
        pass
    elif look.ground == "bricks":
        _draw_mortar(pen, theme)
    elif look.ground == "black":
        pen.frame(inset, 0.04, theme.faint, corner)
        for left, right in ((0.36, 0.64), (0.64, 0.36)):
            pen.line([(left, 0.36), (right, 0.64)], 0.05, theme.wall)
    elif theme.rim and look.ground not in ("wall", "gap"):
        pen.frame(inset, 0.025, theme.rim, corner)
    if look.ground == "rubble":
        for x, y in ((0.17, 0.17), (0.83, 0.18), (0.18, 0.83), (0.82, 0.82)):
            pen.star((x, y), 0.11, theme.wall, tips=3, waist=0.75)
    elif look.ground.startswith("block"):
        draw_block_shape(pen, look.ground[-1], theme)


def _draw_mortar(pen: Pen, theme: Theme) -> None:
    for y in (0.345, 0.655):
        pen.box(GAP, y - 0.014, 1 - GAP, y + 0.014, theme.mortar)
    for x, top, bottom in ((0.5, GAP, 0.345), (0.28, 0.345, 0.655), (0.72, 0.345, 0.655)):
        pen.box(x - 0.014, top, x + 0.014, bottom, theme.mortar)
    pen.box(0.486, 0.655, 0.514, 1 - GAP, theme.mortar)


def _draw_ribbon(pen: Pen, directions: str, theme: Theme) -> None:
    near, far = 0.5 - RIBBON / 2, 0.5 + RIBBON / 2
    arms = {
        "U": (near, 0, far, 0.5),
        "D": (near, 0.5, far, 1),
        "L": (0, near, 0.5, far),
        "R": (0.5, near, 1, far),
    }
    for direction in directions:
        pen.box(*arms[direction], theme.ribbon)
    if directions:
        pen.disc(CENTRE, RIBBON / 2, theme.ribbon)
