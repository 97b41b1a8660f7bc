"""Finding discs with something written on them, anywhere in a picture and at any size."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice
from math import cos, hypot, sin, tau
from re import finditer
from statistics import fmean
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from maze_game.importing.image.pixels import below, extremes, share

# Pixels. The picture is halved again and again, so that every disc is this small at some scale.
_RADII = (4.4, 4.9, 5.5, 6.2, 7, 7.9)
_OUTSIDE = 1.38  # times such a radius, the disc has ended. A square's corner has not.
_MOST_PIXELS = 9_000_000  # searched at one scale
_MOST_PLACES = 300  # measured for one radius
_PATCH = 48  # pixels a side, to which a disc and its surroundings are scaled
_RAYS = 16
_ROUNDNESS = 0.11  # how far the edge may stray, in radii
_FAINTEST_WRITING = 25  # shades
_LEAST_BLANK = 0.3  # of a disc's middle; with less, it is a ring or a letter O
_ALIKE = 1.12  # the ratio of two radii that count as one size


class Disc(NamedTuple):
    x: float
    y: float
    radius: float


class _Filter(NamedTuple):
    """One way to tell a disc from what is round it."""

    is_light: bool  # the disc
    is_colourless: bool
    shade: int  # the disc is nearer than this to black, or to white

    def grey(self, image: Image.Image) -> Image.Image:
        """The picture with such discs dark."""
        image = ImageChops.invert(image) if self.is_light else image
        if self.is_colourless:  # in the brightest band, a stroke of any vivid colour is light
            return reduce(ImageChops.lighter, image.split())
        return image.convert("L")


_FILTERS = [
    _Filter(is_light, is_colourless, shade)
    for is_colourless, shade in ((True, 80), (True, 135), (False, 160), (True, 24))
    for is_light in (False, True)
]


def circle(points: int) -> list[tuple[float, float]]:
    """Points evenly round a circle of radius 1."""
    return [(cos(tau * n / points), sin(tau * n / points)) for n in range(points)]


def patch(image: Image.Image, x: float, y: float, reach: float, side: int) -> Image.Image:
    """The square round a point, scaled to `side` pixels. Beyond the picture it is black."""
    left, top, span = int(x - reach) - 2, int(y - reach) - 2, int(2 * reach) + 6
    box = x - reach - left, y - reach - top, x + reach - left, y + reach - top
    around = image.crop((left, top, left + span, top + span))
    return around.resize((side, side), Image.Resampling.BICUBIC, box)


def disc_groups(image: Image.Image) -> Iterator[list[Disc]]:
    """Groups of discs of one size and shade. Large discs come first, since they cost least."""
    scales = [2**n for n in range(6) if min(image.size) >> n > 8 * _RADII[0]]
    for scale in reversed(scales):
        if image.width * image.height > _MOST_PIXELS * scale**2:
            return
        small, tried = image.reduce(scale), set()
        for way in _FILTERS:
            if (mask := _as_number(way.grey(small), way.shade)) not in tried:
                tried.add(mask)
                yield from _by_size(_discs(image, way, _guesses(mask, small.size, scale)))


def _as_number(grey: Image.Image, shade: int) -> int:
    """The darker pixels as bits of one number, so that a shift moves the whole picture at once."""
    mask = grey.point([255 * (value < shade) for value in range(256)], "1")
    return int.from_bytes(mask.tobytes("raw", "1;R"), "little")


def _guesses(mask: int, size: tuple[int, int], scale: int) -> Iterator[Disc]:
    for radius in _RADII:
        for x, y in islice(_places(mask, size, radius), _MOST_PLACES):
            yield Disc(scale * (x + 0.5), scale * (y + 0.5), scale * radius)


def _discs(image: Image.Image, way: _Filter, guesses: Iterator[Disc]) -> list[Disc]:
    found: list[Disc] = []
    for guess in guesses:
        is_new = all(hypot(guess.x - x, guess.y - y) > radius for x, y, radius in found)
        if is_new and (disc := _measured(image, way, guess)):
            found.append(disc)
    return found


def _places(mask: int, size: tuple[int, int], radius: float) -> Iterator[tuple[int, int]]:
    """The pixels round which a circle of this radius is in the mask, and a wider one is not."""
    row_bytes = (size[0] + 7) // 8

    def moved(x: float, y: float) -> int:
        bits = round(y) * 8 * row_bytes + round(x)
        return mask >> bits if bits > 0 else mask << -bits

    hits = moved(radius, 0)
    for x, y in circle(8):
        hits &= moved(x * radius, y * radius)
        hits ^= hits & moved(x * radius * _OUTSIDE, y * radius * _OUTSIDE)
        if not hits:
            return
    for byte in finditer(b"[^\0]", hits.to_bytes(row_bytes * size[1], "little")):
        row, column = divmod(byte.start(), row_bytes)
        yield 8 * column + byte[0][0].bit_length() - 1, row


def _measured(image: Image.Image, way: _Filter, guess: Disc) -> Disc | None:
    """The disc's true centre and radius, if it is round and has writing on it."""
    reach, middle = 2 * guess.radius, _PATCH // 2
    around = way.grey(patch(image, guess.x, guess.y, reach, _PATCH))
    centre = ImageOps.crop(around, _PATCH // 3)
    darkest, lightest = extremes(centre)
    if lightest - darkest < _FAINTEST_WRITING or share(below(centre, way.shade)) < _LEAST_BLANK:
        return None
    pixels, edge = below(around, way.shade).tobytes(), []
    steps = range(middle // 2 - 2, middle)
    for x, y in circle(_RAYS):
        ray = bytes(pixels[int(middle + y * n) * _PATCH + int(middle + x * n)] for n in steps)
        length = steps[0] + ray.find(b"\xff\0") + 0.5
        edge.append((x * length, y * length))
    across, down = (2 * fmean(values) for values in zip(*edge, strict=True))
    lengths = [hypot(x - across, y - down) for x, y in edge]
    radius, scale = fmean(lengths), reach / middle
    if any(abs(length - radius) > _ROUNDNESS * radius for length in lengths):
        return None
    return Disc(guess.x + across * scale, guess.y + down * scale, radius * scale)


def _by_size(discs: list[Disc]) -> Iterator[list[Disc]]:
    """Groups of two or more, the most numerous first."""
    while discs:
        groups = [[d for d in discs if 1 <= d.radius / least.radius < _ALIKE] for least in discs]
        group = max(groups, key=len)
        if len(group) < 2:
            return
        yield group
        discs = [disc for disc in discs if disc not in group]
