"""The exact search: cover the board, merge the loops, and branch only where a loop is left."""

from collections.abc import Sequence
from itertools import pairwise

from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, FlatLevel
from maze_game.solver.paint.cover import find_cover
from maze_game.solver.paint.cuts import Cuts
from maze_game.solver.paint.formula import fits_in_clauses, learn_stroke
from maze_game.solver.paint.loops import merge_loops, route
from maze_game.solver.paint.number_cuts import NumberCuts, number_opening
from maze_game.solver.paint.propagate import Knowledge, opening
from maze_game.solver.paint.rims import must_cross

FIRST_RESTART = 8  # failures
RESTART_GROWTH = 1.3  # above 1, so that some run is long enough to finish a proof
MENDING_STEPS_PER_NUMBER, LEARNING_STEPS = 16, 100  # in one turn of each search


def solve(level: Level | FlatLevel, guide: Sequence[Cell] = ()) -> Search[str | None]:
    """Winning moves, or None if there are none. A `guide` that nearly wins saves work."""
    board = Board(level)
    known = number_opening(board) if board.numbers else opening(board)
    if known is None:
        return None
    draft = board.edges_along([board.tile(cell) for cell in guide]) if guide else 0
    stroke = yield from find_stroke(cuts_for(board), known, draft)
    if stroke is None:
        return None
    yield
    return spell(board, stroke)


def spell(board: Board, stroke: Edges) -> str:
    """A stroke as the keys to press. A jump through a portal takes no key."""
    letters = {-board.stride: "U", board.stride: "D", -1: "L", 1: "R"}
    steps = pairwise(route(board, stroke))
    return "".join([letters[to - at] for at, to in steps if board.ties.get(at) != to])


def cuts_for(board: Board) -> Cuts:
    """An empty store of cuts, of the kind that this board needs."""
    return NumberCuts(board) if board.numbers else Cuts(board)


def find_stroke(cuts: Cuts, root: Knowledge, draft: Edges) -> Search[Edges | None]:
    """A winning stroke that agrees with `root`, starting from any draft of a cover."""
    if isinstance(cuts, NumberCuts):
        return _mend_and_learn(cuts, root, draft)
    return _mend(cuts, root, draft)


def _mend_and_learn(cuts: NumberCuts, root: Knowledge, draft: Edges) -> Search[Edges | None]:
    """Two searches take turns: mending is quick where there is room, and learning where not."""
    known = yield from cuts.settle(root)
    if known is None:
        return None
    if known.may == known.must:
        return known.must
    if must_cross(cuts.board, known.may, cuts.stretches.fixed_stops(known.ways)):
        return None
    if not fits_in_clauses(known):
        return (yield from _mend(cuts, known, draft))
    mending, learning = _mend(cuts, known, draft), learn_stroke(cuts.stretches, known)
    mending_steps = MENDING_STEPS_PER_NUMBER * len(cuts.board.numbers)
    while True:
        for search, steps in ((mending, mending_steps), (learning, LEARNING_STEPS)):
            try:
                for _ in range(steps):
                    yield next(search)
            except StopIteration as stop:
                stroke: Edges | None = stop.value
                return stroke


def _mend(cuts: Cuts, root: Knowledge, draft: Edges) -> Search[Edges | None]:
    """Find a cover, and while it is no win, take or shut a door of a cut that it misses."""
    board = cuts.board
    untried: list[tuple[Knowledge, Edges, Edges]] = []  # (parent, door to shut, cut)
    cut, failures, restarts = 0, 0, 0
    known: Knowledge | None = root
    cover = yield from cuts.draft(root, draft, restarts)
    while True:
        yield
        if known and known.may == known.must:
            return known.must
        repaired = (yield from find_cover(board, known.may, known.must, cover)) if known else None
        if known and repaired:
            cover, strays = merge_loops(board, known.may ^ known.must, repaired)
            if not cuts.learn(cover, strays):
                return cover
            if not untried:  # nothing is assumed here, so a restart can keep it all
                root = known
            cut, door = cuts.choose(known, cover)
            if cut & known.may != door:
                untried.append((known, door, cut))
            known = (yield from cuts.enforce(known, known.may, known.must | door)) if door else None
            continue

        if not untried:
            return None
        if cut:
            cuts.blame(cut)
        failures += 1
        if failures > FIRST_RESTART * RESTART_GROWTH**restarts and len(untried) > 1:
            untried.clear()
            cut, failures, restarts = 0, 0, restarts + 1
            if known := (yield from cuts.enforce(root, root.may, root.must)):
                cover = yield from cuts.draft(known, cover, restarts)
        else:
            parent, door, cut = untried.pop()
            known = yield from cuts.enforce(parent, parent.may ^ door, parent.must)
