"""The system's fonts, and making text fit: wrap it, then shrink it, and only then cut it."""

import tkinter as tk
from functools import lru_cache
from tkinter import font as tkfont
from typing import NamedTuple

KOREAN_FAMILIES = (
    "Malgun Gothic",
    "맑은 고딕",
    "Apple SD Gothic Neo",
    "Noto Sans CJK KR",
    "NanumGothic",
)
MOST_SHRINK = 0.78
ELLIPSIS = "…"


class Fitted(NamedTuple):
    text: str
    font: tkfont.Font
    width: int
    is_cut: bool


class Fonts:
    def __init__(self, root: tk.Misc, language: str) -> None:
        self._root = root
        self._family = str(root.tk.call("font", "configure", "TkDefaultFont", "-family"))
        if language == "ko":
            installed = set(tkfont.families(root))
            self._family = next((f for f in KOREAN_FAMILIES if f in installed), self._family)
        self._fonts: dict[tuple[int, bool], tkfont.Font] = {}
        # Tk loads a font anew for each measurement, unless some widget is using it.
        self._keeper = tk.Canvas(root, name="fonts")
        self.fit = lru_cache(maxsize=512)(self._fit)

    def forget(self) -> None:
        """After a resize, the old sizes are of no use."""
        self._keeper.delete("all")
        self._fonts.clear()
        self.fit.cache_clear()

    def font(self, pixels: int, bold: bool = False) -> tkfont.Font:
        if (pixels, bold) not in self._fonts:
            self._fonts[pixels, bold] = tkfont.Font(
                self._root, family=self._family, size=-pixels, weight="bold" if bold else "normal"
            )
            self._keeper.create_text(0, 0, font=self._fonts[pixels, bold])
        return self._fonts[pixels, bold]

    def _fit(self, text: str, pixels: int, bold: bool, width: int, most_lines: int) -> Fitted:
        for size in range(pixels, int(pixels * MOST_SHRINK) - 1, -1 - pixels // 24):
            font = self.font(max(size, 1), bold)
            lines = _wrap(text, font, width)
            if len(lines) <= most_lines:
                return Fitted("\n".join(lines), font, max(map(font.measure, lines)), False)
        rest = " ".join(lines[most_lines - 1 :])
        last = rest[: _longest_start(rest, font, width - font.measure(ELLIPSIS))] + ELLIPSIS
        return Fitted("\n".join([*lines[: most_lines - 1], last]), font, width, True)


def _wrap(text: str, font: tkfont.Font, width: int) -> list[str]:
    lines = []
    for rest in text.split("\n"):
        while len(rest) > 1 and font.measure(rest) > width:
            room = _longest_start(rest, font, width)
            space = rest.rfind(" ", 1, room + 1)
            lines.append(rest[: space if space > 0 else room])
            rest = rest[len(lines[-1]) :].lstrip(" ")
        lines.append(rest)
    return lines


def _longest_start(text: str, font: tkfont.Font, width: int) -> int:
    """How many characters fit, and at least one."""
    fits, too_long = 1, len(text) + 1
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if font.measure(text[:middle]) <= width:
            fits = middle
        else:
            too_long = middle
    return fits
