"""Escape: collect the gems and reach the exit in the fewest moves."""

from collections.abc import Iterable
from itertools import chain

from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, MAX_PLAY_SIDE, Level
from maze_game.core.scene import Scene
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.carving import MAZE_SIZES
from maze_game.modes.escape.rules import EscapeRules
from maze_game.modes.mode import GOAL, WALKING_SYMBOLS, WALKING_TOOLS, Mode, Symbol
from maze_game.modes.request import Made, Request

GEM = Symbol(kinds=("gem",))


def _outer_walls(level: Level) -> set[Cell]:
    """The walls that have floor on both sides neither in their row nor in their column."""

    def margins(line: bytes) -> Iterable[int]:
        return chain(range(line.find(FLOOR)), range(line.rfind(FLOOR) + 1, len(line)))

    flat, width = b"".join(level.tiles), level.width
    in_rows = {(row, c) for row, line in enumerate(level.tiles) for c in margins(line)}
    return in_rows & {(r, column) for column in range(width) for r in margins(flat[column::width])}


class Escape(Mode):
    name = "escape"
    rules = EscapeRules

    symbols = WALKING_SYMBOLS | {"@": Symbol(kinds=("start", "goal")), "*": GEM}
    most = {"start": 1, "gem": 8}
    steps = 1, 2

    pieces = {**Mode.pieces, "gem": "gem"}
    sample = ("S.#E", "#.#.", "....", "*##."), "RD"
    watched_search = "bfs"

    default_size = 11, 15
    endless_sizes = MAZE_SIZES
    largest_generated = 101
    smallest_squares = 3, 3, 5, 5, 7

    tools = WALKING_TOOLS | {"exit": GOAL, "gem": GEM}

    def scene(self, level: Level) -> Scene:
        scene = super().scene(level)
        if max(level.height, level.width) <= MAX_PLAY_SIDE:
            scene.leave_bare(_outer_walls(level))
        return scene

    def make(self, request: Request, rng: SeededRandom) -> Search[Made | None]:
        from maze_game.modes.escape.generator import make_escape

        return make_escape(request, rng)
