"""Paint levels. With numbers or fences, an open board gets the clues that force a random stroke.

Plain boards are grown: a stroke is edited at random, and an edit stays only if deduction still
solves the board. So there is one solution at every moment, and tiles are added, not walled off.
"""

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.clues import QUICK_GRADE, force_stroke, grade_of
from maze_game.modes.paint.making.mirrored import first_stroke, on_both_sides
from maze_game.modes.paint.making.reshape import Stroke, add_portal, reshape
from maze_game.modes.paint.making.stir import WINDING, stir, to_and_fro
from maze_game.modes.paint.making.symmetry import NO_MIRROR, Mirror, mirrors
from maze_game.modes.request import Made, Request

LEAST_FLOOR_PERCENT = 70
AIMED_FLOOR_PERCENT = {1: 70, 2: 73, 3: 76, 4: 79, 5: 82}
MOVES_PER_CHOICE = 5  # at most: a board with fewer forks is just a corridor
EDITS_PER_CELL = 40
SHRINK_PERCENT = 25  # giving tiles up now and then gets the growth out of tight spots
PATIENCE = 2_000_000  # edits times cells; after that, a hard board makes do with the least floor
NUMBERED_BENDS = {1: WINDING, 2: WINDING, 3: 60, 4: 40, 5: 30}  # straighter leaves fewer numbers
OPEN_BOARDS_PER_ATTEMPT = 10  # each is quick, and many come out too easy


def make_paint(request: Request, rng: SeededRandom) -> Search[Made | None]:
    """One attempt."""
    if not (request.numbers or request.fences):
        return (yield from _plain_board(request, rng))
    for _ in range(OPEN_BOARDS_PER_ATTEMPT):
        if made := (yield from _open_board(request, rng)):
            return made
    return None


def _open_board(request: Request, rng: SeededRandom) -> Search[Made | None]:
    mirror = _some_mirror(request, rng)
    # A fence's twin must not cut the stroke either, so with no numbers few fences would be left.
    halves = NO_MIRROR if request.numbers else mirror
    cells = to_and_fro(request.height, request.width, halves)
    if cells is None:
        return None
    bends = NUMBERED_BENDS[request.difficulty] if request.numbers else WINDING
    stroke = Stroke(tuple((yield from stir(cells, rng, bends, halves))))
    for _ in stroke.cells:
        if len(stroke.portals) < 2 * request.portals:
            stroke = add_portal(stroke, rng) or stroke
    if len(stroke.portals) < 2 * request.portals:
        return None
    grade, kinds = request.difficulty, request.clues
    level = yield from force_stroke(stroke.level(request), stroke.cells, grade, rng, kinds, mirror)
    if level is None or not all(map(level.marked, kinds)):
        return None
    is_hard_enough = (yield from grade_of(level, stroke.cells, grade)) == grade
    return stroke.solving(level) if is_hard_enough else None


def _plain_board(request: Request, rng: SeededRandom) -> Search[Made | None]:
    cells = [(row, column) for row in range(request.height) for column in range(request.width)]
    room, grade, mirror = frozenset(cells), request.difficulty, _some_mirror(request, rng)
    least = -(-len(cells) * LEAST_FLOOR_PERCENT // 100)
    aim = max(least, len(cells) * AIMED_FLOOR_PERCENT[grade] // 100)
    edits = EDITS_PER_CELL * max(len(cells), 30)
    patience = min(edits // 4, PATIENCE // len(cells) if grade > QUICK_GRADE else edits)

    stroke = first_stroke(request, mirror, rng) if request.symmetric else _wander(cells, rng)
    if stroke is None:
        return None
    reached = 1
    for edit in range(edits):
        yield
        needs_portal = len(stroke.portals) < 2 * request.portals
        if needs_portal and len(stroke.cells) > least * 2 // 3 and rng.chance(20):
            edited = add_portal(stroke, rng)
        else:
            edited = _reshape(stroke, room, rng)
        if edited and request.symmetric:
            edited = yield from on_both_sides(stroke, edited, request, mirror)
        if edited is None:
            continue
        # The costly techniques are needed only once the board is nearly full.
        size, level = len(edited.cells), edited.level(request)
        is_roomy = max(size, len(stroke.cells)) >= least or reached > QUICK_GRADE
        most = grade if is_roomy else min(grade, QUICK_GRADE)
        found = yield from grade_of(level, edited.cells, most)
        if found is None or found < reached:
            continue
        stroke, reached = edited, found
        wanted = aim if edit < patience else least
        if reached == grade and size >= wanted and not needs_portal and _has_choices(stroke):
            return stroke.solving(level)
    return None


def _some_mirror(request: Request, rng: SeededRandom) -> Mirror:
    return rng.choice(mirrors(request.height, request.width)) if request.symmetric else NO_MIRROR


def _reshape(stroke: Stroke, room: frozenset[Cell], rng: SeededRandom) -> Stroke | None:
    edited = reshape(stroke, room, rng)
    is_shorter = edited and len(edited.cells) < len(stroke.cells)
    return None if is_shorter and not rng.chance(SHRINK_PERCENT) else edited


def _wander(cells: list[Cell], rng: SeededRandom) -> Stroke:
    """A long corridor that never touches itself, so that it plainly has one solution."""
    first, room = rng.choice(cells), set(cells)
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


def _has_choices(stroke: Stroke) -> bool:
    unpainted = set(stroke.cells)
    forks = 0
    for cell in stroke.cells:
        unpainted.remove(cell)
        forks += len(unpainted.intersection(grid.neighbours(cell))) > 1
    return forks * MOVES_PER_CHOICE >= len(stroke.cells) - 1
