"""Paint levels are grown: a stroke is edited at random, and an edit stays only if deduction still
solves the board. So there is one solution at every moment, and tiles are added, not walled off.
"""

from collections.abc import Iterable

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level, Mark, filled
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.grading import GRADE_TECHNIQUES, Assessment, assess
from maze_game.modes.paint.reshape import Stroke, add_portal, reshape
from maze_game.modes.request import Made, Request
from maze_game.solver.paint.count import has_rival

LEAST_FLOOR_PERCENT = 70
AIMED_FLOOR_PERCENT = {1: 70, 2: 73, 3: 76, 4: 79, 5: 82}
MOVES_PER_CHOICE = 5  # at most: a board with fewer forks is just a corridor
EDITS_PER_CELL = 40
SHRINK_PERCENT = 25  # giving tiles up now and then gets the growth out of tight spots


def make_paint(
    request: Request, rng: SeededRandom, area: Iterable[Cell] = (), fill: int = 0
) -> Search[Made | None]:
    """One attempt. A picture gives its shape as `area`, and the percent to aim for as `fill`."""
    cells = sorted(area) or [(r, c) for r in range(request.height) for c in range(request.width)]
    room = frozenset(cells)
    grade = request.difficulty
    least = -(-len(cells) * LEAST_FLOOR_PERCENT // 100)
    aim = max(least, len(cells) * (fill or AIMED_FLOOR_PERCENT[grade]) // 100)
    edits = EDITS_PER_CELL * max(len(cells), 30)

    stroke, reached = _wander(rng.choice(cells), room, rng), 1
    for edit in range(edits):
        yield
        needs_portal = len(stroke.portals) < 2 * request.portals
        if needs_portal and len(stroke.cells) > least * 2 // 3 and rng.chance(20):
            edited = add_portal(stroke, rng)
        else:
            edited = reshape(stroke, room, rng)
        if edited is None:
            continue
        size = len(edited.cells)
        if size < len(stroke.cells) and not rng.chance(SHRINK_PERCENT):
            continue
        # The costly techniques are needed only once the board is nearly full.
        is_roomy = max(size, len(stroke.cells)) >= least or reached > 2
        level = _level(edited, request)
        found = yield from _assess(level, edited, grade if is_roomy else min(grade, 2))
        if found is None or not reached <= found.grade <= grade:
            continue
        stroke, reached = edited, found.grade
        wanted = aim if fill or edit < edits // 4 else least
        if reached == grade and size >= wanted and not needs_portal and _has_choices(stroke):
            moves = _moves(stroke)
            return Made(level, moves, len(moves))
    return None


def _assess(level: Level, stroke: Stroke, grade: int) -> Search[Assessment | None]:
    # Deduction is slow to give up, and the exact solver quick to find a second solution.
    if grade > 2 and (yield from has_rival(level, stroke.cells)):
        return None
    return (yield from assess(level, GRADE_TECHNIQUES[grade]))


def _wander(first: Cell, room: frozenset[Cell], rng: SeededRandom) -> Stroke:
    """A long corridor that never touches itself, so that it plainly has one solution."""
    trail, on_trail, tried = [first], {first}, {first}
    longest: tuple[Cell, ...] = (first,)
    while trail:
        onward = [
            near
            for near in grid.neighbours(trail[-1])
            if near in room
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


def _level(stroke: Stroke, request: Request) -> Level:
    marks = [Mark(cell, "portal", place // 2 + 1) for place, cell in enumerate(stroke.portals)]
    marks.append(Mark(stroke.cells[0], "start"))
    if request.flag:
        marks.append(Mark(stroke.cells[-1], "goal"))
    solid = filled(request.mode, request.height, request.width, WALL)
    return solid.with_tiles(stroke.cells, FLOOR).with_marks(marks)


def _moves(stroke: Stroke) -> tuple[str, ...]:
    steps = map(grid.direction_between, stroke.cells, stroke.cells[1:])
    return tuple(filter(None, steps))


def _has_choices(stroke: Stroke) -> bool:
    unpainted = set(stroke.cells)
    forks = 0
    for cell in stroke.cells:
        unpainted.remove(cell)
        forks += len(unpainted.intersection(grid.neighbours(cell))) > 1
    return forks * MOVES_PER_CHOICE >= len(stroke.cells) - 1
