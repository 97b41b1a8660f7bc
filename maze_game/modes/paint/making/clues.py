"""The few numbers and fences with which deduction finds a given stroke, at a given grade.

Clues are drawn at random from the places where easy deduction is stuck.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from math import dist

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FIRST_NUMBER, Level, Mark, fence
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.choosing import Offer, add_best, drop_needless
from maze_game.modes.paint.making.grading import GRADE_TECHNIQUES, QUICK_GRADE, grade_of
from maze_game.modes.paint.making.symmetry import NO_MIRROR, Mirror
from maze_game.solver.deduction.deduce import deduce
from maze_game.solver.paint.board import Board

OFFERS_PER_ROUND = 4
PLACES_PER_CLUE = 40  # an offer holds one clue more for each so many useful places
SLOW_CHECK_BUDGET = 500_000  # checks above the quick grade, times the tiles squared

Clue = frozenset[Mark]  # marks that come and go together, such as twins; numbers have no value yet
ClueOffer = Offer[Clue, set[Mark]]  # it knows the marks that could stand where deduction is stuck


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
    possible = _possible_clues(level, stroke, kinds, mirror)
    if not (yield from grade_of(_with_clues(level, stroke, possible), stroke, grade)):
        return None
    quick = min(grade, QUICK_GRADE)

    def offer(clues: list[Clue], more: list[Clue]) -> Search[ClueOffer]:
        stuck = yield from _where_stuck(_with_clues(level, stroke, clues + more), quick)
        return Offer(more, stuck, len(stuck))

    def offers_after(clues: list[Clue], stuck: set[Mark]) -> Search[list[ClueOffer]]:
        taken = set(clues)
        spare = [clue for clue in possible if clue not in taken]
        if not stuck or not spare:
            return []
        useful = [clue for clue in spare if not stuck.isdisjoint(clue)] or spare
        offers = []
        for _ in range(OFFERS_PER_ROUND):
            drawn = [rng.choice(useful) for _ in range(1 + len(useful) // PLACES_PER_CLUE)]
            offers.append((yield from offer(clues, list(dict.fromkeys(drawn)))))
        return offers

    clues = (yield from add_best((yield from offer([], [])), offers_after)) or []
    for most in sorted({quick, grade}):
        clues = yield from _needed_at(most, level, stroke, clues)
    return _with_clues(level, stroke, clues)


def _with_clues(level: Level, stroke: Sequence[Cell], clues: Iterable[Clue]) -> Level:
    """The level with these clues beside its own, and all the numbers counted along the stroke."""
    level = level.with_marks(mark for clue in clues for mark in clue)
    numbered = set(level.cells("number"))
    in_order = [cell for cell in stroke if cell in numbered]
    numbers = [Mark(cell, "number", shown) for shown, cell in enumerate(in_order, FIRST_NUMBER)]
    return level.without("number").with_marks(numbers)


def _needed_at(
    grade: int, level: Level, stroke: Sequence[Cell], clues: list[Clue]
) -> Search[list[Clue]]:
    """The clues that a grade cannot do without.

    If they are too many to check, only the part of the board round the finish is made hard.
    """
    checks_left = SLOW_CHECK_BUDGET // len(stroke) ** 2 if grade > QUICK_GRADE else len(clues)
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


def _where_stuck(level: Level, grade: int) -> Search[set[Mark]]:
    """The numbers and fences that could stand where deduction leaves something undecided."""
    yield
    board = Board(level)
    deduction = yield from deduce(board, GRADE_TECHNIQUES[grade])
    undecided = deduction.undecided if deduction else board.edges
    yield
    fences = {fence(*link) for link in board.links(undecided)}
    return fences | _numbers_on(board.cells(board.touched(undecided)))


def _possible_clues(
    level: Level, stroke: Sequence[Cell], kinds: Collection[str], mirror: Mirror
) -> list[Clue]:
    """Every number and fence that the stroke allows, each together with its twin."""
    floor, twin = set(stroke), mirror.twin
    clues: list[Clue] = []
    if "number" in kinds:
        bare = floor.difference(mark.cell for mark in level.without("fence", "colour").marks)
        for cell in stroke:
            if cell <= twin(cell) and cell in bare and twin(cell) in bare:
                clues.append(_numbers_on([cell, twin(cell)]))
    if "fence" in kinds:
        unused = {(cell, grid.step(cell, side)) for cell in stroke for side in "RD"}
        unused -= {grid.pair(*step) for step in pairwise(stroke)}
        for link in sorted(unused):
            twin_link = grid.pair(*map(twin, link))
            if link[1] in floor and link <= twin_link and twin_link in unused:
                clues.append(Clue({fence(*link), fence(*twin_link)}))
    return clues


def _numbers_on(cells: Iterable[Cell]) -> Clue:
    return Clue(Mark(cell, "number") for cell in cells)
