"""What numbers add to the search: more to propagate, a better draft, and one more kind of cut."""

from itertools import pairwise

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, Tiles
from maze_game.solver.paint.cuts import Cuts
from maze_game.solver.paint.loops import trace
from maze_game.solver.paint.propagate import Knowledge, two_edges_each, untouched_ends
from maze_game.solver.paint.routing import route_apart
from maze_game.solver.paint.stretches import Stretches

MOST_CUTS = 200  # past this, checking them costs more than they save


def number_opening(board: Board) -> Knowledge | None:
    """The two-edge rule, with no step that skips a number. None if that is enough to lose.

    It is often enough, and much quicker than laying out the stretches.
    """
    stops = [board.start, *board.numbers]
    tiles = board.tiles(stops)
    skips = board.pack(tiles & tiles >> 1, tiles & tiles >> board.stride, 0)
    if skips:
        skips &= ~sum(map(board.edge, stops, board.numbers))
    may = board.edges & ~(skips | board.pack(0, 0, board.dark))
    if not board.balanced or not (settled := two_edges_each(board, may, 0)):
        return None
    return Knowledge(settled[0], 0, untouched_ends(board))


class NumberCuts(Cuts):
    """The cuts of a board with numbers, and the rules about stretches that go with them."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._routes: Edges = 0  # the last way found for the stretches to get past each other
        self.stretches = Stretches(board)

    def settle(self, root: Knowledge) -> Search[Knowledge | None]:
        return root if any(root.ways) else (yield from self.enforce(root, root.may, root.must))

    def draft(self, root: Knowledge, last: Edges, restarts: int) -> Search[Edges]:
        """New routes from number to number, unless the search begins with a draft."""
        if len(self._weights) > MOST_CUTS:
            self._weights.clear()
        if not restarts:
            self._routes = 0
            if last:
                return last
        self._routes = (yield from route_apart(self.stretches, root.ways, restarts)) or self._routes
        return self._routes

    def enforce(self, known: Knowledge, may: Edges, must: Edges) -> Search[Knowledge | None]:
        """Propagate, also stretch by stretch. A slow rule runs only when the quick are done."""
        ways, narrowed = known.ways, None
        while settled := two_edges_each(self.board, may, must):
            if (ways, *settled) != narrowed:
                ways = ways if narrowed or any(ways) else self.stretches.all_ways()
                narrowed = yield from self.stretches.narrow(ways, *settled)
                if narrowed is None:
                    break
                ways, may, must = narrowed
                if (may, must) != settled:
                    continue
            if may != known.may or must != known.must:
                if not (joined := (yield from super().enforce(known, may, must))):
                    break
                known = joined
                if may != known.may or must != known.must:
                    may, must = known.may, known.must
                    continue
            barred = 0 if may == must else (yield from self.stretches.out_of_reach(ways))
            if not barred:
                return Knowledge(may, must, known.far_end, ways)
            ways = self.stretches.without(ways, barred)
        return None

    def learn(self, cover: Edges, strays: list[Tiles]) -> bool:
        """A run between numbers that are not consecutive needs some other edge."""
        is_faulty = super().learn(cover, strays)
        places = {stop: place for place, stop in enumerate(self.stretches.stops)}
        for loop in trace(self.board, cover)[1]:
            stops = [(step, places[tile]) for step, tile in enumerate(loop) if tile in places]
            for (first, one), (last, other) in pairwise(stops):
                if abs(one - other) != 1:
                    run = self.board.tiles(loop[first : last + 1])
                    self._weights.setdefault(self.board.touching(run) & ~cover, 1.0)
                    is_faulty = True
        return is_faulty

    def choose(self, known: Knowledge, cover: Edges) -> tuple[Edges, Edges]:
        """A door on the routes is tried first."""
        cut, door = super().choose(known, cover)
        doors = cut & known.may & self._routes or door
        return cut, doors & -doors
