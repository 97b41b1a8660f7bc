"""Listing and counting the winning strokes."""

from collections import deque
from collections.abc import Generator

from maze_game.core.level import Level
from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, FlatLevel
from maze_game.solver.paint.frontier import count_by_frontier
from maze_game.solver.paint.propagate import Knowledge, opening, propagate
from maze_game.solver.paint.stroke import cuts_for, find_stroke

MAX_PARTS = 2000  # kept waiting; past this, parts are finished off before more are opened
FIRST_STEPS = 300  # of search that a part gets before it goes to the back of the queue
STEPS_GROWTH = 8  # it gets this many times more at its next turn


def count(level: Level | FlatLevel, limit: int | None = None) -> Search[int]:
    """The number of solutions, up to `limit`.

    Listing suits boards with few solutions and the frontier sweep suits narrow ones, however
    many they have. Which kind a board is cannot be told beforehand, so the two take turns.
    The sweep knows no order, so a board with numbers is only listed.
    """
    board = Board(level)
    known = opening(board)
    if known is None or limit == 0:
        return 0
    sweep: Search[int | None] | None = None if board.numbers else count_by_frontier(board, known)
    found = 0
    for stroke in _each_stroke(board, known):
        found += stroke is not None
        if found == limit:
            break
        if sweep:
            try:
                next(sweep)
            except StopIteration as stop:
                total: int | None = stop.value
                if total is not None:
                    return total if limit is None else min(total, limit)
                sweep = None
        yield
    return found


def some_strokes(
    board: Board, limit: int, draft: Edges = 0, *, using: Edges = 0, avoiding: Edges = 0
) -> Search[list[Edges]]:
    """Up to `limit` different winning strokes, with all edges of `using` and none of `avoiding`."""
    strokes: list[Edges] = []
    known = opening(board)
    if known and using | avoiding:
        may, must = known.may & ~avoiding, known.must | using
        known = None if must & ~may else propagate(board, known, may, must)
    if known:
        for stroke in _each_stroke(board, known, draft):
            if stroke is not None:
                strokes.append(stroke)
            if len(strokes) == limit:
                break
            yield
    return strokes


def _each_stroke(
    board: Board, opened: Knowledge, draft: Edges = 0
) -> Generator[Edges | None, None, None]:
    """Yields each stroke once, and None as a chance to pause."""
    cuts = cuts_for(board)
    root = yield from cuts.settle(opened)
    first = (yield from find_stroke(cuts, root, draft)) if root else None
    if root is None or first is None:
        return
    yield first
    # Split on an edge of a known stroke: it stands for the half with that edge, and the half
    # without needs a search.
    parts = deque([(root, first, 0)])  # with the steps to search it, or 0 if the stroke is its own
    while parts:
        # The oldest part has the fewest edges fixed, and gives new strokes soonest.
        known, stroke, steps = parts.popleft() if len(parts) < MAX_PARTS else parts.pop()
        if not steps:
            undecided = stroke ^ known.must
            if not undecided:
                continue
            edge = undecided & -undecided
            if with_edge := (yield from cuts.enforce(known, known.may, known.must | edge)):
                parts.append((with_edge, stroke, 0))
            without = yield from cuts.enforce(known, known.may ^ edge, known.must)
            if not without:
                yield None
                continue
            known, steps = without, FIRST_STEPS
        search = find_stroke(cuts, known, stroke)
        try:
            for _ in range(steps):
                yield next(search)
            parts.append((known, stroke, steps * STEPS_GROWTH))  # an easier part may be waiting
        except StopIteration as stop:
            if stop.value:
                parts.append((known, stop.value, 0))
                yield stop.value
