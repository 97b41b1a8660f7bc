"""What the three modes with a walking cat have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Note, Scene


class Located(Protocol):
    @property
    def at(self) -> Cell: ...


Walker = TypeVar("Walker", bound=Located)


class Walking(ABC, Generic[Walker]):
    walks = True
    retracts = False
    wants_high = False

    def __init__(self, level: Level) -> None:
        self.level = level
        self.rows = level.rows

    @abstractmethod
    def enter(self, state: Walker, cell: Cell) -> Walker | None:
        """The state after a step onto this cell of the board, or None if it is barred."""

    @abstractmethod
    def is_over(self, state: Walker) -> bool: ...

    @abstractmethod
    def cost(self, state: Walker) -> int: ...

    def play(self, state: Walker, move: str) -> Walker | None:
        if move not in grid.STEPS or self.is_over(state):
            return None
        cell = grid.step(state.at, move)
        return self.enter(state, cell) if grid.inside(self.rows, cell) else None

    def moves(self, state: Walker) -> list[str]:
        return [move for move in grid.STEPS if self.play(state, move)]

    def move_at(self, state: Walker, cell: Cell) -> str | None:
        return grid.direction_between(state.at, cell)

    def position(self, state: Walker) -> Cell:
        return state.at

    def tally(self, state: Walker, par: int | None) -> tuple[int, int | None]:
        return self.cost(state), par

    def answer(self, state: Walker, move: str) -> Note:
        message = Message("hint.move", direction=Message(f"direction.{move}"))
        return Note(message, {grid.step(state.at, move): f"arrow{move}"})

    def scene(self, trail: Sequence[Walker]) -> Scene:
        scene = Scene(self.level.mode, self.rows, trail[-1].at)
        scene.lay_ribbon(self.path(trail))
        return scene

    def path(self, trail: Sequence[Walker]) -> list[Cell]:
        return [state.at for state in trail]
