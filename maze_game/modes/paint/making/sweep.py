"""Numbers and fences for a board too large for `force_stroke`: more of them, but in one pass.

A *rival* is an edge that the stroke does not use and that is not ruled out yet. Each gets a clue,
and none is dropped later. Taken from the tightest places outward, one clue often settles a long
row of other rivals.
"""

from collections.abc import Collection, Sequence
from itertools import islice, pairwise

from maze_game.core.grid import Cell
from maze_game.core.level import Level, Mark
from maze_game.core.search import Report, Search
from maze_game.modes.paint.making.choosing import Offer, add_best
from maze_game.modes.paint.making.grading import doubt
from maze_game.solver.paint.board import Board, Edges, members
from maze_game.solver.paint.propagate import Knowledge, opening, propagate

TILES_PER_ROUND = 6  # whose rivals are offered as fences

FenceOffer = Offer[Edges, Knowledge]


def sweep(
    level: Level, stroke: Sequence[Cell], kinds: Collection[str], report: Report
) -> Search[Level | None]:
    """The level with clues added that leave `stroke` its only solution.

    The stroke must win the level, whose own clues stay. None if these kinds of clue are too weak.
    """
    if "number" in kinds and stroke[-1] not in level.portals:
        level = level.with_marks([Mark(stroke[-1], "goal")])  # the last number
    board = Board(level)
    route = [board.tile(cell) for cell in stroke]
    numbers = _Numbers(board, route, may_add="number" in kinds)
    unused = board.steps & ~board.edges_along(route)

    def offer(known: Knowledge | None, fences: list[Edges]) -> FenceOffer:
        assert known is not None  # the stroke itself is never ruled out
        return Offer(fences, known, doubt(known))

    def offers_after(_: list[Edges], known: Knowledge) -> Search[list[FenceOffer] | None]:
        def without(edge: Edges) -> Knowledge | None:
            return propagate(board, known, known.may ^ edge, known.must)

        yield
        rivals = _first_few(board, _tightest(board, known, known.may & unused))
        if not rivals:
            return []
        if numbers.rule_out(rivals[0], known.may ^ known.must):
            return [offer(without(rivals[0]), fences=[])]
        return [offer(without(edge), [edge]) for edge in rivals] if "fence" in kinds else None

    fences = yield from add_best(offer(opening(board), []), offers_after, report)
    if fences is None:
        return None
    ends = {level.start, *level.cells("goal")}
    numbered = [stroke[place] for place in sorted(numbers.places) if stroke[place] not in ends]
    return level.with_clues(numbered, [*level.fences, *board.links(sum(fences))])


class _Numbers:
    """The numbers so far, by their places on the stroke. The start counts as one."""

    def __init__(self, board: Board, route: Sequence[int], may_add: bool) -> None:
        self._board, self._route, self._may_add = board, route, may_add
        self._place_of = {tile: place for place, tile in enumerate(route)}
        self._steps = [board.edge(*step) for step in pairwise(route)]
        self.places = {0} | {self._place_of[tile] for tile in board.numbers}

    def rule_out(self, edge: Edges, undecided: Edges) -> bool:
        """Add numbers until taking this edge would skip one. False if that cannot be done."""
        ((one, other),) = self._board.ends(edge)
        ends = self._place_of[one], self._place_of[other]
        if self._may_add:
            unnumbered = [end for end in ends if self._number_behind(end, undecided) is None]
            halfway = sum(ends) // 2
            for place in (*unnumbered, halfway, *ends, *range(min(ends), max(ends))):
                if self._skips_number(ends, undecided):
                    break
                if self._route[place] not in self._board.ties:  # no number on a portal
                    self.places.add(place)
        return self._skips_number(ends, undecided)

    def _skips_number(self, ends: tuple[int, int], undecided: Edges) -> bool:
        """Whether joining these places would join two numbers that have another between them."""
        first, last = (self._number_behind(end, undecided) for end in ends)
        if first is None or last is None:
            return False
        return not self.places.isdisjoint(range(min(first, last) + 1, max(first, last)))

    def _number_behind(self, place: int, undecided: Edges) -> int | None:
        """The place of the first number on the run of certain steps that ends at `place`."""
        is_onward = place < len(self._steps) and not self._steps[place] & undecided
        while place not in self.places:
            step = place if is_onward else place - 1
            if step == len(self._steps) or self._steps[step] & undecided:
                return None
            place += 1 if is_onward else -1
        return place


def _tightest(board: Board, known: Knowledge, edges: Edges) -> Edges:
    """Those of `edges` between certain runs, or else between tiles with a side shut, or all."""
    across, down, _ = board.unpack(known.may)
    off_the_runs = board.floor ^ board.touched(known.must)
    wide_open = off_the_runs & across & (across << 1) & down & (down << board.stride)
    return edges & ~board.touching(off_the_runs) or edges & ~board.touching(wide_open) or edges


def _first_few(board: Board, edges: Edges) -> list[Edges]:
    """The first few of these edges, one by one, in reading order."""
    across, down, _ = board.unpack(edges)
    first = []
    for tile in islice(members(across | down), TILES_PER_ROUND):
        first += [board.edge(tile, tile + 1), board.edge(tile, tile + board.stride)]
    return [edge for edge in first if edge & edges]
