"""Fitting evenly spaced lines to the edges of the walls."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product, zip_longest
from math import log
from typing import NamedTuple

from PIL import Image, ImageOps

from maze_game.importing.image.pixels import bit_rows, stroke_width, transposed

Edge = tuple[int, int, bool]  # its length over the whole row, that row, and whether walls end there
Layout = tuple[float, float, float, int]  # the first line, a wall, a corridor, and how many cells


class Axis(NamedTuple):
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
    if min(dark.size) > 6 * wall:  # in a small maze, a bold frame is the usual stroke
        wall = min(wall, stroke_width(ImageOps.crop(dark, wall)))
    for is_exact in (True, False) if blur < 0.2 else (False,):
        least = 0 if is_exact else 2.5 if blur else 8  # the shortest period worth a try
        # A wide marker bites into walls, and so makes false edges.
        masks = dark, Image.new("L", (1, 1)) if is_exact or blur else covered
        sides = (_edges(*masks), dark.height), (_edges(*map(transposed, masks)), dark.width)
        downs, acrosses = (list(_axes(*side, wall, least, is_exact)) for side in sides)
        if pairs := [pair for pair in product(downs, acrosses) if _alike(*pair)]:
            yield min(pairs, key=_strain)


def _edges(dark: Image.Image, hidden: Image.Image) -> list[Edge]:
    """Where walls begin and end, going down; the longest first."""
    rows = zip_longest(bit_rows(dark), bit_rows(hidden), fillvalue=0)
    steps = enumerate(((b & ~(a | x), a & ~(b | y)) for (a, x), (b, y) in pairwise(rows)), 1)
    runs = ((step[ends], at, ends) for at, step in steps for ends in (False, True))
    return sorted(((bits.bit_count(), at, ends) for bits, at, ends in runs if bits), reverse=True)


def _axes(edges: list[Edge], size: int, wall: int, least: float, is_exact: bool) -> Iterator[Axis]:
    """The coarsest few ways to fit equal cells to the edges, and to fit narrower walls."""
    edges = [edge for edge in edges if is_exact or 40 * edge[0] > edges[0][0]]
    for layouts in (_blocks, _lines) if edges else ():
        wide = (layout for layout in layouts(edges, size, wall) if sum(layout[1:3]) >= least)
        yield from islice(filter(None, (_fit(edges, size, one, is_exact) for one in wide)), 5)


def _blocks(edges: list[Edge], size: int, wall: int) -> Iterator[Layout]:
    for cells in range(max(2, int(size / (1.5 * wall + 1))), min(size, 3 * len(edges) + 64)):
        yield 0, size / cells, size / cells, cells


def _lines(edges: list[Edge], size: int, wall: int) -> Iterator[Layout]:
    """Counted from inside the frame, which may be bolder, or lack its last side."""
    long = [(at, ends) for length, at, ends in edges if 3 * length > edges[0][0]]
    first = min((at for at, ends in long if ends), default=size)
    last = max((at for at, ends in long if not ends), default=0)
    is_closed = size - last <= 3 * wall + 4 and not any(last < at < size - 2 for at, _ in long)
    span = (last if is_closed else size) - first + wall
    most = min(int(span / (2.1 * wall + 0.6)), len(edges) + 12) if first <= 3 * wall + 4 else 0
    for rooms in range(1, most + 1):
        yield first - wall, wall, span / rooms - wall, 2 * rooms + is_closed


def _fit(edges: list[Edge], size: int, layout: Layout, is_exact: bool) -> Axis | None:
    """These lines, each moved onto its longest edge, unless the edges lie too far from them."""
    origin, wall, corridor, cells = layout
    period, missed, total = wall + corridor, 0.0, 0
    near = 0.501 + 0.1 * corridor * (corridor > 2.5) + (not is_exact)
    seen: dict[int, int] = {}
    for length, at, ends in edges:
        rooms, offset = divmod(at - origin + corridor / 2, period)
        misses = abs(offset - corridor / 2), abs(offset - corridor / 2 - wall)
        side = ends if wall < corridor and misses[ends] < 2 else misses[1] < misses[0]
        line = seen.setdefault(2 * int(rooms) + side, at) if misses[side] <= near else None
        missed, total = missed + length * misses[side], total + length
        allowed = (0.22 + 0.11 * corridor) * (total + 2 * edges[0][0])
        if (is_exact and line != at) or missed > allowed:
            return None
    if not is_exact and wall == corridor <= 3.5:
        seen = {}  # smoothing moves an edge by much of so small a cell
    inner = [seen.get(n, origin + n // 2 * period + n % 2 * wall) for n in range(1, cells)]
    return Axis([0, *inner, size], wall, corridor, missed / total)


def _alike(one: Axis, other: Axis) -> bool:
    """With enough lines, well fitted, cells need not be square to be believed."""
    both = one, other
    is_sure = all(a.cells >= 7 and a.period >= 6 and a.miss < 0.4 + a.period / 50 for a in both)
    skew = 0.7 if is_sure else 1 / one.lines[-1] + 1 / other.lines[-1] + 0.06 * (one.period >= 5)
    is_same_kind = (one.wall == one.corridor) == (other.wall == other.corridor)
    return is_same_kind and abs(log(one.period / other.period)) < skew


def _strain(axes: tuple[Axis, Axis]) -> float:
    """Any multiple of the true grid fits too, so coarse grids of square cells come first."""
    skew = abs(log(axes[0].period / axes[1].period))
    return sum(log(axis.cells * (axis.miss + 0.1)) for axis in axes) + min(3 * skew, 0.5)
