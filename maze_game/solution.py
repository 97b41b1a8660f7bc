"""Solving a whole level at once, at sizes far beyond what is played."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes import rules_for
from maze_game.solver.routes.breach import fewest_walls
from maze_game.solver.routes.flat_maze import FlatMaze


class Solution(NamedTuple):
    moves: Sequence[str] = ()
    cost: int = 0
    path: Sequence[Cell] = ()
    lost: Note | None = None
    proved: bool = True


def solve_level(level: Level, step: int = 1) -> Search[Solution]:
    """`step` is the tiles to a move: 2 in a maze drawn with lines, where walls are tiles too."""
    if level.mode == "breach":
        maze = FlatMaze.of(level.rows)
        if step == 2:
            maze.harden_posts()
        exits = [maze.index(cell) for cell in level.goals]
        route = yield from fewest_walls(maze, maze.index(level.start), exits)
        return Solution(maze.spell(route)[::step], maze.walls_on(route), maze.cells(route))

    rules = rules_for(level)
    outlook = yield from rules.outlook(rules.start, None)
    if outlook.lost or not rules.walks:
        return Solution(outlook.moves, outlook.cost, (), outlook.lost, outlook.proved)
    path = grid.walk(level.start, outlook.moves, grid.portal_pairs(level.rows))
    return Solution(outlook.moves[::step], outlook.cost // step, path)
