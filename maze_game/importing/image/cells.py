"""Reading the cells of a picture along a grid, and checking them by drawing them back."""

from bisect import bisect_left
from itertools import accumulate, pairwise
from typing import NamedTuple

from PIL import Image, ImageFilter
from PIL.ImageChops import add, darker, difference, lighter, subtract

from maze_game.importing.image.lattice import Axis
from maze_game.importing.image.pixels import above, byte_rows, changes, transposed


class View(NamedTuple):
    """The part of a picture that is within the outer wall."""

    grey: Image.Image
    dark: Image.Image  # a mask of what is taken for wall
    covered: Image.Image  # a mask of the other colours
    blur: float  # pixels of a middle shade, for each dark one


def read_cells(view: View, down: Axis, across: Axis) -> Image.Image | None:
    """A mask of the walls with a pixel a cell, or None if that is not what the picture shows."""
    is_thin = down.corridor > 2.2 * down.wall
    if view.blur and min(down.period, across.period) < 3.9:
        return None  # smoothing has run the cells together
    if view.blur > 0.2 and is_thin and not down.cells * across.cells % 2:
        return None  # an outermost line has faded away
    if view.blur < 0.05 and max(down.miss, across.miss) > 0.35 + down.period / 30:
        return None  # nothing has moved the edges so far
    middles = sample(view.dark, down, across)
    walls, judged = above(middles, 127), Image.new("L", middles.size, 255)
    if is_thin:  # a line may stop short of its post, so a post follows the cells around it
        rows = (b"\0\xff" * across.cells)[: across.cells] + b"\xff" * across.cells
        judged.frombytes((rows * down.cells)[: down.cells * across.cells])
        walls = Image.composite(walls, walls.filter(ImageFilter.MaxFilter(3)), judged)
    if not view.blur and down.corridor >= 8 and view.covered.getbbox():
        # A wide marker may leave only the ends of a wall.
        dark, covered = (sample(mask, down, across, 0.85) for mask in (view.dark, view.covered))
        walls = lighter(walls, darker(above(dark, 45), above(add(dark, covered), 235)))
        judged = subtract(judged, above(covered, 30))
    bare = subtract(judged, above(sample(view.covered, down, across), 127))
    if down.corridor >= 6 and any(middles.histogram(bare)[40:215]):
        return None
    if view.blur:  # no floor may be nearly as dark as the faintest wall
        shades = sample(view.grey, down, across, rim=3 if is_thin and view.blur > 0.1 else 0.9)
        wall, floor = (shades.histogram(part(judged, walls)) for part in (darker, subtract))
        paper = bisect_left(list(accumulate(floor)), 0.75 * sum(floor))
        faintest = max((shade for shade in range(256) if wall[shade]), default=paper)
        near = 0.8 if not is_thin else 0.58 if view.blur > 0.1 else 0.45
        if any(floor[: round(paper - (paper - faintest) * near) + 1]):
            return None
    return walls if _fits(walls, view, down, across) else None


def sample(
    image: Image.Image, down: Axis, across: Axis, part: float = 0.3, rim: float = 0
) -> Image.Image:
    """The mean of 4 x 4 points over the middle `part` of each cell, or `rim` pixels of a wall."""
    for axis in (down, across):
        rows, taken = list(byte_rows(image)), []
        for number, (start, end) in enumerate(pairwise(axis.lines)):
            reach = max(min(rim, 0.9) if number % 2 else rim, part * (end - start - 2))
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
    if not wrong.getbbox() or (not view.blur and down.period < 8):
        return not wrong.getbbox()  # with small cells, a grid a few lines short would fit too
    outline = sum(changes(walls) + changes(transposed(walls)))
    return wrong.histogram()[255] <= (min(0.03 * down.period, 0.2 * down.wall, 1.5) + 0.1) * outline
