"""Paint levels. With numbers or fences: a figure, a stroke through it, and the clues it needs."""

from maze_game.core.grid import Pair
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.clues import force_stroke
from maze_game.modes.paint.making.figures import draw_figure, join_lone_fences
from maze_game.modes.paint.making.grading import grade_of
from maze_game.modes.paint.making.plain import is_scarce, plain_board
from maze_game.modes.paint.making.stir import WINDING, stir, zigzag
from maze_game.modes.paint.making.stroke import Stroke, add_portal
from maze_game.modes.request import Made, Request
from maze_game.modes.symmetry import NO_MIRROR, Mirror, mirrors

BEND_PERCENT = 60  # with numbers, of which a stroke that winds more needs more
# Fences for each 100 tiles, by whether there are numbers. With none, more fences follow as clues.
FIGURE_PERCENT = {True: 22, False: 10}
ROOM_FOR_FIGURE = 30  # tiles: a smaller board may do without
OPEN_BOARDS_PER_ATTEMPT = 60  # each is quick, and many come out too easy


def make_paint(request: Request, rng: SeededRandom) -> Search[Made | None]:
    """One attempt at the requested level. None if it fails."""
    if not request.clues:
        mirror = _some_mirror(request, rng)
        if is_scarce(request) and (request.height, request.width) == (7, 7):
            mirror = Mirror(6, 6)  # a half turn: no such board has been found under a reflection
        return (yield from plain_board(request, mirror, rng))
    for _ in range(OPEN_BOARDS_PER_ATTEMPT):
        if made := (yield from _open_board(request, _some_mirror(request, rng), rng)):
            return made
    return None


def _some_mirror(request: Request, rng: SeededRandom) -> Mirror:
    return rng.choice(mirrors(request.height, request.width)) if request.symmetric else NO_MIRROR


def _open_board(request: Request, mirror: Mirror, rng: SeededRandom) -> Search[Made | None]:
    """A board with no walls. None unless it has the requested grade and every kind of clue."""
    # A fence's twin must not cut the stroke either, so with no numbers the stroke is symmetric too.
    stroke_mirror = NO_MIRROR if request.numbers else mirror
    cells = zigzag(request.height, request.width, stroke_mirror)
    if cells is None:
        return None
    cells = yield from stir(cells, rng, BEND_PERCENT if request.numbers else WINDING, stroke_mirror)
    figure: set[Pair] = set()
    if request.fences:
        least = len(cells) * FIGURE_PERCENT[request.numbers] // 100
        figure, cells = yield from draw_figure(cells, least, mirror, stroke_mirror, rng)
        if len(figure) < least and len(cells) >= ROOM_FOR_FIGURE:
            return None
    stroke = _with_portals(Stroke(tuple(cells)), request.portals, rng)
    if stroke is None or not stroke.is_winding:
        return None

    bare, grade = stroke.level(request).with_clues(fences=figure), request.difficulty
    kinds = ["number"] if figure and request.numbers else request.clues
    level = yield from force_stroke(bare, stroke.cells, grade, rng, kinds, mirror)
    if level is None or not all(map(level.marked, request.clues)):
        return None
    if (yield from grade_of(level, stroke.cells, grade)) != grade:
        return None
    return stroke.as_solution_of((yield from join_lone_fences(level, stroke.cells, grade, mirror)))


def _with_portals(stroke: Stroke, pairs: int, rng: SeededRandom) -> Stroke | None:
    """None if they do not fit."""
    for _ in stroke.cells:
        if len(stroke.portals) < 2 * pairs:
            stroke = add_portal(stroke, rng) or stroke
    return stroke if len(stroke.portals) == 2 * pairs else None
