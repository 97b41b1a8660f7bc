"""The rules of Breach."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core.event import Event
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.rules import Verdict
from maze_game.modes.walking import Walking, route_note
from maze_game.solver.routes.breach import fewest_walls
from maze_game.solver.routes.flat_maze import FlatMaze

BAND = 16  # rows


class BreachState(NamedTuple):
    at: Cell
    # The tiles as they stand, in bands of rows, so that a broken wall copies little of the board.
    bands: tuple[tuple[bytes, ...], ...]
    broken: int = 0


class BreachRules(Walking[BreachState]):
    def __init__(self, level: Level) -> None:
        super().__init__(level)
        bands = (level.tiles[top : top + BAND] for top in range(0, level.height, BAND))
        self.start = BreachState(level.start, tuple(bands))
        self._exits = level.cells("goal")

    def cover(self, state: BreachState, path: Sequence[Cell]) -> BreachState:
        for cell in _walls_on(state, path):
            state = _without_wall(state, cell)
        return state._replace(at=path[-1])

    def is_over(self, state: BreachState) -> bool:
        return state.at in self._exits

    def cost(self, state: BreachState) -> int:
        return state.broken

    def event(self, before: BreachState, after: BreachState) -> Event:
        return "break" if after.broken > before.broken else "step"

    def verdict(
        self, state: BreachState, earlier: tuple[BreachState, Verdict] | None
    ) -> Search[Verdict]:
        maze = FlatMaze((row for band in state.bands for row in band), self.level.width)
        if self.level.step == 2:
            maze.harden_posts()
        exits = [maze.index(cell) for cell in self._exits]
        path = yield from fewest_walls(maze, maze.index(state.at), exits)
        return Verdict(maze.spell(path)[:: self.level.step], state.broken + maze.walls_on(path))

    def hint(self, state: BreachState, verdict: Verdict) -> Search[Note]:
        yield
        route = self.walk(state.at, verdict.moves)
        if not (walls := _walls_on(state, route)):
            return route_note(Message("hint.no_more_walls"), route, [], "joined")
        note = route_note(Message("hint.wall", n=len(walls)), route, walls, "joined")
        yield
        down, right = ((route[-1][axis] - state.at[axis]) // self.level.step for axis in (0, 1))
        moves = "D" * down + "U" * -down + "R" * right + "L" * -right
        straight = self.walk(state.at, moves)
        if len(more := _walls_on(state, straight)) <= len(walls):
            return note
        message = Message("hint.wall.straight", n=len(more))
        return note._replace(steps=[route_note(message, straight, more, "supposed")])


def _without_wall(state: BreachState, cell: Cell) -> BreachState:
    (band, row), column = divmod(cell[0], BAND), cell[1]
    bands, rows = list(state.bands), list(state.bands[band])
    rows[row] = rows[row][:column] + bytes([FLOOR]) + rows[row][column + 1 :]
    bands[band] = tuple(rows)
    return state._replace(bands=tuple(bands), broken=state.broken + 1)


def _walls_on(state: BreachState, route: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in route if _stands(state, cell)]


def _stands(state: BreachState, cell: Cell) -> bool:
    return state.bands[cell[0] // BAND][cell[0] % BAND][cell[1]] == WALL
