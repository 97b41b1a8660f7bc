"""One drag of the pencil, which is one action of the game however long it grows."""

from collections.abc import Sequence

from maze_game.core import grid
from maze_game.core.grid import Cell, Pair, Spot
from maze_game.modes.rules import Marking, PencilStyle, Sketching
from maze_game.play.game import Game

SIDE_BEGINS = 0.3  # tiles from the middle


class Pencil:
    def __init__(self, game: Game, sketching: Sketching, cell: Cell, style: PencilStyle) -> None:
        """A drag that begins along a mark of the same style rubs out instead."""
        self._game, self._sketching, self._at = game, sketching, cell
        self._style: Marking = style
        self._pairs: list[Pair] = []
        self._cursor = game.history.cursor  # before this drag
        self._last = game.history.current

    def draw_to(self, cell: Cell) -> bool:
        """Draw on to a cell. False if the pencil cannot get there in one step."""
        if cell == self._at:
            return True
        if not self._sketching.can_mark(self._at, cell):
            return False
        if self._pairs[-1:] != [grid.pair(self._at, cell)]:
            self._mark(self._at, cell)
        elif self._style == "joined":  # drawing back takes the line up again
            self._pairs.pop()
            self._apply()
        self._at = cell
        return True

    def drag(self, spot: Spot, cells: Sequence[Cell]) -> None:
        for cell in cells:
            self.draw_to(cell)

    def release(self, spot: Spot) -> None:
        """Lifted near a side of the tile with nothing drawn, it crosses that side out."""
        down, right = spot[0] - self._at[0], spot[1] - self._at[1]
        if not self._pairs and SIDE_BEGINS < max(abs(down), abs(right)) <= 0.5:
            side = grid.nearest_direction(self._at, spot)
            self._style = "apart"
            self._mark(self._at, grid.step(self._at, side))

    def _mark(self, one: Cell, other: Cell) -> None:
        if self._sketching.can_mark(one, other):
            pair = grid.pair(one, other)
            if not self._pairs and self._game.pencil.get(pair) == self._style:
                self._style = "none"
            self._pairs.append(pair)
            self._apply()

    def _apply(self) -> None:
        history = self._game.history
        if history.current is self._last:  # or a key has changed the game in mid-drag
            history.seek(self._cursor)
            self._game.pencil_in(self._pairs, self._style)
            self._last = history.current
