"""Escape levels: a maze with loops, and gems that tempt the player into the wrong order."""

from maze_game.core import grid
from maze_game.core.level import Level, Mark, MarkKind
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.carving import MAZE_SIZES, TEXTURES, carve, tiles_of
from maze_game.modes.generator import Generator
from maze_game.modes.request import Made, Request
from maze_game.solver.routes.flat_maze import FlatMaze
from maze_game.solver.routes.flood import Flood
from maze_game.solver.routes.gems import GemTours

GEMS = {1: 0, 2: 2, 3: 3, 4: 5, 5: 7}
NEAREST_FIRST_LOSES = {1: 0, 2: 0, 3: 2, 4: 4, 5: 6}  # moves, at least


class EscapeGenerator(Generator):
    default_size = 11, 15
    endless_sizes = MAZE_SIZES
    largest_side = 101
    smallest_squares = 3, 3, 5, 5, 7

    def make(self, request: Request, rng: SeededRandom) -> Search[Made | None]:
        floor = yield from carve(request.height, request.width, rng.choice(TEXTURES), rng)
        tiles = tiles_of(request.height, request.width, floor)
        maze = FlatMaze(tiles, request.width)
        # Dead ends make the best hiding places.
        spots = rng.shuffled(sorted(floor))
        yield
        spots.sort(key=lambda cell: len(floor.intersection(grid.neighbours(cell))) > 1)
        start, *others = map(maze.index, spots[: 3 * GEMS[request.difficulty] + 8])
        flood = Flood(maze, [start])
        yield from flood.spread()
        way_out = max(others, key=lambda cell: len(flood.way_back(cell)))
        others.remove(way_out)
        gems = rng.shuffled(others)[: GEMS[request.difficulty]]
        if len(gems) < GEMS[request.difficulty]:
            return None

        tours = GemTours(maze, gems, [way_out])
        path = yield from tours.best(start, (1 << len(gems)) - 1)
        if path is None:
            return None
        par = len(path) - 1
        if (yield from tours.nearest_first(start)) - par < NEAREST_FIRST_LOSES[request.difficulty]:
            return None
        places: dict[MarkKind, list[int]] = {"start": [start], "goal": [way_out], "gem": gems}
        marks = (Mark(cell, kind) for kind, found in places.items() for cell in maze.cells(found))
        return Made(Level(request.mode, tiles, frozenset(marks)), maze.spell(path), par)

    def grade(self, level: Level, par: int) -> Search[int]:
        """The difficulty, judged by the number of gems alone."""
        yield
        return max(grade for grade, gems in GEMS.items() if len(level.marked("gem")) >= gems)
