"""Reading the cells of a picture along a grid, and checking them by drawing them back."""

from bisect import bisect_left
from itertools import accumulate, pairwise
from typing import NamedTuple

from PIL import Image, ImageFilter
from PIL.ImageChops import add, darker, difference, lighter, subtract

from maze_game.importing.image.lattice import Axis
from maze_game.importing.image.pixels import above, byte_rows, changes, transposed

# Values of `View.blur`, from a sharp picture to a very soft one.
_SHARP, _SOFT, _VERY_SOFT = 0.05, 0.1, 0.2
_THIN = 2.2  # walls are thin if a corridor is this many times as wide
_LEAST_BLURRED_PERIOD = 3.9  # pixels; smoothing runs smaller cells together
_MOST_MISS, _MISS_PER_PIXEL = 0.35, 1 / 30  # pixels, and more for each pixel of the period
_CLEAR_CORRIDOR, _WIDE_CORRIDOR = 6, 8  # pixels

_MIDDLE, _MOST_OF_CELL = 0.3, 0.85  # parts of a cell to sample
_NARROW_REACH, _WIDE_REACH = 0.9, 3  # pixels to sample across a wall
# A sample of a mask is from 0 to 255, by how much of the cell is in the mask.
_TRACE, _SOME, _HALF, _NEARLY_ALL = 30, 45, 127, 235
_UNDECIDED = slice(40, 215)

_PAPER_QUANTILE = 0.75  # of the floor's shades
# How far floor may darken, as a share of the way from the paper to the faintest wall.
_DARKEST_FLOOR, _BESIDE_SOFT_LINES, _BESIDE_LINES = 0.8, 0.58, 0.45

_EXACT_BELOW_PERIOD = 8  # pixels; with smaller cells, a grid a few lines short would fit too
# The pixels by which a redrawn edge may be off: the least of three limits, and a little more.
_SLIVER_OF_PERIOD, _SLIVER_OF_WALL, _WIDEST_SLIVER, _SLIVER_SPARE = 0.03, 0.2, 1.5, 0.1


class View(NamedTuple):
    """The part of a picture that is within the outer wall."""

    grey: Image.Image
    dark: Image.Image  # a mask of what is taken for wall
    covered: Image.Image  # a mask of the other colours
    blur: float  # pixels of a middle shade, for each dark one


def read_cells(view: View, down: Axis, across: Axis) -> Image.Image | None:
    """A mask of the walls with a pixel a cell, or None if that is not what the picture shows."""
    is_thin = down.corridor > _THIN * down.wall
    if _is_unlikely(view.blur, down, across, is_thin):
        return None
    middles = sample(view.dark, down, across)
    walls = above(middles, _HALF)
    judged = Image.new("L", middles.size, 255)  # the cells whose own pixels decide
    if is_thin:  # a line may stop short of its post, so a post follows the cells around it
        two_rows = (b"\0\xff" * across.cells)[: across.cells] + b"\xff" * across.cells
        judged.frombytes((two_rows * down.cells)[: down.cells * across.cells])
        walls = Image.composite(walls, walls.filter(ImageFilter.MaxFilter(3)), judged)
    if not view.blur and down.corridor >= _WIDE_CORRIDOR and view.covered.getbbox():
        # A wide marker may leave only the ends of a wall.
        dark = sample(view.dark, down, across, _MOST_OF_CELL)
        covered = sample(view.covered, down, across, _MOST_OF_CELL)
        walls = lighter(walls, darker(above(dark, _SOME), above(add(dark, covered), _NEARLY_ALL)))
        judged = subtract(judged, above(covered, _TRACE))
    uncovered = subtract(judged, above(sample(view.covered, down, across), _HALF))
    if down.corridor >= _CLEAR_CORRIDOR and any(middles.histogram(uncovered)[_UNDECIDED]):
        return None
    if view.blur:
        is_soft_line = is_thin and view.blur > _SOFT
        shades = sample(view.grey, down, across, rim=_WIDE_REACH if is_soft_line else _NARROW_REACH)
        beside_lines = _BESIDE_SOFT_LINES if is_soft_line else _BESIDE_LINES
        if _has_dark_floor(shades, walls, judged, beside_lines if is_thin else _DARKEST_FLOOR):
            return None
    return walls if _fits(walls, view, down, across) else None


def _is_unlikely(blur: float, down: Axis, across: Axis, is_thin: bool) -> bool:
    """Whether the grid's measures alone rule it out, in a picture that is this blurred."""
    if blur and min(down.period, across.period) < _LEAST_BLURRED_PERIOD:
        return True
    has_lost_outer_line = is_thin and (down.cells % 2 == 0 or across.cells % 2 == 0)
    if blur > _VERY_SOFT and has_lost_outer_line:
        return True
    most_miss = _MOST_MISS + _MISS_PER_PIXEL * down.period
    return blur < _SHARP and max(down.miss, across.miss) > most_miss


def _has_dark_floor(
    shades: Image.Image, walls: Image.Image, judged: Image.Image, darkest: float
) -> bool:
    """Whether any floor is nearly as dark as the faintest wall, and so may be a wall itself."""
    wall_counts = shades.histogram(darker(judged, walls))
    floor_counts = shades.histogram(subtract(judged, walls))
    paper = bisect_left(list(accumulate(floor_counts)), _PAPER_QUANTILE * sum(floor_counts))
    faintest = max((shade for shade in range(256) if wall_counts[shade]), default=paper)
    return any(floor_counts[: round(paper - (paper - faintest) * darkest) + 1])


def sample(
    image: Image.Image, down: Axis, across: Axis, part: float = _MIDDLE, rim: float = 0
) -> Image.Image:
    """The mean of 4 x 4 points over the middle `part` of each cell, or `rim` pixels of a wall."""
    for axis in (down, across):
        rows, taken = list(byte_rows(image)), []
        for number, (start, end) in enumerate(pairwise(axis.lines)):
            reach = max(min(rim, _NARROW_REACH) if number % 2 else rim, part * (end - start - 2))
            ys = (int((start + end) / 2 + reach * sixths / 6) for sixths in (-3, -1, 1, 3))
            taken += [rows[min(max(y, 0), len(rows) - 1)] for y in ys]
        strips = Image.frombytes("L", (image.width, len(taken)), b"".join(taken))
        image = transposed(strips.reduce((1, 4)))
    return image


def _fits(walls: Image.Image, view: View, down: Axis, across: Axis) -> bool:
    """Whether the cells, drawn again, differ from the picture by a mere sliver along edges."""
    for axis in (across, down):
        heights = [max(0, round(end) - round(start)) for start, end in pairwise(axis.lines)]
        rows = zip(byte_rows(transposed(walls)), heights, strict=True)
        walls = Image.frombytes("L", (walls.height, sum(heights)), b"".join(r * n for r, n in rows))
    wrong = subtract(difference(walls, view.dark), view.covered)
    if not wrong.getbbox() or (not view.blur and down.period < _EXACT_BELOW_PERIOD):
        return not wrong.getbbox()
    outline = sum(changes(walls) + changes(transposed(walls)))
    sliver = min(_SLIVER_OF_PERIOD * down.period, _SLIVER_OF_WALL * down.wall, _WIDEST_SLIVER)
    return wrong.histogram()[255] <= (sliver + _SLIVER_SPARE) * outline
