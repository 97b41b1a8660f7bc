"""Finding fences: lines between tiles that are far heavier than the usual one."""

from statistics import median

from PIL import Image

from maze_game.core.grid import Pair
from maze_game.importing.screenshot.tiles import MIDDLE, REACH, SAMPLES, TileGrid, cross_sections

_SURE, _DOUBTFUL = 7, 5  # places along a line; a pointer hides some, or looks like a fence at some
_HEAVY, _RATHER_HEAVY = 2.6, 1.7  # times the usual line
_THINNEST = 0.014  # of a tile: a line of the discs' own shade is usual up to this width


def find_fences(
    grey: Image.Image, tiles: TileGrid, ground: float, disc: float
) -> tuple[list[Pair], list[Pair]]:
    """The fences, and the lines that may be fences. `ground` and `disc` are their shades."""
    sections = {pair: cross_sections(grey, tiles, pair) for pair in tiles.pairs}
    fences, doubtful = set(), set()
    for sign in (1, -1):  # lighter than the ground, and darker
        weights = {
            pair: sorted((_weight(shades, ground, sign) for shades in line), reverse=True)
            for pair, line in sections.items()
        }
        usual = median(line[1] for line in weights.values())  # a stroke may hide all but the ends
        usual = max(usual, _THINNEST * abs(ground - disc))
        for pair, line in weights.items():
            if line[_SURE - 1] > _HEAVY * usual:
                fences.add(pair)
            elif line[_DOUBTFUL - 1] > _RATHER_HEAVY * usual:
                doubtful.add(pair)
    return sorted(fences), sorted(doubtful - fences)


def _weight(shades: list[float], ground: float, sign: int) -> float:
    """A line's width in tiles times its contrast with its sides. Blur does not change that."""
    ink = [max(0, sign * (shade - ground)) for shade in shades]
    peak = ink.index(max(ink[MIDDLE]), MIDDLE.start)
    before, after = min(ink[:peak]), min(ink[peak + 1 :])
    line = ink[ink.index(before) : ink.index(after, peak + 1)]
    return sum(max(0, value - max(before, after)) for value in line) * 2 * REACH / SAMPLES
