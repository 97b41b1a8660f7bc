"""The rules of Roll."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core.event import Event
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, Level
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.roll.hints import hint_note, lost_verdict
from maze_game.modes.rules import Verdict
from maze_game.modes.walking import Walking
from maze_game.solver.roll.fewest import fewest_rolls
from maze_game.solver.roll.graph import Graph, Tiles, rolled_over


class RollState(NamedTuple):
    at: Cell
    unpainted: Tiles
    rolls: int = 0


class RollRules(Walking[RollState]):
    slides = True

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self._floor = frozenset(level.where(FLOOR))
        self.start = RollState(level.start, self._floor - {level.start})

    def path(self, cell: Cell, move: str) -> list[Cell]:
        return rolled_over(self._floor, cell, move)

    def cover(self, state: RollState, path: Sequence[Cell]) -> RollState:
        left = state.unpainted
        if not left.isdisjoint(path):  # or else the history shares one set
            left = left.difference(path)
        return RollState(path[-1], left, state.rolls + 1)

    def is_over(self, state: RollState) -> bool:
        return not state.unpainted

    def cost(self, state: RollState) -> int:
        return state.rolls

    def progress(self, state: RollState) -> float:
        return 1 - len(state.unpainted) / len(self._floor)

    def event(self, before: RollState, after: RollState) -> Event:
        return "roll" if len(before.unpainted) - len(after.unpainted) > 1 else "step"

    def verdict(
        self, state: RollState, earlier: tuple[RollState, Verdict] | None
    ) -> Search[Verdict]:
        graph = Graph(self._floor, state.at)
        route = yield from fewest_rolls(graph, state.unpainted)
        if route is None:
            return (yield from lost_verdict(graph, state.unpainted))
        return Verdict(route.moves, state.rolls + len(route.moves), proved=route.proved)

    def hint(self, state: RollState, verdict: Verdict) -> Search[Note]:
        return hint_note(self._floor, state.at, state.unpainted, verdict.moves)
