"""Forced moves followed a round at a time, so that a grade can limit how far ahead it looks."""

from collections.abc import Callable

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges
from maze_game.solver.paint.propagate import Knowledge, join_runs

# A further rule: given `may` and `must`, the edges that it rules out, or None if they break it.
Rule = Callable[[Edges, Edges], Edges | None]


def fails_within(
    board: Board, known: Knowledge, may: Edges, must: Edges, rounds: int, rule: Rule | None = None
) -> Search[bool]:
    """Whether so many `rounds` of forced moves run into a contradiction."""
    far_end, joined = known.far_end.copy(), known.must
    closing = 0
    for _ in range(rounds):
        before = may, must
        _, two, three = board.degrees(*board.unpack(may))
        if two != board.floor:
            return True
        must |= may & board.touching(board.floor ^ three)
        finishes = may & ~board.steps
        if finishes.bit_count() == 1:
            must |= finishes
        ends = board.touched(must & finishes)
        _, full, crowded = board.degrees(*board.unpack(must))
        if crowded or ends.bit_count() > 1 or not finishes:
            return True

        shortcuts = join_runs(board, far_end, must ^ joined, must)
        if shortcuts is None:
            return True
        joined, closing = must, closing | shortcuts
        may &= must | ~(board.touching(full) | (finishes if ends else 0))
        if rule:
            if (ruled_out := rule(may, must)) is None:
                return True
            may &= ~(ruled_out | closing & ~must)
        if (may, must) == before:
            # With no further rule, loops are ruled out only when nothing else follows.
            if not closing & (may ^ must):
                break
            may &= must | ~closing
        yield
    return False
