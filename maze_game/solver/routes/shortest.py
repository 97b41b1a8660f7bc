"""Breadth-first search that keeps one byte a cell: the direction it was entered by."""

from collections.abc import Collection

from maze_game.solver.routes.field import CELLS_PER_SLICE, OPEN, Field
from maze_game.solver.search import Search

SOURCE, FROM_ABOVE, FROM_BELOW, FROM_LEFT, FROM_RIGHT = range(3, 8)


class Flood:
    """Spreads from `sources` over open cells, and remembers the way back."""

    def __init__(self, field: Field, sources: Collection[int]) -> None:
        self.stride = field.stride
        self.marks = field.terrain.copy()
        self.wave = [source for source in sources if self.marks[source] == OPEN]
        for source in self.wave:
            self.marks[source] = SOURCE

    def reached(self, cell: int) -> bool:
        return self.marks[cell] >= SOURCE

    def spread(self, until: int = 0) -> Search[None]:
        """Go on until that cell is reached, or everywhere."""
        marks, stride, wave = self.marks, self.stride, self.wave
        work = 0
        while wave and marks[until] < SOURCE:
            work += len(wave)
            if work > CELLS_PER_SLICE:
                work = 0
                yield
            ahead = []
            for cell in wave:
                if not marks[near := cell + stride]:
                    marks[near] = FROM_ABOVE
                    ahead.append(near)
                if not marks[near := cell - stride]:
                    marks[near] = FROM_BELOW
                    ahead.append(near)
                if not marks[near := cell + 1]:
                    marks[near] = FROM_LEFT
                    ahead.append(near)
                if not marks[near := cell - 1]:
                    marks[near] = FROM_RIGHT
                    ahead.append(near)
            self.wave = wave = ahead

    def way_back(self, cell: int) -> list[int]:
        """From a reached cell to the nearest source."""
        marks = self.marks
        back = {FROM_ABOVE: -self.stride, FROM_BELOW: self.stride, FROM_LEFT: -1, FROM_RIGHT: 1}
        path = [cell]
        while (mark := marks[cell]) != SOURCE:
            cell += back[mark]
            path.append(cell)
        return path


def shortest_path(field: Field, start: int, goals: Collection[int]) -> Search[list[int] | None]:
    """From `start` to the nearest of `goals`."""
    if field.terrain[start] != OPEN:
        return None
    flood = Flood(field, goals)
    yield from flood.spread(until=start)
    return flood.way_back(start) if flood.reached(start) else None
