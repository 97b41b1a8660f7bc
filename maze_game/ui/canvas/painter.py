"""Screens describe every frame afresh; the painter changes only the canvas items that differ."""

import tkinter as tk
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import pairwise
from math import inf
from typing import Any, NamedTuple

from PIL import Image

from maze_game.art import sprites
from maze_game.ui.canvas.fonts import Fonts
from maze_game.ui.canvas.photos import Photos
from maze_game.ui.geometry import HEIGHT, WIDTH, Box

UNLIMITED = 10_000
FAR_APART = HEIGHT / 4  # changes with such a gap between them are shown one after the other


class _Item(NamedTuple):
    kind: str
    coords: tuple[int, ...]
    options: tuple[tuple[str, Any], ...]

    @property
    def y(self) -> int:
        return self.coords[1]


class Painter:
    def __init__(self, canvas: tk.Canvas, fonts: Fonts) -> None:
        self.canvas = canvas
        self.fonts = fonts
        self.scale = 1.0  # pixels to a layout unit
        self.box = Box(0, 0, WIDTH, HEIGHT)
        self.cut_texts: list[str] = []
        self._photos = Photos(canvas, spare=96)
        self._wanted: list[_Item] = []
        self._shown: dict[int, _Item] = {}  # by their numbers on the canvas, the lowest first
        self.lowest = canvas.create_line(0, 0, 0, 0)  # all that is painted here stays above it

    def resize(self, width: int, height: int) -> None:
        scale = max(0.1, min(width / WIDTH, height / HEIGHT))
        if scale != self.scale:
            self.fonts.forget()
            self._photos.clear()
        self.scale = scale
        self.box = Box(0, 0, width / scale, height / scale)

    def pixels(self, units: float) -> int:
        return round(units * self.scale)

    def panel(self, box: Box, colour: str, radius: float = 12) -> None:
        """Two rectangles and four small corners, so that no size needs a picture of its own."""
        left, top, right, bottom = map(self.pixels, (box.x, box.y, box.right, box.bottom))
        bend = max(1, min(self.pixels(radius), (right - left) // 2, (bottom - top) // 2))
        for x, is_right in ((left, False), (right - bend, True)):
            for y, is_bottom in ((top, False), (bottom - bend, True)):
                shape = bend, colour, is_right, is_bottom
                image = self._photos.get(shape, partial(sprites.corner, *shape))
                self._add("image", (x, y), image=image, anchor="nw")
        for coords in (
            (left + bend, top, right - bend, bottom),
            (left, top + bend, right, bottom - bend),
        ):
            self._add("rectangle", coords, fill=colour, width=0)

    def text(
        self,
        at: tuple[float, float],
        text: str,
        size: float,
        colour: str,
        anchor: str = "w",
        width: float = UNLIMITED,
        lines: int = 1,
        bold: bool = False,
    ) -> float:
        """Returns the width that it took."""
        fitted = self.fonts.fit(text, self.pixels(size), bold, self.pixels(width), lines)
        if fitted.is_cut:
            self.cut_texts.append(text)
        options = {
            "text": fitted.text,
            "font": str(fitted.font),
            "fill": colour,
            "anchor": anchor,
            "justify": "center" if anchor in ("center", "n") else "left",
        }
        self._add("text", map(self.pixels, at), **options)
        return fitted.width / self.scale

    def measure(self, text: str, size: float, width: float = UNLIMITED, lines: int = 1) -> float:
        fitted = self.fonts.fit(text, self.pixels(size), False, self.pixels(width), lines)
        return fitted.width / self.scale

    def picture(
        self, centre: tuple[float, float], key: Hashable, draw: Callable[[], Image.Image]
    ) -> None:
        image = self._photos.get(key, draw)
        self._add("image", map(self.pixels, centre), image=image, anchor="center")

    def begin(self) -> None:
        self._wanted, self.cut_texts = [], []

    def commit(self) -> None:
        numbers = self._reusable()
        stale = [self._shown[number] for number in self._shown.keys() - numbers]
        new = [item for item, number in zip(self._wanted, numbers, strict=True) if not number]
        # Tk repaints one rectangle around all changes, which must not take in a large board.
        heights = sorted(item.y for item in (*stale, *new)) if any(numbers) else []
        for upper, lower in pairwise(heights):
            if lower - upper > self.pixels(FAR_APART):
                self._replace(numbers, above=lower)
                self.canvas.update_idletasks()
        self._replace(numbers, above=inf)
        self._shown = dict(zip(numbers, self._wanted, strict=True))
        self._photos.trim(dict(item.options).get("image") for item in self._wanted)

    def _add(self, kind: str, coords: Iterable[int], **options: object) -> None:
        self._wanted.append(_Item(kind, tuple(coords), tuple(options.items())))

    def _reusable(self) -> list[int]:
        """For each wanted item, the number of a shown one that is the same and in order, or 0."""
        found = {item: (depth, number) for depth, (number, item) in enumerate(self._shown.items())}
        numbers, reached = [], -1
        for item in self._wanted:
            depth, number = found.get(item, (-1, 0))
            numbers.append(number if depth > reached else 0)
            reached = max(reached, depth)
        return numbers

    def _replace(self, numbers: list[int], above: float) -> None:
        """Above this height, delete what is not wanted, and make the items that have no number."""
        canvas, below = self.canvas, self.lowest
        canvas.delete(*(n for n in self._shown.keys() - numbers if self._shown[n].y < above))
        for place, item in enumerate(self._wanted):
            if not numbers[place] and item.y < above:
                numbers[place] = getattr(canvas, f"create_{item.kind}")(
                    item.coords, dict(item.options)
                )
                canvas.tag_raise(numbers[place], below)
            below = numbers[place] or below
