"""Smooth shapes on a square picture, in coordinates from 0 to 1."""

from collections.abc import Iterable
from math import cos, pi, radians, sin

from PIL import Image, ImageDraw

OVERSAMPLE = 4
CENTRE = (0.5, 0.5)

Point = tuple[float, float]


class Pen:
    def __init__(self, size: int, ground: str | None = None, mode: str = "RGB") -> None:
        """With no `ground`, the picture is transparent."""
        self.size = size
        self._scale = size * OVERSAMPLE
        # Opaque ink on nothing is already premultiplied ("RGBa"), which shrinks far faster.
        self._image = Image.new(mode if ground else "RGBa", (self._scale,) * 2, ground or 0)
        self._draw = ImageDraw.Draw(self._image)

    def picture(self) -> Image.Image:
        picture = self._image.reduce(OVERSAMPLE)
        return picture.convert("RGBA") if picture.mode == "RGBa" else picture

    def box(
        self, left: float, top: float, right: float, bottom: float, fill: str, radius: float = 0
    ) -> None:
        self._draw.rounded_rectangle(
            self._bounds(left, top, right, bottom), round(radius * self._scale), fill
        )

    def square(self, inset: float, fill: str, radius: float = 0) -> None:
        self.box(inset, inset, 1 - inset, 1 - inset, fill, radius)

    def oval(self, centre: Point, across: float, down: float, fill: str) -> None:
        x, y = centre
        self._draw.ellipse(self._bounds(x - across, y - down, x + across, y + down), fill)

    def disc(self, centre: Point, radius: float, fill: str) -> None:
        self.oval(centre, radius, radius, fill)

    def ring(self, centre: Point, radius: float, width: float, fill: str) -> None:
        x, y = centre
        bounds = self._bounds(x - radius, y - radius, x + radius, y + radius)
        self._draw.ellipse(bounds, outline=fill, width=self._width(width))

    def frame(self, inset: float, width: float, fill: str, radius: float) -> None:
        bounds = self._bounds(inset, inset, 1 - inset, 1 - inset)
        self._draw.rounded_rectangle(
            bounds, round(radius * self._scale), None, fill, self._width(width)
        )

    def polygon(self, points: Iterable[Point], fill: str) -> None:
        self._draw.polygon([(x * self._scale, y * self._scale) for x, y in points], fill)

    def line(self, points: Iterable[Point], width: float, fill: str) -> None:
        """Draw a line through the points, with round ends and corners."""
        points = list(points)
        self._draw.line(
            [(x * self._scale, y * self._scale) for x, y in points], fill, self._width(width)
        )
        for point in points:
            self.disc(point, width / 2, fill)

    def star(
        self, centre: Point, radius: float, fill: str, tips: int = 5, waist: float = 0.48
    ) -> None:
        self.polygon(star_points(centre, radius, tips, waist), fill)

    def _width(self, width: float) -> int:
        return max(1, round(width * self._scale))

    def _bounds(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        x, y = round(left * self._scale), round(top * self._scale)
        return [
            x,
            y,
            max(x, round(right * self._scale) - 1),
            max(y, round(bottom * self._scale) - 1),
        ]


def faded(picture: Image.Image, opacity: float) -> Image.Image:
    if opacity == 1:
        return picture
    clear = picture.copy()
    clear.putalpha(0)
    return Image.blend(clear, picture, opacity)


def arc(centre: Point, across: float, down: float, first: int, last: int) -> list[Point]:
    """Points along an oval, between two angles in degrees clockwise from three o'clock."""
    steps = max(1, abs(last - first) // 10)
    turns = (radians(first + (last - first) * n / steps) for n in range(steps + 1))
    return [(centre[0] + across * cos(turn), centre[1] + down * sin(turn)) for turn in turns]


def star_points(centre: Point, radius: float, tips: int = 5, waist: float = 0.48) -> list[Point]:
    corners = ((n * pi / tips, radius * (waist if n % 2 else 1)) for n in range(2 * tips))
    return [
        (centre[0] + reach * sin(turn), centre[1] - reach * cos(turn)) for turn, reach in corners
    ]
