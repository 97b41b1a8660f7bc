"""The rules of a mode, for one level. States are frozen values, and a move is a short string."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from maze_game.core.event import Event
from maze_game.core.grid import Cell, Pair
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Note, Scene
from maze_game.core.search import Search

State = TypeVar("State")
PencilStyle = Literal["joined", "apart"]  # a line, or a cross
Marking = PencilStyle | Literal["none"]  # "none" rubs out
PencilMarks = Mapping[Pair, PencilStyle]


class Verdict(NamedTuple):
    """The best that can still come of a position."""

    moves: Sequence[str] = ()
    cost: int = 0  # of the whole game, if it goes on with `moves`
    lost: Note | None = None  # why it cannot be won
    proved: bool = True  # False: the best found, and better may exist
    is_plain: bool = False  # it is lost for a reason that the eye can check


class Step(NamedTuple):
    """A hint that can be written down with the pencil."""

    note: Note
    pairs: Sequence[Pair]
    style: Marking
    technique: str = ""
    is_deduced: bool = True  # False if it was taken from a solution


class Sketching(ABC):
    """The part of the rules that says what pencil marks mean."""

    @abstractmethod
    def can_mark(self, one: Cell, other: Cell) -> bool:
        """Whether a line or a cross can stand between these cells."""

    @abstractmethod
    def taken_up(self, state: Any, marks: PencilMarks) -> list[str]:
        """The moves that follow a sketch from this state, as far as it leaves no choice."""

    @abstractmethod
    def standing(self, state: Any, marks: PencilMarks) -> PencilMarks:
        """The marks that the moves so far have not covered."""

    @abstractmethod
    def draw(self, scene: Scene, state: Any, marks: PencilMarks) -> None:
        """Add the standing marks to the scene of a state."""

    @abstractmethod
    def fitted(self, state: Any, verdict: Verdict, marks: PencilMarks) -> Search[Verdict]:
        """A winning verdict whose moves fit all the marks, or else as many as they can."""

    @abstractmethod
    def mistake(self, state: Any, verdict: Verdict, marks: PencilMarks) -> Search[Step | None]:
        """The marks to rub out, given a verdict that is `fitted` to them."""

    @abstractmethod
    def next_step(self, state: Any, verdict: Verdict, marks: PencilMarks) -> Search[Step | None]:
        """The easiest step from marks that the verdict fits. None if the sketch is whole."""


class Rules(ABC, Generic[State]):
    start: State
    wants_high = False  # cost is a score
    has_par = True  # False where every win is as good as any other
    sketching: Sketching | None = None  # where the player can plan with a pencil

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
    def draw(self, scene: Scene, state: State, moves: Sequence[str]) -> None:
        """Turn the level's scene into that of a state, which these moves led to."""

    def is_won(self, state: State) -> bool:
        """Whether the game is won. It never searches, so that a win is known at the move."""
        return self.is_over(state)

    def corridor(self, state: State) -> list[str]:
        """The moves up to the next choice, where a hint makes those for the player."""
        return []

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

    def event(self, before: State, after: State) -> Event:
        """The name of a move's sound."""
        return "step"
