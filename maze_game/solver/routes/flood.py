"""Breadth-first search that keeps one byte a cell: the direction it was entered by."""

from collections.abc import Collection, Set

from maze_game.core.search import Search
from maze_game.solver.routes.flat_maze import CELLS_PER_SLICE, OPEN, FlatMaze

SOURCE, FROM_ABOVE, FROM_BELOW, FROM_LEFT, FROM_RIGHT = range(3, 8)


class Flood:
    """Spreads from `sources` over open cells, and remembers the way back."""

    def __init__(self, maze: FlatMaze, sources: Collection[int]) -> None:
        self.stride = maze.stride
        self.marks = maze.terrain.copy()
        self.wave = [source for source in sources if self.marks[source] == OPEN]
        for source in self.wave:
            self.marks[source] = SOURCE

    def reached(self, cell: int) -> bool:
        return self.marks[cell] >= SOURCE

    def spread(self, until: int = 0) -> Search[None]:
        """Go on until that cell is reached, or everywhere."""
        while self.wave and not self.reached(until):
            self.advance({until})
            yield

    def advance(self, stops: Set[int]) -> None:
        """One slice of work, or less if a wave comes to one of `stops`."""
        marks, stride, wave, misses = self.marks, self.stride, self.wave, stops.isdisjoint
        work = 0
        while wave and work < CELLS_PER_SLICE and misses(wave):
            work += len(wave)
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
            wave = ahead
        self.wave = wave

    def way_back(self, cell: int) -> list[int]:
        """From a reached cell to the nearest source."""
        marks = self.marks
        back = [0] * FROM_ABOVE + [-self.stride, self.stride, -1, 1]
        path = [cell]
        while step := back[marks[cell]]:
            cell += step
            path.append(cell)
        return path
