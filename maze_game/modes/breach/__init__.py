"""Breach: reach the exit, breaking the fewest walls."""

from functools import cached_property

from maze_game.core.search import Search as Search
from maze_game.core.seeded import SeededRandom as SeededRandom
from maze_game.modes.breach.rules import BreachRules
from maze_game.modes.carving import MAZE_SIZES as MAZE_SIZES
from maze_game.modes.editing import WALKING_TOOLS, Editing, open_room
from maze_game.modes.generator import Generator
from maze_game.modes.mode import Mode
from maze_game.modes.request import Made as Made
from maze_game.modes.request import Request as Request
from maze_game.modes.symbol import GOAL, WALKING_SYMBOLS, Symbol


class Breach(Mode):
    name = "breach"
    rules = BreachRules

    symbols = WALKING_SYMBOLS | {"@": Symbol(kinds=("start", "goal"))}
    steps = 1, 2

    grounds = "floor", "bricks"
    sample = ("S##.", ".##.", "##..", "..#E"), "DR"
    watched_search = "zero_one"

    @cached_property
    def generator(self) -> Generator:
        from maze_game.modes.breach.generator import BreachGenerator

        return BreachGenerator()

    @cached_property
    def editing(self) -> Editing:
        return Editing(WALKING_TOOLS | {"exit": GOAL}, open_room(self.name, has_exit=True))
