"""Four classic searches, told one step at a time so that a player can watch them."""

from collections import deque
from collections.abc import Callable, Collection, Generator, Iterator
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell, Rows

CLOCKWISE = "URDL"


class Visit(NamedTuple):
    cell: Cell
    distance: int  # moves; for 0-1 BFS, walls broken
    found: tuple[Cell, ...] = ()  # cells that joined the frontier


class Ending(NamedTuple):
    kind: str  # "found", "no_way" or "circling"
    path: tuple[Cell, ...] = ()


Walk = Generator[Visit, None, Ending]


def breadth_first(rows: Rows, start: Cell, goals: Collection[Cell]) -> Walk:
    return _explore(rows, start, goals, lambda wall: None if wall else (1, False))


def depth_first(rows: Rows, start: Cell, goals: Collection[Cell]) -> Walk:
    return _explore(rows, start, goals, lambda wall: None if wall else (1, True))


def zero_one(rows: Rows, start: Cell, goals: Collection[Cell]) -> Walk:
    return _explore(rows, start, goals, lambda wall: (1, False) if wall else (0, True))


def right_hand(rows: Rows, start: Cell, goals: Collection[Cell]) -> Walk:
    """Walks to a wall, then keeps a hand on it. To stand as it stood before is to circle."""
    path, heading, touching = [start], 0, False
    seen: set[tuple[Cell, int]] = set()
    while True:
        cell = path[-1]
        yield Visit(cell, len(path) - 1)
        if cell in goals:
            return Ending("found", tuple(path))
        is_open = [grid.at(rows, grid.step(cell, way)) != grid.WALL for way in CLOCKWISE]
        if not any(is_open):
            return Ending("no_way")
        if not touching and not all(is_open):
            touching, heading = True, (is_open.index(False) - 1) % 4
        if touching:
            if (cell, heading) in seen:
                return Ending("circling")
            seen.add((cell, heading))
            turns = ((heading + turn) % 4 for turn in (1, 0, -1, 2))
            heading = next(way for way in turns if is_open[way])
        path.append(grid.step(cell, CLOCKWISE[heading]))


SEARCHES = {"bfs": breadth_first, "dfs": depth_first, "wall": right_hand, "zero_one": zero_one}


def _explore(
    rows: Rows,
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
            return Ending("found", tuple(_way_back(came_from, cell))[::-1])
        found = []
        for near in grid.neighbours(cell):
            if near in came_from or not grid.inside(rows, near):
                continue
            if terms := entering(grid.at(rows, near) == grid.WALL):
                cost, urgent = terms
                (queue.appendleft if urgent else queue.append)((near, cell, distance + cost))
                found.append(near)
        yield Visit(cell, distance, tuple(found))
    return Ending("no_way")


def _way_back(came_from: dict[Cell, Cell | None], cell: Cell | None) -> Iterator[Cell]:
    while cell is not None:
        yield cell
        cell = came_from[cell]
