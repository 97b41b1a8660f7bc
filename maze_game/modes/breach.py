"""Breach: reach the exit, breaking the fewest walls."""

from typing import NamedTuple

from maze_game import grid
from maze_game.grid import Cell
from maze_game.level import Level
from maze_game.modes.rules import Outlook
from maze_game.modes.walking import Walking
from maze_game.scene import Note
from maze_game.solver.routes.breach import fewest_walls
from maze_game.solver.routes.field import OPEN, Field
from maze_game.solver.search import Search
from maze_game.text import Message


class BreachState(NamedTuple):
    at: Cell
    broken: frozenset[Cell]


class Breach(Walking[BreachState]):
    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self.start = BreachState(level.start, frozenset())
        self._exits = level.goals

    def enter(self, state: BreachState, cell: Cell) -> BreachState:
        return BreachState(
            cell, state.broken | {cell} if self._stands(state, cell) else state.broken
        )

    def is_over(self, state: BreachState) -> bool:
        return grid.at(self.rows, state.at) in grid.GOAL + grid.START_ON_GOAL

    def cost(self, state: BreachState) -> int:
        return len(state.broken)

    def outlook(
        self, state: BreachState, earlier: tuple[BreachState, Outlook] | None
    ) -> Search[Outlook]:
        field = Field.of(self.rows)
        for cell in state.broken:
            field.terrain[field.index(cell)] = OPEN
        exits = [field.index(cell) for cell in self._exits]
        path = yield from fewest_walls(field, field.index(state.at), exits)
        return Outlook(field.spell(path), len(state.broken) + field.walls_on(path))

    def lesson(self, state: BreachState, outlook: Outlook) -> Search[Note]:
        yield
        route = grid.walk(state.at, outlook.moves)[1:]
        wall = next((cell for cell in route if self._stands(state, cell)), None)
        if wall is None:
            return Note(Message("hint.no_more_walls"), {route[-1]: "hint"})
        return Note(Message("hint.wall"), {wall: "hint"})

    def _stands(self, state: BreachState, cell: Cell) -> bool:
        return grid.at(self.rows, cell) == grid.WALL and cell not in state.broken
