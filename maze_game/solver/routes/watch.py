"""Four classic searches, told one step at a time so that a player can watch them."""

from collections import deque
from collections.abc import Callable, Collection, Iterator
from typing import Literal, NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import WALL, Level

CLOCKWISE = "URDL"


class Visit(NamedTuple):
    cell: Cell
    distance: int  # moves; for 0-1 BFS, walls broken
    found: tuple[Cell, ...] = ()  # cells that joined the frontier


class Result(NamedTuple):
    kind: Literal["found", "no_way", "circling"]
    path: tuple[Cell, ...] = ()


Walk = Iterator[Visit | Result]  # the Result comes last


def breadth_first(level: Level, start: Cell, goals: Collection[Cell]) -> Walk:
    return _explore(level, start, goals, lambda wall: None if wall else (1, False))


def depth_first(level: Level, start: Cell, goals: Collection[Cell]) -> Walk:
    return _explore(level, start, goals, lambda wall: None if wall else (1, True))


def zero_one(level: Level, start: Cell, goals: Collection[Cell]) -> Walk:
    return _explore(level, start, goals, lambda wall: (1, False) if wall else (0, True))


def right_hand(level: Level, start: Cell, goals: Collection[Cell]) -> Walk:
    """Walks to a wall, then keeps a hand on it. To stand as it stood before is to circle."""
    path, heading, touching = [start], 0, False
    seen: set[tuple[Cell, int]] = set()
    while True:
        cell = path[-1]
        yield Visit(cell, len(path) - 1)
        if cell in goals:
            yield Result("found", tuple(path))
            return
        is_open = [level.tile(grid.step(cell, way)) != WALL for way in CLOCKWISE]
        if not any(is_open):
            yield Result("no_way")
            return
        if not touching and not all(is_open):
            touching, heading = True, (is_open.index(False) - 1) % 4
        if touching:
            if (cell, heading) in seen:
                yield Result("circling")
                return
            seen.add((cell, heading))
            turns = ((heading + turn) % 4 for turn in (1, 0, -1, 2))
            heading = next(way for way in turns if is_open[way])
        path.append(grid.step(cell, CLOCKWISE[heading]))


SEARCHES = {"bfs": breadth_first, "dfs": depth_first, "wall": right_hand, "zero_one": zero_one}


def _explore(
    level: Level,
    start: Cell,
    goals: Collection[Cell],
    entering: Callable[[bool], tuple[int, bool] | None],
) -> Walk:
    """`entering(is_wall)` gives a step's cost and whether it jumps the queue, or None if barred."""
    queue: deque[tuple[Cell, Cell | None, int]] = deque([(start, None, 0)])
    came_from: dict[Cell, Cell | None] = {}
    while queue:
        cell, parent, distance = queue.popleft()
        if cell in came_from:
            continue
        came_from[cell] = parent
        if cell in goals:
            yield Visit(cell, distance)
            yield Result("found", tuple(_way_back(came_from, cell))[::-1])
            return
        found = []
        for near in grid.neighbours(cell):
            if near in came_from or not level.inside(near):
                continue
            if terms := entering(level.tile(near) == WALL):
                cost, urgent = terms
                (queue.appendleft if urgent else queue.append)((near, cell, distance + cost))
                found.append(near)
        yield Visit(cell, distance, tuple(found))
    yield Result("no_way")


def _way_back(came_from: dict[Cell, Cell | None], cell: Cell | None) -> Iterator[Cell]:
    while cell is not None:
        yield cell
        cell = came_from[cell]
