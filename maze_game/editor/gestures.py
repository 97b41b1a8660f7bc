"""What a tool does from a press to its release. Drawing on what is already there rubs it out."""

from collections.abc import Iterator, Sequence
from math import ceil, dist, floor

from maze_game.core import grid
from maze_game.core.clues import CLUES
from maze_game.core.grid import Cell, Spot
from maze_game.core.level import MOST_COLOURS, WALL, Mark, between
from maze_game.core.message import InputError
from maze_game.editor.draft import Draft
from maze_game.modes.symbol import START, Symbol

NEAR_A_LINE = 0.35  # tiles
NEAR_A_CORNER = 0.2
LONGEST_SKIP = 2  # a drag that jumps this many tiles from the stroke's end does not extend it


class Gesture:
    """The plain tool: it draws tiles all along a drag, and a piece only where the drag begins."""

    takes_arrows = False  # whether a gesture begun by a key goes on with the arrows

    def __init__(self, draft: Draft, symbol: Symbol, erases: bool) -> None:
        self.draft, self.symbol, self.erases = draft, symbol, erases

    def press(self, spot: Spot, cell: Cell) -> None:
        if self.erases or self.draft.holds(cell, self.symbol):
            self.symbol = Symbol()
        self.draft.draw(cell, self.symbol)

    def drag(self, start: Spot, end: Spot, cells: Sequence[Cell]) -> None:
        if not self.symbol.kinds:
            for cell in cells:
                self.draft.draw(cell, self.symbol)

    def arrow(self, cursor: Cell, direction: str) -> Cell:
        """Take an arrow key, and return the cell that the cursor goes to."""
        return cursor


class Colouring(Gesture):
    """The brush, which colours every tile that it passes."""

    def press(self, spot: Spot, cell: Cell) -> None:
        self.drag(spot, spot, [cell])

    def drag(self, start: Spot, end: Spot, cells: Sequence[Cell]) -> None:
        level = self.draft.level
        old = {mark for mark in level.marks if mark.kind == "colour" and mark.cell in cells}
        new = () if self.erases else (Mark(cell, "colour", self.symbol.value) for cell in cells)
        level = level._replace(marks=level.marks - old).with_marks(new)
        if len(level.palette) > MOST_COLOURS:
            raise InputError("editor.too_many_colours", limit=MOST_COLOURS)
        self.draft.edit(level)


class Lining(Gesture):
    """Draws marks on the lines between tiles. If the first one is there already, it erases."""

    takes_arrows = True
    _has_begun = False

    def press(self, spot: Spot, cell: Cell) -> None:
        """Mark the nearest side. At a corner, only the drag can tell which side is meant."""
        distance, beyond = min((dist(spot, _middle(cell, n)), n) for n in grid.neighbours(cell))
        if distance < 0.5 - NEAR_A_CORNER / 2:
            self._put(cell, beyond)

    def drag(self, start: Spot, end: Spot, cells: Sequence[Cell]) -> None:
        for row, column in _sides_passed(start, end):
            self._put((row, column), (row, column + 1))
        for column, row in _sides_passed(start[::-1], end[::-1]):
            self._put((row, column), (row + 1, column))

    def arrow(self, cursor: Cell, direction: str) -> Cell:
        self._put(cursor, grid.step(cursor, direction))
        self.takes_arrows = False
        return cursor

    def _put(self, one: Cell, other: Cell) -> None:
        level, mark = self.draft.level, between(self.symbol.kinds[0], one, other)
        if not self._has_begun:
            self._has_begun, self.erases = True, self.erases or mark in level.marks
        marks = level.marks - {mark} if self.erases else level.marks | {mark}
        self.draft.edit(level._replace(marks=marks))


class Stroking(Gesture):
    """Draws the stroke that the author wants to be the solution."""

    takes_arrows = True

    def press(self, spot: Spot, cell: Cell) -> None:
        stroke = self.draft.stroke
        if self.erases:
            self._keep(stroke[: stroke.index(cell)] if cell in stroke else ())
            self.takes_arrows = False
        elif cell in stroke:
            self._keep(stroke[: stroke.index(cell) + 1])
        elif len(stroke) > 1:
            self._head_for(cell)
        elif self.draft.level.tile(cell) != WALL:
            self.draft.draw(cell, START)
            self._keep([cell])

    def drag(self, start: Spot, end: Spot, cells: Sequence[Cell]) -> None:
        if self.erases:
            return
        for cell in cells:
            if self.draft.stroke[-2:-1] == (cell,):
                self._keep(self.draft.stroke[:-1])
            elif self.draft.stroke and dist(cell, self.draft.stroke[-1]) < LONGEST_SKIP:
                self._head_for(cell)

    def arrow(self, cursor: Cell, direction: str) -> Cell:
        if not self.draft.stroke:
            return cursor
        last = self.draft.stroke[-1]
        self.drag(last, last, [grid.step(last, direction)])
        return self.draft.stroke[-1]

    def _head_for(self, goal: Cell) -> None:
        """Extend the stroke towards the goal for as long as the way is open."""
        level, stroke = self.draft.level, list(self.draft.stroke)
        portals = level.portals
        while goal not in stroke and level.tile(goal) != WALL:
            ways = [n for n in grid.neighbours(stroke[-1]) if level.tile(n) != WALL]
            cell = min(set(ways).difference(stroke), key=lambda n: dist(n, goal), default=None)
            if cell is None or dist(cell, goal) >= dist(stroke[-1], goal):
                break
            stroke += [cell, portals[cell]] if cell in portals else [cell]
        self._keep(stroke)

    def _keep(self, stroke: Sequence[Cell]) -> None:
        self.draft.replace(self.draft.level, stroke)


GESTURES = {"click": Gesture, "line": Lining, "brush": Colouring}  # by a clue's `tool`


def gesture_for(symbol: Symbol) -> type[Gesture]:
    if symbol.is_stroke:
        return Stroking
    clue = CLUES.get(symbol.kinds[0]) if symbol.kinds else None
    return GESTURES[clue.tool] if clue else Gesture


def begin(draft: Draft, symbol: Symbol, erases: bool = False) -> Gesture:
    draft.begin_gesture()
    return gesture_for(symbol)(draft, symbol, erases)


def _middle(one: Cell, other: Cell) -> Spot:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def _sides_passed(start: Spot, end: Spot) -> Iterator[Cell]:
    """The cells whose right side a drag runs along, as it passes the middle of their row."""
    (top, left), (bottom, right) = sorted((start, end))
    if bottom - top > abs(right - left) / 2:
        for row in range(ceil(top), floor(bottom) + 1):
            column = left + (right - left) * (row - top) / (bottom - top)
            if abs(column % 1 - 0.5) < NEAR_A_LINE:
                yield row, floor(column)
