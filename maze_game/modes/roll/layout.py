"""Where the walls go: one change at a time, which is kept unless it makes the board worse."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.solver.roll.graph import Graph, Tiles
from maze_game.solver.roll.parts import Parts

TRIES = 12  # for each group of cells

Square = tuple[Cell, Cell, Cell, Cell]


class Penalties(NamedTuple):
    """What a board loses for each flaw, against the 1 that it gains for a tile of floor."""

    parts: int  # how many are wanted; with more than one, some rolls cannot be taken back
    wrong_part: float = 5
    unwinnable: float = 6
    beyond_reach: float = 1
    open_square: float = 1  # two tiles by two
    wall_square: float = 0.4
    touching_corners: float = 2  # of walls, which then look scattered


def lay_out(
    groups: Sequence[Tiles], start: Cell, penalties: Penalties, rng: SeededRandom
) -> Search[Tiles | None]:
    """A floor made of some of these groups of cells, on which the ball can reach every tile."""
    shape = floor = frozenset[Cell]().union(*groups)
    squares = [((r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)) for r, c in sorted(shape)]
    squares = list(filter(shape.issuperset, squares))
    groups = [group for group in groups if start not in group]
    best = -inf
    for _ in range(TRIES * len(groups)):
        yield
        changed, least = floor ^ rng.choice(groups), best - rng.below(3) / 2
        worth = len(changed) - _flaws_of_look(changed, squares, penalties)
        if worth < least:  # each further kind of flaw takes longer to find
            continue
        graph = Graph(changed, start)
        worth -= (1 + penalties.beyond_reach) * (len(changed) - len(graph.painters))
        if worth >= least:
            worth -= yield from _flaws_of_play(graph, penalties)
        if worth >= least:
            floor, best = changed, worth
    beyond = floor.difference(Graph(floor, start).painters)
    floor = floor.difference(*(group for group in groups if group & beyond))
    return floor if floor == Graph(floor, start).painters.keys() else None


def first_stops(floor: Tiles, start: Cell) -> list[Cell]:
    """Where a game might begin: the stops of the first part that a roll from `start` ends in."""
    graph = Graph(floor, start)
    of_stop = Parts(graph).of_stop
    first = min(of_stop[roll.end] for roll in graph.rolls)
    return [cell for stop, cell in enumerate(graph.stops) if of_stop[stop] == first]


def _flaws_of_look(floor: Tiles, squares: Sequence[Square], penalties: Penalties) -> float:
    flaws = 0.0
    for a, b, c, d in squares:
        if (a in floor) == (d in floor) and (b in floor) == (c in floor):
            if (a in floor) != (b in floor):
                flaws += penalties.touching_corners
            else:
                flaws += penalties.open_square if a in floor else penalties.wall_square
    return flaws


def _flaws_of_play(graph: Graph, penalties: Penalties) -> Search[float]:
    parts = Parts(graph)
    count = parts.count - (not graph.entering[0])  # a start in the open is a part of its own
    is_lost = count > 1 and (yield from parts.choose(parts.needs(graph.painters))) is None
    return penalties.wrong_part * abs(count - penalties.parts) + penalties.unwinnable * is_lost
