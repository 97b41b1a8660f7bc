"""Mazes in three textures, carved on a lattice of junctions and then drawn as tiles."""

from itertools import product

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom

MAZE_SIZES = (7, 9), (11, 15), (15, 21), (21, 31), (31, 45)
TEXTURES = ("winding", "bushy", "halls")
LOOP_PERCENT = 14  # of the walls that a perfect maze leaves between junctions


def carve(height: int, width: int, texture: str, rng: SeededRandom) -> Search[set[Cell]]:
    """The floor of a connected maze with at least one loop."""
    rows, columns = _lattice(height, rng), _lattice(width, rng)
    junctions = list(product(range(len(rows)), range(len(columns))))
    floor: set[Cell] = set()

    def open_between(one: Cell, other: Cell) -> None:
        (top, bottom), (left, right) = sorted((one[0], other[0])), sorted((one[1], other[1]))
        span = range(rows[top], rows[bottom] + 1), range(columns[left], columns[right] + 1)
        floor.update(product(*span))

    active = [rng.choice(junctions)]
    unjoined = set(junctions) - {active[0]}
    passages = set()
    while active:
        # Growing from the newest junction winds; growing from any makes many short branches.
        place = rng.below(len(active)) if texture == "bushy" else len(active) - 1
        onward = [near for near in grid.neighbours(active[place]) if near in unjoined]
        if onward:
            near = rng.choice(onward)
            unjoined.remove(near)
            passages.add((min(active[place], near), max(active[place], near)))
            open_between(active[place], near)
            active.append(near)
        else:
            active.pop(place)
        yield

    walls = [
        ((row, column), near)
        for row, column in junctions
        for near in ((row + 1, column), (row, column + 1))
        if near[0] < len(rows) and near[1] < len(columns) and ((row, column), near) not in passages
    ]
    for wall in rng.shuffled(walls)[: 1 + len(walls) * LOOP_PERCENT // 100]:
        open_between(*wall)
    if texture == "halls":
        for _ in range(1 + len(junctions) // 24):
            row, column = rng.below(len(rows) - 1), rng.below(len(columns) - 1)
            open_between((row, column), (row + 1, column + 1))
    return floor


def tiles_of(height: int, width: int, floor: set[Cell]) -> tuple[bytes, ...]:
    return tuple(
        bytes([FLOOR if (row, column) in floor else WALL for column in range(width)])
        for row in range(height)
    )


def _lattice(length: int, rng: SeededRandom) -> list[int]:
    """Every other tile from edge to edge; an even length makes one wall twice as thick."""
    lines = list(range(0, length, 2))
    if length % 2 == 0:
        thick = 1 + rng.below(len(lines) - 1)
        lines[thick:] = [line + 1 for line in lines[thick:]]
    return lines
