"""A board being drawn. It may be in any state, and every change to it can be undone."""

from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, Level, Mark
from maze_game.modes import MODES
from maze_game.modes.mode import Symbol

SMALLEST_SIDE = 2
UNDO_DEPTH = 500


class Draft:
    def __init__(self, level: Level) -> None:
        self.level = level
        self._mode = MODES[level.mode]
        self._before: list[Level] = []
        self._undone: list[Level] = []
        self._placed: list[Mark] = []  # oldest first

    def replace(self, level: Level, same_gesture: bool = False) -> bool:
        """A drag is one gesture, and is undone as one."""
        if level == self.level:
            return False
        if not same_gesture:
            self._before = [*self._before[-UNDO_DEPTH:], self.level]
        self.level, self._undone = level, []
        return True

    def rename(self, name: str) -> None:
        """Typing is not among the changes that undo takes back."""
        old = self.level.name
        for levels in (self._before, self._undone):
            levels[:] = [one._replace(name=name) if one.name == old else one for one in levels]
        self.level = self.level._replace(name=name)

    def undo(self) -> None:
        if self._before:
            self._undone.append(self.level)
            self.level = self._before.pop()

    def redo(self) -> None:
        if self._undone:
            self._before.append(self.level)
            self.level = self._undone.pop()

    def holds(self, cell: Cell, symbol: Symbol) -> bool:
        kinds = {(mark.kind, mark.value) for mark in self.level.marks if mark.cell == cell}
        return (self.level.tile(cell), kinds) == (
            symbol.tile,
            {(k, symbol.value) for k in symbol.kinds},
        )

    def draw(self, cell: Cell, symbol: Symbol, same_gesture: bool = False) -> bool:
        """Placing one mark more than a board may have moves the oldest."""
        marks = {mark for mark in self.level.marks if mark.cell != cell}
        for kind in symbol.kinds:
            age = {mark: order for order, mark in enumerate(self._placed, 1)}
            twins = [mark for mark in sorted(marks) if mark[1:] == (kind, symbol.value)]
            twins.sort(key=lambda twin: age.get(twin, 0))
            spare = len(twins) + 1 - self._mode.most.get(kind, len(twins) + 1)
            self._placed = [*self._placed[-UNDO_DEPTH:], Mark(cell, kind, symbol.value)]
            marks = marks.difference(twins[: max(0, spare)]) | {self._placed[-1]}
        level = self.level.with_tiles([cell], symbol.tile)._replace(marks=frozenset(marks))
        return self.replace(level, same_gesture)

    def resize(self, more_rows: int, more_columns: int) -> None:
        level = self.level
        if self._mode.is_square:
            more_rows = more_columns = more_rows or more_columns
        height, width = level.height + more_rows, level.width + more_columns
        if more_rows + more_columns > 0 and max(height, width) > self._mode.largest_drawn:
            return
        if (more_rows < 0 and height < SMALLEST_SIDE) or (
            more_columns < 0 and width < SMALLEST_SIDE
        ):
            return
        tiles = (row[:width].ljust(width, bytes([FLOOR])) for row in (*level.tiles, b"")[:height])
        level = level._replace(tiles=tuple(tiles))
        self.replace(
            level._replace(marks=frozenset(m for m in level.marks if level.inside(m.cell)))
        )
