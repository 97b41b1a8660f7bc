"""From coloured pixels to a level whose stroke uncovers them."""

from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level, Mark, filled
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.clues import force_stroke
from maze_game.modes.paint.making.grading import grade_of
from maze_game.modes.paint.making.longest import largest_part, longest_stroke
from maze_game.modes.paint.making.stroke import Stroke
from maze_game.modes.request import Made, Pixels, Request

FEWEST_SQUARES = 3  # of two by two tiles: with fewer, a shape is just a line


def make_from_picture(request: Request, rng: SeededRandom) -> Search[Made | None]:
    """One attempt at a level that hides the request's picture. None if it fails."""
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
    return Stroke(tuple(stroke)).as_solution_of(level)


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
