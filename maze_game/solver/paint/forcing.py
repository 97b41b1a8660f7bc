"""Forced moves followed a round at a time, to say where they go wrong.

`propagate` reaches the same verdict faster, but cannot point at the place.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, Tiles
from maze_game.solver.paint.propagate import Knowledge, join_runs

ClashKind = Literal["collision", "loop", "early_end", "skip", "blocked", "stranded"]


class Clash(NamedTuple):
    """A contradiction that forced moves run into."""

    kind: ClashKind
    tiles: Tiles  # where it is
    forced: Edges  # the certain edges by then


# A further rule: given `may` and `must`, what is wrong with them, or else the edges it rules out.
Rule = Callable[[Edges, Edges], Clash | Edges]


def first_clash(
    board: Board, known: Knowledge, may: Edges, must: Edges, rounds: int, rule: Rule | None = None
) -> Search[Clash | None]:
    """The first contradiction within so many `rounds` of forced moves, if there is one."""
    far_end, joined = known.far_end.copy(), known.must
    closing = 0
    for _ in range(rounds):
        before = may, must
        _, two, three = board.degrees(*board.unpack(may))
        if two != board.floor:
            return Clash("collision", board.floor ^ two, must)
        must |= may & board.touching(board.floor ^ three)
        finishes = may & ~board.steps
        if finishes.bit_count() == 1:
            must |= finishes
        ends = board.touched(must & finishes)
        _, full, crowded = board.degrees(*board.unpack(must))
        if crowded or ends.bit_count() > 1:
            return Clash("collision", crowded or ends, must)
        if not finishes:
            return Clash("collision", board.touched(known.may & ~board.steps), must)

        shortcuts = join_runs(board, far_end, must ^ joined, must)
        if shortcuts is None:
            return _closed_loop(board, must, full)
        joined, closing = must, closing | shortcuts
        may &= must | ~(board.touching(full) | (finishes if ends else 0))
        if rule:
            if isinstance(ruled_out := rule(may, must), Clash):
                return ruled_out
            may &= ~(ruled_out | closing & ~must)
        if (may, must) == before:
            # Only now, so that a loop that forced moves close by themselves is seen closed.
            if not closing & (may ^ must):
                break
            may &= must | ~closing
        yield
    return None


def _closed_loop(board: Board, must: Edges, full: Tiles) -> Clash:
    """The stray loop that `must` closes, or else the stroke that it ends too soon."""
    stroke = board.flood(1 << board.start, must)
    ended = board.flood(board.touched(must & ~board.steps), must)
    loops = board.floor & ~board.flood(board.floor ^ full, must) & ~stroke & ~ended
    if loops:
        return Clash("loop", board.flood(loops & -loops, must), must)
    return Clash("early_end", stroke, must)
