"""From coloured pixels to a level whose stroke uncovers them.

The longest stroke is found by local search: cut the best one so far, grow it again, and keep the
result unless it is shorter.
"""

from collections.abc import Collection, Mapping, Sequence

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level, Mark, filled
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.clues import force_stroke, grade_of
from maze_game.modes.paint.making.reshape import Stroke
from maze_game.modes.request import Made, Pixels, Request

Neighbours = Mapping[Cell, Sequence[Cell]]

PATIENCE = 20_000  # cells of area, summed over the growths in a row that gain nothing
TURNS = 120  # of the ends, in a row that gain nothing, before a growth ends
FEWEST_SQUARES = 3  # of two by two tiles: with fewer, a shape is just a line


def make_from_picture(request: Request, rng: SeededRandom) -> Search[Made | None]:
    """One attempt."""
    if request.portals or request.symmetric:
        raise request.refusal("generate.not_with_picture")
    area = set(largest_part(_colours(request.from_picture)))
    squares = sum(area >= {(r, c + 1), (r + 1, c), (r + 1, c + 1)} for r, c in area)
    if squares < FEWEST_SQUARES:
        raise request.refusal("generate.thin_picture")
    shape, stroke = yield from picture_level(request.from_picture, rng, request.flag)
    kinds = request.clues or ["number", "fence"]
    grade = request.difficulty
    level = yield from force_stroke(shape, stroke, grade, rng, kinds)
    if level is None or (yield from grade_of(level, stroke, grade)) != grade:
        return None
    return Stroke(tuple(stroke)).solving(level)


def picture_level(
    pixels: Pixels, rng: SeededRandom, flag: bool = False
) -> Search[tuple[Level, list[Cell]]]:
    """A level with no clues yet, and a stroke that wins it. There must be a pixel.

    The pixels that the stroke misses are walls that keep their colour.
    """
    colours = _colours(pixels)
    stroke = yield from longest_stroke(largest_part(colours), rng)
    marks = [Mark(cell, "colour", colour) for cell, colour in colours.items()]
    marks.append(Mark(stroke[0], "start"))
    if flag:
        marks.append(Mark(stroke[-1], "goal"))
    solid = filled("paint", len(pixels), len(pixels[0]), WALL)
    return solid.with_tiles(stroke, FLOOR).with_marks(marks), stroke


def _colours(pixels: Pixels) -> dict[Cell, int]:
    return {
        (row, column): colour
        for row, line in enumerate(pixels)
        for column, colour in enumerate(line)
        if colour is not None
    }


def largest_part(cells: Collection[Cell]) -> list[Cell]:
    unseen, largest = set(cells), list[Cell]()
    for first in sorted(cells):
        part = [first] if first in unseen else []
        unseen.discard(first)
        for cell in part:
            part += [near for near in grid.neighbours(cell) if near in unseen]
            unseen.difference_update(grid.neighbours(cell))
        largest = max(largest, part, key=len)
    return largest


def longest_stroke(area: Sequence[Cell], rng: SeededRandom) -> Search[list[Cell]]:
    """Not proved the longest, unless the colours of a chessboard allow no longer one."""
    inside = set(area)
    beside = {cell: [near for near in grid.neighbours(cell) if near in inside] for cell in area}
    dark = sum(sum(cell) % 2 for cell in area)
    most = min(len(area), 2 * min(dark, len(area) - dark) + 1)
    best: list[Cell] = []
    idle = 0
    while len(best) < most and idle * len(area) < PATIENCE:
        kept = best[: rng.below(len(best))] if idle % 5 else []
        stroke = yield from _grow(kept or [rng.choice(area)], beside, rng, is_tidy=not best)
        idle = 0 if len(stroke) > len(best) else idle + 1
        best = max(stroke, best, key=len)
    return best


def _grow(
    stroke: list[Cell], beside: Neighbours, rng: SeededRandom, is_tidy: bool
) -> Search[list[Cell]]:
    """Step on where an end can. Where it cannot, turn into the stroke, which frees another end.

    A tidy stroke keeps to the edge of what is free. That gives long runs, which few clues can
    force, but seldom the best way through narrow necks.
    """
    free = set(beside).difference(stroke)
    idle = 0
    while free and idle < TURNS:
        ways = beside[stroke[-1]]
        if onward := [near for near in ways if near in free]:
            onward = rng.shuffled(onward)
            if is_tidy:
                onward.sort(key=lambda near: len(free.intersection(beside[near])))
            stroke.append(onward[0])
            free.remove(stroke[-1])
            idle = 0
            continue
        cut = stroke.index(rng.choice(ways)) + 1
        stroke[cut:] = stroke[: cut - 1 : -1]
        idle += 1
        if rng.chance(10):
            stroke.reverse()
        if idle % (TURNS // 2) == 0:
            yield
            if _add_detours(stroke, free, beside):
                idle = 0
    return stroke


def _add_detours(stroke: list[Cell], free: set[Cell], beside: Neighbours) -> bool:
    """Go round two free cells wherever they lie alongside a step. Returns whether any did."""
    length, place = len(stroke), 1
    while place < len(stroke):
        for one in beside[stroke[place - 1]]:
            if one in free and (others := free.intersection(beside[one], beside[stroke[place]])):
                stroke[place:place] = detour = one, others.pop()
                free.difference_update(detour)
                break
        else:
            place += 1
    return len(stroke) > length
