"""What the modes with a walking cat have in common."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import pairwise
from typing import Protocol, TypeVar

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.message import Message
from maze_game.core.scene import Note, Scene
from maze_game.modes.rules import Rules

LONGEST_ROUTE_DRAWN = 2000  # tiles


class Located(Protocol):
    @property
    def at(self) -> Cell: ...


Walker = TypeVar("Walker", bound=Located)


def route_note(message: Message, route: Sequence[Cell], stops: Sequence[Cell], style: str) -> Note:
    """Draws a route and numbers the `stops` on it. On a "joined" route the first is framed."""
    marks = {cell: str(count) for count, cell in enumerate(stops[:LONGEST_ROUTE_DRAWN], 1)}
    if stops and style == "joined":
        marks[stops[0]] = "hint 1"
    pairs = dict.fromkeys(grid.pair(*pair) for pair in pairwise(route[:LONGEST_ROUTE_DRAWN]))
    return Note(message, marks, [(*pair, style) for pair in pairs])


class Walking(Rules[Walker]):
    walks = True

    @abstractmethod
    def enter(self, state: Walker, cell: Cell) -> Walker | None:
        """The state after a step onto this neighbouring tile, or None if it is barred."""

    def play(self, state: Walker, move: str) -> Walker | None:
        if move not in grid.STEPS or self.is_over(state):
            return None
        for _ in range(self.level.step):
            cell = grid.step(state.at, move)
            if not (after := self.level.inside(cell) and self.enter(state, cell)):
                return None
            state = after
        return state

    def moves(self, state: Walker) -> list[str]:
        return [move for move in grid.STEPS if self.play(state, move)]

    def position(self, state: Walker) -> Cell:
        return state.at

    def walk(self, cell: Cell, moves: Sequence[str]) -> list[Cell]:
        """Every tile that these moves pass, from `cell` itself."""
        steps = (move for move in moves for _ in range(self.level.step))
        return grid.walk(cell, steps, self.level.portals)

    def route(self, moves: Sequence[str]) -> list[Cell]:
        return self.walk(self.level.start, moves)

    def answer(self, state: Walker, move: str, hint: Note) -> Note:
        message = Message("hint.move", reason=hint.message, direction=Message(f"direction.{move}"))
        return hint._replace(message=message, arrows={grid.step(state.at, move): move}, steps=())

    def draw(self, scene: Scene, trail: Sequence[Walker]) -> None:
        path, portals = [trail[0].at], self.level.portals
        for before, after in pairwise(state.at for state in trail):
            if after in portals:
                path.append(portals[after])
            elif self.level.step == 2:
                path.append(((before[0] + after[0]) // 2, (before[1] + after[1]) // 2))
            path.append(after)
        scene.cat = path[-1]
        scene.lay_ribbon(path)
