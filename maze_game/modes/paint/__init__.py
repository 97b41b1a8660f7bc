"""Paint: cover every floor tile in one stroke, past numbers, fences and portals."""

from functools import cached_property

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import CLUES, FLOOR, WALL, BoardError, Level
from maze_game.core.scene import Scene
from maze_game.core.search import Report as Report
from maze_game.core.search import Search as Search
from maze_game.core.seeded import SeededRandom as SeededRandom
from maze_game.modes.editing import Editing, open_room
from maze_game.modes.editing import Fix as Fix
from maze_game.modes.generator import NARROWEST as NARROWEST
from maze_game.modes.generator import Generator
from maze_game.modes.mode import Mode
from maze_game.modes.paint import looks
from maze_game.modes.paint.rules import PaintRules
from maze_game.modes.request import EXTRAS as EXTRAS
from maze_game.modes.request import Made as Made
from maze_game.modes.request import Request as Request
from maze_game.modes.symbol import GOAL as GOAL
from maze_game.modes.symbol import WALKING_SYMBOLS, Symbol

PORTALS = {str(pair): Symbol(kinds=("portal",), value=pair) for pair in (1, 2, 3, 4)}


class Paint(Mode):
    name = "paint"
    rules = PaintRules

    symbols = WALKING_SYMBOLS | PORTALS
    needs = ("start",)
    most = {"start": 1, "goal": 1, "portal": 2}
    clues = CLUES
    largest_side = 64

    pieces = {"start": "start", "goal": "flag", "portal": "portal{}"}
    sample = ("S...", ".#..", "....", "..#."), "RRRDL"

    def check(self, level: Level) -> None:
        super().check(level)
        if len(level.marks) == 1:  # just the start
            return
        ends = level.marked("portal")
        for (row, _), _, pair in ends:
            if sum(end.value == pair for end in ends) == 1:
                raise BoardError("board.too_many.portal", row, symbol=pair)
        taken = {*level.cells("start"), *level.cells("goal"), *level.cells("portal")}
        for cell in level.cells("number"):
            if level.tile(cell) == WALL or cell in taken:
                key = "board.number_on_wall" if level.tile(cell) == WALL else "board.number_taken"
                raise BoardError(key, cell=grid.written(cell))
            taken.add(cell)

    def counted_size(self, level: Level) -> Cell:
        """An outer wall is not counted."""
        height, width = level.height, level.width
        if self.largest_side < max(height, width) <= self.largest_side + 2:
            height -= sum(FLOOR not in level.tiles[side] for side in (0, -1))
            width -= sum(all(row[side] == WALL for row in level.tiles) for side in (0, -1))
        return height, width

    def scene(self, level: Level) -> Scene:
        scene = super().scene(level)
        looks.add_colours(scene, level)
        looks.add_clues(scene, level)
        return scene

    def picture(self, level: Level) -> Scene | None:
        return looks.picture(level)

    @cached_property
    def generator(self) -> Generator:
        from maze_game.modes.paint.generator import PaintGenerator

        return PaintGenerator()

    @cached_property
    def editing(self) -> Editing:
        from maze_game.modes.paint.editing import TOOLS, PaintEditing

        return PaintEditing(TOOLS, open_room(self.name, has_exit=False))
