"""A position with numbers, written as clauses for the search that learns.

There is a variable for each edge: the stroke uses it. Each stretch has one for each of its ways
and tiles: this stretch uses it. Two rules would take too many clauses, and are checked as the
search goes: there has to be a cover, and no stray loop.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from maze_game.core.search import Search
from maze_game.solver.paint.board import Edges, Tiles, members
from maze_game.solver.paint.clauses import FALSE, Clause, Clauses, Literal
from maze_game.solver.paint.cover import Cover
from maze_game.solver.paint.crossings import no_crossings
from maze_game.solver.paint.loops import merge_loops
from maze_game.solver.paint.propagate import Knowledge
from maze_game.solver.paint.stretches import Stretches

MOST_WAYS = 12_000  # about ten clauses each; with more, the garbage collector stalls the window
CLAUSES_PER_SLICE = 200
GROUP = 4  # "at most one" of many literals is said of groups this large, and then within each


def fits_in_clauses(root: Knowledge) -> bool:
    """Whether a position is small enough to be written out."""
    return sum([plane.bit_count() for plane in root.ways]) <= MOST_WAYS


def learn_stroke(stretches: Stretches, root: Knowledge) -> Search[Edges | None]:
    """A winning stroke that agrees with `root`, or None if there is none."""
    clauses = Clauses()
    formula = _Formula(clauses, stretches, root)
    for count, clause in enumerate(formula.rules()):
        clauses.add(clause)
        if count % CLAUSES_PER_SLICE == 0:
            yield
    return formula.cover if (yield from clauses.satisfy(formula.check)) else None


class _Formula:
    """The variables of a position, and the rules that bind them."""

    def __init__(self, clauses: Clauses, stretches: Stretches, root: Knowledge) -> None:
        self._clauses, self._stretches, self._root = clauses, stretches, root
        self._board = stretches.board
        self.cover: Edges = 0  # the last one that `check` found
        # An edge is given here by its position in a set of edges.
        self._ends = dict(zip(members(root.may), self._board.ends(root.may), strict=True))
        self._used: dict[int, Literal] = {}  # for each edge
        self._ways: list[dict[int, Literal]] = []  # the same for each stretch
        self._loose: list[tuple[Edges, Literal]] = []  # the edges that the search decides

    def rules(self) -> Iterator[Clause]:
        """Every clause. The variables are made along the way."""
        yield from self._two_edges_each()
        yield from self._one_stretch_each()
        stops = self._stretches.fixed_stops(self._root.ways)
        yield from no_crossings(self._clauses, self._board, stops, self._ways)

    def _two_edges_each(self) -> Iterator[Clause]:
        """Each node has two edges, a tie counting as one."""
        around = defaultdict(list)
        for edge, ends in self._ends.items():
            used = self._used[edge] = self._clauses.variable()
            if self._root.must >> edge & 1:
                yield [used]
            else:
                self._loose.append((1 << edge, used))
            for node in ends:
                around[node].append(used)
        for node, edges in around.items():
            if node in self._board.ties:
                yield from self._exactly_one(edges)
            else:  # of all but one, some are used; of any three, some are not
                yield from map(list, combinations(edges, len(edges) - 1))
                yield from map(list, combinations([used ^ 1 for used in edges], 3))

    def _one_stretch_each(self) -> Iterator[Clause]:
        """A used edge is on the same stretch as its tiles, and a tile is on just one."""
        board, stretches, ways = self._board, self._stretches, self._root.ways
        edge_users, tile_users = defaultdict(list), defaultdict(list)
        for stretch in range(len(stretches.stops)):
            edges = board.pack(*[stretches.layer(plane, stretch) for plane in ways])
            tiles = board.touched(edges) & ~stretches.stop_tiles
            passes = {tile: self._clauses.variable() for tile in members(tiles)}
            yield from self._stretch(edges, passes)
            for edge, way in self._ways[stretch].items():
                edge_users[edge].append(way)
            for tile, passed in passes.items():
                tile_users[tile].append(passed)
        for edge, used in self._used.items():
            yield [used ^ 1, *edge_users[edge]]
        for users in tile_users.values():
            yield from self._exactly_one(users)

    def _stretch(self, edges: Edges, passes: dict[int, Literal]) -> Iterator[Clause]:
        """A stretch has one edge at each stop, and every used edge of a tile that it `passes`."""
        ways: dict[int, Literal] = {}
        at_stops = defaultdict(list)
        for edge in members(edges):
            way, used = self._clauses.variable(), self._used[edge]
            ways[edge] = way
            yield [way ^ 1, used]
            for node in self._ends[edge]:
                if node in passes:
                    yield [way ^ 1, passes[node]]
                    yield [passes[node] ^ 1, used ^ 1, way]
                else:
                    at_stops[node].append(way)
        for choices in at_stops.values():
            yield from self._exactly_one(choices)
        for near, far in self._board.portals.items():
            yield [passes.get(near, FALSE) ^ 1, passes.get(far, FALSE)]
        self._ways.append(ways)

    def _exactly_one(self, literals: list[Literal]) -> Iterator[Clause]:
        yield literals.copy()
        unused = [literal ^ 1 for literal in literals]
        while len(unused) > GROUP + 2:
            group = self._clauses.variable()  # true if one of the last few is
            yield from map(list, combinations([*unused[-GROUP:], group], 2))
            unused[-GROUP:] = [group ^ 1]
        yield from map(list, combinations(unused, 2))

    def check(self) -> Search[Clause | None]:
        """A clause that the edges decided so far fail, if they allow no cover or close a loop."""
        board, root, holds = self._board, self._root, self._clauses.holds
        must = root.must | sum([edge for edge, used in self._loose if holds[used]])
        may = root.may ^ sum([edge for edge, used in self._loose if holds[used ^ 1]])
        if not self.cover or self.cover & may | must != self.cover:
            cover = Cover(board, may, must, self.cover)
            if room := (yield from cover.complete()):
                # Its light tiles need one more door, or its dark tiles one fewer.
                light, dark = self._doors(room)
                fewer = [used ^ 1 for used in self._literals(dark & must)]
                return self._literals(light & ~may) + fewer
            self.cover = cover.edges
        if may == must:
            self.cover, strays = merge_loops(board, root.may ^ root.must, must)
            if strays:
                return self._literals(min(self._doors(strays[0]), key=int.bit_count))
        return None

    def _doors(self, room: Tiles) -> tuple[Edges, Edges]:
        """The edges that leave a room from its light tiles, and from its dark ones."""
        doors = self._board.leaving(room) & self._root.may
        light = doors & self._board.touching(room & self._board.light)
        return light, doors ^ light

    def _literals(self, edges: Edges) -> list[Literal]:
        return [self._used[edge] for edge in members(edges)]
