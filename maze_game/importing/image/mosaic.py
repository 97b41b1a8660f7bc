"""Any picture as a few tiles of a few colours.

Each tile is sampled in many places, and takes the most typical sample. Samples are never
blended, so pixel art keeps its own colours and a soft edge leaves no fringe.
"""

from collections.abc import Collection, Mapping
from functools import partial
from itertools import combinations, product
from math import dist

from PIL import Image

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import MOST_COLOURS
from maze_game.importing.image.pixels import Bounds, extremes
from maze_game.modes.request import Pixels

SAMPLES = 7  # each way, in a tile
ALIKE = 28  # colours nearer than this differ only by noise
PLAIN_SHARE = 0.9  # of the border

Colour = tuple[int, ...]  # red, green, blue
Samples = Mapping[Cell, Colour]


def mosaic(image: Image.Image, part: Bounds, height: int, width: int) -> Pixels:
    """A part of the picture as that many tiles. What is transparent or background is None."""
    size = width * SAMPLES, height * SAMPLES
    small = image.resize(size, Image.Resampling.NEAREST, part)
    samples = _shown(small)
    if len(samples) == small.width * small.height:
        ground, share = border_colour(image.resize(size, Image.Resampling.NEAREST))
        if share >= PLAIN_SHARE and is_opaque(image):
            samples = _without_background(samples, _border(small), ground)
    tiles = _tiles(samples)
    palette = _reduced(tiles.values())
    pixels = {cell: int.from_bytes(bytes(palette[tiles[cell]]), "big") for cell in tiles}
    return [[pixels.get((row, column)) for column in range(width)] for row in range(height)]


def is_opaque(image: Image.Image) -> bool:
    """Whether no pixel of this RGBA picture is transparent enough to be left out."""
    least, most = extremes(image.getchannel("A"))
    return least > most / 2


def border_colour(image: Image.Image) -> tuple[Colour, float]:
    """The usual colour of the picture's border, and the share of the border that has it."""
    pixels = image.convert("RGB").tobytes()
    places = (3 * (row * image.width + column) for row, column in _border(image))
    colours = [tuple(pixels[at : at + 3]) for at in places]
    usual = _typical(colours)
    return usual, sum(dist(colour, usual) < ALIKE for colour in colours) / len(colours)


def _border(image: Image.Image) -> list[Cell]:
    rows, columns = range(image.height), range(image.width)
    return sorted({*product((0, rows[-1]), columns), *product(rows, (0, columns[-1]))})


def _shown(image: Image.Image) -> Samples:
    """The colours of the pixels that are not transparent."""
    cells, channels = product(range(image.height), range(image.width)), image.tobytes()
    colours = zip(channels[0::4], channels[1::4], channels[2::4], strict=True)
    half = extremes(image.getchannel("A"))[1] / 2
    pixels = zip(cells, colours, channels[3::4], strict=True)
    return {cell: colour for cell, colour, alpha in pixels if alpha > half}


def _without_background(samples: Samples, border: list[Cell], ground: Colour) -> Samples:
    """The samples less a plain background. It must join the border: an eye's white stays."""
    rest, reached = dict(samples), list(border)
    for cell in reached:
        if cell in rest and dist(rest[cell], ground) < ALIKE:
            del rest[cell]
            reached += grid.neighbours(cell)
    enclosed = sum(dist(colour, ground) < ALIKE for colour in rest.values())
    return rest if enclosed < PLAIN_SHARE * len(rest) else {}  # a mere outline has no body


def _tiles(samples: Samples) -> dict[Cell, Colour]:
    """The colour of each tile that is at least half covered."""
    found: dict[Cell, list[Colour]] = {}
    for (row, column), colour in samples.items():
        found.setdefault((row // SAMPLES, column // SAMPLES), []).append(colour)
    return {
        cell: _typical(colours) for cell, colours in found.items() if 2 * len(colours) >= SAMPLES**2
    }


def _typical(colours: Collection[Colour]) -> Colour:
    """The colour that is nearest to the median of these."""
    median = [sorted(channel)[len(colours) // 2] for channel in zip(*colours, strict=True)]
    return min(colours, key=partial(dist, median))


def _reduced(colours: Collection[Colour]) -> dict[Colour, Colour]:
    """For each colour, the one of them that stands for it in a small palette."""
    if len(set(colours)) <= MOST_COLOURS:
        return {colour: colour for colour in colours}
    strip = Image.frombytes("RGB", (len(colours), 1), b"".join(map(bytes, colours)))
    for most in range(MOST_COLOURS, 0, -1):
        groups: dict[int, list[Colour]] = {}
        indexed = strip.quantize(most, Image.Quantize.MAXCOVERAGE, kmeans=1)
        for colour, index in zip(colours, indexed.tobytes(), strict=True):
            groups.setdefault(index, []).append(colour)
        palette = {_typical(group): group for group in groups.values()}
        if all(dist(*two) >= ALIKE for two in combinations(palette, 2)):
            break
    return {colour: chosen for chosen, group in palette.items() for colour in group}
