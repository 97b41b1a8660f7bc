"""Blocks: clear colour groups on a turning board, and outscore the shark."""

from functools import cached_property
from typing import Any

from maze_game.core.level import Level, filled
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.blocks import generator, rules
from maze_game.modes.blocks.animation import GROUNDS
from maze_game.modes.editing import (
    Editing,
    Review,
)
from maze_game.modes.generator import Generator
from maze_game.modes.mode import Mode
from maze_game.modes.rules import Rules
from maze_game.modes.symbol import Symbol
from maze_game.solver.blocks.physics import BLACK, COLOURS, GAP, RAINBOW, groups


class BlocksEditing(Editing):
    def review(self, level: Level) -> Search[Review | None]:
        yield
        has_group = groups(b"".join(level.tiles))
        return None if has_group else Review("plain", Note(Message("editor.no_groups")))


class Blocks(Mode):
    name = "blocks"

    symbols = dict(zip("#.012345", map(Symbol, BLACK + GAP + RAINBOW + COLOURS), strict=True))
    needs = ()
    largest_side = 20
    is_square = True

    grounds = GROUNDS
    sample = ("1133", "1#23", "2203", "12#1"), ()

    @cached_property
    def rules(self) -> type[Rules[Any]]:
        return rules.BlocksRules

    @cached_property
    def generator(self) -> Generator:
        return generator.BlocksGenerator()

    @cached_property
    def editing(self) -> Editing:
        tools = {GROUNDS[tile]: Symbol(tile) for tile in COLOURS + RAINBOW + BLACK + GAP}
        return BlocksEditing(tools, filled(self.name, 5, 5), self.largest_side)
