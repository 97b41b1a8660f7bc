"""The routes that a player tries first, from the top left corner to the bottom right."""

from math import hypot

from maze_game.core.grid import Cell
from maze_game.core.level import WALL, Level
from maze_game.core.search import Search
from maze_game.solver.routes.breach import fewest_walls
from maze_game.solver.routes.flat_maze import OPEN, SOLID, FlatMaze

NEAR_THE_LINE = 0.3  # of the board's shorter side, on either side of the line

Route = tuple[int, list[Cell]]  # the walls that it breaks, and its tiles


def right_and_down(level: Level) -> Search[Route]:
    """The best route without a detour."""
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


def near_the_line(level: Level) -> Search[Route]:
    """The best route that stays near the straight line to the exit, however it winds."""
    down, right = level.height - 1, level.width - 1
    reach = NEAR_THE_LINE * min(level.height, level.width) * hypot(down, right)
    rows = []
    for row, line in enumerate(level.tiles):
        is_near = (abs(row * right - column * down) <= reach for column in range(level.width))
        rows.append(
            bytes(tile if near else SOLID for tile, near in zip(line, is_near, strict=True))
        )
        yield
    maze = FlatMaze(rows, level.width)
    path = yield from fewest_walls(maze, maze.index((0, 0)), [maze.index((down, right))])
    return maze.walls_on(path), maze.cells(path)


def thinnest_wall_ahead(level: Level) -> Search[Route]:
    """The route that always breaks the thinnest wall into a room nearer the exit.

    It is lucky in every tie. Its tiles are those of the rooms that it passes.
    """
    maze = FlatMaze(level.tiles, level.width)
    rooms = yield from _rooms(maze)
    room_at = {tile: number for number, room in enumerate(rooms) for tile in room}
    progress = [max(map(sum, maze.cells(room))) for room in rooms]
    last = room_at[maze.index((level.height - 1, level.width - 1))]

    best = {0: (0, [0])}  # for each room reached: the walls broken, and the rooms passed
    for room in sorted(range(len(rooms)), key=progress.__getitem__):
        if room not in best or room == last:
            continue
        (walls, passed), seen = best[room], set(rooms[room])
        layer, ahead = _beyond(maze, seen, seen), set[int]()
        while not ahead:
            walls += 1
            layer = _beyond(maze, {tile for tile in layer if maze.terrain[tile] == WALL}, seen)
            found = {room_at[tile] for tile in layer if tile in room_at}
            ahead = {other for other in found if progress[other] > progress[room]}
        for other in ahead:
            route = walls, [*passed, other]
            best[other] = min(route, best.get(other, route))
        yield
    walls, passed = best[last]
    return walls, maze.cells(tile for room in passed for tile in rooms[room])


def _rooms(maze: FlatMaze) -> Search[list[list[int]]]:
    """The stretches of connected floor, in reading order."""
    terrain, rooms = maze.terrain.copy(), []
    while (first := terrain.find(OPEN)) >= 0:
        terrain[first], room = SOLID, [first]
        for tile in room:  # grows as it is read
            for step in maze.steps.values():
                if terrain[tile + step] == OPEN:
                    terrain[tile + step] = SOLID
                    room.append(tile + step)
        rooms.append(room)
        yield
    return rooms


def _beyond(maze: FlatMaze, tiles: set[int], seen: set[int]) -> set[int]:
    """The tiles next to these that are not yet `seen`, to which they are added."""
    beyond = {tile + step for tile in tiles for step in maze.steps.values()} - seen
    seen |= beyond
    return beyond
