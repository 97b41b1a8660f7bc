"""Count strokes without listing them, by sweeping across the board one edge at a time.

Behind the sweep, all that matters is how the loose ends of the partial strokes pair up, so
partial strokes that pair up alike are counted together.
"""

from collections import Counter, defaultdict

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.propagate import Knowledge

MAX_PAIRINGS = 300_000
PAIRINGS_PER_SLICE = 100
FULL = -1  # in place of a far end: this node has both its edges

Pairing = tuple[int, ...]  # for each node on the frontier, the far end of its run


def count_by_frontier(board: Board, known: Knowledge) -> Search[int | None]:
    """The number of strokes, or None if the board is too wide to sweep in bounded memory."""
    edges = _sweep_order(board, known)
    if not edges:
        return 1
    pending = Counter(node for edge in edges for node in edge)
    unseen = set(pending)
    frontier: list[int] = []
    counts: dict[Pairing, int] = {(): 1}
    total = 0
    for edge in edges:
        # A run of certain edges acts as one edge, so its two ends enter the frontier together.
        entering = sorted(unseen & {*edge, *(known.far_end[node] for node in edge)})
        unseen.difference_update(entering)
        frontier += entering
        fresh = tuple(known.far_end[node] for node in entering)
        slot = {node: place for place, node in enumerate(frontier)}
        pending.subtract(edge)
        leaving = sorted((slot[node] for node in edge if not pending[node]), reverse=True)
        node, other = edge

        after: dict[Pairing, int] = defaultdict(int)
        for done, (pairing, count) in enumerate(counts.items()):
            if done % PAIRINGS_PER_SLICE == 0:
                yield
            skipped = list(pairing + fresh)
            options = [skipped]
            head, tail = skipped[slot[node]], skipped[slot[other]]
            if head == other:
                if not unseen and skipped.count(FULL) == len(skipped) - 2:
                    total += count
            elif FULL not in (head, tail):
                taken = skipped.copy()
                taken[slot[node]] = taken[slot[other]] = FULL
                taken[slot[head]], taken[slot[tail]] = tail, head
                options.append(taken)
            for option in options:
                if all(option.pop(place) == FULL for place in leaving):
                    after[tuple(option)] += count
        if len(after) > MAX_PAIRINGS:
            return None
        counts = after
        frontier = [node for node in frontier if pending[node]]
    return total


def _sweep_order(board: Board, known: Knowledge) -> list[tuple[int, int]]:
    """The undecided edges, ordered along the board's longer side to keep the frontier short."""
    edges = list(board.ends(known.may ^ known.must))
    cells = [board.cell(tile) for tile, _ in edges]
    is_wide = len({column for _, column in cells}) > len({row for row, _ in cells})
    if is_wide:
        edges.sort(key=lambda edge: (edge[0] % board.stride, edge[0]))
    else:
        edges.sort(key=lambda edge: edge[0])
    return edges
