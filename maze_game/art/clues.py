"""Drawing numbers and fences so that they show on any colour."""

from math import pi, sin

from maze_game.art.digits import draw_digits
from maze_game.art.pen import CENTRE, Pen, Point
from maze_game.art.theme import Theme, is_dark
from maze_game.core.scene import Look

SMALL_TILE = 26  # pixels; on smaller ones a number takes the whole tile
WHOLE_TILE_RADIUS = 0.47
RADIUS_BY_DIGITS = {1: 0.33, 2: 0.35, 3: 0.39}
TAG_RADIUS, LONG_TAG_GROWTH = 0.21, 1.25
SMALLEST_TAG = 8  # pixels, of its radius
FENCE, CASING = 0.08, 0.025  # on each side of the line between two tiles
SIDES = {"U": (0, 0, 1, 0), "D": (0, 1, 1, 1), "L": (0, 0, 0, 1), "R": (1, 0, 1, 1)}


def draw_number(pen: Pen, look: Look, theme: Theme) -> None:
    """A number on a disc, which is dark until the tile is painted."""
    if look.piece == "flag":
        _draw_numbered_flag(pen, look, theme)
        return
    digits = min(len(str(look.number)), max(RADIUS_BY_DIGITS))
    radius = WHOLE_TILE_RADIUS if pen.size < SMALL_TILE else RADIUS_BY_DIGITS[digits]
    if "due" in look.mark.split():
        radius = min(radius, 0.38)
        pen.star(CENTRE, radius + 0.15, theme.ribbon, tips=12, waist=0.84)
        pen.disc(CENTRE, radius + 0.02, theme.bright)
    if look.ground == "floor":
        _draw_badge(pen, look.number, radius, theme.ink, theme.bright)
    elif look.is_coloured:
        pen.disc(CENTRE, radius + 0.02, theme.ink)
        _draw_badge(pen, look.number, radius - 0.025, theme.bright, theme.ink)
    else:
        _draw_badge(pen, look.number, radius, theme.ribbon, theme.bright)


def draw_tag(pen: Pen, look: Look, theme: Theme) -> None:
    """The number in a corner, where something else has the middle of the tile."""
    radius = max(TAG_RADIUS, SMALLEST_TAG / pen.size)
    if look.number >= 100:
        radius *= LONG_TAG_GROWTH
    radius = min(radius, 0.5)
    centre, fill = (1 - radius, 1 - radius), theme.exit if look.piece == "flag" else theme.ink
    pen.disc(centre, radius, theme.bright)
    _draw_badge(pen, look.number, radius - 0.022, fill, theme.bright, centre)


def draw_fences(pen: Pen, look: Look, theme: Theme) -> None:
    """This tile's half of each fence, and its quarter of each round end."""
    half = max(1, round(FENCE * pen.size)) / pen.size  # whole pixels stay sharp
    layers = [(half, theme.ink)]
    if look.is_coloured and is_dark(look.colour):
        layers.insert(0, (half + max(CASING, 1 / pen.size), theme.stone))
    for reach, colour in layers:
        for left, top, right, bottom in [SIDES[side] for side in look.fences]:
            pen.box(left - reach, top - reach, right + reach, bottom + reach, colour, reach)
        for down, across in look.posts:
            pen.disc((across, down), reach, colour)


def _draw_badge(
    pen: Pen, number: int, radius: float, fill: str, ink: str, centre: Point = CENTRE
) -> None:
    pen.disc(centre, radius, fill)
    width = radius * (1.4 if number < 100 else 1.62)
    draw_digits(pen, number, centre, (width, radius * (1.16 if number < 10 else 1.02)), ink)


def _draw_numbered_flag(pen: Pen, look: Look, theme: Theme) -> None:
    wave = [(0.2 + 0.07 * n, -0.035 * sin(n * pi / 5)) for n in range(11)]
    cloth = [(x, 0.15 + y) for x, y in wave] + [(x, 0.64 + y) for x, y in reversed(wave)]
    pole = [(0.19, 0.15), (0.19, 0.83)]
    if look.is_coloured:
        pen.line([*cloth, cloth[0]], 0.06, theme.floor)
        pen.line(pole, 0.14, theme.floor)
    pen.polygon(cloth, theme.exit)
    pen.line(pole, 0.08, theme.ink)
    room = 0.5 if look.number < 100 else 0.59, 0.35
    draw_digits(pen, look.number, (0.565, 0.395), room, theme.bright)
