"""Finding the board: square tiles with discs in their middles, as far as their lines go."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import ceil, floor
from statistics import fmean, median
from typing import NamedTuple

from PIL import Image

from maze_game.core import grid
from maze_game.core.grid import Cell, Pair
from maze_game.importing.screenshot.discs import Disc

SAMPLES, REACH = 17, 0.17  # across a line, and how far to each side of it, in tiles
MIDDLE = slice(5, 12)  # the samples where the line itself may be
_ALONG, _PLACES = (0.06, 0.94), 10  # the part of a tile's side that is looked at, and how often
_GAPS = 3  # of those places, where a line may be hidden
_PITCHES = 2.1, 7  # the least and the most from one tile to the next, in radii of a disc
_OFF_CENTRE = 0.07  # of a tile, for a disc
_DISCS_PAIRED, _MOST_TRIES = 12, 5
_MOST_TILES = 20  # a side
_FAINTEST = 1.2  # shades between a line and the ground
_FADED = 0.2  # of the usual line's contrast is still a line
_MOST_LINES, _SOME_LINES, _FEW_LINES = 0.55, 0.35, 0.1  # shares
_NEARLY_WHOLE, _SLIVER = 0.85, 0.25  # of a tile, at the picture's edge


class TileGrid(NamedTuple):
    """Where the tiles are, in pixels."""

    left: float
    top: float
    pitch: float
    height: int  # in tiles
    width: int

    @property
    def cells(self) -> list[Cell]:
        return list(product(range(self.height), range(self.width)))

    @property
    def pairs(self) -> list[Pair]:
        """Every two neighbours."""
        ahead = ((cell, grid.step(cell, way)) for cell in self.cells for way in "RD")
        return [(a, b) for a, b in ahead if b[0] < self.height and b[1] < self.width]

    @property
    def box(self) -> tuple[float, float, float, float]:
        right, bottom = self.left + self.width * self.pitch, self.top + self.height * self.pitch
        return self.left, self.top, right, bottom

    def cell_at(self, x: float, y: float) -> Cell:
        return floor((y - self.top) / self.pitch), floor((x - self.left) / self.pitch)

    def centre(self, cell: Cell) -> tuple[float, float]:
        return self.left + (cell[1] + 0.5) * self.pitch, self.top + (cell[0] + 0.5) * self.pitch


def cross_sections(grey: Image.Image, tiles: TileGrid, pair: Pair) -> list[list[float]]:
    """The shades across the line between two tiles, at several places along it."""
    is_upright = pair[0][0] == pair[1][0]
    (x, y), pitch = tiles.centre(pair[1]), tiles.pitch
    across, along = (-0.5 - REACH, -0.5 + REACH), (_ALONG[0] - 0.5, _ALONG[1] - 0.5)
    xs, ys = (across, along) if is_upright else (along, across)
    left, right = (min(max(x + pitch * part, 0), grey.width) for part in xs)
    top, bottom = (min(max(y + pitch * part, 0), grey.height) for part in ys)
    x, y = floor(left), floor(top)
    strip = grey.crop((x, y, ceil(right) + 1, ceil(bottom) + 1)).convert("F")
    size = (SAMPLES, _PLACES) if is_upright else (_PLACES, SAMPLES)
    strip = strip.resize(size, Image.Resampling.BOX, (left - x, top - y, right - x, bottom - y))
    shades = memoryview(strip.tobytes()).cast("f").tolist()
    if is_upright:
        return [list(shades[n * SAMPLES : (n + 1) * SAMPLES]) for n in range(_PLACES)]
    return [list(shades[n::_PLACES]) for n in range(_PLACES)]


def find_tiles(grey: Image.Image, discs: Sequence[Disc]) -> TileGrid | None:
    """The board that these discs stand on, if lines are drawn between its tiles."""
    for tiles in _spacings(discs)[:_MOST_TRIES]:
        if least := _faintest_line(grey, tiles):
            whole = _grown(grey, tiles, least)
            if _is_ruled(grey, whole, least):
                return whole
    return None


def open_side(grey: Image.Image, tiles: TileGrid) -> str | None:
    """The key of the refusal if the board may go on. One that is not square is doubted sooner."""
    most = _MOST_LINES if tiles.height == tiles.width else _FEW_LINES
    least = _faintest_line(grey, tiles) or _FAINTEST
    for side in grid.STEPS:
        room, lines = _beyond(grey, tiles, side, least)
        if lines > most:
            return "screenshot.no_edge" if room > _NEARLY_WHOLE else "screenshot.cut_off"
    return None


def _spacings(discs: Sequence[Disc]) -> list[TileGrid]:
    """Tiles that have most of the discs in their middles: the best fit, then the finest, first."""
    radius = median(disc.radius for disc in discs)
    fits: dict[tuple[int, int, int], TileGrid] = {}
    for one, other in combinations(discs[:_DISCS_PAIRED], 2):
        apart = max(abs(one.x - other.x), abs(one.y - other.y))
        fewest, most = (apart / radius / pitch for pitch in reversed(_PITCHES))
        for steps in range(ceil(fewest), min(floor(most) + 1, _MOST_TILES)):
            placed = _placed(discs, one, apart / steps)
            if len(placed) > max(1, len(discs) / 2):
                tiles = _fitted(placed)
                if max(tiles.height, tiles.width) <= _MOST_TILES:
                    fits[-len(placed), -tiles.height, -tiles.width] = tiles
    return [fits[key] for key in sorted(fits)]


def _placed(discs: Sequence[Disc], origin: Disc, pitch: float) -> dict[Cell, Disc]:
    """The discs that are a whole number of tiles from the origin."""
    spots = {((d.y - origin.y) / pitch, (d.x - origin.x) / pitch): d for d in discs}
    return {
        (round(row), round(column)): disc
        for (row, column), disc in spots.items()
        if max(abs(row - round(row)), abs(column - round(column))) < _OFF_CENTRE
    }


def _fitted(placed: dict[Cell, Disc]) -> TileGrid:
    """The smallest board that holds these discs, by least squares."""
    rows, columns = zip(*placed, strict=True)
    xs, ys, _ = zip(*placed.values(), strict=True)
    steps = [n - fmean(line) for line in (rows, columns) for n in line]
    pitch = sum(n * at for n, at in zip(steps, ys + xs, strict=True)) / sum(n * n for n in steps)
    left = fmean(xs) - (fmean(columns) - min(columns) + 0.5) * pitch
    top = fmean(ys) - (fmean(rows) - min(rows) + 0.5) * pitch
    return TileGrid(left, top, pitch, max(rows) - min(rows) + 1, max(columns) - min(columns) + 1)


def _contrast(grey: Image.Image, tiles: TileGrid, pair: Pair) -> float:
    """How clear the line between two tiles is: all along, or at both ends if a stroke crosses."""
    reliefs = [_relief(shades) for shades in cross_sections(grey, tiles, pair)]
    ends, middle = min(reliefs[0], reliefs[-1]), reliefs[_PLACES // 2]
    return max(sorted(reliefs)[_GAPS], ends if middle < ends / 2 else 0)


def _relief(shades: list[float]) -> float:
    """By how many shades the middle is darker, or lighter, than both sides."""
    dark, light = min(shades[MIDDLE]), max(shades[MIDDLE])
    low, high = (shades.index(shade, MIDDLE.start) for shade in (dark, light))
    return max(
        min(max(shades[:low]), max(shades[low + 1 :])) - dark,
        light - max(min(shades[:high]), min(shades[high + 1 :])),
    )


def _faintest_line(grey: Image.Image, tiles: TileGrid) -> float | None:
    """The least contrast that counts as a line on this board, if it has lines."""
    usual = median(_contrast(grey, tiles, pair) for pair in tiles.pairs)
    return max(_FAINTEST, _FADED * usual) if usual > _FAINTEST else None


def _drawn(grey: Image.Image, tiles: TileGrid, pairs: Sequence[Pair], least: float) -> float:
    """The share of these pairs that have a line between them."""
    return sum(_contrast(grey, tiles, pair) > least for pair in pairs) / max(1, len(pairs))


def _widened(tiles: TileGrid, side: str) -> TileGrid:
    down, right = grid.STEPS[side]
    left, top = tiles.left + min(right, 0) * tiles.pitch, tiles.top + min(down, 0) * tiles.pitch
    return TileGrid(left, top, tiles.pitch, tiles.height + abs(down), tiles.width + abs(right))


def _beyond(grey: Image.Image, tiles: TileGrid, side: str, least: float) -> tuple[float, float]:
    """For one more row or column: how much of it is in the picture, and the share of its lines."""
    left, top, right, bottom = tiles.box
    room = {"L": left, "U": top, "R": grey.width - right, "D": grey.height - bottom}[side]
    if room < _SLIVER * tiles.pitch:
        return 0, 0
    cells, along = set(tiles.cells), "D" if side in "LR" else "R"
    added = sorted({grid.step(cell, side) for cell in cells} - cells)
    pairs = [(cell, grid.step(cell, along)) for cell in added]
    if len(added) < 3:  # the outer lines count too
        pairs += [(grid.step(added[0], grid.OPPOSITE[along]), added[0])]
    else:
        pairs.pop()
    return room / tiles.pitch, _drawn(grey, tiles, pairs, least)


def _grown(grey: Image.Image, tiles: TileGrid, least: float) -> TileGrid:
    """The board with every row and column into which its lines run on."""
    before = None
    while tiles != before and max(tiles.height, tiles.width) <= _MOST_TILES:
        before = tiles
        for side in grid.STEPS:
            room, lines = _beyond(grey, tiles, side, least)
            if room > _NEARLY_WHOLE and lines > _MOST_LINES:
                tiles = _widened(tiles, side)
    return tiles


def _is_ruled(grey: Image.Image, tiles: TileGrid, least: float) -> bool:
    """Whether most of each inner line is there."""
    lines = list(_inner_lines(tiles))
    is_board = 2 < min(tiles.height, tiles.width) <= max(tiles.height, tiles.width) <= _MOST_TILES
    return is_board and all(_drawn(grey, tiles, line, least) > _SOME_LINES for line in lines)


def _inner_lines(tiles: TileGrid) -> Iterator[list[Pair]]:
    for row in range(1, tiles.height):
        yield [((row - 1, column), (row, column)) for column in range(tiles.width)]
    for column in range(1, tiles.width):
        yield [((row, column - 1), (row, column)) for row in range(tiles.height)]
