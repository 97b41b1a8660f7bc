"""A board being drawn. It may be in any state, and every change can be undone."""

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import MAX_BLOCKS_SIDE, MAX_GEMS, MAX_PAINT_SIDE, Level

TOOLS = {
    "paint": grid.WALL + grid.FLOOR + grid.START + grid.GOAL + grid.PORTALS,
    "escape": grid.WALL + grid.FLOOR + grid.START + grid.GOAL + grid.GEM,
    "breach": grid.WALL + grid.FLOOR + grid.START + grid.GOAL,
    "blocks": grid.COLOURS + grid.RAINBOW + grid.WALL + grid.FLOOR,
}
MOST_OF = {grid.START: 1, grid.GOAL: 1, grid.GEM: MAX_GEMS, **dict.fromkeys(grid.PORTALS, 2)}
SMALLEST_SIDE = 2
UNDO_DEPTH = 500


def blank(mode: str) -> Level:
    if mode == "blocks":
        return Level(mode, (grid.FLOOR * 5,) * 5)
    rows = grid.put((grid.FLOOR * 7,) * 6, [(0, 0)], grid.START)
    return Level(mode, rows if mode == "paint" else grid.put(rows, [(5, 6)], grid.GOAL))


def largest_side(mode: str) -> int:
    return MAX_BLOCKS_SIDE if mode == "blocks" else MAX_PAINT_SIDE


class Draft:
    def __init__(self, level: Level) -> None:
        self.level = level
        self._before: list[Level] = []
        self._undone: list[Level] = []
        self._placed: list[Cell] = []  # oldest first

    def replace(self, level: Level, same_gesture: bool = False) -> bool:
        """A drag is one gesture, and is undone as one."""
        if level == self.level:
            return False
        if not same_gesture:
            self._before = [*self._before[-UNDO_DEPTH:], self.level]
        self.level, self._undone = level, []
        return True

    def undo(self) -> None:
        if self._before:
            self._undone.append(self.level)
            self.level = self._before.pop()

    def redo(self) -> None:
        if self._undone:
            self._before.append(self.level)
            self.level = self._undone.pop()

    def draw(self, cell: Cell, symbol: str, same_gesture: bool = False) -> bool:
        """Placing one piece more than a board may have moves the oldest."""
        rows = self.level.rows
        if grid.at(rows, cell) == symbol:
            return False
        if self.level.mode != "blocks" and symbol in MOST_OF:
            age = {place: order for order, place in enumerate(self._placed, 1)}
            twins = sorted(grid.find(rows, symbol), key=lambda twin: age.get(twin, 0))
            rows = grid.put(rows, twins[: max(0, len(twins) + 1 - MOST_OF[symbol])], grid.FLOOR)
            self._placed = [*self._placed[-2 * MAX_GEMS :], cell]
        return self.replace(self.level._replace(rows=grid.put(rows, [cell], symbol)), same_gesture)

    def resize(self, more_rows: int, more_columns: int) -> None:
        level = self.level
        if level.mode == "blocks":
            more_rows = more_columns = more_rows or more_columns
        height, width = level.height + more_rows, level.width + more_columns
        if more_rows + more_columns > 0 and max(height, width) > largest_side(level.mode):
            return
        if (more_rows < 0 and height < SMALLEST_SIDE) or (
            more_columns < 0 and width < SMALLEST_SIDE
        ):
            return
        rows = (row[:width].ljust(width, grid.FLOOR) for row in (*level.rows, "")[:height])
        self.replace(level._replace(rows=tuple(rows)))
