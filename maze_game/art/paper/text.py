"""Text on a page, in whichever of the system's fonts has its letters."""

from collections.abc import Iterator
from functools import cache, lru_cache
from unicodedata import normalize

from PIL import ImageFont
from PIL.ImageDraw import ImageDraw
from PIL.ImageFont import FreeTypeFont

# Pillow looks for these in the system's font folders. Latin first, and then Korean.
FONT_FILES = (
    *("segoeui.ttf", "Helvetica.ttc", "DejaVuSans.ttf", "LiberationSans-Regular.ttf"),
    *("NotoSans-Regular.ttf", "malgun.ttf", "AppleSDGothicNeo.ttc", "NotoSansCJK-Regular.ttc"),
    *("NotoSansCJK-VF.ttc", "NanumGothic.ttf", "UnDotum.ttf", "Arial Unicode.ttf"),
)
NO_LETTER = "\uffff"  # every font draws this as it draws a letter that it lacks
ELLIPSIS = "…"
LEADING = 1.4


class Text:
    """A text of one size in pixels, broken into lines that fit a width. What is over is cut."""

    def __init__(self, text: str, size: int, width: float, most_lines: int = 1) -> None:
        text = normalize("NFC", text)  # macOS stores a file's Korean name in parts
        font = _font_for(text)
        self.missing = _missing(font, text)
        self._font, self._leading = _sized(font, size), round(size * LEADING)
        self.lines = self._wrapped(text, width)
        if len(self.lines) > most_lines:
            *self.lines, last = self.lines[:most_lines]
            self.lines.append(self._wrapped(last, width - size)[0] + ELLIPSIS)

    @property
    def width(self) -> float:
        return max(map(self._font.getlength, self.lines), default=0)

    @property
    def height(self) -> int:
        return len(self.lines) * self._leading

    def draw(self, draw: ImageDraw, x: float, y: float) -> None:
        for number, line in enumerate(self.lines):
            baseline = y + number * self._leading + self._font.size
            draw.text((round(x), round(baseline)), line, "black", self._font, "ls")

    def _wrapped(self, text: str, width: float) -> list[str]:
        lines = [""]
        for word in text.split(" "):
            for part in [word] if self._font.getlength(word) <= width else word:
                if lines[-1] and self._font.getlength(lines[-1] + part) > width:
                    lines.append("")
                lines[-1] += part
            lines[-1] += " "
        return [line.strip() for line in lines if line.strip()]


def _font_for(text: str) -> FreeTypeFont:
    """The first font that has every letter, or else the one that lacks the fewest."""
    whole = (font for font in _fonts() if not _missing(font, text))
    return next(whole, None) or min(_fonts(), key=lambda font: len(_missing(font, text)))


def _fonts() -> Iterator[FreeTypeFont]:
    yield from filter(None, map(_installed, FONT_FILES))
    yield _built_in()


@cache
def _installed(file: str) -> FreeTypeFont | None:
    try:
        return ImageFont.truetype(file, 16)
    except OSError:
        return None


@cache
def _built_in() -> FreeTypeFont:
    """Pillow's own, which has little more than ASCII."""
    font = ImageFont.load_default(16)
    assert isinstance(font, FreeTypeFont)
    return font


@cache
def _sized(font: FreeTypeFont, size: int) -> FreeTypeFont:
    return font.font_variant(size=size)


def _missing(font: FreeTypeFont, text: str) -> set[str]:
    stand_in = _shape(font, NO_LETTER)
    return {letter for letter in "".join(text.split()) if _shape(font, letter) == stand_in}


@lru_cache(maxsize=4096)
def _shape(font: FreeTypeFont, letter: str) -> bytes:
    return bytes(font.getmask(letter))
