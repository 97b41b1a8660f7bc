"""0-1 BFS: the route that breaks the fewest walls."""

from collections.abc import Collection

from maze_game.core.search import Search
from maze_game.solver.routes.flat_maze import CELLS_PER_SLICE, OPEN, SOLID, FlatMaze

_GOAL = SOLID + 1


def fewest_walls(maze: FlatMaze, start: int, goals: Collection[int]) -> Search[list[int]]:
    """Floods outward from the goals, one more wall a round. The start's own cell is free."""
    marks = maze.terrain.copy()
    offsets = dict(enumerate(maze.steps.values(), _GOAL + 1))
    wave = list(goals)
    for goal in wave:
        marks[goal] = _GOAL
    work = 0
    while marks[start] < _GOAL:
        behind_a_wall: list[int] = []
        for cell in wave:  # grows as it is read: open cells cost nothing more
            for mark, offset in offsets.items():
                near = cell - offset
                if marks[near] < SOLID:
                    (wave if marks[near] == OPEN else behind_a_wall).append(near)
                    marks[near] = mark
            work += 1
            if work % CELLS_PER_SLICE == 0:
                yield
            if marks[start] >= _GOAL:
                break
        wave = behind_a_wall
    path = [start]
    while marks[path[-1]] != _GOAL:
        path.append(path[-1] + offsets[marks[path[-1]]])
    return path
