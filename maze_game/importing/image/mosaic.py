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
from maze_game.core.message import InputError
from maze_game.formats.errors import naming_file
from maze_game.importing.image.pixels import extremes, open_picture
from maze_game.importing.source import read_source
from maze_game.modes.request import Pixels

SAMPLES = 7  # each way, in a tile
ALIKE = 28  # colours nearer than this differ only by noise
PLAIN_SHARE = 0.9  # of the border

Colour = tuple[int, ...]  # red, green, blue
Samples = Mapping[Cell, Colour]


def read_mosaic(source: str, height: int, width: int) -> Pixels:
    """The picture in a file, scaled to fit that many tiles with its proportions kept."""
    raw, name = read_source(source)
    with naming_file(name):
        image = open_picture(raw, keeps_transparency=True)
        scale = min(height / image.height, width / image.width)
        height, width = (max(1, round(side * scale)) for side in (image.height, image.width))
        samples = _subject(image, height * SAMPLES, width * SAMPLES)
        if not samples and _is_blank(image):
            raise InputError("picture.blank")
    tiles = _tiles(samples)
    palette = _reduced(tiles.values())
    pixels = {cell: int.from_bytes(bytes(palette[tiles[cell]]), "big") for cell in tiles}
    return [[pixels.get((row, column)) for column in range(width)] for row in range(height)]


def _subject(image: Image.Image, height: int, width: int) -> Samples:
    """Samples of the picture, less what is transparent or a plain background."""
    small = image.resize((width, height), Image.Resampling.NEAREST).convert("RGBA")
    cells, channels = product(range(height), range(width)), small.tobytes()
    colours = zip(channels[0::4], channels[1::4], channels[2::4], strict=True)
    samples = dict(zip(cells, colours, strict=True))
    half = extremes(small.getchannel("A"))[1] / 2
    shown = {
        cell: samples[cell]
        for cell, alpha in zip(samples, channels[3::4], strict=True)
        if alpha > half
    }
    if len(shown) < len(samples):
        return shown
    border = [cell for cell in samples if cell[0] in (0, height - 1) or cell[1] in (0, width - 1)]
    return _without_background(samples, border)


def _without_background(samples: Samples, border: Collection[Cell]) -> Samples:
    """The samples less a plain background. It must join the border: an eye's white stays."""
    usual = _typical([samples[cell] for cell in border])
    plain = [cell for cell in border if dist(samples[cell], usual) < ALIKE]
    if len(plain) < PLAIN_SHARE * len(border):
        return samples
    rest = dict(samples)
    for cell in plain:
        if cell in rest and dist(rest[cell], usual) < ALIKE:
            del rest[cell]
            plain += grid.neighbours(cell)
    enclosed = sum(dist(colour, usual) < ALIKE for colour in rest.values())
    return rest if enclosed < PLAIN_SHARE * len(rest) else {}  # a mere outline has no body


def _is_blank(image: Image.Image) -> bool:
    spans = [extremes(band) for band in image.split()]
    is_invisible = image.mode == "RGBA" and spans[-1][1] == 0
    return is_invisible or dist(*zip(*spans, strict=True)) < ALIKE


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
