"""A stroke, and the small edits that turn it into another. Its tiles are the level's floor."""

from collections.abc import Collection, Sequence
from collections.abc import Set as AbstractSet
from itertools import pairwise
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level, Mark, filled
from maze_game.core.seeded import SeededRandom
from maze_game.modes.request import Made, Request

LEAST_TURNS = 0.4  # of the moves: a straighter stroke can be guessed
END_EDIT_PERCENT = 12  # half at each end; the other edits are detours
STEPS_REPLACED = 1, 1, 1, 2, 2, 3, 3, 4, 5  # by a detour: one of these, at random
MOST_LENGTH_CHANGE = 2  # in steps, that a detour makes
SHORTEST_STROKE = 3  # tiles
SHORTEST_WITH_PORTAL = 6  # tiles
SHORTEST_JUMP = 3  # steps from a portal to its twin


class Stroke(NamedTuple):
    cells: tuple[Cell, ...]
    portals: tuple[Cell, ...] = ()  # in pairs; the stroke jumps between the two

    def reversed(self) -> "Stroke":
        return Stroke(self.cells[::-1], self.portals)

    def level(self, request: Request) -> Level:
        """The board whose floor is just this stroke."""
        marks = [Mark(cell, "portal", place // 2 + 1) for place, cell in enumerate(self.portals)]
        marks.append(Mark(self.cells[0], "start"))
        if request.flag:
            marks.append(Mark(self.cells[-1], "goal"))
        solid = filled(request.mode, request.height, request.width, WALL)
        return solid.with_tiles(self.cells, FLOOR).with_marks(marks)

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(filter(None, map(grid.direction_between, self.cells, self.cells[1:])))

    @property
    def is_winding(self) -> bool:
        return turn_share(self.moves) >= LEAST_TURNS

    def as_solution_of(self, level: Level) -> Made:
        return Made(level, self.moves, len(self.moves))


def turn_share(moves: Sequence[str]) -> float:
    """The share of the moves after the first that change direction."""
    return sum(one != other for one, other in pairwise(moves)) / (len(moves) - 1)


def reverse_end(cells: Sequence[Cell], place: int) -> list[Cell]:
    """Go from `cells[place]` straight to the last cell, and run the rest backwards."""
    return [*cells[: place + 1], *cells[:place:-1]]


def detours(
    start: Cell, goal: Cell, free: Collection[Cell], most_steps: int
) -> list[tuple[Cell, ...]]:
    """Every short way from `start` to `goal` over free cells, without its ends, shortest first."""
    found = []
    ways: list[tuple[Cell, ...]] = [(start,)]
    for way in ways:
        for near in grid.neighbours(way[-1]):
            if near == goal:
                found.append(way[1:])
            elif near in free and near not in way and len(way) + _steps(near, goal) <= most_steps:
                ways.append((*way, near))
    return found


def reshape(stroke: Stroke, area: AbstractSet[Cell], rng: SeededRandom) -> Stroke | None:
    """One random edit within `area`, or None if the one tried does not fit."""
    roll = rng.below(100)
    if roll >= END_EDIT_PERCENT:
        return _take_detour(stroke, area, rng)
    if roll % 2 == 0:
        return _move_finish(stroke, area, rng)
    moved = _move_finish(stroke.reversed(), area, rng)
    return moved.reversed() if moved else None


def add_portal(stroke: Stroke, rng: SeededRandom) -> Stroke | None:
    """Let the stroke jump from a random tile to its old finish. None if that tile does not suit."""
    cells = stroke.cells
    place = 1 + rng.below(max(1, len(cells) - 3))  # not the start, nor one of the last two
    if len(cells) < SHORTEST_WITH_PORTAL or _steps(cells[place], cells[-1]) < SHORTEST_JUMP:
        return None
    if {cells[place], cells[place + 1], cells[-1]} & set(stroke.portals):
        return None
    return Stroke(tuple(reverse_end(cells, place)), (*stroke.portals, cells[place], cells[-1]))


def _take_detour(stroke: Stroke, area: AbstractSet[Cell], rng: SeededRandom) -> Stroke | None:
    """Replace a few steps by another way of about that length between the same two tiles."""
    cells, steps = stroke.cells, rng.choice(STEPS_REPLACED)
    if len(cells) <= steps:
        return None
    first = rng.below(len(cells) - steps)
    last = first + steps
    if any(portal in cells[first : last + 1] for portal in stroke.portals):
        return None
    before, old, after = cells[: first + 1], cells[first + 1 : last], cells[last:]
    ways = detours(cells[first], cells[last], area - {*before, *after}, steps + MOST_LENGTH_CHANGE)
    ways = [way for way in ways if way != old and len(way) >= len(old) - MOST_LENGTH_CHANGE]
    return Stroke(before + rng.choice(ways) + after, stroke.portals) if ways else None


def _move_finish(stroke: Stroke, area: AbstractSet[Cell], rng: SeededRandom) -> Stroke | None:
    """Step on, step back, or reverse the end, as a random neighbour of the finish allows."""
    cells = stroke.cells
    near = rng.choice(grid.neighbours(cells[-1]))
    if near not in area or near in stroke.portals:
        return None
    if near not in cells:
        return Stroke((*cells, near), stroke.portals)
    if near == cells[-2]:
        return Stroke(cells[:-1], stroke.portals) if len(cells) > SHORTEST_STROKE else None
    place = cells.index(near)
    if cells[place + 1] in stroke.portals:
        return None
    return Stroke(tuple(reverse_end(cells, place)), stroke.portals)


def _steps(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
