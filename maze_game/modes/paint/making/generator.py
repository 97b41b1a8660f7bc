"""Paint levels. With numbers or fences, an open board gets the clues that force a random stroke."""

from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.clues import force_stroke
from maze_game.modes.paint.making.grading import grade_of
from maze_game.modes.paint.making.plain import plain_board
from maze_game.modes.paint.making.stir import WINDING, stir, zigzag
from maze_game.modes.paint.making.stroke import Stroke, add_portal
from maze_game.modes.paint.making.symmetry import NO_MIRROR, Mirror, mirrors
from maze_game.modes.request import Made, Request

# By grade. A straighter stroke leaves fewer numbers.
NUMBERED_BEND_PERCENT = {1: WINDING, 2: WINDING, 3: 60, 4: 40, 5: 30}
OPEN_BOARDS_PER_ATTEMPT = 10  # each is quick, and many come out too easy


def make_paint(request: Request, rng: SeededRandom) -> Search[Made | None]:
    """One attempt at the requested level. None if it fails."""
    if not request.clues:
        return (yield from plain_board(request, _some_mirror(request, rng), rng))
    for _ in range(OPEN_BOARDS_PER_ATTEMPT):
        if made := (yield from _open_board(request, _some_mirror(request, rng), rng)):
            return made
    return None


def _some_mirror(request: Request, rng: SeededRandom) -> Mirror:
    return rng.choice(mirrors(request.height, request.width)) if request.symmetric else NO_MIRROR


def _open_board(request: Request, mirror: Mirror, rng: SeededRandom) -> Search[Made | None]:
    """A board with no walls. None unless it has the requested grade and every kind of clue."""
    stroke = yield from _random_stroke(request, mirror, rng)
    if stroke is None:
        return None
    grade, kinds = request.difficulty, request.clues
    level = yield from force_stroke(stroke.level(request), stroke.cells, grade, rng, kinds, mirror)
    if level is None or not all(map(level.marked, kinds)):
        return None
    is_hard_enough = (yield from grade_of(level, stroke.cells, grade)) == grade
    return stroke.as_solution_of(level) if is_hard_enough else None


def _random_stroke(request: Request, mirror: Mirror, rng: SeededRandom) -> Search[Stroke | None]:
    """A stroke through every tile, with the requested portals. None if they do not fit."""
    # A fence's twin must not cut the stroke either, so with no numbers the stroke is symmetric too.
    stroke_mirror = NO_MIRROR if request.numbers else mirror
    cells = zigzag(request.height, request.width, stroke_mirror)
    if cells is None:
        return None
    bend_percent = NUMBERED_BEND_PERCENT[request.difficulty] if request.numbers else WINDING
    stroke = Stroke(tuple((yield from stir(cells, rng, bend_percent, stroke_mirror))))
    for _ in cells:
        if len(stroke.portals) < 2 * request.portals:
            stroke = add_portal(stroke, rng) or stroke
    return stroke if len(stroke.portals) == 2 * request.portals else None
