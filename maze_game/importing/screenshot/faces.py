"""What the middle of a tile shows: a numbered disc, or the ground, a stroke or a pointer."""

from collections.abc import Iterable, Sequence
from functools import cache
from statistics import median_low

from PIL import Image, ImageChops, ImageOps

from maze_game.art.pen import CENTRE, Pen
from maze_game.importing.image.pixels import extremes
from maze_game.importing.screenshot.discs import circle, patch

Colour = Sequence[int]

_SIDE, _REACH = 72, 1.3  # pixels of a face, and how far it reaches from the centre, in radii
_RIM, _OUTSIDE, _WRITTEN = 0.82, 1.2, 0.84  # radii
_POINTS = 24  # on a circle
_ROUND = 0.85  # of those points
_FAINTEST_WRITING = 50  # shades


def difference(one: Colour, other: Colour) -> int:
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def usual(colours: Iterable[Colour]) -> Colour:
    return [median_low(band) for band in zip(*colours, strict=True)]


def shade_of(colour: Colour) -> float:
    red, green, blue = colour
    return 0.299 * red + 0.587 * green + 0.114 * blue


class Face:
    """The part of a tile that a disc would cover, and a little round it."""

    def __init__(self, image: Image.Image, centre: tuple[float, float], radius: float) -> None:
        self._picture = patch(image, *centre, _REACH * radius, _SIDE).convert("RGB")
        self._rim, self._outside = self._circle(_RIM), self._circle(_OUTSIDE)
        self.colour = usual(self._rim)

    def share_of(self, colour: Colour, tolerance: float) -> float:
        """How much of a disc's rim has this colour."""
        return sum(difference(point, colour) < tolerance for point in self._rim) / _POINTS

    def is_round(self, tolerance: float) -> bool:
        """Whether a disc of any colour is here."""
        edges = sum(step > tolerance for step in map(difference, self._rim, self._outside))
        return edges > _ROUND * _POINTS

    def writing(self) -> Image.Image | None:
        """What is written on the disc, light on black."""
        grey = self._picture.convert("L")
        blank = Image.new("L", grey.size, round(shade_of(self.colour)))
        ink = ImageChops.multiply(ImageChops.difference(grey, blank), _written_part())
        return ImageOps.autocontrast(ink) if extremes(ink)[1] > _FAINTEST_WRITING else None

    def _circle(self, radius: float) -> list[Colour]:
        pixels, middle = self._picture.tobytes(), _SIDE / 2
        reach = middle * radius / _REACH
        places = (
            int(middle + y * reach) * _SIDE + int(middle + x * reach) for x, y in circle(_POINTS)
        )
        return [pixels[3 * at : 3 * at + 3] for at in places]


@cache
def _written_part() -> Image.Image:
    pen = Pen(_SIDE, "black", "L")
    pen.disc(CENTRE, _WRITTEN / _REACH / 2, "white")
    return pen.picture()
