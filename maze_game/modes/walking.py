"""What the modes with a walking cat have in common."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Protocol, TypeVar

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Note, Scene
from maze_game.core.search import Search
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
    """A move is a direction, and covers a path of tiles."""

    retracts = False  # going back along the ribbon takes moves back
    slides = False  # a move has no set length, so the pointer swipes and does not lead the cat

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self._portals = level.portals

    @abstractmethod
    def cover(self, state: Walker, path: Sequence[Cell]) -> Walker | None:
        """The state after a move along this path, or None if it is barred."""

    def path(self, cell: Cell, move: str) -> list[Cell]:
        """The tiles that a move from this cell passes, up to the one that it ends on."""
        return grid.walk(cell, move * self.level.step, self._portals)[1:]

    def play(self, state: Walker, move: str) -> Walker | None:
        if move not in grid.STEPS or self.is_over(state):
            return None
        path = self.path(state.at, move)
        return self.cover(state, path) if path and self.level.inside(path[-1]) else None

    def moves(self, state: Walker) -> list[str]:
        return [move for move in grid.STEPS if self.play(state, move)]

    def walk(self, cell: Cell, moves: Iterable[str]) -> list[Cell]:
        """Every tile that these moves pass, from `cell` itself."""
        cells = [cell]
        for move in moves:
            cells += self.path(cells[-1], move)
        return cells

    def route(self, moves: Iterable[str]) -> list[Cell]:
        """Every tile that these moves pass, from the start."""
        return self.walk(self.start.at, moves)

    def follow(self, state: Walker, offer: Callable[[Walker], Sequence[str]]) -> list[str]:
        """The moves from this state for as long as just one open move is offered."""
        moves = []
        while len(offered := offer(state)) == 1 and (after := self.play(state, offered[0])):
            moves.append(offered[0])
            state = after
        return moves

    def answer(self, state: Walker, move: str, hint: Note) -> Note:
        message = Message("hint.move", reason=hint.message, direction=Message(f"towards.{move}"))
        return hint._replace(message=message, arrows={grid.step(state.at, move): move}, steps=())

    def why_fatal(self, state: Walker, move: str, reason: Note) -> Search[Note]:
        """Why a move from this state loses. `reason` is that of the state after it."""
        yield from ()
        direction = Message(f"towards.{move}")
        message = Message("check.fatal", direction=direction, reason=reason.message)
        marks = {**reason.marks, grid.step(state.at, move): "avoid"}
        return reason._replace(message=message, marks=marks)

    def draw(self, scene: Scene, state: Walker, moves: Sequence[str]) -> None:
        scene.cat = state.at
        scene.lay_ribbon(self.route(moves))
