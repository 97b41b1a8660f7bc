"""Sets of rolls of which every solution makes one: those that paint a tile, or lead to it."""

from collections.abc import Collection, Iterable, Sequence

from maze_game.core.grid import Cell
from maze_game.core.search import Search
from maze_game.solver.roll.graph import Graph

Cut = frozenset[int]  # rolls, by number
SLACK = 1e-4  # less flow than this is none


def painter_cuts(graph: Graph, tiles: Iterable[Cell]) -> list[Cut]:
    """The rolls that paint each tile, but for tiles that get painted along with another."""
    cuts = dict.fromkeys(frozenset(graph.painters[tile]) for tile in sorted(tiles))
    by_first: dict[int, list[Cut]] = {}
    for cut in cuts:
        by_first.setdefault(min(cut), []).append(cut)
    return [cut for cut in cuts if not any(o < cut for n in cut for o in by_first.get(n, ()))]


def missed_cuts(graph: Graph, counts: Sequence[float], painters: Iterable[Cut]) -> Search[set[Cut]]:
    """Cuts that these counts of rolls cross less than once, as a loop apart from the route does."""
    fed, stops = {0}, [0]  # to which whole rolls lead from the ball
    for stop in stops:  # grows as it is read
        for number in graph.leaving[stop]:
            if counts[number] > 1 - SLACK and (end := graph.rolls[number].end) not in fed:
                fed.add(end)
                stops.append(end)
    made = {number for stop in fed for number in graph.leaving[stop] if counts[number] > 1 - SLACK}
    missed = set()
    for cut in filter(made.isdisjoint, painters):
        yield
        if narrowest := _narrowest(graph, counts, fed, cut):
            missed.add(narrowest)
    return missed


def _narrowest(
    graph: Graph, counts: Sequence[float], fed: Collection[int], painters: Cut
) -> Cut | None:
    """The cut nearest to the `painters` that keeps a whole unit from flowing into them, if any."""
    rolls, wanted = graph.rolls, 1.0
    flow: dict[int, float] = {}
    while wanted > SLACK:
        # Search backwards. Each stop found has the steps from it: a roll, with or against its flow.
        ways: dict[int, list[tuple[int, int]]] = {
            rolls[number].start: [(number, 1)]
            for number in painters
            if counts[number] - flow.get(number, 0) > SLACK
        }
        stops = list(ways)
        for stop in stops:  # grows as it is read
            if stop in fed:
                break
            for number in graph.entering[stop]:
                start = rolls[number].start
                if start not in ways and counts[number] - flow.get(number, 0) > SLACK:
                    ways[start] = [*ways[stop], (number, 1)]
                    stops.append(start)
            for number in graph.leaving[stop]:
                end = rolls[number].end
                if end not in ways and number not in painters and flow.get(number, 0) > SLACK:
                    ways[end] = [*ways[stop], (number, -1)]
                    stops.append(end)
        else:
            inward = painters.union(*(graph.entering[stop] for stop in stops))
            return frozenset(number for number in inward if rolls[number].start not in ways)
        room = min(counts[n] - flow.get(n, 0) if sign > 0 else flow[n] for n, sign in ways[stop])
        for number, sign in ways[stop]:
            flow[number] = flow.get(number, 0) + sign * room
        wanted -= room
    return None
