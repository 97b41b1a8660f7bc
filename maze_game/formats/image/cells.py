"""Reading the cells of a picture along a given grid, and testing that the grid explains it."""

from collections.abc import Callable
from itertools import pairwise

from PIL import Image, ImageChops

from maze_game.formats.image.lattice import Axis
from maze_game.formats.image.pixels import above, below, byte_rows, changes_down, transposed

Span = Callable[[float, float], tuple[float, float]]  # the part of a cell to look at

_LEAST_GAP = 0.12  # between the lightest wall and the darkest floor, as a share of the contrast
_STRAY = 8  # of 255: how much of the middle of a cell may be of the other shade


def read_cells(
    grey: Image.Image, dark: Image.Image, down: Axis, across: Axis, exact: bool
) -> Image.Image | None:
    """A mask of the walls with a pixel a cell, or None if any cell is in doubt."""
    middles = _means(dark, down, across, _middle)
    shades = _means(grey, down, across, _most)
    posts = Image.new("L", middles.size)
    if down.has_thin_walls:
        posts = _posts(down.cells, across.cells)
    level = _dividing_shade(shades.histogram(ImageChops.invert(posts)))
    if level is None:
        return None
    walls = below(shades, level)
    doubt = ImageChops.subtract(ImageChops.difference(walls, middles), posts)
    if above(doubt, _STRAY).getbbox():
        return None
    if down.has_thin_walls:  # the end of a line covers only half of its post
        covered = above(_means(dark, down, across, lambda start, end: (start, end)), 100)
        walls.paste(ImageChops.lighter(walls, covered), mask=posts)
    return walls if _redraws(walls, dark, down, across, exact) else None


def _middle(start: float, end: float) -> tuple[float, float]:
    """Whole pixels, less the rim that smoothing spoils."""
    rim = max(1.0, (end - start) / 3)
    first, last = round(start + rim), round(end - rim)
    centre = int((start + end) / 2)
    return (first, last) if first < last else (centre, centre + 1)


def _most(start: float, end: float) -> tuple[float, float]:
    return (start, end) if end - start < 2.5 else _middle(start, end)


def _means(image: Image.Image, down: Axis, across: Axis, span: Span) -> Image.Image:
    for axis in (down, across):
        rows = []
        for start, end in pairwise(axis.lines):
            top, bottom = map(round, span(start, end))
            band = image.crop((0, top, image.width, max(bottom, top + 1)))
            rows.append(band.resize((image.width, 1), Image.Resampling.BOX).tobytes())
        image = transposed(Image.frombytes("L", (image.width, axis.cells), b"".join(rows)))
    return image


def _posts(height: int, width: int) -> Image.Image:
    two_rows = (b"\xff\0" * width)[:width] + bytes(width)
    return Image.frombytes("L", (width, height), (two_rows * (height // 2 + 1))[: width * height])


def _dividing_shade(counts: list[int]) -> float | None:
    """A shade that parts wall from floor, if no cell comes near it."""
    shades = [shade for shade, count in enumerate(counts) if count]
    if len(shades) < 2:
        return None
    darker, lighter = max(pairwise(shades), key=lambda pair: pair[1] - pair[0])
    wide = lighter - darker >= _LEAST_GAP * (shades[-1] - shades[0])
    return (darker + lighter) / 2 if wide else None


def _redraws(walls: Image.Image, dark: Image.Image, down: Axis, across: Axis, exact: bool) -> bool:
    """Whether the cells, drawn again, differ from the picture by a mere sliver along edges."""
    for axis in (down, across):
        heights = [max(0, round(end) - round(start)) for start, end in pairwise(axis.lines)]
        pixels = b"".join(row * n for row, n in zip(byte_rows(walls), heights, strict=True))
        walls = transposed(Image.frombytes("L", (walls.width, sum(heights)), pixels))
    outline = sum(changes_down(mask).histogram()[255] for mask in (walls, transposed(walls)))
    sliver = 0 if exact else min(0.06 * (down.wall + down.corridor) / 2, 1.5) + 0.1
    return ImageChops.difference(walls, dark).histogram()[255] <= sliver * outline
