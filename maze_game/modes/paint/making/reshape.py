"""Small random edits that turn a stroke into another stroke. Its tiles are the level's floor."""

from collections.abc import Collection
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level, Mark, filled
from maze_game.core.seeded import SeededRandom
from maze_game.modes.request import Made, Request


class Stroke(NamedTuple):
    cells: tuple[Cell, ...]
    portals: tuple[Cell, ...] = ()  # in pairs; the stroke jumps from the first to the second

    def reversed(self) -> "Stroke":
        return Stroke(self.cells[::-1], self.portals)

    def spliced(self, first: int, last: int, cells: tuple[Cell, ...]) -> "Stroke":
        """With `cells` in place of everything between those two places."""
        return Stroke(self.cells[: first + 1] + cells + self.cells[last:], self.portals)

    def level(self, request: Request) -> Level:
        """The board that it wins."""
        marks = [Mark(cell, "portal", place // 2 + 1) for place, cell in enumerate(self.portals)]
        marks.append(Mark(self.cells[0], "start"))
        if request.flag:
            marks.append(Mark(self.cells[-1], "goal"))
        solid = filled(request.mode, request.height, request.width, WALL)
        return solid.with_tiles(self.cells, FLOOR).with_marks(marks)

    def solving(self, level: Level) -> Made:
        moves = tuple(filter(None, map(grid.direction_between, self.cells, self.cells[1:])))
        return Made(level, moves, len(moves))


def reshape(stroke: Stroke, area: Collection[Cell], rng: SeededRandom) -> Stroke | None:
    """One random edit within `area`, or None if the one tried does not fit."""
    roll = rng.below(100)
    if roll >= 12:
        return _detour(stroke, area, rng)
    if roll % 2:
        moved = _move_finish(stroke.reversed(), area, rng)
        return moved and moved.reversed()
    return _move_finish(stroke, area, rng)


def add_portal(stroke: Stroke, rng: SeededRandom) -> Stroke | None:
    """Cut the stroke, and let it jump from the cut to its old finish and run backwards."""
    cells = stroke.cells
    cut = 1 + rng.below(max(1, len(cells) - 3))
    if len(cells) < 6 or {cells[cut], cells[cut + 1], cells[-1]} & set(stroke.portals):
        return None
    (row, column), (far_row, far_column) = cells[cut], cells[-1]
    if abs(row - far_row) + abs(column - far_column) < 3:
        return None
    return Stroke(cells[: cut + 1] + cells[:cut:-1], (*stroke.portals, cells[cut], cells[-1]))


def _detour(stroke: Stroke, area: Collection[Cell], rng: SeededRandom) -> Stroke | None:
    """Replace a few steps by another short way between the same two tiles."""
    cells = stroke.cells
    steps = rng.choice((1, 1, 1, 2, 2, 3, 3, 4, 5))
    if len(cells) <= steps:
        return None
    first = rng.below(len(cells) - steps)
    last = first + steps
    old = cells[first + 1 : last]
    if any(portal in cells[first : last + 1] for portal in stroke.portals):
        return None
    taken = set(cells).difference(old)
    ways: list[tuple[Cell, ...]] = [(cells[first],)]
    found = []
    goal_row, goal_column = goal = cells[last]
    for way in ways:
        for near in grid.neighbours(way[-1]):
            if near == goal:
                if way[1:] != old and len(way) >= steps - 2:
                    found.append(way[1:])
            elif near in area and near not in taken and near not in way:
                still_to_go = abs(near[0] - goal_row) + abs(near[1] - goal_column)
                if len(way) + still_to_go <= steps + 2:
                    ways.append((*way, near))
    return stroke.spliced(first, last, rng.choice(found)) if found else None


def _move_finish(stroke: Stroke, area: Collection[Cell], rng: SeededRandom) -> Stroke | None:
    """Step on, step back, or turn into the stroke and run the cut-off part the other way."""
    cells = stroke.cells
    near = rng.choice(grid.neighbours(cells[-1]))
    if near not in area or near in stroke.portals:
        return None
    if near not in cells:
        return Stroke((*cells, near), stroke.portals)
    place = cells.index(near)
    if place == len(cells) - 2:
        return Stroke(cells[:-1], stroke.portals) if place > 1 else None
    if cells[place + 1] in stroke.portals:
        return None
    return Stroke(cells[: place + 1] + cells[:place:-1], stroke.portals)
