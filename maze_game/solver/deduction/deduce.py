"""Apply the easiest technique that gets anywhere, again and again."""

from collections.abc import Collection
from typing import NamedTuple

from maze_game.core.search import Search
from maze_game.solver.deduction.techniques import TECHNIQUES, Step
from maze_game.solver.paint.board import Board, Edges
from maze_game.solver.paint.propagate import Knowledge, join_runs, two_edges_each, untouched_ends


class Deduction(NamedTuple):
    steps: list[tuple[Step, Edges]]  # each with the edges that were certain before it
    must: Edges
    undecided: Edges


def deduce(
    board: Board, allowed: Collection[str] = tuple(TECHNIQUES), until: Edges = 0
) -> Search[Deduction | None]:
    """Reason until stuck, done, or sure of an edge in `until`. None means a contradiction.

    "Two ways out" and "a dead end is the finish" are one rule here, since ending on a tile counts
    as a way out of it. They run between the steps and are not listed among them.
    """
    steps: list[tuple[Step, Edges]] = []
    far_end = untouched_ends(board)
    may, must, joined = board.edges, 0, 0
    while settled := two_edges_each(board, may, must):
        may, must = settled
        if join_runs(board, far_end, must ^ joined, must) is None:
            break
        joined = must
        step = None
        if may != must and not must & until:
            step = yield from _easiest_step(board, Knowledge(may, must, far_end), allowed)
        if step is None:
            return Deduction(steps, must, may ^ must)
        steps.append((step, must))
        may, must = may & ~step.off, must | step.on
    return None


def _easiest_step(board: Board, known: Knowledge, allowed: Collection[str]) -> Search[Step | None]:
    for name, technique in TECHNIQUES.items():
        if name in allowed and (step := (yield from technique(board, known))):
            return step
    return None
