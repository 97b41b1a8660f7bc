"""Roll: paint every floor tile in the fewest rolls, each of which ends only at a wall."""

from functools import cached_property
from typing import Any

from maze_game.core.clues import CLUES
from maze_game.core.level import Level
from maze_game.core.scene import Scene
from maze_game.modes import looks
from maze_game.modes.editing import WALKING_TOOLS, Editing, open_room
from maze_game.modes.generator import Generator
from maze_game.modes.mode import Mode
from maze_game.modes.roll import generator, rules
from maze_game.modes.rules import Rules
from maze_game.modes.symbol import WALKING_SYMBOLS, Symbol


class Roll(Mode):
    name = "roll"

    symbols = {symbol: WALKING_SYMBOLS[symbol] for symbol in "#.S"}
    needs = ("start",)
    clues = ("colour",)
    largest_side = 64

    sample = ("S..#", "##..", "....", ".##."), "RDL"

    def scene(self, level: Level) -> Scene:
        scene = super().scene(level)
        scene.leave_bare(looks.unseen_walls(level))
        CLUES["colour"].show(scene, level)
        return scene

    def picture(self, level: Level) -> Scene | None:
        return looks.picture(level)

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
