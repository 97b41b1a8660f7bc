"""Escape: collect the gems and reach the exit in the fewest moves."""

from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.carving import MAZE_SIZES
from maze_game.modes.escape.generator import make_escape
from maze_game.modes.escape.rules import EscapeRules
from maze_game.modes.mode import GOAL, WALKING_SYMBOLS, WALKING_TOOLS, Mode, Symbol
from maze_game.modes.request import Made, Request

GEM = Symbol(kinds=("gem",))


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

    def make(self, request: Request, rng: SeededRandom) -> Search[Made | None]:
        return make_escape(request, rng)
