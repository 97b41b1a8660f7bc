"""The rules of a mode, for one level. States are frozen values, and a move is a short string."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Floating, Note, Scene
from maze_game.core.search import Search

State = TypeVar("State")


class Verdict(NamedTuple):
    """The best that can still come of a position."""

    moves: Sequence[str] = ()
    cost: int = 0  # of the whole game, if it goes on with `moves`
    lost: Note | None = None  # why it cannot be won
    proved: bool = True  # False: the best found, and better may exist
    is_plain: bool = False  # it is lost for a reason that the eye can check


class Rules(ABC, Generic[State]):
    start: State
    walks = False  # moves are directions, not picks written as "row,column"
    retracts = False  # one stroke: a step back undoes a move, and the route can be sketched
    wants_high = False  # cost is a score

    def __init__(self, level: Level) -> None:
        self.level = level

    @abstractmethod
    def play(self, state: State, move: str) -> State | None:
        """The next state, or None if the move is refused."""

    @abstractmethod
    def moves(self, state: State) -> list[str]:
        """The moves that are not refused."""

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def cost(self, state: State) -> int: ...

    @abstractmethod
    def verdict(self, state: State, earlier: tuple[State, Verdict] | None) -> Search[Verdict]:
        """`earlier` is the nearest position on the way here whose verdict is known."""

    @abstractmethod
    def hint(self, state: State, verdict: Verdict) -> Search[Note]:
        """The first hint: what to look at and why, short of the move itself."""

    @abstractmethod
    def answer(self, state: State, move: str, hint: Note) -> Note:
        """The second hint: the first, with the move added."""

    @abstractmethod
    def draw(self, scene: Scene, trail: Sequence[State]) -> None:
        """Turn the level's scene into that of the last of these states, which run from start."""

    def tally(self, state: State, par: int | None) -> tuple[int, int | None]:
        """The count to show, and what it is measured against."""
        return self.cost(state), par

    def progress(self, state: State) -> float | None:
        """How much of the level is done, from 0 to 1, where that can be said."""
        return None

    def aside(self, state: State) -> Message | None:
        """A second count, to show beside the first."""
        return None

    def refusal(self, state: State, move: str) -> Note | None:
        """Why a move is refused, where the board alone does not show it."""
        return None

    def event(self, before: State, after: State) -> str:
        """The name of a move's sound."""
        return "step"

    # Where the cat walks

    def position(self, state: State) -> Cell | None:
        return None

    def route(self, moves: Sequence[str]) -> list[Cell]:
        """The cells that these moves pass, from the start."""
        return []

    # Where moves are picks

    def move_at(self, state: State, cell: Cell) -> str | None:
        """The move that pointing at this cell means."""
        return grid.written(cell)

    def preview(self, state: State, move: str) -> Note | None:
        """What a move would take, shown before it is made."""
        return None

    def rival(self) -> Sequence[tuple[State, str]]:
        """The opponent's game of the same level, as each state and its move, once it is known."""
        return ()

    def animate(self, state: State, move: str, elapsed: float) -> list[Floating] | None:
        """The whole board, so many seconds into a move. None once it has come to rest."""
        return None
