"""What a mode must provide. States are frozen values, and a move is a short string."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from maze_game.core.grid import Cell
from maze_game.core.scene import Note, Scene
from maze_game.core.search import Search

State = TypeVar("State")


class Verdict(NamedTuple):
    """The best that can still come of a position."""

    moves: Sequence[str] = ()
    cost: int = 0  # of the whole game, if it goes on with `moves`
    lost: Note | None = None  # why it cannot be won
    proved: bool = True  # False: the best found, and better may exist


class Rules(Protocol[State]):
    start: State
    walks: bool  # moves are directions, not picks
    retracts: bool  # a step back undoes a move, and a fatal move costs a star
    wants_high: bool  # cost is a score

    def play(self, state: State, move: str) -> State | None:
        """The next state, or None if the move is refused."""

    def moves(self, state: State) -> list[str]: ...

    def move_at(self, state: State, cell: Cell) -> str | None:
        """The move that pointing at this cell means."""

    def position(self, state: State) -> Cell | None: ...

    def is_over(self, state: State) -> bool: ...

    def cost(self, state: State) -> int: ...

    def tally(self, state: State, par: int | None) -> tuple[int, int | None]:
        """The count to show, and what it is measured against."""

    def outlook(self, state: State, earlier: tuple[State, Verdict] | None) -> Search[Verdict]:
        """`earlier` is the nearest position on the way here whose outlook is known."""

    def lesson(self, state: State, outlook: Verdict) -> Search[Note]:
        """The first hint: what to look at and why, short of the move itself."""

    def answer(self, state: State, move: str) -> Note:
        """The second hint: the move."""

    def scene(self, trail: Sequence[State]) -> Scene:
        """The last of these states, which run from the start."""
