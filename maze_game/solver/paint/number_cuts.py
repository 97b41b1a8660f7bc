"""What numbers add to the search: more to propagate, a better draft, and one more kind of cut."""

from functools import cached_property
from itertools import pairwise

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, Tiles, members
from maze_game.solver.paint.cuts import Cuts
from maze_game.solver.paint.loops import trace
from maze_game.solver.paint.propagate import Knowledge, two_edges_each
from maze_game.solver.paint.rims import barred_by_rims
from maze_game.solver.paint.routing import route_apart
from maze_game.solver.paint.stretches import Layers, Stretches, Ways
from maze_game.solver.paint.taut import taut_routes

MOST_CUTS = 200  # past this, checking them costs more than they save
SWEEP_WIDTHS = 128, 512, 2048, 8192, 40_000  # the most frontiers of `taut`, at each restart


class NumberCuts(Cuts):
    """The cuts of a board with numbers, and the rules about stretches that go with them."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._routes: Edges = 0  # the last way found for the stretches to get past each other
        self._restarts = 0
        self._is_mending = True

    @cached_property
    def _stretches(self) -> Stretches:
        return Stretches(self.board)

    def begin(self, root: Knowledge, draft: Edges) -> Search[tuple[Knowledge | None, Edges]]:
        self._routes = self._restarts = 0
        return self._prepare(root, draft, is_settled=any(root.ways))

    def restart(self, root: Knowledge, draft: Edges) -> Search[tuple[Knowledge | None, Edges]]:
        self._restarts += 1
        return self._prepare(root, 0, is_settled=False)

    def _prepare(
        self, root: Knowledge, draft: Edges, is_settled: bool
    ) -> Search[tuple[Knowledge | None, Edges]]:
        """Propagate from the `root`, and find a draft if none is given."""
        known = root if is_settled else (yield from self.enforce(root, root.may, root.must))
        if len(self._weights) > MOST_CUTS:
            self._weights.clear()
        if known and known.may != known.must and not draft:
            routes = yield from self._route(known.ways)
            if routes is None:
                return None, 0
            draft = self._routes = routes
        # Mending a draft finds wins sooner and growing runs finds proofs, so they take turns.
        self._is_mending = bool(draft) and self._restarts % 2 == 0
        return known, draft

    def _route(self, ways: Ways) -> Search[Edges | None]:
        """A draft, or None if it is proved that the stretches cannot get past each other."""
        routes = (yield from route_apart(self._stretches, ways, self._restarts)) or self._routes
        if routes or self.board.portals or not 0 < self._restarts <= len(SWEEP_WIDTHS):
            return routes
        return (yield from taut_routes(self._stretches, ways, SWEEP_WIDTHS[self._restarts - 1]))

    def enforce(self, known: Knowledge, may: Edges, must: Edges) -> Search[Knowledge | None]:
        """Propagate, also stretch by stretch. A slow rule runs only when the quick are done."""
        is_thorough = must == known.must  # at the beginning and after a failure, where it pays
        ways, narrowed = known.ways, None
        while settled := two_edges_each(self.board, may, must):
            if (ways, *settled) != narrowed:
                ways = ways if narrowed or any(ways) else self._stretches.all_ways()
                narrowed = yield from self._stretches.narrow(ways, *settled)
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
            barred: Layers = 0
            if may != must:
                barred = yield from self._stretches.out_of_reach(ways)
            if may != must and is_thorough and not barred:
                barred = yield from barred_by_rims(self._stretches, ways)
            if not barred:
                return Knowledge(may, must, known.far_end, ways)
            ways = self._stretches.without(ways, barred)
        return None

    def learn(self, cover: Edges, strays: list[Tiles]) -> bool:
        """A run between numbers that are not consecutive needs some other edge."""
        is_faulty = super().learn(cover, strays)
        places = {stop: place for place, stop in enumerate(self._stretches.stops)}
        for loop in trace(self.board, cover)[1]:
            stops = [(step, places[tile]) for step, tile in enumerate(loop) if tile in places]
            for (first, one), (last, other) in pairwise(stops):
                if abs(one - other) != 1:
                    run = self.board.tiles(loop[first : last + 1])
                    self._weights.setdefault(self.board.touching(run) & ~cover, 1.0)
                    is_faulty = True
        return is_faulty

    def choose(self, known: Knowledge, cover: Edges) -> Search[tuple[Edges, Edges]]:
        cut = 0 if self._is_mending else (yield from self._tightest_end(known))
        cut = cut or (yield from super().choose(known, cover))[0]
        doors = cut & (known.may ^ known.must)
        doors = doors & self._routes or doors
        return cut, doors & -doors

    def _tightest_end(self, known: Knowledge) -> Search[Edges]:
        """The edges round the number or end of a run that has the fewest ways for its weight."""
        board, stretches, (across, down, _) = self.board, self._stretches, known.ways
        sides = across, across << 1, down, down << board.stride
        one, two, _ = board.degrees(*board.unpack(known.must))
        urgency = {}
        for tile in members((one | board.tiles(board.numbers)) & ~two):
            cut = board.touching(1 << tile)
            ways = sum([(side >> tile & stretches.first_bits).bit_count() for side in sides])
            urgency[cut] = self._weights.setdefault(cut, 1.0) / ways
            if len(urgency) % stretches.waves_per_slice == 0:
                yield
        return max(urgency, key=urgency.__getitem__, default=0)
