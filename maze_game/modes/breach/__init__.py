"""Breach: reach the exit, breaking the fewest walls."""

from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.breach.rules import BreachRules
from maze_game.modes.carving import MAZE_SIZES
from maze_game.modes.mode import GOAL, WALKING_SYMBOLS, WALKING_TOOLS, Mode, Symbol
from maze_game.modes.request import Made, Request


class Breach(Mode):
    name = "breach"
    rules = BreachRules

    symbols = WALKING_SYMBOLS | {"@": Symbol(kinds=("start", "goal"))}
    steps = 1, 2

    grounds = "floor", "bricks"
    sample = ("S##.", ".##.", "##..", "..#E"), "DR"
    watched_search = "zero_one"

    default_size = 11, 15
    endless_sizes = MAZE_SIZES
    largest_generated = 101
    smallest_squares = 3, 5, 6, 8, 10

    tools = WALKING_TOOLS | {"exit": GOAL}

    def make(self, request: Request, rng: SeededRandom) -> Search[Made | None]:
        from maze_game.modes.breach.generator import make_breach

        return make_breach(request, rng)
