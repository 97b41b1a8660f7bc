"""Blocks: clear colour groups on a turning board, and outscore the shark."""

from maze_game.core.level import Level, filled
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.blocks.animation import GROUNDS
from maze_game.modes.blocks.rules import BlocksRules
from maze_game.modes.mode import Mode, Review, Symbol
from maze_game.modes.request import Made, Request
from maze_game.solver.blocks.physics import BLACK, COLOURS, GAP, RAINBOW, groups


class Blocks(Mode):
    name = "blocks"
    rules = BlocksRules

    symbols = dict(zip("#.012345", map(Symbol, BLACK + GAP + RAINBOW + COLOURS), strict=True))
    needs = ()
    largest_side = largest_drawn = 20
    is_square = True

    grounds = GROUNDS
    sample = ("1133", "1#23", "2203", "12#1"), ()

    default_size = 5, 5
    endless_sizes = (4, 4), (5, 5), (6, 6), (7, 7), (8, 8)
    largest_generated = 8
    smallest_squares = 3, 4, 4, 5, 5
    attempts = 500

    tools = {GROUNDS[tile]: Symbol(tile) for tile in COLOURS + RAINBOW + BLACK + GAP}

    def make(self, request: Request, rng: SeededRandom) -> Search[Made | None]:
        from maze_game.modes.blocks.generator import make_blocks

        return make_blocks(request, rng)

    def blank(self) -> Level:
        return filled(self.name, 5, 5)

    def review(self, level: Level) -> Search[Review]:
        if not groups(b"".join(level.tiles)):
            return Review("plain", Note(Message("editor.no_groups")))
        return (yield from super().review(level))
