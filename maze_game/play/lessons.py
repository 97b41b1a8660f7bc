"""Lessons that are shown on the board: dragging, hatched tiles and sketching.

Each belongs to the first level on which it matters, and shows at its start until it is won.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR
from maze_game.play.game import Game
from maze_game.storage.progress import Progress
from maze_game.storage.save_format import board_key

DRAGGED_MOVES = 3
TILES_WORTH_A_SKETCH = 30


class Lesson(NamedTuple):
    name: str  # its sentence is "lesson.NAME"
    matters: Callable[[Game, Progress], bool]
    # The tile to look at and any that a pointer is dragged over from it, given a winning line.
    tiles: Callable[[Game, Sequence[Cell]], Sequence[Cell]]


def lesson_for(game: Game, progress: Progress) -> Lesson | None:
    """The lesson of this level, if it has one. The save remembers which level each was given to."""
    if progress.stars(game.level):
        return None
    key, given = board_key(game.level), progress.entries("lessons")
    own = (lesson for lesson in LESSONS if given.get(lesson.name) == key)
    new = (lesson for lesson in LESSONS if lesson.name not in given)
    lesson = next(own, None) or next((one for one in new if one.matters(game, progress)), None)
    if lesson:
        progress.put("lessons", lesson.name, key)
    return lesson


def lesson_tiles(lesson: Lesson, game: Game) -> Sequence[Cell]:
    """Where to show it. Empty once the player has begun, and until a winning line is known."""
    verdict, rules = game.position.verdict, game.walking
    if game.position.depth or game.pencil or not (rules and verdict) or verdict.lost:
        return ()
    return lesson.tiles(game, rules.route(verdict.moves))


def _is_first_walk(game: Game, progress: Progress) -> bool:
    """Whether this is a newcomer's first level, with free help: the pointer shows some moves."""
    is_led = game.walking is not None and not game.walking.slides
    return is_led and game.help.is_teaching and not progress.entries("stars")


def _first_moves(game: Game, route: Sequence[Cell]) -> Sequence[Cell]:
    """The tiles of the first few moves, short of any portal."""
    tiles = route[: DRAGGED_MOVES + 1]
    jumps = (place for place, cell in enumerate(tiles) if cell in game.level.portals)
    return tiles[: next(jumps, len(tiles))]


def _hatched_tiles(game: Game) -> list[Cell]:
    return [cell for cell, look in game.scene().special.items() if look.ground == "inlay"]


def _nearest_hatched_tile(game: Game, route: Sequence[Cell]) -> Sequence[Cell]:
    return sorted(_hatched_tiles(game), key=lambda cell: grid.distance(cell, route[0]))[:1]


def _is_worth_a_sketch(game: Game, progress: Progress) -> bool:
    is_large = len(game.level.where(FLOOR)) >= TILES_WORTH_A_SKETCH
    return bool(game.rules.sketching) and is_large and not game.help.is_teaching


def _far_corner(game: Game, route: Sequence[Cell]) -> Sequence[Cell]:
    """A tile that has only two ways, between its two neighbours, as far from the cat as may be."""
    sketching = game.rules.sketching
    trios = zip(route, route[1:], route[2:], strict=False)
    for before, cell, after in sorted(trios, key=lambda trio: -grid.distance(trio[0], route[0])):
        ways = {n for n in grid.neighbours(cell) if sketching and sketching.can_mark(cell, n)}
        if ways == {before, after}:
            return before, cell, after
    return ()


LESSONS = (
    Lesson("drag", _is_first_walk, _first_moves),
    Lesson("hatched", lambda game, _: bool(_hatched_tiles(game)), _nearest_hatched_tile),
    Lesson("sketch", _is_worth_a_sketch, _far_corner),
)
