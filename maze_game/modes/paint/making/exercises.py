"""Small random boards on which a technique is often needed. They may have several solutions."""

from itertools import product
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell, Pair
from maze_game.core.level import WALL, Level, Mark, filled
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.solver.paint.stroke import solve

SMALLEST_ROOM = 2  # tiles a side


class Recipe(NamedTuple):
    size: Cell
    walls: int = 0
    flag: bool = False
    numbers: int = 0
    doors: int = 0  # of a fenced room in a corner; with none, there is no room


def random_board(mode: str, recipe: Recipe, rng: SeededRandom) -> Search[Level | None]:
    """One attempt. None if the board has no solution."""
    height, width = recipe.size
    start, finish, *others = rng.shuffled(product(range(height), range(width)))
    level = filled(mode, height, width).with_tiles(others[: recipe.walls], WALL)
    level = level.with_marks([Mark(start, "start"), *[Mark(finish, "goal")] * recipe.flag])
    fences = rng.shuffled(_round_a_room(level, rng))[recipe.doors :] if recipe.doors else []
    yield
    moves = yield from solve(level.with_clues(fences=fences))
    if moves is None:
        return None
    route = grid.walk(start, moves)
    numbers = rng.shuffled(route[1:-1])[: recipe.numbers]
    return level.with_clues(sorted(numbers, key=route.index), fences)


def _round_a_room(level: Level, rng: SeededRandom) -> list[Pair]:
    """The ways out of a random rectangle in a corner."""

    def at_one_end(side: int) -> range:
        length = SMALLEST_ROOM + rng.below(side - SMALLEST_ROOM - 1)
        return rng.choice([range(length), range(side - length, side)])

    room = list(product(at_one_end(level.height), at_one_end(level.width)))
    ways = [(cell, near) for cell in room for near in grid.neighbours(cell) if near not in room]
    return [way for way in ways if WALL not in map(level.tile, way)]
