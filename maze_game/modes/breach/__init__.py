"""Breach: reach the exit, breaking the fewest walls."""

from functools import cached_property
from typing import Any

from maze_game.modes.breach import generator, rules
from maze_game.modes.editing import WALKING_TOOLS, Editing, open_room
from maze_game.modes.generator import Generator
from maze_game.modes.mode import Mode
from maze_game.modes.rules import Rules
from maze_game.modes.symbol import GOAL, WALKING_SYMBOLS, Symbol


class Breach(Mode):
    name = "breach"

    symbols = WALKING_SYMBOLS | {"@": Symbol(kinds=("start", "goal"))}
    steps = 1, 2

    grounds = "floor", "bricks"
    sample = ("S##.", ".##.", "##..", "..#E"), "DR"
    watched_search = "zero_one"

    @cached_property
    def rules(self) -> type[Rules[Any]]:
        return rules.BreachRules

    @cached_property
    def generator(self) -> Generator:
        return generator.BreachGenerator()

    @cached_property
    def editing(self) -> Editing:
        return Editing(WALKING_TOOLS | {"exit": GOAL}, open_room(self.name, has_exit=True))
