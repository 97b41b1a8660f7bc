"""Fitting evenly spaced lines to the edges of the walls."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product, zip_longest
from math import log
from typing import NamedTuple

from PIL import Image, ImageOps

from maze_game.importing.image.pixels import bit_rows, stroke_width, transposed

_SHARP = 0.2  # the most blur at which every edge can lie on a line
_LEAST_PERIOD, _LEAST_BLURRED_PERIOD = 8, 2.5  # pixels, for a fit that is not exact
_SMALL_MAZE = 6  # strokes a side
_LONG_EDGE, _STRAY_EDGE = 3, 40  # the longest edge is under 3 times a long one, and 40 a stray
_FITS_KEPT = 5
_SPARE_CELLS, _SPARE_ROOMS = 64, 12  # tried beyond the number that the edges suggest
_WIDEST_CELL, _NARROWEST_ROOM = 1.5, 2.1  # in strokes; a room includes one wall
_ROOM_SPARE = 0.6  # pixels
_BOLDEST_FRAME, _FRAME_SPARE = 3, 4  # strokes, and pixels more

# How far an edge may lie from its line, in pixels: a fixed part, and a share of the corridor.
_ON_LINE, _ON_LINE_SHARE = 0.501, 0.1
_MEAN_MISS, _MEAN_MISS_SHARE = 0.22, 0.11
_TINY_CORRIDOR, _SMALL_CELL = 2.5, 3.5  # pixels

# Periods down and across are compared by the logarithm of their ratio, their skew.
_SURE_CELLS, _SURE_PERIOD, _SURE_MISS, _SURE_MISS_SHARE = 7, 6, 0.4, 0.02
_SURE_SKEW, _UNSURE_SKEW, _LEAST_SKEWED_PERIOD = 0.7, 0.06, 5
_SKEW_COST, _MOST_SKEW_COST, _LEAST_MISS_COST = 3, 0.5, 0.1


class Edge(NamedTuple):
    """The places in one row of pixels where walls begin, or where they end."""

    length: int  # pixels, over the whole row
    row: int
    walls_end: bool


class Spacing(NamedTuple):
    """Evenly spaced lines to try, in pixels."""

    origin: float
    wall: float
    corridor: float
    cells: int


class Axis(NamedTuple):
    """The lines of a grid in one direction."""

    lines: Sequence[float]  # where each cell begins, and where the last one ends
    wall: float  # pixels in cells 0, 2, 4...
    corridor: float  # pixels in the others
    miss: float = 0  # pixels from an edge to its line, on average

    @property
    def cells(self) -> int:
        return len(self.lines) - 1

    @property
    def period(self) -> float:
        return self.wall + self.corridor


def find_grids(dark: Image.Image, covered: Image.Image, blur: float) -> Iterator[tuple[Axis, Axis]]:
    """The likeliest grid that has every edge on a line, then the likeliest that has most."""
    wall = stroke_width(dark)
    if min(dark.size) > _SMALL_MAZE * wall:  # measure again, without a frame that may be bolder
        wall = min(wall, stroke_width(ImageOps.crop(dark, wall)))
    for is_exact in (True, False) if blur < _SHARP else (False,):
        least = 0.0  # the shortest period worth a try
        if not is_exact:
            least = _LEAST_BLURRED_PERIOD if blur else _LEAST_PERIOD
        # A wide marker bites into walls, and so makes false edges.
        masks = dark, Image.new("L", (1, 1)) if is_exact or blur else covered
        sides = (_edges(*masks), dark.height), (_edges(*map(transposed, masks)), dark.width)
        downs, acrosses = (list(_axes(*side, wall, least, is_exact)) for side in sides)
        if pairs := [pair for pair in product(downs, acrosses) if _alike(*pair)]:
            yield min(pairs, key=_cost)


def _edges(dark: Image.Image, hidden: Image.Image) -> list[Edge]:
    """Where walls begin and end, going down; the longest first."""
    rows = zip_longest(bit_rows(dark), bit_rows(hidden), fillvalue=0)
    edges = []
    for row, ((upper, upper_hidden), (lower, lower_hidden)) in enumerate(pairwise(rows), 1):
        if begin := lower & ~(upper | upper_hidden):
            edges.append(Edge(begin.bit_count(), row, walls_end=False))
        if end := upper & ~(lower | lower_hidden):
            edges.append(Edge(end.bit_count(), row, walls_end=True))
    return sorted(edges, reverse=True)


def _axes(edges: list[Edge], size: int, wall: int, least: float, is_exact: bool) -> Iterator[Axis]:
    """The coarsest few ways to fit equal cells to the edges, and to fit narrower walls."""
    edges = [edge for edge in edges if is_exact or _STRAY_EDGE * edge.length > edges[0].length]
    if not edges:
        return
    for spacings in (_equal_cells(edges, size, wall), _thin_walls(edges, size, wall)):
        wide = (spacing for spacing in spacings if spacing.wall + spacing.corridor >= least)
        fits = (_fit(edges, size, spacing, is_exact) for spacing in wide)
        yield from islice(filter(None, fits), _FITS_KEPT)


def _equal_cells(edges: list[Edge], size: int, wall: int) -> Iterator[Spacing]:
    """Spacings with walls as thick as corridors, the coarsest first."""
    fewest = max(2, int(size / (_WIDEST_CELL * wall + 1)))
    for cells in range(fewest, min(size, 3 * len(edges) + _SPARE_CELLS)):
        yield Spacing(0, size / cells, size / cells, cells)


def _thin_walls(edges: list[Edge], size: int, wall: int) -> Iterator[Spacing]:
    """Spacings with thin walls, counted inside the frame, which may be bolder or lack a side."""
    long = [(at, ends) for length, at, ends in edges if _LONG_EDGE * length > edges[0].length]
    first = min((at for at, ends in long if ends), default=size)
    last = max((at for at, ends in long if not ends), default=0)
    frame = _BOLDEST_FRAME * wall + _FRAME_SPARE
    if first > frame:
        return
    is_closed = size - last <= frame and not any(last < at < size - 2 for at, _ in long)
    span = (last if is_closed else size) - first + wall
    most = min(int(span / (_NARROWEST_ROOM * wall + _ROOM_SPARE)), len(edges) + _SPARE_ROOMS)
    for rooms in range(1, most + 1):
        cells = 2 * rooms + 1 if is_closed else 2 * rooms
        yield Spacing(first - wall, wall, span / rooms - wall, cells)


def _fit(edges: list[Edge], size: int, spacing: Spacing, is_exact: bool) -> Axis | None:
    """These lines, each moved onto its longest edge, unless the edges lie too far from them."""
    origin, wall, corridor, cells = spacing
    period, missed, total = wall + corridor, 0.0, 0
    near = _ON_LINE + (_ON_LINE_SHARE * corridor if corridor > _TINY_CORRIDOR else 0)
    near += 0 if is_exact else 1
    seen: dict[int, int] = {}  # for each line, the row of its longest edge
    for length, at, ends in edges:
        rooms, offset = divmod(at - origin + corridor / 2, period)
        # From the near side of the nearest wall, and from its far side.
        misses = abs(offset - corridor / 2), abs(offset - corridor / 2 - wall)
        side = ends if wall < corridor and misses[ends] < 2 else misses[1] < misses[0]
        line = seen.setdefault(2 * int(rooms) + side, at) if misses[side] <= near else None
        missed, total = missed + length * misses[side], total + length
        allowed = (_MEAN_MISS + _MEAN_MISS_SHARE * corridor) * (total + 2 * edges[0].length)
        if (is_exact and line != at) or missed > allowed:
            return None
    if not is_exact and wall == corridor <= _SMALL_CELL:
        seen = {}  # smoothing moves an edge by much of so small a cell
    inner = [seen.get(n, origin + n // 2 * period + n % 2 * wall) for n in range(1, cells)]
    return Axis([0, *inner, size], wall, corridor, missed / total)


def _alike(one: Axis, other: Axis) -> bool:
    """Whether two axes can be of one grid. If both are sure, its cells need not be square."""
    skew = 1 / one.lines[-1] + 1 / other.lines[-1]  # what rounding to pixels can cause
    if _is_sure(one) and _is_sure(other):
        skew = _SURE_SKEW
    elif one.period >= _LEAST_SKEWED_PERIOD:
        skew += _UNSURE_SKEW
    is_same_kind = (one.wall == one.corridor) == (other.wall == other.corridor)
    return is_same_kind and abs(log(one.period / other.period)) < skew


def _is_sure(axis: Axis) -> bool:
    is_close = axis.miss < _SURE_MISS + _SURE_MISS_SHARE * axis.period
    return axis.cells >= _SURE_CELLS and axis.period >= _SURE_PERIOD and is_close


def _cost(axes: tuple[Axis, Axis]) -> float:
    """Least for a coarse, close grid of square cells: any multiple of the true grid fits too."""
    skew = abs(log(axes[0].period / axes[1].period))
    fineness = sum(log(axis.cells * (axis.miss + _LEAST_MISS_COST)) for axis in axes)
    return fineness + min(_SKEW_COST * skew, _MOST_SKEW_COST)
