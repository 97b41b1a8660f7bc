"""One drag of the pencil, which is one action of the game however long it grows."""

from maze_game.core import grid
from maze_game.core.grid import Cell, Pair
from maze_game.core.level import WALL
from maze_game.play.game import Game


class Pencil:
    def __init__(self, game: Game, cell: Cell, style: str) -> None:
        """`style` is "joined" or "apart". A drag that begins along such a mark rubs out instead."""
        self._game, self._at, self._style = game, cell, style
        self._pairs: list[Pair] = []
        self._cursor = game.history.cursor  # before this drag
        self._last = game.history.current

    def draw_to(self, cell: Cell) -> bool:
        """False if the pencil cannot get there in one step."""
        if cell == self._at:
            return True
        if not self._can_join(self._at, cell):
            return False
        if self._pairs[-1:] != [grid.pair(self._at, cell)]:
            self.mark(self._at, cell)
        elif self._style == "joined":  # drawing back takes the line up again
            self._pairs.pop()
            self._apply()
        self._at = cell
        return True

    def mark(self, one: Cell, other: Cell) -> None:
        if self._can_join(one, other):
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

    def _can_join(self, one: Cell, other: Cell) -> bool:
        level = self._game.level
        return (
            grid.direction_between(one, other) is not None
            and WALL not in (level.tile(one), level.tile(other))
            and grid.pair(one, other) not in level.fences
        )
