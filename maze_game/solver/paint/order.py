"""What numbers add to the search: more to propagate, a better draft, and one more kind of cut."""

from itertools import pairwise

from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.solver.paint.board import Board, Edges, Tiles, members
from maze_game.solver.paint.cuts import Cuts, Outset
from maze_game.solver.paint.loops import trace
from maze_game.solver.paint.propagate import Knowledge
from maze_game.solver.paint.rims import out_of_turn
from maze_game.solver.paint.routing import route_apart
from maze_game.solver.paint.stretches import Layers, Stretches, Ways

MOST_CUTS = 200  # past this, checking them costs more than they save


class OrderedCuts(Cuts):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._stretches = Stretches(board)
        self._routes: Edges = 0
        self._restarts = 0

    def begin(self, root: Knowledge, draft: Edges) -> Search[Outset]:
        if len(self._weights) > MOST_CUTS:
            self._weights.clear()
        known = root if any(root.ways) else (yield from self.enforce(root, root.may, root.must))
        if known and known.may != known.must and not draft:
            prices = [1.0] * self.board.size
            if self._restarts:  # so that each routing is another
                rng = SeededRandom(self._restarts)
                prices = [1 + rng.below(64) / 32 for _ in prices]
            draft = self._routes = yield from route_apart(self._stretches, known.ways, prices)
        return known, draft

    def restart(self, root: Knowledge, draft: Edges) -> Search[Outset]:
        """The first few stretches have rims of their own, and so have the last few."""
        self._restarts += 1
        known, _ = yield from super().restart(root, draft)
        last = len(self.board.numbers)
        for middle in range(1, last):
            for chosen in ((0, middle), (middle, last)):
                if known and (
                    barred := (yield from out_of_turn(self._stretches, known.ways, *chosen))
                ):
                    ways = self._stretches.without(known.ways, barred)
                    known = yield from self._settle(known, ways, known.may, known.must)
        return (yield from self.begin(known, 0)) if known else (None, 0)

    def enforce(self, known: Knowledge, may: Edges, must: Edges) -> Search[Knowledge | None]:
        ways = known.ways if any(known.ways) else self._stretches.all_ways()
        return self._settle(known, ways, may, must)

    def _settle(
        self, known: Knowledge, ways: Ways, may: Edges, must: Edges
    ) -> Search[Knowledge | None]:
        """Propagate, also stretch by stretch. A dearer rule waits until the cheaper are spent."""
        stretches, flooded = self._stretches, None
        while True:
            if may != known.may or must != known.must:
                if must & ~may or not (settled := (yield from super().enforce(known, may, must))):
                    return None
                known = settled
            before = ways, known.may, known.must
            ways, may, must = yield from stretches.narrow(*before)
            if (ways, may, must) != before:
                continue
            barred: Layers = 0
            if may != must and ways != flooded:
                barred = yield from stretches.out_of_reach(ways)
                flooded = stretches.without(ways, barred)
            if may != must and not barred:
                barred = yield from out_of_turn(stretches, ways, 0, len(self.board.numbers))
            if not barred:
                return Knowledge(may, must, known.far_end, ways)
            ways = stretches.without(ways, barred)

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

    def choose(self, known: Knowledge, cover: Edges) -> tuple[Edges, Edges]:
        """Mending the cover finds wins sooner and growing runs finds proofs, so they take turns."""
        cut = self._tightest_end(known) if self._restarts % 2 else 0
        cut = cut or super().choose(known, cover)[0]
        doors = cut & (known.may ^ known.must)
        doors = doors & self._routes or doors
        return cut, doors & -doors

    def _tightest_end(self, known: Knowledge) -> Edges:
        """The edges of a number or the end of a run: the one with few ways and much trouble."""
        board, copies, (across, down, _) = self.board, self._stretches.copies, known.ways
        sides = across, across << 1, down, down << board.stride
        one, two, _ = board.degrees(*board.unpack(known.must))
        urgency = {}
        for tile in members((one | board.tiles(board.numbers)) & ~two):
            cut = board.touching(1 << tile)
            ways = sum([(side >> tile & copies).bit_count() for side in sides])
            urgency[cut] = self._weights.setdefault(cut, 1.0) / ways
        return max(urgency, key=urgency.__getitem__, default=0)
