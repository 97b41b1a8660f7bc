"""One tile's picture: its ground, and over that the ribbon, lines, piece, clues and mark."""

from functools import lru_cache

from PIL import Image

from maze_game.art.clues import draw_fences, draw_number, draw_tag
from maze_game.art.ground import draw_ground
from maze_game.art.marks import draw_link, draw_mark
from maze_game.art.pen import CENTRE, Pen, arc, faded
from maze_game.art.pieces import draw_block, draw_piece
from maze_game.art.theme import Theme, is_dark, mixed
from maze_game.core import grid
from maze_game.core.scene import BARE, Look

RIBBON, THIN_RIBBON, RIBBON_EDGE, BEND = 0.42, 0.17, 0.045, 0.3
EMPTY_GROUNDS = ("bare", "wall", "bricks", "floor", "pixel", "outline")


def draw_tile(
    look: Look, size: int, theme: Theme, behind: str, around: str = BARE * 9
) -> Image.Image:
    """The picture of a tile. Without `around`, from `Scene.surroundings`, it stands alone."""
    tile = draw_ground(look, around, size, theme, behind)
    if look.ground in EMPTY_GROUNDS and look._replace(colour="") == Look(look.ground):
        return tile
    if look.colour and look.ground != "inlay":
        # The signs depend only on whether the colour is dark, so many colours share one picture.
        look = look._replace(colour=theme.ink if is_dark(look.colour) else theme.floor)
    signs = draw_signs(look._replace(opacity=1), size, theme)
    tile.paste(signs, mask=faded(signs, look.opacity))
    return tile


@lru_cache(maxsize=96)
def draw_signs(look: Look, size: int, theme: Theme) -> Image.Image:
    """Everything on a tile but its ground, as a transparent picture."""
    pen = Pen(size)
    if look.ground == "inlay":
        _draw_inlay(pen, look.colour, theme)
    elif look.ground == "rubble":
        for x, y in ((0.19, 0.19), (0.81, 0.2), (0.2, 0.78), (0.8, 0.77)):
            pen.star((x, y), 0.1, theme.bricks, tips=3, waist=0.75)
    elif look.ground.startswith(("block", "black", "gap")):
        draw_block(pen, look.ground, theme)
    if look.fences or look.posts:
        draw_fences(pen, look, theme)
    if sketched := "".join(way for way, style in look.links if style == "sketch"):
        # The outline of the ribbon that it will become.
        for width, colour in ((RIBBON, theme.pencil), (RIBBON - 2 * RIBBON_EDGE, theme.wash)):
            _draw_ribbon(pen, look._replace(ribbon=sketched), width, colour)
    if look.is_coloured:
        # Thin, to leave the colour in view, and in two tones, to show on any.
        for width, colour in (
            (THIN_RIBBON + 2 * RIBBON_EDGE, theme.ink),
            (THIN_RIBBON, theme.bright),
        ):
            _draw_ribbon(pen, look, width, colour)
            if look.piece == "start":
                pen.disc(CENTRE, width / 2 + 0.09, colour)
    else:
        _draw_ribbon(pen, look, RIBBON, theme.ribbon)
    for direction, style in look.links:
        draw_link(pen, direction, style, look, theme)
    if look.number and not look.arrow:
        draw_number(pen, look, theme)
    elif look.piece and not (look.piece == "start" and look.is_coloured):
        draw_piece(pen, look.piece, theme)
    if look.mark or look.arrow or look.links:
        draw_mark(pen, look, theme)
    if look.number and look.arrow:
        draw_tag(pen, look, theme)
    return pen.picture()


def _draw_ribbon(pen: Pen, look: Look, width: float, colour: str) -> None:
    steps = [grid.STEPS[direction] for direction in look.ribbon]
    ends = [(0.5 + right * 0.6, 0.5 + down * 0.6) for down, right in steps]
    down, right = (sum(step[axis] for step in steps) for axis in (0, 1))
    if len(steps) == 2 and down and not (look.number or look.piece):
        first = {(1, 1): 180, (1, -1): 270, (-1, -1): 0, (-1, 1): 90}[down, right]
        bend = arc((0.5 + right * BEND, 0.5 + down * BEND), BEND, BEND, first, first + 90)
        ends.sort(key=lambda end: abs(end[0] - bend[0][0]) + abs(end[1] - bend[0][1]))
        pen.line([ends[0], *bend, ends[1]], width, colour)
    else:
        for end in ends:
            pen.line([CENTRE, end], width, colour)


def _draw_inlay(pen: Pen, colour: str, theme: Theme) -> None:
    """A pixel of the picture that is set in a wall: small and hatched, unlike any floor."""
    pen.square(0.13, theme.stone, 0.16)
    pen.square(0.155, colour, 0.14)
    hatching = mixed(colour, theme.bright if is_dark(colour) else theme.ink, 0.6)
    for near, far in ((0.28, 0.47), (0.3, 0.7), (0.53, 0.72)):
        pen.line([(near, far), (far, near)], 0.055, hatching)
