"""Blocks: clear colour groups on a turning board, and outscore the shark."""

from functools import cached_property

from maze_game.core.level import Level, filled
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom as SeededRandom
from maze_game.modes.blocks.animation import GROUNDS
from maze_game.modes.blocks.rules import BlocksRules
from maze_game.modes.editing import WALKING_TOOLS as WALKING_TOOLS
from maze_game.modes.editing import (
    Editing,
    Review,
)
from maze_game.modes.editing import open_room as open_room
from maze_game.modes.generator import Generator
from maze_game.modes.mode import Mode
from maze_game.modes.request import Made as Made
from maze_game.modes.request import Request as Request
from maze_game.modes.symbol import Symbol
from maze_game.solver.blocks.physics import BLACK, COLOURS, GAP, RAINBOW, groups


class BlocksEditing(Editing):
    def review(self, level: Level) -> Search[Review | None]:
        yield
        has_group = groups(b"".join(level.tiles))
        return None if has_group else Review("plain", Note(Message("editor.no_groups")))


class Blocks(Mode):
    name = "blocks"
    rules = BlocksRules

    symbols = dict(zip("#.012345", map(Symbol, BLACK + GAP + RAINBOW + COLOURS), strict=True))
    needs = ()
    largest_side = 20
    is_square = True

    grounds = GROUNDS
    sample = ("1133", "1#23", "2203", "12#1"), ()

    @cached_property
    def generator(self) -> Generator:
        from maze_game.modes.blocks.generator import BlocksGenerator

        return BlocksGenerator()

    @cached_property
    def editing(self) -> Editing:
        tools = {GROUNDS[tile]: Symbol(tile) for tile in COLOURS + RAINBOW + BLACK + GAP}
        return BlocksEditing(tools, filled(self.name, 5, 5), self.largest_side)
