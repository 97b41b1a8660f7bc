"""Breach levels: rubble with a winding way in it, changed until the tempting routes miss par."""

from itertools import product
from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level, Mark
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.breach import tempting
from maze_game.modes.carving import MAZE_SIZES, carve, tiles_of
from maze_game.modes.generator import Generator
from maze_game.modes.request import Made, Request
from maze_game.solver.routes.breach import fewest_walls
from maze_game.solver.routes.flat_maze import FlatMaze
from maze_game.solver.routes.flood import Flood

LEAST_PAR = {1: 1, 2: 1, 3: 2, 4: 3, 5: 4}
TILES_TO_A_WALL = 100  # par may be one above its least, and one more for each so many tiles
DETOUR_SAVES = {1: 0, 2: 1, 3: 1, 4: 2, 5: 3}  # walls, against the best walk right and down
FIRST_TO_MISLEAD = 3  # the difficulty from which every tempting route misses par
DECOY_PERCENT = 62  # of the rest of the maze stays open
ROUNDS = 300  # of changes to one board, before another is begun
TILES_TO_A_CHANGE = 300  # to mislead on a large board, several changes are made each round


class Candidate(NamedTuple):
    made: Made
    faults: int  # walls by which par, and the tempting routes, miss what is asked of them
    to_block: list[Cell]  # the floor of the routes that are too cheap


class BreachGenerator(Generator):
    default_size = 11, 15
    endless_sizes = MAZE_SIZES
    largest_side = 101
    smallest_squares = 3, 5, 6, 8, 10
    attempts = 100

    def make(self, request: Request, rng: SeededRandom) -> Search[Made | None]:
        best = yield from _judge((yield from _rubble(request, rng)), request.difficulty)
        tiles, misleads = request.height * request.width, request.difficulty >= FIRST_TO_MISLEAD
        changes = 1 + tiles // TILES_TO_A_CHANGE if misleads else 1
        for _ in range(ROUNDS):
            if not best.faults:
                return best.made
            candidate = yield from _judge(_changed(best, changes, rng), request.difficulty)
            if candidate.faults <= best.faults:
                best = candidate
        return None

    def grade(self, level: Level, par: int) -> Search[int | None]:
        """The highest difficulty that fits. The tempting routes need its ends in the corners."""
        if [level.start, *level.cells("goal")] != [(0, 0), (level.height - 1, level.width - 1)]:
            return None
        for difficulty in sorted(LEAST_PAR, reverse=True):
            if not (yield from _judge(level, difficulty)).to_block:
                break
        return difficulty


def _rubble(request: Request, rng: SeededRandom) -> Search[Level]:
    """A maze from corner to corner, with much of what lies off its one way filled in."""
    height, width = request.height, request.width
    start, goal = (0, 0), (height - 1, width - 1)
    carved = yield from carve(height, width, "winding", rng)
    maze = FlatMaze(tiles_of(height, width, carved), width)
    flood, first = Flood(maze, [maze.index(goal)]), maze.index(start)
    yield from flood.spread(until=first)
    floor = set(maze.cells(flood.way_back(first))) | {
        cell
        for cell in product(range(height), range(width))
        if rng.chance(DECOY_PERCENT if cell in carved else 12)
    }
    ends = frozenset({Mark(start, "start"), Mark(goal, "goal")})
    return Level(request.mode, tiles_of(height, width, floor), ends)


def _changed(candidate: Candidate, changes: int, rng: SeededRandom) -> Level:
    """The board with walls put in the way of cheap routes, and as many tiles cleared anywhere."""
    level = candidate.made.level
    ends = {mark.cell for mark in level.marks}
    blocked = {rng.choice(candidate.to_block) for _ in range(changes) if candidate.to_block}
    cleared = [(rng.below(level.height), rng.below(level.width)) for _ in range(changes)]
    return level.with_tiles(blocked - ends, WALL).with_tiles(cleared, FLOOR)


def _judge(level: Level, difficulty: int) -> Search[Candidate]:
    maze = FlatMaze(level.tiles, level.width)
    exits = [maze.index(cell) for cell in level.cells("goal")]
    path = yield from fewest_walls(maze, maze.index(level.start), exits)
    par, least_par = maze.walls_on(path), LEAST_PAR[difficulty]

    # Each route, with the fewest walls that it should have to break.
    routes = [((par, maze.cells(path)), least_par)]
    routes.append(((yield from tempting.right_and_down(level)), par + DETOUR_SAVES[difficulty]))
    if difficulty >= FIRST_TO_MISLEAD:
        for find_route in (tempting.near_the_line, tempting.thinnest_wall_ahead):
            routes.append(((yield from find_route(level)), par + 1))

    faults = max(0, par - least_par - 1 - level.height * level.width // TILES_TO_A_WALL)
    to_block = []
    for (walls, cells), fewest in routes:
        if walls < fewest:
            faults += fewest - walls
            to_block += [cell for cell in cells if level.tile(cell) != WALL]
    return Candidate(Made(level, maze.spell(path), par), faults, to_block)
