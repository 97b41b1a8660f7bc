"""What follows from two rules: every tile has two edges, and no loop closes early."""

from typing import NamedTuple

from maze_game.solver.paint.board import Board, Edges, Planes


class Knowledge(NamedTuple):
    """What is decided about the edges at one point of a search."""

    may: Edges  # not ruled out
    must: Edges  # certain
    far_end: list[int]  # for a node that ends a run of certain edges, the run's other end
    ways: Planes = (0, 0, 0)  # with numbers: the edges that each stretch may use


def opening(board: Board) -> Knowledge | None:
    """All that the two rules say before any choice, or None if they contradict each other."""
    known = blank(board)
    return propagate(board, known, known.may, 0) if board.balanced else None


def blank(board: Board) -> Knowledge:
    """The knowledge before any rule is applied: only that the stroke ends on a light tile."""
    return Knowledge(board.edges & ~board.pack(0, 0, board.dark), 0, untouched_ends(board))


def untouched_ends(board: Board) -> list[int]:
    """`far_end` when no edge is certain: each node is a run of its own, or one with its tie."""
    far_end = list(range(board.size + 1))
    for node, other in board.ties.items():
        far_end[node] = other
    return far_end


def propagate(board: Board, known: Knowledge, may: Edges, must: Edges) -> Knowledge | None:
    """Apply both rules to a `may` and `must` that say more than `known`. None if they fail."""
    far_end, joined = known.far_end.copy(), known.must
    while settled := two_edges_each(board, may, must):
        may, must = settled
        closing = join_runs(board, far_end, must ^ joined, must)
        if closing is None:
            return None
        closing &= may ^ must
        if not closing:
            return Knowledge(may, must, far_end)
        may, joined = may ^ closing, must
    return None


def two_edges_each(board: Board, may: Edges, must: Edges) -> tuple[Edges, Edges] | None:
    """A tile with two ways uses both, and a tile that uses two drops the rest."""
    floor, stride, degrees = board.floor, board.stride, board.degrees
    across, down, finish = board.unpack(may)
    sure_across, sure_down, sure_finish = board.unpack(must)
    while True:
        if sure_finish:
            finish &= sure_finish
        if finish.bit_count() == 1:
            sure_finish = finish
        elif sure_finish or not finish:
            return None

        _, two, three = degrees(across, down, finish)
        if two != floor:
            return None
        tight = floor ^ three
        sure_across |= across & (tight | tight >> 1)
        sure_down |= down & (tight | tight >> stride)
        sure_finish |= finish & tight

        _, full, crowded = degrees(sure_across, sure_down, sure_finish)
        if crowded:
            return None
        full &= three
        if full:
            across ^= (across ^ sure_across) & (full | full >> 1)
            down ^= (down ^ sure_down) & (full | full >> stride)
            finish ^= (finish ^ sure_finish) & full
        elif not sure_finish or finish.bit_count() == 1:
            return board.pack(across, down, finish), board.pack(sure_across, sure_down, sure_finish)


def join_runs(board: Board, far_end: list[int], fresh: Edges, must: Edges) -> Edges | None:
    """Splice `fresh` edges into `far_end`, and return the edges that would close a run on itself.

    None means that a loop has closed already, short of the whole board.
    """
    missing = board.stroke_edges - must.bit_count()
    hub, stride = board.hub, board.stride
    loops_allowed = 0 if missing else 1
    closing, side_by_side = 0, {1, -1, stride, -stride}
    for tiles, reach in zip(board.unpack(fresh), (1, stride, 0), strict=True):
        while tiles:
            tile = tiles.bit_length() - 1
            tiles ^= 1 << tile
            other = tile + reach if reach else hub
            head, tail = far_end[tile], far_end[other]
            if head == other:
                if not loops_allowed:
                    return None
                loops_allowed = 0
            far_end[head], far_end[tail] = tail, head
            if (head != tile or tail != other) and (
                head - tail in side_by_side or head == hub or tail == hub
            ):
                closing |= board.edge(head, tail)
    return closing if missing > 1 else 0
