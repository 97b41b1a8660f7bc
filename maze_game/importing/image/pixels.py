"""Opening a picture, and small Pillow steps on masks, which are 255 where something holds."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from statistics import median_low

from PIL import Image, ImageOps, UnidentifiedImageError

from maze_game.core.message import InputError

Bounds = tuple[int, int, int, int]  # left, top, right, bottom

MAX_MEGAPIXELS = 72
_MOST_PIECES = 400
_LINES_SAMPLED = 23  # each way, to measure strokes
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")


def open_picture(raw: bytes, keeps_transparency: bool = False) -> Image.Image:
    """The picture upright on a white ground, in mode L or RGB. Kept transparency gives RGBA."""
    too_big = InputError("picture.too_big", limit=MAX_MEGAPIXELS)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about size, checked here, or odd metadata
            image = Image.open(io.BytesIO(raw), formats=_FORMATS)
            if image.width * image.height <= MAX_MEGAPIXELS * 10**6:
                image.load()
                with suppress(Exception):  # it turns the pixels, and only then fails on an odd tag
                    ImageOps.exif_transpose(image, in_place=True)
                is_clear = keeps_transparency and image.has_transparency_data
                return image.convert("RGBA") if is_clear else _flattened(image)
    except Image.DecompressionBombError:
        raise too_big from None
    except UnidentifiedImageError:
        raise InputError("picture.unknown") from None
    except Exception:  # Pillow's decoders raise many kinds of error on a damaged file
        raise InputError("picture.damaged") from None
    raise too_big


def _flattened(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # Pillow would clip these to 8 bits, not scale them
        image = image.convert("F")
        scale = 255 / (extremes(image)[1] or 1)
        return image.point(lambda value: value * scale).convert("L")
    if image.has_transparency_data:
        ground = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(ground, image.convert("RGBA")).convert("RGB")
    palette = image.getpalette() or []
    is_grey = image.mode in ("1", "L", "P") and palette[0::3] == palette[1::3] == palette[2::3]
    return image.convert("L" if is_grey else "RGB")


def extremes(image: Image.Image) -> tuple[float, float]:
    low, high = image.getextrema()
    assert not isinstance(low, tuple) and not isinstance(high, tuple), "one band only"
    return low, high


def below(image: Image.Image, level: float) -> Image.Image:
    return image.point([255 if value < level else 0 for value in range(256)])


def above(image: Image.Image, level: float) -> Image.Image:
    return image.point([255 if value > level else 0 for value in range(256)])


def area(box: Bounds) -> int:
    left, top, right, bottom = box
    return (right - left) * (bottom - top)


def share(mask: Image.Image) -> float:
    """The share of the pixels that are in the mask."""
    return mask.histogram()[255] / max(1, mask.width * mask.height)


def transposed(image: Image.Image) -> Image.Image:
    return image.transpose(Image.Transpose.TRANSPOSE)


def bit_rows(mask: Image.Image) -> list[int]:
    """Each row as a number with one bit a pixel."""
    bits, width = mask.convert("1", dither=Image.Dither.NONE).tobytes(), (mask.width + 7) // 8
    return [int.from_bytes(bits[at : at + width], "big") for at in range(0, len(bits), width)]


def changes(mask: Image.Image) -> list[int]:
    """In how many pixels each row differs from the next."""
    return [(upper ^ lower).bit_count() for upper, lower in pairwise(bit_rows(mask))]


def byte_rows(image: Image.Image) -> Iterator[bytes]:
    pixels, width = image.tobytes(), image.width
    return (pixels[at : at + width] for at in range(0, len(pixels), width))


def sides(mask: Image.Image, box: Bounds) -> list[float]:
    """The share of each side of the box that is in the mask, in the order of its numbers."""
    x, y, right, bottom = box
    strips = (x, y, x + 1, bottom), (x, y, right, y + 1), (right - 1, y, right, bottom)
    return [share(mask.crop(strip)) for strip in (*strips, (x, bottom - 1, right, bottom))]


def stroke_width(mask: Image.Image) -> int:
    """The usual length of a run of the mask, along some of its rows and columns."""
    across = mask.resize((mask.width, _LINES_SAMPLED), Image.Resampling.NEAREST)
    down = transposed(mask.resize((_LINES_SAMPLED, mask.height), Image.Resampling.NEAREST))
    rows = [*byte_rows(across), *byte_rows(down)]
    return median_low([end - start for row in rows for start, end in _runs(row)] or [1])


def _runs(line: bytes) -> list[tuple[int, int]]:
    return [run.span() for run in re.finditer(b"[^\0]+", line)]


def pieces(mask: Image.Image) -> list[Bounds]:
    """The box round each part that empty rows or columns set apart; none if there are too many."""
    found: list[Bounds] = []
    waiting = [(0, 0, *mask.size)]
    while waiting and len(waiting) + len(found) <= _MOST_PIECES:
        x, y, *_ = box = waiting.pop()
        columns, rows = (_runs(bytes(shadow)) for shadow in mask.crop(box).getprojection())
        parts = [(x + a, y + b, x + c, y + d) for b, d in rows for a, c in columns]
        if len(parts) == 1:
            found += parts
        else:
            waiting += parts
    return [] if waiting else found
