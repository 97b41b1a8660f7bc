"""Turning a held key or a dragged pointer into moves, without making choices for the player."""

from collections.abc import Sequence
from typing import Any, Protocol

from maze_game.core import grid
from maze_game.core.grid import Cell, Spot
from maze_game.core.level import WALL
from maze_game.modes.walking import Walking
from maze_game.play.game import Game
from maze_game.play.pencil import Pencil

LONGEST_CORNER = 4  # moves: a pointer further round a corner than this is not followed
SHORTEST_SWIPE = 0.6  # tiles


class Gesture(Protocol):
    """What the pointer does from a press to its release."""

    def drag(self, spot: Spot, cells: Sequence[Cell]) -> None:
        """`cells` are those that it crossed on its way to `spot`."""

    def release(self, spot: Spot) -> None: ...


def begin_gesture(
    game: Game, rules: Walking[Any], spot: Spot, cell: Cell, is_right_button: bool
) -> Gesture | None:
    """A drag from the ribbon or from beside the cat moves her. One from afar draws."""
    if is_right_button:
        return Pencil(game, rules.sketching, cell, "apart") if rules.sketching else None
    if rules.slides:
        return Swipe(game, rules, spot, cell)
    leading, cat = Leading(game, rules), game.position.state.at
    if leading.rewind_to(cell):
        return leading
    if rules.sketching and cell != cat and not grid.direction_between(cat, cell):
        return Pencil(game, rules.sketching, cell, "joined")
    leading.drag(spot, [cell])
    return leading


def may_repeat(game: Game, direction: str) -> bool:
    """A held key walks on only while there is no other way to go, and never breaks a wall."""
    back = grid.OPPOSITE.get(game.position.move)
    state = game.position.state
    ways = (way for way in game.rules.moves(state) if not _breaks_a_wall(game, state, way))
    return [way for way in ways if way != back] == [direction]


class Swipe:
    """Each change of direction is a move. With none, a click moves over the tile clicked."""

    def __init__(self, game: Game, rules: Walking[Any], spot: Spot, cell: Cell) -> None:
        self._game, self._rules, self._from, self._pressed = game, rules, spot, cell
        self._direction = ""

    def drag(self, spot: Spot, cells: Sequence[Cell]) -> None:
        down, right = spot[0] - self._from[0], spot[1] - self._from[1]
        if max(abs(down), abs(right)) >= SHORTEST_SWIPE:
            direction = grid.nearest_direction(self._from, spot)
            if direction != self._direction:
                self._game.move(direction)
            self._from, self._direction = spot, direction

    def release(self, spot: Spot) -> None:
        cat = self._game.position.state.at
        for move in () if self._direction else grid.STEPS:
            if self._pressed in self._rules.path(cat, move):
                self._game.move(move)


class Leading:
    """The cat follows the pointer, where the way is plain.

    If a portal or a sketch carries her off, she waits until the pointer passes over her again.
    """

    def __init__(self, game: Game, rules: Walking[Any]) -> None:
        self._game, self._rules = game, rules
        self._is_waiting = False

    def drag(self, spot: Spot, cells: Sequence[Cell]) -> None:
        for cell in cells:
            if self._is_waiting:
                self._is_waiting = cell != self._cat
            elif not self._steps_back_to(cell):
                self._walk_to(cell)

    def release(self, spot: Spot) -> None:
        return

    def rewind_to(self, cell: Cell) -> bool:
        """Go back to where the cat stood on this tile of the ribbon, if the mode allows it."""
        for position in self._game.position.line() if self._rules.retracts else ():
            if position.state.at == cell:
                return self._game.rewind(position.depth)
        return False

    @property
    def _cat(self) -> Cell:
        at: Cell = self._game.position.state.at
        return at

    def _steps_back_to(self, cell: Cell) -> bool:
        """One move, or two round a corner, since a quick drag back cuts corners."""
        is_diagonal = self._cat[0] != cell[0] and self._cat[1] != cell[1]
        recent = self._game.position.line()[-3 if is_diagonal else -2 : -1]
        is_behind = any(position.state.at == cell for position in recent)
        return is_behind and not self._game.is_over and self.rewind_to(cell)

    def _walk_to(self, cell: Cell) -> None:
        game = self._game
        if moves := next(filter(self._is_open, self._plain_ways(cell)), ""):
            depth = game.position.depth
            for made, move in enumerate(moves, 1):
                if not game.move(move) or game.position.depth != depth + made:
                    break  # a sketch has been taken up
            self._is_waiting = self._cat != cell
        elif (way := grid.direction_between(self._cat, cell)) and self._rules.refusal(
            game.position.state, way
        ):
            game.move(way)  # to be told why not

    def _plain_ways(self, cell: Cell) -> list[str]:
        """The moves to a cell in a straight line or round one corner, straight on first."""
        (row, column), step = self._cat, self._game.level.step
        down, between_rows = divmod(cell[0] - row, step)
        right, between_columns = divmod(cell[1] - column, step)
        is_far_corner = down and right and abs(down) + abs(right) > LONGEST_CORNER
        if between_rows or between_columns or is_far_corner:
            return []
        upright, level = "UD"[down > 0] * abs(down), "LR"[right > 0] * abs(right)
        ways = [upright + level, level + upright]
        return sorted(ways, key=lambda way: way[:1] != self._game.position.move)

    def _is_open(self, moves: str) -> bool:
        """Only a single move may break a wall, and only the last may enter a portal."""
        game, state = self._game, self._game.position.state
        for number, move in enumerate(moves, 1):
            if len(moves) > 1 and _breaks_a_wall(game, state, move):
                return False
            state = self._rules.play(state, move)
            if state is None or (number < len(moves) and state.at in game.level.portals):
                return False
        return True


def _breaks_a_wall(game: Game, state: Any, direction: str) -> bool:
    is_wall = game.level.tile(grid.step(state.at, direction)) == WALL
    after = game.rules.play(state, direction)
    return is_wall and after is not None and game.rules.cost(after) > game.rules.cost(state)
