"""Screens describe every frame afresh; the painter changes only the canvas items that differ."""

import tkinter as tk
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from PIL import Image

from maze_game.art import sprites
from maze_game.ui.canvas.fonts import Fonts
from maze_game.ui.canvas.photos import Photos
from maze_game.ui.geometry import HEIGHT, WIDTH, Box

UNLIMITED = 10_000
HEADER = 70  # layout units


class _Item(NamedTuple):
    kind: str
    coords: tuple[int, ...]
    options: dict[str, Any]


class Painter:
    def __init__(self, canvas: tk.Canvas, fonts: Fonts) -> None:
        self.canvas = canvas
        self.fonts = fonts
        self.scale = 1.0  # pixels to a layout unit
        self.box = Box(0, 0, WIDTH, HEIGHT)
        self.cut_texts: list[str] = []
        self._photos = Photos(canvas, spare=96)
        self._wanted: list[_Item] = []
        self._shown: list[tuple[int, _Item]] = []
        self._changed_at: int | None = None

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
                self._wanted.append(_Item("image", (x, y), {"image": image, "anchor": "nw"}))
        for coords in (
            (left + bend, top, right - bend, bottom),
            (left, top + bend, right, bottom - bend),
        ):
            self._wanted.append(_Item("rectangle", coords, {"fill": colour, "width": 0}))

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
        self._wanted.append(_Item("text", tuple(map(self.pixels, at)), options))
        return fitted.width / self.scale

    def measure(self, text: str, size: float, width: float = UNLIMITED, lines: int = 1) -> float:
        fitted = self.fonts.fit(text, self.pixels(size), False, self.pixels(width), lines)
        return fitted.width / self.scale

    def picture(
        self, centre: tuple[float, float], key: Hashable, draw: Callable[[], Image.Image]
    ) -> None:
        options = {"image": self._photos.get(key, draw), "anchor": "center"}
        self._wanted.append(_Item("image", tuple(map(self.pixels, centre)), options))

    def begin(self) -> None:
        self._wanted, self.cut_texts = [], []

    def commit(self) -> None:
        canvas, kept = self.canvas, 0
        self._changed_at = None
        for (number, old), new in zip(self._shown, self._wanted, strict=False):
            if old.kind != new.kind:
                break  # from here on, make them anew, to keep the order in which they stack
            if old != new:
                self._before_changing(new)
            if old.coords != new.coords:
                canvas.coords(number, *new.coords)
            if old.options != new.options:
                canvas.itemconfigure(number, **new.options)
            self._shown[kept] = number, new
            kept += 1
        for item in self._wanted[kept : kept + 1]:
            self._before_changing(item)
        canvas.delete(*(number for number, _ in self._shown[kept:]))
        self._shown[kept:] = [
            (getattr(canvas, f"create_{item.kind}")(*item.coords, **item.options), item)
            for item in self._wanted[kept:]
        ]
        self._photos.trim(item.options.get("image") for item in self._wanted)

    def _before_changing(self, item: _Item) -> None:
        """Tk repaints one rectangle around all changes, which must not take in a large board."""
        y, earlier = item.coords[1], self._changed_at
        if earlier is not None and earlier < self.pixels(HEADER) < y - self.pixels(HEIGHT / 2):
            self.canvas.update_idletasks()
        self._changed_at = y
