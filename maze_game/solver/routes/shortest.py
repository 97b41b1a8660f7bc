"""A shortest path between two cells: fill in the dead ends, then flood from both."""

from copy import copy

from maze_game.solver.routes.field import OPEN, WALL, Field
from maze_game.solver.routes.flood import Flood
from maze_game.solver.search import Search

# A round of filling costs about as much as flooding one cell in this many.
CELLS_PER_TIP = 1500

_TO_BITS = bytes(ord("1" if terrain == OPEN else "0") for terrain in range(256))
_FROM_BITS = bytes.maketrans(b"10", bytes([OPEN, WALL]))


def shortest_path(field: Field, start: int, goal: int) -> Search[list[int] | None]:
    field = yield from _without_dead_ends(field, start, goal)
    outward, homeward = Flood(field, [start]), Flood(field, [goal])
    while outward.wave and homeward.wave:
        narrow, wide = sorted((outward, homeward), key=lambda flood: len(flood.wave))
        stops = set(wide.wave)
        narrow.advance(stops)
        if met := stops.intersection(narrow.wave):
            middle = min(met)
            return outward.way_back(middle)[::-1] + homeward.way_back(middle)[1:]
        yield
    return None


def _without_dead_ends(field: Field, start: int, goal: int) -> Search[Field]:
    """With the floor as one integer, each round walls up the tip of every dead end at once."""
    size, stride = len(field.terrain), field.stride
    floor = int(field.terrain.translate(_TO_BITS), 2)
    ends = 1 << size - 1 - start | 1 << size - 1 - goal
    tips = size
    while tips * CELLS_PER_TIP >= size:
        left, right, up, down = floor << 1, floor >> 1, floor << stride, floor >> stride
        kept = floor & (left & right | up & down | (left | right) & (up | down) | ends)
        floor, tips = kept, (floor ^ kept).bit_count()
        yield
    filled = copy(field)
    filled.terrain = bytearray(f"{floor:0{size}b}", "ascii").translate(_FROM_BITS)
    return filled
