"""Solving a whole level at once, at sizes far beyond what is played."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game import grid
from maze_game.grid import Cell
from maze_game.level import Level
from maze_game.modes import rules_for
from maze_game.scene import Note
from maze_game.solver.routes.breach import fewest_walls
from maze_game.solver.routes.field import Field
from maze_game.solver.search import Search


class Solution(NamedTuple):
    moves: Sequence[str] = ()
    cost: int = 0
    path: Sequence[Cell] = ()
    lost: Note | None = None
    proved: bool = True


def solve_level(level: Level, step: int = 1) -> Search[Solution]:
    """`step` is the tiles to a move: 2 in a maze drawn with lines, where walls are tiles too."""
    if level.mode == "breach":
        field = Field.of(level.rows)
        if step == 2:
            field.harden_posts()
        exits = [field.index(cell) for cell in level.goals]
        route = yield from fewest_walls(field, field.index(level.start), exits)
        return Solution(field.spell(route)[::step], field.walls_on(route), field.cells(route))

    rules = rules_for(level)
    outlook = yield from rules.outlook(rules.start, None)
    if outlook.lost or not rules.walks:
        return Solution(outlook.moves, outlook.cost, (), outlook.lost, outlook.proved)
    path = grid.walk(level.start, outlook.moves, grid.portal_pairs(level.rows))
    return Solution(outlook.moves[::step], outlook.cost // step, path)
