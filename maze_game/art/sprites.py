"""The faces from `assets/`, and the small shapes around the board."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from maze_game.art.clues import SMALLEST_TAG, draw_tag
from maze_game.art.marks import draw_patch
from maze_game.art.pen import Pen, arc, faded, star_points
from maze_game.art.theme import Theme
from maze_game.core.resources import ASSETS
from maze_game.core.scene import Look

SMALLEST_WITH_TAG = 3 * SMALLEST_TAG  # pixels; a number would hide a smaller cat


class Pose(NamedTuple):
    """How the cat is turned and squashed."""

    degrees: int = 0  # anticlockwise
    widening: float = 0  # the share by which she is wider and lower; below 0, the other way round


UPRIGHT = Pose()


@cache
def _portrait(who: str, mood: str) -> Image.Image:
    with Image.open(ASSETS / f"{who}-{mood}.png", formats=["PNG"]) as picture:
        return picture.convert("RGBA")


def face(who: str, mood: str, size: int) -> Image.Image:
    return _portrait(who, mood).resize((size, size), Image.Resampling.LANCZOS)


def mimi_on(look: Look, mood: str, size: int, theme: Theme, pose: Pose = UPRIGHT) -> Image.Image:
    """The cat, with the shade of the tile under her, and its number if there is room."""
    cat, pen = face("mimi", mood, size), Pen(size)
    draw_patch(pen, look, theme)
    if look.number and size >= SMALLEST_WITH_TAG:
        draw_tag(pen, look, theme)
    cat.alpha_composite(pen.picture())
    cat = cat.rotate(pose.degrees, Image.Resampling.BICUBIC, expand=True)
    width, height = cat.width * (1 + pose.widening), cat.height * (1 - pose.widening)
    return faded(cat.resize((round(width), round(height))), look.opacity)


def star(size: int, colour: str, is_earned: bool) -> Image.Image:
    pen = Pen(size)
    points = star_points((0.5, 0.54), 0.45)
    if is_earned:
        pen.polygon(points, colour)
    pen.line([*points, points[0]], 0.07, colour)
    return pen.picture()


def rosette(size: int, colour: str, ground: str) -> Image.Image:
    """The mark of a flawless win: a rosette with a tick."""
    pen = Pen(size)
    pen.star((0.5, 0.5), 0.5, colour, tips=12, waist=0.82)
    pen.line([(0.31, 0.52), (0.45, 0.65), (0.69, 0.37)], 0.11, ground)
    return pen.picture()


def corner(radius: int, colour: str, right: bool, bottom: bool) -> Image.Image:
    pen = Pen(radius)
    pen.disc((0 if right else 1, 0 if bottom else 1), 1, colour)
    return pen.picture()


def cursor(size: int, light: str, dark: str) -> Image.Image:
    """Four corners in two tones, so that it shows on any tile."""
    pen = Pen(size)
    for width, colour in ((0.14, dark), (0.075, light)):
        for first, centre in enumerate(((0.76, 0.76), (0.24, 0.76), (0.24, 0.24), (0.76, 0.24))):
            pen.line(arc(centre, 0.17, 0.17, 90 * first, 90 * first + 90), width, colour)
    return pen.picture()


def ring(size: int, light: str, dark: str) -> Image.Image:
    """A ring in two tones, so that it shows on any tile."""
    pen = Pen(size)
    pen.ring((0.5, 0.5), 0.5, 0.1, light)
    pen.ring((0.5, 0.5), 0.48, 0.06, dark)
    return pen.picture()


def pointer(size: int, light: str, dark: str) -> Image.Image:
    """A mouse pointer whose tip is at the centre of the picture."""
    pen = Pen(size)
    outline = (0, 0), (0, 38), (9, 30), (16, 45), (23, 42), (17, 27), (28, 27), (0, 0)
    points = [(0.5 + x / 100, 0.5 + y / 100) for x, y in outline]
    pen.polygon(points, light)
    pen.line(points, 0.04, dark)
    return pen.picture()
