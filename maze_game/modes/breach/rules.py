"""Breach: reach the exit, breaking the fewest walls."""

from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.rules import Verdict
from maze_game.modes.walking import Walking
from maze_game.solver.routes.breach import fewest_walls
from maze_game.solver.routes.flat_maze import OPEN, FlatMaze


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
        self, state: BreachState, earlier: tuple[BreachState, Verdict] | None
    ) -> Search[Verdict]:
        maze = FlatMaze.of(self.rows)
        for cell in state.broken:
            maze.terrain[maze.index(cell)] = OPEN
        exits = [maze.index(cell) for cell in self._exits]
        path = yield from fewest_walls(maze, maze.index(state.at), exits)
        return Verdict(maze.spell(path), len(state.broken) + maze.walls_on(path))

    def lesson(self, state: BreachState, outlook: Verdict) -> Search[Note]:
        yield
        route = grid.walk(state.at, outlook.moves)[1:]
        wall = next((cell for cell in route if self._stands(state, cell)), None)
        if wall is None:
            return Note(Message("hint.no_more_walls"), {route[-1]: "hint"})
        return Note(Message("hint.wall"), {wall: "hint"})

    def _stands(self, state: BreachState, cell: Cell) -> bool:
        return grid.at(self.rows, cell) == grid.WALL and cell not in state.broken
