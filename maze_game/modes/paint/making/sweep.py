"""Clues that force a stroke on a board too large for `force_stroke`: more of them, in one pass.

Each edge that the stroke does not use, and that is still in doubt, is ruled out by a clue. Taken
from the tightest places outward, one clue often settles a long row of others.
"""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import islice, pairwise

from maze_game.core.grid import Cell
from maze_game.core.level import Level, Mark
from maze_game.core.search import Report, Search
from maze_game.solver.paint.board import Board, Edges, members
from maze_game.solver.paint.propagate import Knowledge, opening, propagate

FENCES_WEIGHED = 6  # at a time


def sweep(
    level: Level, stroke: Sequence[Cell], kinds: Collection[str], report: Report
) -> Search[Level | None]:
    """The stroke must win the level, whose own clues stay. None if these kinds are too weak."""
    if "number" in kinds and stroke[-1] not in level.portals:
        level = level.with_marks([Mark(stroke[-1], "goal")])  # the last number
    board = Board(level)
    route = [board.tile(cell) for cell in stroke]
    numbers, fences = _Numbers(board, route), level.fences
    unused = board.steps & ~board.edges_along(route)
    known = opening(board)
    while known and (rivals := known.may & unused):
        yield
        report(1 - rivals.bit_count() / unused.bit_count())
        edges = _first(board, _tightest(board, known, rivals))
        edge, doubted = edges[0], known.may ^ known.must
        if not numbers.rule_out(edge, doubted, may_add="number" in kinds):
            if "fence" not in kinds:
                return None
            edge = min(edges, key=partial(_left_without, board, known))
            fences += board.links(edge)
        known = propagate(board, known, known.may ^ edge, known.must)
    ends = {level.start, *level.cells("goal")}
    numbered = [stroke[place] for place in sorted(numbers.places) if stroke[place] not in ends]
    return level.with_clues(numbered, fences)


class _Numbers:
    """The numbers, by their place on the stroke. The start is one."""

    def __init__(self, board: Board, route: Sequence[int]) -> None:
        self._board, self._route = board, route
        self._place = {tile: place for place, tile in enumerate(route)}
        self._steps = [board.edge(*step) for step in pairwise(route)]
        self.places = {0, *map(self._place.__getitem__, board.numbers)}

    def rule_out(self, edge: Edges, doubted: Edges, may_add: bool) -> bool:
        """Whether the edge would skip a number, once a few are added if need be."""
        ((one, other),) = self._board.ends(edge)
        ends = self._place[one], self._place[other]
        unreached = [end for end in ends if self._reached(end, doubted) is None]
        wanted = (*unreached, sum(ends) // 2, *ends, *range(min(ends), max(ends)))
        spare = (p for p in wanted if may_add and self._route[p] not in self._board.ties)
        while not self._skips(ends, doubted):
            if (place := next(spare, None)) is None:
                return False
            self.places.add(place)
        return True

    def _skips(self, ends: tuple[int, int], doubted: Edges) -> bool:
        first, last = (self._reached(end, doubted) for end in ends)
        if first is None or last is None:
            return False
        return not self.places.isdisjoint(range(min(first, last) + 1, max(first, last)))

    def _reached(self, place: int, doubted: Edges) -> int | None:
        """The first number that certain steps lead to from a loose end."""
        is_onward = place < len(self._steps) and not self._steps[place] & doubted
        while place not in self.places:
            step = place if is_onward else place - 1
            if step == len(self._steps) or self._steps[step] & doubted:
                return None
            place += 1 if is_onward else -1
        return place


def _tightest(board: Board, known: Knowledge, edges: Edges) -> Edges:
    """Those between certain runs, or else between tiles with a side shut, or else all."""
    across, down, _ = board.unpack(known.may)
    off_the_runs = board.floor ^ board.touched(known.must)
    wide_open = off_the_runs & across & across << 1 & down & down << board.stride
    return edges & ~board.touching(off_the_runs) or edges & ~board.touching(wide_open) or edges


def _first(board: Board, edges: Edges) -> list[Edges]:
    """A few, in reading order."""
    across, down, _ = board.unpack(edges)
    tiles = islice(members(across | down), FENCES_WEIGHED)
    both = (edges & 1 << plane + tile for tile in tiles for plane in (0, board.size))
    return list(filter(None, both))


def _left_without(board: Board, known: Knowledge, edge: Edges) -> int:
    after = propagate(board, known, known.may ^ edge, known.must)
    return (after.may ^ after.must).bit_count() if after else 0
