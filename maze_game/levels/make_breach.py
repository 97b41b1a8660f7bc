"""Breach levels: rubble with a winding way hidden in it, so that par needs a detour."""

from itertools import product

from maze_game import grid
from maze_game.grid import Cell, Rows
from maze_game.level import Level
from maze_game.levels.dice import Dice
from maze_game.levels.request import Made, Request
from maze_game.levels.textures import carve, draw
from maze_game.solver.routes.breach import fewest_walls
from maze_game.solver.routes.field import Field
from maze_game.solver.routes.flood import Flood
from maze_game.solver.search import Search

LEAST_PAR = {1: 1, 2: 1, 3: 2, 4: 3, 5: 4}
DETOUR_SAVES = {1: 0, 2: 1, 3: 1, 4: 2, 5: 3}  # walls, against the best walk right and down
DECOY_PERCENT = 62  # of the rest of the maze stays open


def make_breach(request: Request, dice: Dice) -> Search[Made | None]:
    height, width = request.height, request.width
    start, goal = (0, 0), (height - 1, width - 1)
    maze = yield from carve(height, width, "winding", dice)
    field = Field.of(draw(height, width, maze))
    flood, first = Flood(field, [field.index(goal)]), field.index(start)
    yield from flood.spread(until=first)
    hidden = set(field.cells(flood.way_back(first)))
    floor = hidden | {
        cell
        for cell in product(range(height), range(width))
        if dice.chance(DECOY_PERCENT if cell in maze else 12)
    }
    rows = draw(height, width, floor)

    while True:
        field = Field.of(rows)
        path = yield from fewest_walls(field, field.index(start), [field.index(goal)])
        par = field.walls_on(path)
        straight_cost, straight = yield from best_right_and_down(rows)
        if par < LEAST_PAR[request.difficulty]:
            to_block = field.cells(path)
        elif straight_cost - par < DETOUR_SAVES[request.difficulty]:
            to_block = sorted(set(straight).difference(field.cells(path)))
        else:
            rows = grid.put(grid.put(rows, [start], grid.START), [goal], grid.GOAL)
            return Made(Level("breach", rows), tuple(field.spell(path)), par)
        to_block = [c for c in to_block if grid.at(rows, c) != grid.WALL and c not in (start, goal)]
        if not to_block:
            return None
        rows = grid.put(rows, [dice.choice(to_block)], grid.WALL)


def best_right_and_down(rows: Rows) -> Search[tuple[int, list[Cell]]]:
    """The fewest walls from corner to corner without a detour, and that route."""
    cost: dict[Cell, int] = {}

    def cheaper_way_in(row: int, column: int) -> Cell:
        ways = [cell for cell in ((row - 1, column), (row, column - 1)) if cell in cost]
        return min(ways, key=cost.__getitem__, default=(row, column))

    for row, line in enumerate(rows):
        for column, symbol in enumerate(line):
            cost[row, column] = cost.get(cheaper_way_in(row, column), 0) + (symbol == grid.WALL)
        yield
    route = [(len(rows) - 1, len(rows[0]) - 1)]
    while route[-1] != (0, 0):
        route.append(cheaper_way_in(*route[-1]))
    return cost[route[0]], route
