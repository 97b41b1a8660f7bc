"""Breach levels: rubble with a winding way hidden in it, so that par needs a detour."""

from itertools import product

from maze_game.core.grid import Cell
from maze_game.core.level import WALL, Level, Mark
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.carving import MAZE_SIZES, carve, tiles_of
from maze_game.modes.generator import Generator
from maze_game.modes.request import Made, Request
from maze_game.solver.routes.breach import fewest_walls
from maze_game.solver.routes.flat_maze import FlatMaze
from maze_game.solver.routes.flood import Flood

LEAST_PAR = {1: 1, 2: 1, 3: 2, 4: 3, 5: 4}
DETOUR_SAVES = {1: 0, 2: 1, 3: 1, 4: 2, 5: 3}  # walls, against the best walk right and down
DECOY_PERCENT = 62  # of the rest of the maze stays open


class BreachGenerator(Generator):
    default_size = 11, 15
    endless_sizes = MAZE_SIZES
    largest_side = 101
    smallest_squares = 3, 5, 6, 8, 10

    def make(self, request: Request, rng: SeededRandom) -> Search[Made | None]:
        height, width = request.height, request.width
        start, goal = (0, 0), (height - 1, width - 1)
        carved = yield from carve(height, width, "winding", rng)
        maze = FlatMaze(tiles_of(height, width, carved), width)
        flood, first = Flood(maze, [maze.index(goal)]), maze.index(start)
        yield from flood.spread(until=first)
        hidden = set(maze.cells(flood.way_back(first)))
        floor = hidden | {
            cell
            for cell in product(range(height), range(width))
            if rng.chance(DECOY_PERCENT if cell in carved else 12)
        }
        ends = frozenset({Mark(start, "start"), Mark(goal, "goal")})
        level = Level(request.mode, tiles_of(height, width, floor), ends)

        while True:
            maze = FlatMaze(level.tiles, width)
            path = yield from fewest_walls(maze, maze.index(start), [maze.index(goal)])
            par = maze.walls_on(path)
            straight_cost, straight = yield from best_right_and_down(level)
            if par < LEAST_PAR[request.difficulty]:
                to_block = maze.cells(path)
            elif straight_cost - par < DETOUR_SAVES[request.difficulty]:
                to_block = sorted(set(straight).difference(maze.cells(path)))
            else:
                return Made(level, maze.spell(path), par)
            to_block = [c for c in to_block if level.tile(c) != WALL and c not in (start, goal)]
            if not to_block:
                return None
            level = level.with_tiles([rng.choice(to_block)], WALL)


def best_right_and_down(level: Level) -> Search[tuple[int, list[Cell]]]:
    """The fewest walls from corner to corner without a detour, and that route."""
    cost: dict[Cell, int] = {}

    def cheaper_way_in(row: int, column: int) -> Cell:
        ways = [cell for cell in ((row - 1, column), (row, column - 1)) if cell in cost]
        return min(ways, key=cost.__getitem__, default=(row, column))

    for row, line in enumerate(level.tiles):
        for column, tile in enumerate(line):
            cost[row, column] = cost.get(cheaper_way_in(row, column), 0) + (tile == WALL)
        yield
    route = [(level.height - 1, level.width - 1)]
    while route[-1] != (0, 0):
        route.append(cheaper_way_in(*route[-1]))
    return cost[route[0]], route
