"""Plain Paint boards, which have walls but no numbers or fences.

They are grown: a stroke is edited at random, and an edit stays only if deduction still solves the
board. So there is one solution at every moment, and tiles are added, not walled off.
"""

from math import ceil

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.grading import QUICK_GRADE, grade_of
from maze_game.modes.paint.making.mirrored import first_stroke, on_both_sides
from maze_game.modes.paint.making.stroke import Stroke, add_portal, reshape
from maze_game.modes.request import Made, Request
from maze_game.modes.symmetry import Mirror

LEAST_FLOOR_PERCENT = 70
AIMED_FLOOR_PERCENT = {1: 70, 2: 73, 3: 76, 4: 79, 5: 82}  # by grade
MOVES_PER_CHOICE = 5  # at most: a board with fewer forks is just a corridor
EDITS_PER_CELL, FEWEST_EDITS = 40, 1200  # before an attempt is given up
AIMING_SHARE = 1 / 4  # of the edits; after these, the least floor will do
SLOW_AIMING_BUDGET = 40_000_000  # edits times cells squared, above the quick grade
LARGE = 100  # cells, above which a board goes from the quick grade straight to grade 5
SHRINK_PERCENT = 25  # giving tiles up now and then gets the growth out of tight spots
PORTAL_PERCENT = 20  # of the edits, while a portal is wanted
GROWN_BEFORE_PORTALS = 2 / 3  # of the least floor


def is_scarce(request: Request) -> bool:
    """Whether few boards suit it: small, hard and symmetric, with nothing to mark the finish."""
    is_small = request.height * request.width <= LARGE
    return is_small and request.difficulty > 3 and request.symmetric and not request.flag


def plain_board(request: Request, mirror: Mirror, rng: SeededRandom) -> Search[Made | None]:
    """Grow a board of the requested grade. None if this attempt does not reach it."""
    cells = [(row, column) for row in range(request.height) for column in range(request.width)]
    area, grade = frozenset(cells), request.difficulty
    least = ceil(len(cells) * LEAST_FLOOR_PERCENT / 100)
    aim = max(least, len(cells) * AIMED_FLOOR_PERCENT[grade] // 100)
    edits = max(EDITS_PER_CELL * len(cells), FEWEST_EDITS)
    aiming_edits = int(edits * AIMING_SHARE)
    if grade > QUICK_GRADE:
        aiming_edits = min(aiming_edits, SLOW_AIMING_BUDGET // len(cells) ** 2)

    stroke = first_stroke(request, mirror, rng) if request.symmetric else _wander(cells, rng)
    if stroke is None:
        return None
    roams = is_scarce(request)  # it may shrink and get easier, as such boards lie far apart
    reached = 1
    tried: set[Stroke] = set()  # edits of this stroke
    for edit in range(edits):
        yield
        needs_portal = len(stroke.portals) < 2 * request.portals
        fits_portal = len(stroke.cells) > least * GROWN_BEFORE_PORTALS
        if needs_portal and fits_portal and rng.chance(PORTAL_PERCENT):
            edited = add_portal(stroke, rng)
        elif roams:
            edited = reshape(stroke, area, rng)
        else:
            edited = _mostly_grow(stroke, area, rng)
        if edited is None or edited in tried:
            continue
        tried.add(edited)
        if request.symmetric:
            edited = yield from on_both_sides(stroke, edited, request, mirror)
        if edited is None:
            continue
        # The costly techniques are needed only once the board is nearly full.
        size, level = len(edited.cells), edited.level(request)
        is_full = max(size, len(stroke.cells)) >= least
        most = grade if is_full or reached > QUICK_GRADE else min(grade, QUICK_GRADE)
        found = yield from grade_of(level, edited.cells, most)
        if found is None or (found < reached and not roams):
            continue
        if grade == 5 and QUICK_GRADE < found < grade and len(cells) > LARGE:
            continue  # room steps would pile up, and make every later check slow
        stroke, reached = edited, found
        tried.clear()
        wanted = aim if edit < aiming_edits else least
        is_grown = reached == grade and size >= wanted and not needs_portal
        if is_grown and stroke.is_winding and _has_choices(stroke):
            return stroke.as_solution_of(level)
    return None


def _mostly_grow(stroke: Stroke, area: frozenset[Cell], rng: SeededRandom) -> Stroke | None:
    """One random edit, seldom one that shortens the stroke."""
    edited = reshape(stroke, area, rng)
    is_shorter = edited and len(edited.cells) < len(stroke.cells)
    return None if is_shorter and not rng.chance(SHRINK_PERCENT) else edited


def _wander(cells: list[Cell], rng: SeededRandom) -> Stroke:
    """A long corridor that never touches itself, so that it plainly has one solution."""
    first, area = rng.choice(cells), set(cells)
    trail, on_trail, tried = [first], {first}, {first}
    longest: tuple[Cell, ...] = (first,)
    while trail:
        onward = [
            near
            for near in grid.neighbours(trail[-1])
            if near in area
            and near not in tried
            and len(on_trail.intersection(grid.neighbours(near))) == 1
        ]
        if onward:
            trail.append(rng.choice(onward))
            tried.add(trail[-1])
            on_trail.add(trail[-1])
        else:
            if len(trail) > len(longest):
                longest = tuple(trail)
            on_trail.remove(trail.pop())
    return Stroke(longest)


def _has_choices(stroke: Stroke) -> bool:
    """Whether the player often has more than one tile to step on."""
    unpainted = set(stroke.cells)
    forks = 0
    for cell in stroke.cells:
        unpainted.remove(cell)
        forks += len(unpainted.intersection(grid.neighbours(cell))) > 1
    return forks * MOVES_PER_CHOICE >= len(stroke.cells) - 1
