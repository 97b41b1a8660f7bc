"""How unlike each number some writing is. It is compared with digits that the game draws.

A digit is described by which way its edges face in each part of it, which differs little from one
font or weight to another.
"""

from functools import cache
from math import dist, hypot, sqrt

from PIL import Image, ImageFilter, ImageOps

from maze_game.art.digits import LINES
from maze_game.art.pen import Pen, Point, arc
from maze_game.importing.image.pixels import above
from maze_game.importing.screenshot.discs import circle

LARGEST = 99
_UNLIKE = 1.0
_SIZE, _MARGIN, _PARTS = (18, 24), 3, (4, 6)  # pixels of a digit, and its parts across and down
_NARROWEST = 0.55  # of its height: a narrower digit is not stretched
_ONE_DIGIT, _TWO_DIGITS = 0.9, 0.65  # the widest and the narrowest, in heights
_WEIGHTS = 0.13, 0.22
_FACINGS = [
    ImageFilter.Kernel((3, 3), [x * dx + y * dy for dy in (-1, 0, 1) for dx in (-1, 0, 1)], 3)
    for x, y in circle(8)
]
_STRAIGHT_SIX = [(0.42, 0), *arc((0.3, 0.7), 0.3, 0.3, 210, 570)]
_ROUND_SIX = [*arc((0.32, 0.4), 0.32, 0.4, 315, 180), *arc((0.3, 0.69), 0.3, 0.31, 180, 540)]
# Shapes that other fonts have.
_OTHER_LINES: list[tuple[str, list[Point]]] = [
    ("1", [(0.3, 0), (0.3, 1)]),
    ("1", [(0.05, 0.14), (0.3, 0), (0.3, 1), (0.02, 1), (0.58, 1)]),
    ("3", [(0.04, 0), (0.55, 0), *arc((0.28, 0.7), 0.31, 0.3, 260, 515)]),
    *(("6", six) for six in (_STRAIGHT_SIX, _ROUND_SIX)),
    *(("9", [(0.6 - x, 1 - y) for x, y in six]) for six in (_STRAIGHT_SIX, _ROUND_SIX)),
]


def unlikeness(writing: Image.Image) -> dict[int, float]:
    """For each number, from 0 for the same shape. The writing is light on black."""
    writing = _trimmed(writing)
    shape = writing.width / writing.height
    whole = _digit_unlikeness(writing)
    found = {n: whole[n] + max(0, shape - _ONE_DIGIT) for n in range(1, 10)}
    if shape < _TWO_DIGITS:
        return found | dict.fromkeys(range(10, LARGEST + 1), _UNLIKE)
    tens, ones = map(_digit_unlikeness, _halves(writing))
    return found | {n: hypot(tens[n // 10], ones[n % 10]) / sqrt(2) for n in range(10, LARGEST + 1)}


def _trimmed(writing: Image.Image) -> Image.Image:
    return writing.crop(above(writing, 110).getbbox())


def _halves(writing: Image.Image) -> tuple[Image.Image, Image.Image]:
    """Two digits, parted at the emptiest column near the middle."""
    width, height = writing.size
    ink = writing.resize((width, 1), Image.Resampling.BOX).tobytes()
    columns = range(width // 4, width - width // 3)
    gap = min(columns, key=lambda x: (ink[x], abs(x - width / 2)))
    left, right = writing.crop((0, 0, gap, height)), writing.crop((gap, 0, width, height))
    return _trimmed(left), _trimmed(right)


def _digit_unlikeness(digit: Image.Image) -> list[float]:
    edges = _edges(digit)
    return [min(dist(edges, model) for model in models) for models in _models()]


def _edges(digit: Image.Image) -> list[float]:
    """How much edge faces each way in each part of a digit, as a vector of length 1."""
    spare = max(0, round((_NARROWEST * digit.height - digit.width) / 2))
    digit = ImageOps.expand(digit, (spare, 0)).resize(_SIZE, Image.Resampling.BILINEAR)
    digit = ImageOps.expand(digit, _MARGIN)
    parts = (digit.filter(way).resize(_PARTS, Image.Resampling.BILINEAR) for way in _FACINGS)
    amounts = b"".join(part.tobytes() for part in parts)
    length = hypot(*amounts) or 1
    return [amount / length for amount in amounts]


@cache
def _models() -> list[list[list[float]]]:
    """For each digit, the edges of each way to draw it."""
    models: list[list[list[float]]] = [[] for _ in LINES]
    for digit, line in [*LINES.items(), *_OTHER_LINES]:
        for weight in _WEIGHTS:
            pen = Pen(40, "black", "L")
            pen.line([(0.25 + 0.7 * x, 0.15 + 0.7 * y) for x, y in line], 0.7 * weight, "white")
            models[int(digit)].append(_edges(_trimmed(pen.picture())))
    return models
