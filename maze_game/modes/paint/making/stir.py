"""Random strokes through a floor that is given."""

from collections.abc import Sequence

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.symmetry import NO_MIRROR, Mirror

TURNS_PER_CELL = 30  # enough to leave no trace of the first stroke
WINDING, STRAIGHT = 100, 40  # the chance of each new bend, in percent


def to_and_fro(height: int, width: int, mirror: Mirror) -> list[Cell] | None:
    """A stroke through a rectangle whose halves are twins. None if the mirror allows none."""
    by_rows = [(r, width - 1 - c if r % 2 else c) for r in range(height) for c in range(width)]
    by_columns = [(height - 1 - r if c % 2 else r, c) for c in range(width) for r in range(height)]
    for cells in (by_rows, by_columns):
        if mirror == NO_MIRROR or list(map(mirror.twin, cells)) == cells[::-1]:
            return cells
    return None


def stir(
    stroke: Sequence[Cell], rng: SeededRandom, bends: int, mirror: Mirror = NO_MIRROR
) -> Search[list[Cell]]:
    """Again and again, an end turns into the stroke and the cut-off part is run the other way.

    A straight stroke needs fewer numbers to force it, and a winding one fewer fences. If its
    halves are twins under `mirror`, they stay so.
    """
    cells, floor = list(stroke), set(stroke)
    for _ in range(TURNS_PER_CELL * len(cells)):
        yield
        cells.reverse()
        near = rng.choice(grid.neighbours(cells[-1]))
        if near not in floor:
            continue
        place = cells.index(near)
        before = cells[max(0, place - 1) : place + 1]
        more = _bends(before + cells[:-3:-1]) - _bends(before + cells[place + 1 : place + 3])
        if bends < WINDING and not all(rng.chance(bends) for _ in range(more)):
            continue
        twin = 0 if mirror == NO_MIRROR else len(cells) - 1 - place
        first, last = sorted((place, twin))
        middle = cells[first : last + 1][:: -1 if place < twin else 1]
        cells = cells[:first][::-1] + middle + cells[:last:-1]
    return cells


def _bends(cells: list[Cell]) -> int:
    return sum(a[0] != b[0] and a[1] != b[1] for a, b in zip(cells, cells[2:], strict=False))
