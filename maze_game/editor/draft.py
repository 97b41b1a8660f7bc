"""A board being drawn. It may be in any state, and every change to it can be undone."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import FIRST_NUMBER, WALL, Level, Mark, MarkKind
from maze_game.editor.edits import pieces_on, resized, tidied, walkable
from maze_game.modes import MODES, editing_of
from maze_game.modes.symbol import GOAL, Symbol

SMALLEST_SIDE = 2
UNDO_DEPTH = 500


class Version(NamedTuple):
    level: Level
    stroke: tuple[Cell, ...] = ()  # that the author wants to be the solution


class Draft:
    def __init__(self, level: Level) -> None:
        self.level, self.stroke = Version(level)
        self._mode = MODES[level.mode]
        self._before: list[Version] = []
        self._undone: list[Version] = []
        self._placed: list[Mark] = []  # oldest first
        self._has_gesture_begun = self._has_gesture_changed = False

    @property
    def version(self) -> Version:
        return Version(self.level, self.stroke)

    def begin_gesture(self) -> None:
        """Make all the changes until `end_gesture` one step to undo."""
        self._has_gesture_begun, self._has_gesture_changed = True, False

    def end_gesture(self) -> None:
        self._has_gesture_begun = self._has_gesture_changed = False

    def replace(self, level: Level, stroke: Sequence[Cell] = ()) -> None:
        level = tidied(level)
        version = Version(level, walkable(level, stroke))
        if version == self.version:
            return
        if not self._has_gesture_changed:
            self._before = [*self._before[-UNDO_DEPTH:], self.version]
        self._has_gesture_changed = self._has_gesture_begun
        (self.level, self.stroke), self._undone = version, []

    def edit(self, level: Level) -> None:
        """Like `replace`, but the stroke stays as far as it still fits."""
        self.replace(level, self.stroke)

    def rename(self, name: str) -> None:
        """Change the name in the history too, so that undo does not take typing back."""
        for versions in (self._before, self._undone):
            for place, (level, stroke) in enumerate(versions):
                if level.name == self.level.name:
                    versions[place] = Version(level._replace(name=name), stroke)
        self.level = self.level._replace(name=name)

    def undo(self) -> None:
        self._move(self._before, self._undone)

    def redo(self) -> None:
        self._move(self._undone, self._before)

    def holds(self, cell: Cell, symbol: Symbol) -> bool:
        kinds = {mark.kind for mark in pieces_on(self.level, cell)}
        return (self.level.tile(cell), kinds) == (symbol.tile, set(symbol.kinds))

    def draw(self, cell: Cell, symbol: Symbol) -> None:
        """Put a symbol on a cell, in place of what was there."""
        marks = self.level.marks - pieces_on(self.level, cell)
        if symbol.tile == WALL:
            marks = frozenset(m for m in marks if (m.cell, m.kind) != (cell, "colour"))
        for kind in symbol.kinds:
            placed = Mark(cell, kind, symbol.value or self._next_value(kind))
            marks = marks.difference(self._crowded_out(placed, marks)) | {placed}
            self._placed = [*self._placed[-UNDO_DEPTH:], placed]
        self.edit(self.level.with_tiles([cell], symbol.tile)._replace(marks=marks))

    @property
    def lacks_finish(self) -> bool:
        return bool(self.level.marked("number")) and not self.level.marked("goal")

    def finish_on_last_number(self) -> None:
        if self.lacks_finish:
            self.draw(self.level.cells("number")[-1], GOAL)

    def resize(self, more_rows: int, more_columns: int) -> None:
        if self._mode.is_square:
            more_rows = more_columns = more_rows or more_columns
        height, width = self.level.height + more_rows, self.level.width + more_columns
        largest = editing_of(self._mode.name).largest_side
        is_too_big = more_rows + more_columns > 0 and max(height, width) > largest
        is_too_low = more_rows < 0 and height < SMALLEST_SIDE
        is_too_narrow = more_columns < 0 and width < SMALLEST_SIDE
        if not (is_too_big or is_too_low or is_too_narrow):
            self.edit(resized(self.level, height, width))

    def _crowded_out(self, placed: Mark, marks: frozenset[Mark]) -> list[Mark]:
        """The oldest marks like this one, which must go if the mode limits their number."""
        if placed.kind not in self._mode.most:
            return []
        order = {mark: place for place, mark in enumerate(self._placed, 1)}
        alike = [mark for mark in marks if (mark.kind, mark.value) == (placed.kind, placed.value)]
        alike.sort(key=lambda mark: (order.get(mark, 0), mark), reverse=True)  # newest first
        return alike[self._mode.most[placed.kind] - 1 :]

    def _next_value(self, kind: MarkKind) -> int:
        """The value for a new mark: the next number, or the portal pair that lacks an end."""
        placed = [mark.value for mark in self.level.marked(kind)]
        if kind == "number":
            return FIRST_NUMBER + len(placed)
        values = [symbol.value for symbol in self._mode.symbols.values() if kind in symbol.kinds]
        with_room = [
            value for value in values if placed.count(value) < self._mode.most.get(kind, 0)
        ]
        return max(with_room, key=placed.count, default=max(values, default=0))

    def _move(self, source: list[Version], target: list[Version]) -> None:
        if source:
            target.append(self.version)
            self.level, self.stroke = source.pop()
            self._has_gesture_changed = False
