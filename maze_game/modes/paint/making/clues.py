"""The few numbers and fences with which deduction finds a given stroke, at a given grade.

Clues are drawn at random from the places where easy deduction is stuck.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import starmap
from math import dist

from maze_game.core.grid import Cell
from maze_game.core.level import FIRST_NUMBER, Level, Mark, fence
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.choosing import Offer, add_best, drop_needless
from maze_game.modes.paint.making.figures import spare_fences
from maze_game.modes.paint.making.grading import QUICK_GRADE, doubt, grade_of, settle
from maze_game.modes.symmetry import NO_MIRROR, Mirror
from maze_game.solver.deduction.techniques import Puzzle
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.propagate import Knowledge

OFFERS_PER_ROUND = 4
PLACES_PER_CLUE = 40  # an offer holds one clue more for each so many useful places
SLOW_CHECK_BUDGET = 500_000  # checks above the quick grade, times the tiles squared

Clue = frozenset[Mark]  # marks that come and go together, such as twins; numbers have no value yet
ClueOffer = Offer[Clue, Knowledge]


def force_stroke(
    level: Level,
    stroke: Sequence[Cell],
    grade: int,
    rng: SeededRandom,
    kinds: Collection[str] = ("number", "fence"),
    mirror: Mirror = NO_MIRROR,
) -> Search[Level | None]:
    """The level with clues added, so that deduction finds `stroke` at `grade` or below.

    The stroke must win the level, whose own clues stay. None if these kinds of clue are too weak.
    """
    # The start and the flag are shown as numbers, so their twins are numbered too.
    ends = {level.start, *level.cells("goal")}
    twins = mirror.with_twins(ends) - ends if "number" in kinds else set()
    if not twins.isdisjoint(level.portals):
        return None
    level = _with_clues(level, stroke, [_numbers_on(twins)])
    possible = _possible_numbers(level, stroke, mirror) if "number" in kinds else []
    if "fence" in kinds:
        possible += [Clue(starmap(fence, both)) for both in spare_fences(level, stroke, mirror)]
    if not (yield from grade_of(_with_clues(level, stroke, possible), stroke, grade)):
        return None
    quick = min(grade, QUICK_GRADE)

    def offer(clues: list[Clue], more: list[Clue], known: Knowledge | None) -> Search[ClueOffer]:
        puzzle = Puzzle(Board(_with_clues(level, stroke, clues + more)))
        known = yield from settle(puzzle, quick, known)
        return Offer(more, known, doubt(known))

    def offers_after(clues: list[Clue], known: Knowledge) -> Search[list[ClueOffer]]:
        taken = set(clues)
        spare = [clue for clue in possible if clue not in taken]
        if known.may == known.must or not spare:
            return []
        stuck = _where_stuck(Board(level), known)
        useful = [clue for clue in spare if not stuck.isdisjoint(clue)] or spare
        offers = []
        for _ in range(OFFERS_PER_ROUND):
            drawn = [rng.choice(useful) for _ in range(1 + len(useful) // PLACES_PER_CLUE)]
            offers.append((yield from offer(clues, list(dict.fromkeys(drawn)), known)))
        return offers

    clues = (yield from add_best((yield from offer([], [], None)), offers_after)) or []
    checks = SLOW_CHECK_BUDGET // len(stroke) ** 2
    if grade == 3 and "number" in kinds and checks < len(clues):
        # Once the quick grade has pared so many numbers, one room step seldom replaces another.
        checks = len(clues)
    else:
        clues = yield from _needed_at(quick, level, stroke, clues, len(clues))
    if grade > quick:
        clues = yield from _needed_at(grade, level, stroke, clues, checks)
    return _with_clues(level, stroke, clues)


def _with_clues(level: Level, stroke: Sequence[Cell], clues: Iterable[Clue]) -> Level:
    """The level with these clues beside its own, and all the numbers counted along the stroke."""
    level = level.with_marks(mark for clue in clues for mark in clue)
    numbered = set(level.cells("number"))
    in_order = [cell for cell in stroke if cell in numbered]
    numbers = [Mark(cell, "number", shown) for shown, cell in enumerate(in_order, FIRST_NUMBER)]
    return level.without("number").with_marks(numbers)


def _needed_at(
    grade: int, level: Level, stroke: Sequence[Cell], clues: list[Clue], checks_left: int
) -> Search[list[Clue]]:
    """The clues that a grade cannot do without.

    If they are too many to check, only the part of the board round the finish is made hard.
    """
    if checks_left < len(clues):
        clues = sorted(clues, key=lambda clue: min(dist(mark.cell, stroke[-1]) for mark in clue))
    reached = 0

    def are_enough(fewer: list[Clue]) -> Search[bool]:
        nonlocal checks_left, reached
        if reached == grade and checks_left <= 0:
            return False
        checks_left -= 1
        found = yield from grade_of(_with_clues(level, stroke, fewer), stroke, grade)
        reached = found or reached
        return found is not None

    return (yield from drop_needless(clues, are_enough))


def _where_stuck(board: Board, known: Knowledge) -> set[Mark]:
    """The numbers and fences that could stand where something is undecided."""
    undecided = known.may ^ known.must
    fences = {fence(*link) for link in board.links(undecided)}
    return fences | _numbers_on(board.cells(board.touched(undecided)))


def _possible_numbers(level: Level, stroke: Sequence[Cell], mirror: Mirror) -> list[Clue]:
    """Every tile that can take a number, together with its twin."""
    bare = set(stroke).difference(mark.cell for mark in level.without("fence", "colour").marks)
    twins = ((cell, mirror.twin(cell)) for cell in stroke)
    return [_numbers_on(both) for both in twins if both[0] <= both[1] and bare.issuperset(both)]


def _numbers_on(cells: Iterable[Cell]) -> Clue:
    return Clue(Mark(cell, "number") for cell in cells)
