"""Figures of fences: letters, spirals, brackets and frames, stretched, turned and mirrored.

Fences run from post to post. Post (row, column) is the top left corner of that tile.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, starmap

from maze_game.core import grid
from maze_game.core.grid import Cell, Pair
from maze_game.core.level import FLOOR, WALL, Level, Mark, fence, filled
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.grading import grade_of
from maze_game.modes.symmetry import NO_MIRROR, Mirror, mirrors
from maze_game.solver.paint.stroke import solve

# The moves of a pen, which may go back over its own line.
OUTLINES = {
    "bar": "RRR",
    "corner": "RD",
    "bracket": "LDR",
    "step": "RDR",
    "stairs": "RDRD",
    "hook": "DDLU",
    "hat": "RURDR",
    "cross": "RUDDUR",
    "frame": "LDDRRRUUL",
    "spiral": "RDLLUURRR",
    "E": "LDRLDR",
    "F": "LDRLD",
    "H": "DDURUDD",
    "S": "LDRDL",
    "T": "RDUR",
    "Y": "DRDURU",
}
STRETCHES = 1, 1, 2, 2, 3, 4  # the fences to a move of the pen: one of these, at random
MOST_FENCE_PERCENT = 45  # of the tiles
FOURFOLD_PERCENT = 25  # of figures match under both mirrors
SHAPES_TRIED, PLACES_PER_SHAPE = 30, 12


def draw_figure(
    stroke: list[Cell], least: int, mirror: Mirror, stroke_mirror: Mirror, rng: SeededRandom
) -> Search[tuple[set[Pair], list[Cell]]]:
    """A figure of at least `least` fences if they fit, and `stroke` led round it.

    The stroke fills a rectangle, and its halves stay twins under `stroke_mirror`. The figure
    matches under `mirror`, or under some mirror if that is none.
    """
    height, width = (last + 1 for last in max(stroke))
    solid = filled("paint", height, width, WALL)
    fences: set[Pair] = set()
    for part in _parts(height, width, mirror, rng):
        yield
        more = fences | part
        if 100 * len(more) > MOST_FENCE_PERCENT * len(stroke) or posts(part) & posts(fences):
            continue
        if led := (yield from _led_round(solid.with_clues(fences=more), stroke, stroke_mirror)):
            fences, stroke = more, led
            if len(fences) >= least:
                break
    return fences, stroke


def join_lone_fences(
    level: Level, stroke: Sequence[Cell], grade: int, mirror: Mirror
) -> Search[Level]:
    """Give each fence that touches no other a neighbour, if one leaves the grade as it is."""
    lone = posts(lone_fences(level.fences))
    for both in spare_fences(level, stroke, mirror):
        if posts(both) & lone:
            joined = level.with_marks(starmap(fence, both))
            if (yield from grade_of(joined, stroke, grade)) == grade:
                level, lone = joined, posts(lone_fences(joined.fences))
    return level


def spare_fences(level: Level, stroke: Sequence[Cell], mirror: Mirror) -> list[tuple[Pair, Pair]]:
    """Every further fence that the stroke allows, together with its twin."""
    floor = set(stroke)
    unused = {(cell, grid.step(cell, side)) for cell in stroke for side in "RD"}
    unused -= _steps(stroke).union(level.fences)
    twins = ((link, mirror.twin_pair(link)) for link in sorted(unused) if link[1] in floor)
    return [(link, twin) for link, twin in twins if link <= twin and twin in unused]


def lone_fences(fences: Sequence[Pair]) -> list[Pair]:
    """Those that touch no other."""
    meeting = Counter(post for one in fences for post in posts([one]))
    return [one for one in fences if all(meeting[post] == 1 for post in posts([one]))]


def _steps(stroke: Sequence[Cell]) -> set[Pair]:
    return set(starmap(grid.pair, pairwise(stroke)))


def posts(fences: Iterable[Pair]) -> set[Cell]:
    """The posts at the ends of these fences."""
    return {post for (row, column), other in fences for post in (other, (row + 1, column + 1))}


def _led_round(board: Level, stroke: Sequence[Cell], mirror: Mirror) -> Search[list[Cell] | None]:
    """A stroke like this one that crosses none of the board's fences, if there is one.

    Under a mirror, only its second half is searched for.
    """
    free = stroke if mirror == NO_MIRROR else stroke[len(stroke) // 2 :]
    level = board.with_tiles(free, FLOOR).with_marks([Mark(free[0], "start")])
    moves = yield from solve(level, free)
    if moves is None:
        return None
    cells = grid.walk(free[0], moves)
    cells[:0] = map(mirror.twin, cells[::-1][: len(stroke) - len(free)])
    return cells if _steps(cells).isdisjoint(board.fences) else None


def _parts(height: int, width: int, mirror: Mirror, rng: SeededRandom) -> Iterator[set[Pair]]:
    """Shapes at random places, each together with its mirror images."""
    images: Sequence[Mirror] = mirrors(height, width)
    if not rng.chance(FOURFOLD_PERCENT):
        images = [rng.choice(images) if mirror == NO_MIRROR else mirror]
    for _ in range(SHAPES_TRIED):
        shape = _some_shape(rng)
        for _ in range(PLACES_PER_SHAPE):
            if placed := _placed(shape, height, width, rng):
                yield {*placed, *(image.twin_pair(one) for image in images for one in placed)}


def _some_shape(rng: SeededRandom) -> list[Cell]:
    """The posts that the pen passes, with the top left of the shape at (0, 0)."""
    outline = rng.choice(list(OUTLINES.values()))
    across, down = rng.choice(STRETCHES), rng.choice(STRETCHES)
    moves = "".join(move * (across if move in "LR" else down) for move in outline)
    turned = rng.shuffled([rng.choice(("LR", "RL")), rng.choice(("UD", "DU"))])
    line = grid.walk((0, 0), moves.translate(str.maketrans("LRUD", "".join(turned))))
    top, left = map(min, zip(*line, strict=True))
    return [(row - top, column - left) for row, column in line]


def _placed(shape: list[Cell], height: int, width: int, rng: SeededRandom) -> list[Pair]:
    """The shape's fences at a random place. There are none unless all are between two tiles."""
    tall, wide = map(max, zip(*shape, strict=True))
    if tall > height or wide > width:
        return []
    top, left = rng.below(height - tall + 1), rng.below(width - wide + 1)
    fences = []
    for step in pairwise((top + row, left + column) for row, column in shape):
        after, (row, column) = sorted(step)
        if min(row, column) == 0 or after[0] == height or after[1] == width:
            return []
        fences.append(((row - 1, column - 1), after))
    return fences
