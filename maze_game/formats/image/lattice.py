"""Fitting evenly spaced lines to the edges found along one side of a picture."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from statistics import median
from typing import NamedTuple


class Axis(NamedTuple):
    lines: list[float]  # where each cell begins, and where the last one ends
    wall: float  # pixels in cells 0, 2, 4...
    corridor: float  # pixels in the others

    @property
    def cells(self) -> int:
        return len(self.lines) - 1

    @property
    def has_thin_walls(self) -> bool:
        return self.corridor > 2.2 * self.wall


def find_edges(strengths: Sequence[int], blur: int) -> list[float]:
    """Edges, with both ends, from how much each row of pixels differs from the next.

    Smoothing spreads an edge over `blur` pixels on either side; only its peak counts.
    """
    size = len(strengths) + 1
    least = max(1, max(strengths) // 25 if blur else 0)
    edges: list[float] = [0]
    for at, strength in enumerate(strengths, 1):
        if strength < least or at - edges[-1] <= blur or size - at <= blur:
            continue
        if strength == max(strengths[at - 1 - blur : at + blur]):
            edges.append(at)
    return [*edges, size]


def matching_axes(down: list[float], across: list[float]) -> Iterator[tuple[Axis, Axis]]:
    """The grids that these edges may belong to, the coarsest first."""
    if min(len(down), len(across)) < 3:
        return
    rows, columns = (_fit(edges, list(range(len(edges)))) for edges in (down, across))
    # With this many lines, cells need not be square to be believed.
    if rows and columns and (_alike(rows, columns) or min(rows.cells, columns.cells) >= 7):
        yield rows, columns
    for rows, columns in product(_even_axes(down), _even_axes(across)):
        if abs(rows.wall - columns.wall) <= min(1, rows.wall / 3) * (
            1 / rows.cells + 1 / columns.cells
        ):
            yield rows, columns
    bands = [[end - start for start, end in pairwise(edges)] for edges in (down, across)]
    narrowest = _narrowest(bands[0] + bands[1])
    thin = _narrowest(bands[0][::2] + bands[1][::2]), _narrowest(bands[0][1::2] + bands[1][1::2])
    # Where lines go unseen, walls and corridors no longer take turns; then only size tells them.
    wider = [band for band in bands[0] + bands[1] if band > narrowest + 1.5] or [narrowest]
    guesses = thin, (narrowest, min(wider)), (narrowest, _narrowest(wider))
    for widths in dict.fromkeys(guesses):
        if widths[0] <= widths[1]:
            rows, columns = (_fit(edges, _number_lines(edges, widths)) for edges in (down, across))
            if rows and columns and _alike(rows, columns):
                yield rows, columns


def _even_axes(edges: list[float]) -> Iterator[Axis]:
    """The ways to cut the side into equal cells, with a line at every edge."""
    size = edges[-1]
    for cells in range(len(edges) - 1, min(int(size), 2 * len(edges) + 24)):
        pitch = size / cells
        slack = 0.501 if pitch < 3 else 0.55 + 0.1 * pitch
        if all((edge + slack) % pitch <= 2 * slack for edge in edges):
            seen = {round(edge / pitch): edge for edge in edges}
            yield Axis([seen.get(n, n * pitch) for n in range(cells + 1)], pitch, pitch)


def _alike(one: Axis, other: Axis) -> bool:
    slack = 0.08 * one.corridor + min(1.0, 0.3 * one.wall, 6 / min(one.cells, other.cells))
    return abs(one.wall - other.wall) <= slack and abs(one.corridor - other.corridor) <= slack


def _narrowest(bands: list[float]) -> float:
    least = min(bands)
    return _mean([band for band in bands if band <= least + (1 if least > 1 else 0.5)])


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _number_lines(edges: list[float], widths: tuple[float, float]) -> list[int]:
    """Which line each edge is, where equal rows side by side leave lines unseen."""
    period = sum(widths)
    numbers = [0]
    for start, end in pairwise(edges):
        first = widths[numbers[-1] % 2]
        even = max(1, round((end - start) / period))
        odd = max(0, round((end - start - first) / period))
        is_even = abs(even * period - (end - start)) < abs(odd * period + first - (end - start))
        numbers.append(numbers[-1] + (2 * even if is_even else 2 * odd + 1))
    return numbers


def _fit(edges: list[float], numbers: list[int]) -> Axis | None:
    """The evenly spaced lines through these edges, if every edge lies on its line."""
    points = list(zip(numbers, edges, strict=True))
    bands = [end - start for start, end in pairwise(edges)]
    if len(points) >= 6 and numbers[1] == 1 and numbers[-1] - numbers[-2] == 1:
        wall, corridor = median(bands[2:-1:2]), median(bands[1:-1:2])
        if corridor >= 3 * wall and max(bands[0], bands[-1]) < corridor and numbers[-1] % 2:
            points = points[1:-1]  # the frame of a line drawing may be bolder, or clipped
    sides = [[point for point in points if point[0] % 2 == parity] for parity in (0, 1)]
    if not all(sides):
        sides = [points, points]
    centres = [[_mean(values) for values in zip(*side, strict=True)] for side in sides]
    offsets = [(n - centres[n % 2][0], x - centres[n % 2][1]) for n, x in points]
    pitch = sum(n * x for n, x in offsets) / sum(n * n for n, _ in offsets)
    origins = [x - n * pitch for n, x in centres]
    wall = pitch + origins[1] - origins[0]
    slack = 0.55 + 0.1 * pitch
    if max(abs(x - n * pitch) for n, x in offsets) > slack:
        return None
    if not 0.8 <= wall <= 1.15 * pitch + 0.5:
        return None
    seen = dict(zip(numbers, edges, strict=True))
    lines = [seen.get(n, origins[n % 2] + n * pitch) for n in range(numbers[-1] + 1)]
    return Axis(lines, wall, 2 * pitch - wall)
