"""Roll: paint every floor tile in the fewest rolls, each of which ends only at a wall."""

from functools import cached_property
from typing import Any

from maze_game.modes.editing import WALKING_TOOLS, Editing, open_room
from maze_game.modes.generator import Generator
from maze_game.modes.picture_mode import PictureMode
from maze_game.modes.roll import generator, rules
from maze_game.modes.rules import Rules
from maze_game.modes.symbol import WALKING_SYMBOLS, Symbol


class Roll(PictureMode):
    name = "roll"

    symbols = {symbol: WALKING_SYMBOLS[symbol] for symbol in "#.S"}
    needs = ("start",)
    clues = ("colour",)
    largest_side = 64

    sample = ("S..#", "##..", "....", ".##."), "RDL"

    @cached_property
    def rules(self) -> type[Rules[Any]]:
        return rules.RollRules

    @cached_property
    def generator(self) -> Generator:
        return generator.RollGenerator()

    @cached_property
    def editing(self) -> Editing:
        tools = WALKING_TOOLS | {"colour": Symbol(kinds=("colour",))}
        return Editing(tools, open_room(self.name, has_exit=False))
