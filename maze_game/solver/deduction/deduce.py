"""Apply the easiest technique that gets anywhere, again and again."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from maze_game.core.search import Search
from maze_game.solver.deduction.arms import check_numbers
from maze_game.solver.deduction.techniques import TECHNIQUES, Decided, Puzzle, TechniqueName
from maze_game.solver.paint.board import Board, Edges
from maze_game.solver.paint.propagate import Knowledge, join_runs, two_edges_each, untouched_ends


class Deduction(NamedTuple):
    """How far reasoning got, and what it took."""

    uses: Counter[TechniqueName]  # of each technique
    must: Edges
    undecided: Edges


def deduce(
    board: Board, allowed: Collection[TechniqueName] = tuple(TECHNIQUES)
) -> Search[Deduction | None]:
    """Reason until stuck or done. None means a contradiction.

    "Two ways out" and "a dead end is the finish" are one rule here, since ending on a tile counts
    as a way out of it. They run between the steps and are not counted among them.
    """
    uses: Counter[TechniqueName] = Counter()
    far_end, puzzle = untouched_ends(board), Puzzle(board)
    may, must, joined = board.edges, 0, 0
    while settled := two_edges_each(board, may, must):
        may, must = settled
        if join_runs(board, far_end, must ^ joined, must) is None:
            break
        joined = must
        found = None
        if may != must:
            found = yield from _easiest_step(puzzle, Knowledge(may, must, far_end), allowed)
        if found is None:
            if board.numbers and check_numbers(puzzle.stretches, may, must) is None:
                break
            return Deduction(uses, must, may ^ must)
        technique, step = found
        if step.off & must:
            break
        uses[technique] += 1
        may, must = may & ~step.off, must | step.on
    return None


def _easiest_step(
    puzzle: Puzzle, known: Knowledge, allowed: Collection[TechniqueName]
) -> Search[tuple[TechniqueName, Decided] | None]:
    for name, technique in TECHNIQUES.items():
        if name in allowed and (step := (yield from technique(puzzle, known))):
            return name, step
    return None
