"""The longest stroke through a shape.

It is found by local search: cut the best stroke so far, grow it again, and keep the result unless
it is shorter.
"""

from collections.abc import Collection, Mapping, Sequence

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.stroke import detours, reverse_end

PATIENCE = 20_000  # growths in a row that gain nothing, times the cells of the shape
GROWTHS_PER_RESTART = 5  # of those that gain nothing, one in so many begins afresh
MOST_REVERSALS = 120  # in a row that gain nothing, before a growth ends
REVERSALS_PER_DETOURS = 60  # detours are looked for after so many
SWAP_ENDS_PERCENT = 10  # after a reversal
DETOUR_STEPS = 3  # round two free cells that lie alongside one step


def largest_part(cells: Collection[Cell]) -> list[Cell]:
    """The largest group of these cells that hangs together."""
    unseen = set(cells)
    largest: list[Cell] = []
    for first in sorted(cells):
        part = [first] if first in unseen else []
        unseen.discard(first)
        for cell in part:
            part += [near for near in grid.neighbours(cell) if near in unseen]
            unseen.difference_update(grid.neighbours(cell))
        largest = max(largest, part, key=len)
    return largest


def longest_stroke(area: Sequence[Cell], rng: SeededRandom, tries: int = 0) -> Search[list[Cell]]:
    """The longest stroke found through `area`, which must hang together. Longer ones may exist.

    It gives up after so many `tries` in a row that gain nothing, by default very many.
    """
    inside = set(area)
    beside = {cell: [near for near in grid.neighbours(cell) if near in inside] for cell in area}
    # A stroke steps on light and dark cells in turn, as on a chessboard.
    dark = sum(sum(cell) % 2 for cell in area)
    most = min(len(area), 2 * min(dark, len(area) - dark) + 1)
    best: list[Cell] = []
    idle = 0
    while len(best) < most and idle < (tries or PATIENCE / len(area)):
        kept = best[: rng.below(len(best))] if idle % GROWTHS_PER_RESTART else []
        stroke = yield from _grow(kept or [rng.choice(area)], beside, rng, is_tidy=not best)
        idle = 0 if len(stroke) > len(best) else idle + 1
        best = max(stroke, best, key=len)
    return best


def _grow(
    stroke: list[Cell], beside: Mapping[Cell, Sequence[Cell]], rng: SeededRandom, is_tidy: bool
) -> Search[list[Cell]]:
    """Step on where the end can. Where it cannot, reverse the end, which gives another.

    A tidy stroke keeps to the edge of what is free. That gives long runs, which few clues can
    force, but seldom the best way through narrow necks.
    """
    free = set(beside).difference(stroke)
    idle = 0
    while free and idle < MOST_REVERSALS:
        ways = beside[stroke[-1]]
        if onward := [near for near in ways if near in free]:
            onward = rng.shuffled(onward)
            if is_tidy:
                onward.sort(key=lambda near: len(free.intersection(beside[near])))
            stroke.append(onward[0])
            free.remove(onward[0])
            idle = 0
            continue
        stroke = reverse_end(stroke, stroke.index(rng.choice(ways)))
        idle += 1
        if rng.chance(SWAP_ENDS_PERCENT):
            stroke.reverse()
        if idle % REVERSALS_PER_DETOURS == 0:
            yield
            if _add_detours(stroke, free):
                idle = 0
    return stroke


def _add_detours(stroke: list[Cell], free: set[Cell]) -> bool:
    """Move free cells into the stroke wherever a step can go round them. Whether any could."""
    length, place = len(stroke), 1
    while place < len(stroke):
        _direct, *longer = detours(stroke[place - 1], stroke[place], free, DETOUR_STEPS)
        if longer:
            stroke[place:place] = longer[0]
            free.difference_update(longer[0])
        else:
            place += 1
    return len(stroke) > length
