"""Paint: cover every floor tile in one stroke, past numbers, fences and portals."""

from functools import cached_property
from typing import Any

from maze_game.core.clues import CLUES
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, BoardError, Level
from maze_game.modes.editing import Editing, open_room
from maze_game.modes.generator import Generator
from maze_game.modes.paint import editing, generator, practice, rules
from maze_game.modes.picture_mode import PictureMode
from maze_game.modes.practice import Practice
from maze_game.modes.rules import Rules
from maze_game.modes.symbol import WALKING_SYMBOLS, Symbol

PORTALS = {str(pair): Symbol(kinds=("portal",), value=pair) for pair in (1, 2, 3, 4)}


class Paint(PictureMode):
    name = "paint"

    symbols = WALKING_SYMBOLS | PORTALS
    needs = ("start",)
    most = {"start": 1, "goal": 1, "portal": 2}
    clues = tuple(CLUES)
    largest_side = 64

    pieces = {"start": "start", "goal": "flag", "portal": "portal{}"}
    sample = ("S...", ".#..", "....", "..#."), "RRRDL"

    def check(self, level: Level) -> None:
        super().check(level)
        ends = level.marked("portal")
        for (row, _), _, pair in ends:
            if sum(end.value == pair for end in ends) == 1:
                raise BoardError("board.too_many.portal", row, symbol=pair)

    def counted_size(self, level: Level) -> Cell:
        """An outer wall is not counted."""
        height, width = level.height, level.width
        if self.largest_side < max(height, width) <= self.largest_side + 2:
            height -= sum(FLOOR not in level.tiles[side] for side in (0, -1))
            width -= sum(all(row[side] == WALL for row in level.tiles) for side in (0, -1))
        return height, width

    @cached_property
    def rules(self) -> type[Rules[Any]]:
        return rules.PaintRules

    @cached_property
    def generator(self) -> Generator:
        return generator.PaintGenerator()

    @cached_property
    def editing(self) -> Editing:
        return editing.PaintEditing(editing.TOOLS, open_room(self.name, has_exit=False))

    @cached_property
    def practice(self) -> Practice:
        return practice.PaintPractice()
