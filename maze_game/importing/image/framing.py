"""Choosing the part of a picture that a puzzle hides, and the number of its tiles."""

from functools import reduce
from math import dist
from typing import NamedTuple

from PIL import Image, ImageChops

from maze_game.core.grid import Cell
from maze_game.core.message import InputError
from maze_game.formats.errors import naming_file
from maze_game.importing.image.mosaic import ALIKE, border_colour, is_opaque, mosaic
from maze_game.importing.image.pixels import (
    Bounds,
    above,
    byte_rows,
    extremes,
    open_picture,
    transposed,
)
from maze_game.modes.request import PICTURE_SIZE, Pixels

LARGEST_SPRITE = 32  # its own pixels a side, if each is to be a tile
_LARGEST_KEPT = 1024  # pixels a side; more would only be slower
_MARGIN_SHARE = 0.6  # of the border, for its colour to be a margin and no stripe of a flag
_MOST_SPRITE_PIXELS = 64  # a side
_MOST_SPRITE_COLOURS = 48  # a smoothed icon has more
_CLEAR = 2 * ALIKE  # a difference in colour that is no ripple of a JPEG
_ON_GRID = 0.9  # the share of a sprite's edges that lie between its own pixels
_EDGE_BLUR = 0.06  # of a sprite's pixel: how far from there they may be, beyond rounding
_FEWEST_PIXELS = 3  # of a frame, each way

Point = tuple[int, int]  # x, y


class Framing(NamedTuple):
    """A picture, and the frame round the part of it that is used."""

    image: Image.Image  # RGBA
    frame: Bounds
    is_sprite: bool = False  # each pixel of the image is one that the artist drew

    @property
    def size(self) -> Cell:
        """The frame's rows and columns of pixels."""
        left, top, right, bottom = self.frame
        return bottom - top, right - left

    @property
    def usual_room(self) -> Cell:
        """The rows and columns to fit it in, when none are asked for."""
        side = max(self.size)
        is_larger_sprite = self.is_sprite and PICTURE_SIZE[0] < side <= LARGEST_SPRITE
        return (side, side) if is_larger_sprite else PICTURE_SIZE

    def tiles_within(self, room: Cell) -> Cell:
        """Rows and columns with the frame's proportions. A sprite grows only by whole tiles."""
        height, width = self.size
        scale = min(room[0] / height, room[1] / width)
        if self.is_sprite and scale > 1:
            scale = int(scale)
        return max(1, round(height * scale)), max(1, round(width * scale))

    def pixels_within(self, room: Cell) -> Pixels:
        return mosaic(self.image, self.frame, *self.tiles_within(room))

    def trimmed(self) -> "Framing":
        """Framed without empty margins. A sprite that was scaled up gets its own pixels back."""
        image = self.image.copy()
        image.thumbnail((_LARGEST_KEPT, _LARGEST_KEPT), Image.Resampling.NEAREST, None)
        # A JPEG leaves faint ripples round a sprite, which a second, stricter trim takes off.
        frames = [_subject(image, least) for least in (ALIKE, _CLEAR)]
        for frame in dict.fromkeys(frames):
            if pixel := _sprite_pixel(image.crop(frame)):
                return _as_sprite(image, frame, pixel)
        return Framing(image, frames[0])

    def between(self, fixed: Point, moved: Point) -> "Framing":
        """With these opposite corners, kept within the picture. Too small a frame is not taken."""
        (left, right), (top, bottom) = (
            sorted(min(max(end, 0), side) for end in ends)
            for *ends, side in zip(fixed, moved, self.image.size, strict=True)
        )
        is_too_small = min(right - left, bottom - top) < _FEWEST_PIXELS
        return self if is_too_small else self._replace(frame=(left, top, right, bottom))

    def shifted(self, across: int, down: int) -> "Framing":
        """The framing with its frame moved, as far as the picture allows."""
        left, top, right, bottom = self.frame
        across = min(max(across, -left), self.image.width - right)
        down = min(max(down, -top), self.image.height - bottom)
        return self._replace(frame=(left + across, top + down, right + across, bottom + down))


def read_framing(raw: bytes, name: str = "") -> Framing:
    """The whole picture in a file."""
    with naming_file(name):
        image = open_picture(raw, keeps_transparency=True).convert("RGBA")
        spans = [extremes(band) for band in image.split()]
        if spans[-1][1] == 0 or dist(*zip(*spans, strict=True)) < ALIKE:
            raise InputError("picture.blank")
    return Framing(image, (0, 0, *image.size))


def _subject(image: Image.Image, least: int) -> Bounds:
    """The box round all that is not transparent, or differs by so much from a plain margin."""
    whole = 0, 0, *image.size
    if not is_opaque(image):
        alpha = image.getchannel("A")
        return above(alpha, extremes(alpha)[1] / 2).getbbox() or whole
    ground, share = border_colour(image)
    box = above(_difference(image, Image.new("RGBA", image.size, ground)), least).getbbox()
    return box if box and share >= _MARGIN_SHARE else whole


def _as_sprite(image: Image.Image, frame: Bounds, pixel: float) -> Framing:
    """The framed part in its own pixels. One pixel of a margin stays, to tell the background by."""
    left, top, right, bottom = frame
    columns, rows = round((right - left) / pixel), round((bottom - top) / pixel)
    sprite = image.resize((columns, rows), Image.Resampling.NEAREST, frame)
    if frame == (0, 0, *image.size):
        return Framing(sprite, (0, 0, columns, rows), is_sprite=True)
    ground = border_colour(image)[0] if is_opaque(image) else 0
    padded = Image.new("RGBA", (columns + 2, rows + 2), ground)
    padded.paste(sprite, (1, 1))
    return Framing(padded, (1, 1, columns + 1, rows + 1), is_sprite=True)


def _sprite_pixel(subject: Image.Image) -> float | None:
    """The side of the largest squares that the picture is made of, if it is made of few."""
    solid = subject.convert("RGBa")  # so that the colour of what is transparent does not count
    edges = [_edges(solid), _edges(transposed(solid))]
    total, longest = sum(sum(found.values()) for found in edges), max(subject.size)
    for count in range(_FEWEST_PIXELS, min(_MOST_SPRITE_PIXELS, longest // 2) + 1):
        pixel = longest / count
        fitting = sum(n for found in edges for at, n in found.items() if _is_on_grid(at, pixel))
        is_whole = min(subject.size) >= pixel and _is_on_grid(min(subject.size), pixel)
        if is_whole and fitting > _ON_GRID * total:
            return pixel
    is_unscaled = longest <= LARGEST_SPRITE and solid.getcolors(_MOST_SPRITE_COLOURS)
    return 1 if is_unscaled else None


def _is_on_grid(place: int, pixel: float) -> bool:
    return abs(place - round(place / pixel) * pixel) <= 0.5 + _EDGE_BLUR * pixel


def _edges(image: Image.Image) -> dict[int, int]:
    """For each row but the first, in how many pixels it clearly differs from the one above."""
    changed = above(_difference(image, ImageChops.offset(image, 0, 1)), _CLEAR)
    return {y: row.count(255) for y, row in enumerate(byte_rows(changed)) if y}


def _difference(one: Image.Image, other: Image.Image) -> Image.Image:
    """For each pixel, the largest difference in any channel."""
    return reduce(ImageChops.lighter, ImageChops.difference(one, other).split())
