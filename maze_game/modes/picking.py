"""What the modes have in common whose moves are picks, written as "row,column"."""

from abc import abstractmethod
from collections.abc import Sequence

from maze_game.core.grid import Cell
from maze_game.core.scene import Floating, Note
from maze_game.modes.rules import Rules, State


class Picking(Rules[State]):
    @abstractmethod
    def move_at(self, state: State, cell: Cell) -> str | None:
        """The move that pointing at this cell means."""

    @abstractmethod
    def preview(self, state: State, move: str) -> Note:
        """What a move would take, shown before it is made."""

    @abstractmethod
    def rival(self) -> Sequence[tuple[State, str]]:
        """The opponent's game of the same level, as each state and its move, once it is known."""

    @abstractmethod
    def animate(self, state: State, move: str, elapsed: float) -> list[Floating] | None:
        """The whole board, so many seconds into a move. None once it has come to rest."""
