"""Random strokes through a floor that is given."""

from collections.abc import Sequence

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.stroke import reverse_end
from maze_game.modes.symmetry import NO_MIRROR, Mirror

REVERSALS_PER_CELL = 20  # enough to leave no trace of the first stroke
REVERSALS_PER_SLICE = 20
ENOUGH_BENDS = 0.42  # for each tile
WINDING = 100  # the `bend_percent` at which no bend is refused


def zigzag(height: int, width: int, mirror: Mirror) -> list[Cell] | None:
    """A stroke to and fro through a rectangle, whose halves are twins. None if there is none."""
    by_rows = [(r, width - 1 - c if r % 2 else c) for r in range(height) for c in range(width)]
    by_columns = [(height - 1 - r if c % 2 else r, c) for c in range(width) for r in range(height)]
    for cells in (by_rows, by_columns):
        if mirror == NO_MIRROR or list(map(mirror.twin, cells)) == cells[::-1]:
            return cells
    return None


def stir(
    stroke: Sequence[Cell], rng: SeededRandom, bend_percent: int, mirror: Mirror = NO_MIRROR
) -> Search[list[Cell]]:
    """Another stroke through the same tiles, made by reversing each end at random many times.

    `bend_percent` is the chance that a new bend is accepted while the stroke has enough. A straight
    stroke needs fewer numbers to force it, and a winding one fewer fences. Halves that are twins
    under `mirror` stay so.
    """
    cells, floor = list(stroke), set(stroke)
    ways = {cell: [near for near in grid.neighbours(cell) if near in floor] for cell in cells}
    reverse = reverse_end if mirror == NO_MIRROR else _reverse_both_ends
    spare_bends = _bends(cells) - ENOUGH_BENDS * len(cells)
    for turn in range(REVERSALS_PER_CELL * len(cells)):
        if turn % REVERSALS_PER_SLICE == 0:
            yield
        cells.reverse()
        onward = [near for near in ways[cells[-1]] if near != cells[-2]]
        if not onward:
            continue
        place = cells.index(rng.choice(onward))
        gained = 0 if bend_percent == WINDING else _bends_gained(cells, place)
        if spare_bends < 0 or all(rng.chance(bend_percent) for _ in range(gained)):
            cells = reverse(cells, place)
            spare_bends += gained
    return cells


def _reverse_both_ends(cells: Sequence[Cell], place: int) -> list[Cell]:
    """Join the finish to `cells[place]`, and the start to its twin."""
    twin = len(cells) - 1 - place
    first, last = sorted((place, twin))
    head, middle, tail = cells[:first], cells[first : last + 1], cells[last + 1 :]
    if place < twin:  # each end joins the far half
        middle = middle[::-1]
    return [*head[::-1], *middle, *tail[::-1]]


def _bends_gained(cells: list[Cell], place: int) -> int:
    """How many more bends the stroke has once its end is reversed at `place`."""
    lead_in = cells[max(0, place - 1) : place + 1]
    return _bends([*lead_in, cells[-1], cells[-2]]) - _bends(lead_in + cells[place + 1 : place + 3])


def _bends(cells: list[Cell]) -> int:
    """A stroke bends where the cells before and after share neither row nor column."""
    return sum(a[0] != b[0] and a[1] != b[1] for a, b in zip(cells, cells[2:], strict=False))
