"""Whether the rest of the floor can be painted, decided exactly.

Within a *part*, the ball can roll from any stop to any other. Once it leaves a part, it never gets
back. The two ends of a row or column of floor lie in one part, so a tile is painted from one of at
most two parts. And a game can visit some parts if, of each two, one leads to the other. Both are
conditions on pairs, which makes this 2-satisfiability.
"""

from collections.abc import Collection, Iterable

from maze_game.core.grid import Cell
from maze_game.core.search import Search
from maze_game.solver.roll.graph import Graph, Roll

Need = frozenset[int]  # the parts that can paint a tile; one of them must be visited


class Parts:
    """The parts of a graph, numbered so that rolls never lead to a lower one."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.of_stop = _number_parts(graph)
        self.count = max(self.of_stop.values()) + 1
        self._later = [1 << part for part in range(self.count)]  # a bit for each that it leads to
        for stop in reversed(self.of_stop):
            for number in graph.leaving[stop]:
                onward = self.of_stop[graph.rolls[number].end]
                self._later[self.of_stop[stop]] |= self._later[onward]

    def needs(self, tiles: Iterable[Cell]) -> dict[Need, list[Cell]]:
        """The tiles, grouped by the parts that can paint them."""
        graph = self._graph
        groups: dict[Need, list[Cell]] = {}
        for tile in sorted(tiles):
            ends = (graph.rolls[number].end for number in graph.painters.get(tile, ()))
            groups.setdefault(frozenset(self.of_stop[end] for end in ends), []).append(tile)
        return groups

    def choose(self, needs: Collection[Need]) -> Search[set[int] | None]:
        """Parts that one game can visit and that meet every need, or None if there are none."""
        chosen: set[int] = set()
        for need in needs:
            if need.isdisjoint(chosen):
                # A choice whose consequences hold up leaves the other needs as free as they were.
                for part in sorted(need):
                    if extended := (yield from self._with_consequences(chosen, part, needs)):
                        chosen = extended
                        break
                else:
                    return None
        return chosen

    def conflict(self, needs: Collection[Need]) -> Search[list[Need]]:
        """A few of the needs that cannot all be met, with none to spare."""
        kept = sorted(needs, key=len)  # tiles with a single part make the plainest reason
        for need in reversed(kept.copy()):
            others = [other for other in kept if other != need]
            if (yield from self.choose(others)) is None:
                kept = others
        return kept

    def _with_consequences(
        self, chosen: set[int], part: int, needs: Collection[Need]
    ) -> Search[set[int] | None]:
        """`chosen` with this part and those that it forces, or None if they exclude each other."""
        chosen, forced = chosen.copy(), [part]
        for new in forced:  # grows as it is read
            if new in chosen:
                continue
            yield
            if not all(self._can_visit_both(new, old) for old in chosen):
                return None
            chosen.add(new)
            for need in needs:
                left = [other for other in need if self._can_visit_both(new, other)]
                if not left:
                    return None
                if len(left) < len(need):
                    forced += left
        return chosen

    def _can_visit_both(self, one: int, other: int) -> bool:
        return bool(self._later[one] >> other & 1 or self._later[other] >> one & 1)


def can_paint(graph: Graph, unpainted: Collection[Cell]) -> Search[bool]:
    parts = Parts(graph)
    return (yield from parts.choose(parts.needs(unpainted))) is not None


def some_route(graph: Graph, unpainted: Collection[Cell]) -> Search[list[Roll] | None]:
    """Rolls that paint all these tiles, if any do. It finishes each part, nearest tiles first."""
    parts = Parts(graph)
    needs = parts.needs(unpainted)
    chosen = yield from parts.choose(needs)
    if chosen is None:
        return None
    route: list[Roll] = []
    painted: set[Cell] = set()
    for part in sorted(chosen):
        due = {tile for need in needs if part in need for tile in needs[need]}
        while due := due - painted:
            yield
            way = next(
                way
                for way in graph.ways_from(route[-1].end if route else 0)
                if parts.of_stop[way[-1].end] == part and not due.isdisjoint(way[-1].path)
            )
            route += way
            painted.update(*(roll.path for roll in way))
    return route


def _number_parts(graph: Graph) -> dict[int, int]:
    """Each stop's part, by Kosaraju's method. The stops are listed part by part."""
    finished, seen, stack = [], {0}, [0]
    while stack:
        ends = (graph.rolls[number].end for number in graph.leaving[stack[-1]])
        if (onward := next((end for end in ends if end not in seen), None)) is None:
            finished.append(stack.pop())
        else:
            seen.add(onward)
            stack.append(onward)
    parts: dict[int, int] = {}
    unnumbered = (stop for stop in reversed(finished) if stop not in parts)
    for part, first in enumerate(unnumbered):
        stack = [first]
        while stack:
            if (stop := stack.pop()) not in parts:
                parts[stop] = part
                stack += [graph.rolls[number].start for number in graph.entering[stop]]
    return parts
