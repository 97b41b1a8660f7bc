"""The fewest moves that collect every gem and then reach an exit."""

from collections.abc import Collection, Iterator, Sequence

from maze_game.core.search import Search
from maze_game.solver.routes.flat_maze import FlatMaze
from maze_game.solver.routes.flood import Flood

# (gem just taken, gems still to take) -> (moves from there, the order to take them in)
Onward = dict[tuple[int, int], tuple[int, tuple[int, ...]]]


class GemTours:
    """One flood from each gem and one from the exits, shared by all the positions of a level."""

    def __init__(self, maze: FlatMaze, gems: Sequence[int], exits: Collection[int]) -> None:
        self.gems = gems
        self._floods = [Flood(maze, [gem]) for gem in gems]
        self._exit = Flood(maze, exits)
        self._onward: Onward = {}

    def best(self, start: int, wanted: int) -> Search[list[int] | None]:
        """The shortest route from `start`; `wanted` has a bit for each gem yet to be taken."""
        if not (yield from self._prepare(start, wanted)):
            return None
        order = _cheapest(self._onward, self._moves_to_gems(start), wanted)[1] if wanted else ()
        return self._route(start, order)

    def out_of_reach(self, start: int) -> Search[list[int]]:
        """The gems that cannot be walked to."""
        for flood in self._floods:
            yield from flood.spread(until=start)
        pairs = zip(self.gems, self._floods, strict=True)
        return [gem for gem, flood in pairs if not flood.reached(start)]

    def by_first_gem(self, start: int, wanted: int) -> Search[Iterator[list[int]]]:
        """The shortest route that heads for each gem first, nearest first. There must be one."""
        yield from self._prepare(start, wanted)
        moves = self._moves_to_gems(start)
        gems = [gem for gem in range(len(moves)) if wanted >> gem & 1]
        return (
            self._route(start, (gem, *self._onward[gem, wanted ^ 1 << gem][1]))
            for gem in sorted(gems, key=moves.__getitem__)
        )

    def nearest_first(self, start: int) -> Search[int]:
        """The moves of a player who always takes a nearest gem, with luck in every tie."""
        yield from self._prepare(start, (1 << len(self.gems)) - 1)
        totals = []
        routes = [(start, frozenset(range(len(self.gems))), 0)]
        for cell, left, walked in routes:
            if not left:
                totals.append(walked + len(self._exit.way_back(cell)) - 1)
                continue
            moves = self._moves_to_gems(cell)
            least = min(moves[gem] for gem in left)
            routes += [
                (self.gems[g], left - {g}, walked + least) for g in left if moves[g] == least
            ]
        return min(totals)

    def _prepare(self, start: int, wanted: int) -> Search[bool]:
        """Work out what routes from `start` need. False if a gem or the exit is out of reach."""
        for flood in (*self._floods, self._exit):
            yield from flood.spread(until=start)
            if not flood.reached(start):
                return False
        if wanted and not self._onward:
            self._onward = yield from self._tabulate()
        return True

    def _tabulate(self) -> Search[Onward]:
        between = []
        for cell in self.gems:
            for flood in (*self._floods, self._exit):
                yield from flood.spread(until=cell)
            between.append(self._moves_to_gems(cell))
        onward: Onward = {
            (gem, 0): (len(self._exit.way_back(cell)) - 1, ()) for gem, cell in enumerate(self.gems)
        }
        for wanted in range(1, 1 << len(self.gems)):
            for gem, moves in enumerate(between):
                if not wanted >> gem & 1:
                    onward[gem, wanted] = _cheapest(onward, moves, wanted)
        return onward

    def _moves_to_gems(self, cell: int) -> list[int]:
        return [len(flood.way_back(cell)) - 1 for flood in self._floods]

    def _route(self, start: int, order: Sequence[int]) -> list[int]:
        path = [start]
        for flood in (*(self._floods[gem] for gem in order), self._exit):
            path += flood.way_back(path[-1])[1:]
        return path


def _cheapest(onward: Onward, moves: list[int], wanted: int) -> tuple[int, tuple[int, ...]]:
    options = []
    for gem, to_gem in enumerate(moves):
        if wanted >> gem & 1:
            rest, order = onward[gem, wanted ^ 1 << gem]
            options.append((to_gem + rest, (gem, *order)))
    return min(options)
