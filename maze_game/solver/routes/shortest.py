"""A shortest path between two cells: fill in the dead ends, then flood from both."""

from copy import copy

from maze_game.core.level import WALL
from maze_game.core.search import Search
from maze_game.solver.routes.flat_maze import OPEN, FlatMaze
from maze_game.solver.routes.flood import Flood

# A round of filling costs about as much as flooding one cell in this many.
CELLS_PER_TIP = 1500

_TO_BITS = bytes(ord("1" if terrain == OPEN else "0") for terrain in range(256))
_FROM_BITS = bytes.maketrans(b"10", bytes([OPEN, WALL]))


def shortest_path(maze: FlatMaze, start: int, goal: int) -> Search[list[int] | None]:
    maze = yield from _without_dead_ends(maze, start, goal)
    outward, homeward = Flood(maze, [start]), Flood(maze, [goal])
    while outward.wave and homeward.wave:
        narrow, wide = sorted((outward, homeward), key=lambda flood: len(flood.wave))
        stops = set(wide.wave)
        narrow.advance(stops)
        if met := stops.intersection(narrow.wave):
            middle = min(met)
            return outward.way_back(middle)[::-1] + homeward.way_back(middle)[1:]
        yield
    return None


def _without_dead_ends(maze: FlatMaze, start: int, goal: int) -> Search[FlatMaze]:
    """With the floor as one integer, each round walls up the tip of every dead end at once."""
    size, stride = len(maze.terrain), maze.stride
    floor = int(maze.terrain.translate(_TO_BITS), 2)
    ends = 1 << size - 1 - start | 1 << size - 1 - goal
    tips = size
    while tips * CELLS_PER_TIP >= size:
        left, right, up, down = floor << 1, floor >> 1, floor << stride, floor >> stride
        kept = floor & (left & right | up & down | (left | right) & (up | down) | ends)
        floor, tips = kept, (floor ^ kept).bit_count()
        yield
    filled = copy(maze)
    filled.terrain = bytearray(f"{floor:0{size}b}", "ascii").translate(_FROM_BITS)
    return filled
