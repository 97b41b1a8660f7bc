"""A Paint level's grade, computed from the techniques it needs and how often."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.search import Search
from maze_game.solver.deduction.arms import Arms
from maze_game.solver.deduction.deduce import deduce
from maze_game.solver.deduction.techniques import TECHNIQUES, Puzzle, TechniqueName
from maze_game.solver.paint.board import Board, Edges
from maze_game.solver.paint.count import some_strokes
from maze_game.solver.paint.propagate import Knowledge, join_runs, two_edges_each, untouched_ends

ROOM_TECHNIQUES: tuple[TechniqueName, ...] = ("bottleneck", "colours", "leave_room")
GRADE_TECHNIQUES: dict[int, tuple[TechniqueName, ...]] = {
    1: ("order",),
    2: ("order", "early_loop"),
    3: ("order", "early_loop", *ROOM_TECHNIQUES),
    4: ("order", "early_loop", *ROOM_TECHNIQUES),
    5: tuple(TECHNIQUES),
}
ROOM_STEPS_FOR_GRADE_4 = 2
QUICK_GRADE = 2  # above it, deduction is slow to give up
MOST_DOUBT = 300  # edges left to the slower grades
RIVAL_STEPS = 100  # how long the exact solver may look for a second solution


class Assessment(NamedTuple):
    """How often deduction used each technique to solve a level."""

    uses: Counter[TechniqueName]

    @property
    def grade(self) -> int:
        if self.uses["what_if"]:
            return 5
        if room_steps := sum(self.uses[technique] for technique in ROOM_TECHNIQUES):
            return 4 if room_steps >= ROOM_STEPS_FOR_GRADE_4 else 3
        return 2 if self.uses["early_loop"] else 1


def assess(
    level: Level, allowed: Collection[TechniqueName] = tuple(TECHNIQUES)
) -> Search[Assessment | None]:
    """None unless these techniques solve the board, which also proves its solution unique."""
    deduction = yield from deduce(Board(level), allowed)
    if deduction is None or deduction.undecided:
        return None
    return Assessment(deduction.uses)


def grade_of(level: Level, stroke: Sequence[Cell], most: int) -> Search[int | None]:
    """The grade of a level that `stroke` wins. None if it is above `most`, or has none.

    It is also None if the quick grades leave so much undecided that finding out would be slow.
    """
    puzzle = Puzzle(Board(level))
    known = yield from settle(puzzle, min(most, QUICK_GRADE))
    if known.may == known.must:
        easiest = known if most == 1 else (yield from settle(puzzle, 1))
        return 1 if easiest.may == easiest.must else 2
    if most <= QUICK_GRADE or doubt(known) > MOST_DOUBT:
        return None
    return (yield from _slow_grade(puzzle, known, stroke, most))


def _slow_grade(
    puzzle: Puzzle, known: Knowledge, stroke: Sequence[Cell], most: int
) -> Search[int | None]:
    """The grade of a level on which the quick grades are stuck at `known`."""
    puzzle.forget_passed_numbers(known.must)
    if (yield from _has_obvious_rival(puzzle.board, known, stroke)):
        return None
    uses: Counter[TechniqueName] = Counter()
    names = list(GRADE_TECHNIQUES[most][len(GRADE_TECHNIQUES[QUICK_GRADE]) :])
    while known.may != known.must:
        for name in names:
            if step := (yield from TECHNIQUES[name](puzzle, known)):
                break
        uses[name] += 1
        if not step or Assessment(uses).grade > most:
            return None
        # After the first step, the order of the room techniques cannot change the grade.
        if name in ROOM_TECHNIQUES:
            names.sort(key=lambda other: other != name)
        known = yield from settle(puzzle, QUICK_GRADE, known, step.on, step.off)
        puzzle.forget_passed_numbers(known.must)
    return Assessment(uses).grade


def doubt(known: Knowledge) -> int:
    """The number of undecided edges."""
    return (known.may ^ known.must).bit_count()


def settle(
    puzzle: Puzzle, grade: int, known: Knowledge | None = None, on: Edges = 0, off: Edges = 0
) -> Search[Knowledge]:
    """All that grade 1 or 2 adds to what is `known` of a board that has a solution.

    Deduction gets just as far, but slowly, as it counts its steps.
    """
    board = puzzle.board
    known = known or Knowledge(board.edges, 0, untouched_ends(board))
    may, must = known.may & board.edges & ~off, known.must | on
    far_end, joined = known.far_end.copy(), known.must
    arms = None
    while True:
        yield
        settled = two_edges_each(board, may, must)
        assert settled  # the solution is never ruled out
        may, must = settled
        closing = (join_runs(board, far_end, must ^ joined, must) or 0) & (may ^ must)
        ruled_out = closing if grade > 1 else 0
        if board.numbers and not ruled_out:
            arms = Arms(puzzle.stretches, must, arms)
            ruled_out = arms.skipping(may)
        if not ruled_out:
            return Knowledge(may, must, far_end)
        may, joined = may ^ ruled_out, must


def _has_obvious_rival(board: Board, known: Knowledge, stroke: Sequence[Cell]) -> Search[bool]:
    """Whether a short search finds a second solution, which is quicker than failing to deduce."""
    draft = board.edges_along([board.tile(cell) for cell in stroke])
    search = some_strokes(board, 2, draft, using=known.must, avoiding=board.edges ^ known.may)
    try:
        for _ in range(RIVAL_STEPS):
            yield next(search)
    except StopIteration as stop:
        return len(stop.value) > 1
    return False
