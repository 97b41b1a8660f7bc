"""Numbers and fences that make one stroke the only solution.

Clues are added where easy deduction is stuck, until it solves the board. Then every clue goes
that the wanted grade can do without.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from math import dist

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FIRST_NUMBER, Level, Mark, fence
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.grading import GRADE_TECHNIQUES, assess
from maze_game.modes.paint.making.symmetry import NO_MIRROR, Mirror
from maze_game.solver.deduction.deduce import deduce
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import has_rival

QUICK_GRADE = 2  # above it, deduction is slow to give up
RIVAL_STEPS = 100
DRAWS_WEIGHED = 4  # a round
PLACES_PER_CLUE = 40  # while this many are open, a round adds one clue more
PATIENCE = 500_000  # checks above the quick grade, times tiles squared

Clue = frozenset[Mark]  # a number with no value yet, or a fence; and its twin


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
    level = _with_clues(level, stroke, _twins_of_the_ends(level, kinds, mirror))
    if level.portals.keys() & level.cells("number"):  # the twin of an end is a portal
        return None
    spare = _possible_clues(level, stroke, kinds, mirror)
    clues: list[Clue] = []
    quick = min(grade, QUICK_GRADE)
    if not (yield from grade_of(_with_clues(level, stroke, spare), stroke, grade)):
        return None
    stuck = yield from _stuck_on(level, quick)
    while stuck and spare:
        useful = [clue for clue in spare if not stuck.isdisjoint(clue)] or spare
        draws = []
        for _ in range(DRAWS_WEIGHED):
            drawn = [rng.choice(useful) for _ in range(1 + len(useful) // PLACES_PER_CLUE)]
            left = yield from _stuck_on(_with_clues(level, stroke, clues + drawn), quick)
            draws.append((left, drawn))
        stuck, drawn = min(draws, key=lambda draw: len(draw[0]))
        clues += dict.fromkeys(drawn)
        spare = [clue for clue in spare if clue not in drawn]
    for most in sorted({quick, grade}):
        clues = yield from _needed(level, stroke, clues, most)
    return _with_clues(level, stroke, clues)


def grade_of(level: Level, stroke: Sequence[Cell], most: int) -> Search[int | None]:
    """The grade of a level that `stroke` wins. None if it is above `most`, or has none."""
    yield
    if most > QUICK_GRADE and (yield from _has_obvious_rival(level, stroke)):
        return None
    found = yield from assess(level, GRADE_TECHNIQUES[most])
    return found.grade if found and found.grade <= most else None


def _needed(
    level: Level, stroke: Sequence[Cell], clues: list[Clue], most: int
) -> Search[list[Clue]]:
    """Drop each clue in turn. With too many to check, only one part of the board is made hard."""
    checks = PATIENCE // len(stroke) ** 2 if most > QUICK_GRADE else len(clues)
    if checks < len(clues):
        clues = sorted(clues, key=lambda clue: min(dist(mark.cell, stroke[-1]) for mark in clue))
    reached = 0
    for tried, clue in enumerate(clues.copy()):
        if reached == most and tried >= checks:
            break
        fewer = [other for other in clues if other != clue]
        if found := (yield from grade_of(_with_clues(level, stroke, fewer), stroke, most)):
            clues, reached = fewer, found
    return clues


def _has_obvious_rival(level: Level, stroke: Sequence[Cell]) -> Search[bool]:
    """The exact solver is nearly always quicker to find a second solution, but can take ages."""
    search = has_rival(level, stroke)
    try:
        for _ in range(RIVAL_STEPS):
            yield next(search)
    except StopIteration as stop:
        return bool(stop.value)
    return False


def _stuck_on(level: Level, grade: int) -> Search[set[Mark]]:
    """The clues that could stand where deduction leaves something open."""
    yield
    board = Board(level)
    deduction = yield from deduce(board, GRADE_TECHNIQUES[grade])
    undecided = deduction.undecided if deduction else board.edges
    yield
    numbers = {Mark(cell, "number") for cell in board.cells(board.touched(undecided))}
    return numbers.union(fence(*link) for link in board.links(undecided))


def _possible_clues(
    level: Level, stroke: Sequence[Cell], kinds: Collection[str], mirror: Mirror
) -> list[Clue]:
    floor, twin = set(stroke), mirror.twin
    clues: list[Clue] = []
    if "number" in kinds:
        bare = floor.difference(*map(level.cells, ("start", "goal", "portal", "number")))
        places = [cell for cell in stroke if cell <= twin(cell) and {cell, twin(cell)} <= bare]
        clues += [Clue({Mark(cell, "number"), Mark(twin(cell), "number")}) for cell in places]
    if "fence" in kinds:
        links = {(cell, grid.step(cell, side)) for cell in stroke for side in "RD"}
        links -= {grid.pair(*step) for step in pairwise(stroke)}
        for link in sorted(links):
            other = grid.pair(*map(twin, link))
            if link[1] in floor and link <= other and other in links:
                clues.append(Clue({fence(*link), fence(*other)}))
    return clues


def _twins_of_the_ends(level: Level, kinds: Collection[str], mirror: Mirror) -> list[Clue]:
    """The start and the flag are shown as numbers, so their twins are numbered too."""
    ends = {level.start, *level.cells("goal")}
    twins = mirror.with_twins(ends) - ends if "number" in kinds else ()
    return [Clue(Mark(cell, "number") for cell in twins)]


def _with_clues(level: Level, stroke: Sequence[Cell], clues: Iterable[Clue]) -> Level:
    level = level.with_marks(mark for clue in clues for mark in clue)
    in_order = filter(set(level.cells("number")).__contains__, stroke)
    numbers = (Mark(cell, "number", shown) for shown, cell in enumerate(in_order, FIRST_NUMBER))
    return level.without("number").with_marks(numbers)
