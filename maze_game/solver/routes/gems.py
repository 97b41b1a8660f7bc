"""The fewest moves that collect every gem and then reach an exit."""

from collections.abc import Collection, Sequence

from maze_game.solver.routes.field import Field
from maze_game.solver.routes.shortest import Flood
from maze_game.solver.search import Search


class GemTours:
    """One flood from each gem and one from the exits, shared by all the positions of a level."""

    def __init__(self, field: Field, gems: Sequence[int], exits: Collection[int]) -> None:
        self.gems = gems
        self._floods = [Flood(field, [gem]) for gem in gems]
        self._exit = Flood(field, exits)
        # (gem just taken, gems still to take) -> (moves from there, the order to take them in)
        self._onward: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {}

    def best(self, start: int, wanted: int) -> Search[list[int] | None]:
        """The shortest route from `start`; `wanted` has a bit for each gem yet to be taken."""
        for flood in (*self._floods, self._exit):
            yield from flood.spread(until=start)
            if not flood.reached(start):
                return None
        order: tuple[int, ...] = ()
        if wanted:
            if not self._onward:
                yield from self._tabulate()
            order = self._cheapest(self._moves_to_gems(start), wanted)[1]
        return self._route(start, order)

    def nearest_first(self, start: int) -> list[int]:
        """The route of a player who always heads for the nearest gem. Call `best` first."""
        order: list[int] = []
        left, cell = list(range(len(self.gems))), start
        while left:
            order.append(min(left, key=self._moves_to_gems(cell).__getitem__))
            left.remove(order[-1])
            cell = self.gems[order[-1]]
        return self._route(start, order)

    def _tabulate(self) -> Search[None]:
        between = []
        for cell in self.gems:
            for flood in (*self._floods, self._exit):
                yield from flood.spread(until=cell)
            between.append(self._moves_to_gems(cell))
        self._onward = onward = {
            (gem, 0): (len(self._exit.way_back(cell)) - 1, tuple[int, ...]())
            for gem, cell in enumerate(self.gems)
        }
        for wanted in range(1, 1 << len(self.gems)):
            for gem, moves in enumerate(between):
                if not wanted >> gem & 1:
                    onward[gem, wanted] = self._cheapest(moves, wanted)

    def _cheapest(self, moves: list[int], wanted: int) -> tuple[int, tuple[int, ...]]:
        options = []
        for gem, to_gem in enumerate(moves):
            if wanted >> gem & 1:
                rest, order = self._onward[gem, wanted ^ 1 << gem]
                options.append((to_gem + rest, (gem, *order)))
        return min(options)

    def _moves_to_gems(self, cell: int) -> list[int]:
        return [len(flood.way_back(cell)) - 1 for flood in self._floods]

    def _route(self, start: int, order: Sequence[int]) -> list[int]:
        path = [start]
        for flood in (*(self._floods[gem] for gem in order), self._exit):
            path += flood.way_back(path[-1])[1:]
        return path
