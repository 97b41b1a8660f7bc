"""Reading the cells of a picture along a grid, and checking them by drawing them back."""

from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from maze_game.formats.image.lattice import Axis
from maze_game.formats.image.pixels import above, byte_rows, changes_down, count, transposed


class View(NamedTuple):
    """The part of a picture that is within the outer wall."""

    ink: Image.Image  # 0 for floor, up to 255 for wall
    dark: Image.Image  # a mask of what is taken for wall
    covered: Image.Image  # a mask of the other colours
    is_sharp: bool


def read_cells(view: View, down: Axis, across: Axis) -> Image.Image | None:
    """A mask of the walls with a pixel a cell, or None if that is not what the picture shows."""
    middles = sample(view.dark, down, across)
    walls, sure = above(middles, 127), Image.new("L", middles.size, 255)
    if down.has_thin_walls:  # a line may stop short of its post
        rows = (b"\0\xff" * across.cells)[: across.cells] + b"\xff" * across.cells
        sure.frombytes((rows * down.cells)[: down.cells * across.cells])
        walls = Image.composite(walls, walls.filter(ImageFilter.MaxFilter(3)), sure)
    if view.is_sharp and down.corridor >= 8 and view.covered.getbbox():
        # A wide marker may leave only the ends of a wall.
        dark, covered = (sample(mask, down, across, 0.85) for mask in (view.dark, view.covered))
        hidden = ImageChops.darker(above(dark, 45), above(ImageChops.add(dark, covered), 235))
        walls, sure = (
            ImageChops.lighter(walls, hidden),
            ImageChops.subtract(sure, above(covered, 30)),
        )
    if (down.corridor >= 6 and any(middles.histogram(sure)[40:215])) or not _fits(
        walls, view, down, across
    ):
        return None
    if view.is_sharp:
        return walls
    inks = sample(view.ink, down, across, least=3 if down.has_thin_walls else 1)
    wall = inks.histogram(ImageChops.darker(sure, walls))
    floor = inks.histogram(ImageChops.subtract(sure, walls))
    faintest = min((ink for ink in range(256) if wall[ink]), default=0)
    return None if any(floor[round(faintest * (0.45 if down.has_thin_walls else 0.7)) :]) else walls


def sample(
    image: Image.Image, down: Axis, across: Axis, part: float = 0.3, least: float = 0
) -> Image.Image:
    """The mean of 4 x 4 points over the middle `part` of each cell, or `least` pixels of it."""
    for axis in (down, across):
        pixels, width, rows = image.tobytes(), image.width, []
        for number, (start, end) in enumerate(pairwise(axis.lines)):
            reach = max(0 if number % 2 else least, part * (end - start - 2))
            for offset in (-1 / 2, -1 / 6, 1 / 6, 1 / 2):
                y = int((start + end) / 2 + offset * reach)
                rows.append(pixels[y * width : (y + 1) * width] or bytes(width))
        image = transposed(Image.frombytes("L", (width, len(rows)), b"".join(rows)).reduce((1, 4)))
    return image


def _fits(walls: Image.Image, view: View, down: Axis, across: Axis) -> bool:
    """Whether the cells, drawn again, differ from the picture by a mere sliver along edges."""
    for axis in (down, across):
        heights = [max(0, round(end) - round(start)) for start, end in pairwise(axis.lines)]
        pixels = b"".join(row * n for row, n in zip(byte_rows(walls), heights, strict=True))
        walls = transposed(Image.frombytes("L", (walls.width, sum(heights)), pixels))
    wrong = count(ImageChops.subtract(ImageChops.difference(walls, view.dark), view.covered))
    period = down.wall + down.corridor
    if not wrong or (view.is_sharp and period < 8):  # a grid a few lines short would fit too
        return not wrong
    outline = count(changes_down(walls)) + count(changes_down(transposed(walls)))
    return wrong <= (min(0.03 * period, 0.2 * down.wall, 1.5) + 0.1) * outline
