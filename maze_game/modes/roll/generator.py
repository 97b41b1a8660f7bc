"""Roll levels: symmetric boards, on which the nearest tile is more and more the wrong one."""

from itertools import product

from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level, Mark, filled
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.generator import Generator
from maze_game.modes.request import Made, Request
from maze_game.modes.roll.grading import suits
from maze_game.modes.roll.layout import Penalties, first_stops, lay_out
from maze_game.modes.symmetry import mirrors
from maze_game.solver.roll.fewest import fewest_rolls
from maze_game.solver.roll.graph import Graph, Tiles
from maze_game.solver.roll.parts import Parts

PENALTIES = {
    1: Penalties(1, open_square=3),
    2: Penalties(1),
    3: Penalties(1),
    4: Penalties(2),
    5: Penalties(3),
}
MOST_PARTS = 3  # more count as this many
QUICK_PROOF = 600_000  # the work in which par must be proved, so that play never waits for it
STARTS_TRIED = 8  # on one floor
LEAST_FLOOR = 0.55  # of the board


class RollGenerator(Generator):
    default_size = 9, 9
    endless_sizes = (7, 7), (9, 9), (9, 13), (11, 15)
    extras = ("symmetric",)  # every board is
    largest_side = 15
    smallest_squares = 3, 5, 6, 6, 7

    def make(self, request: Request, rng: SeededRandom) -> Search[Made | None]:
        height, width = request.height, request.width
        groups = _symmetric_groups(height, width, rng)
        origin = rng.choice(sorted(set().union(*groups)))
        floor = yield from lay_out(groups, origin, PENALTIES[request.difficulty], rng)
        if not floor or len(floor) < LEAST_FLOOR * height * width:
            return None
        if tuple(len(set(lines)) for lines in zip(*floor, strict=True)) != (height, width):
            return None
        board = filled(request.mode, height, width, WALL).with_tiles(floor, FLOOR)
        return (yield from with_start(board, origin, request.difficulty, rng))

    def grade(self, level: Level, par: int) -> Search[int]:
        """The highest difficulty that fits, or else the lowest with as many parts."""
        floor = frozenset(level.where(FLOOR))
        graph = Graph(floor, level.start)
        parts = min(Parts(graph).count, MOST_PARTS)
        lowest, *others = (grade for grade in PENALTIES if PENALTIES[grade].parts == parts)
        for difficulty in reversed(others):
            if (yield from suits(difficulty, graph, floor - {level.start}, par)):
                return difficulty
        return lowest


def with_start(
    board: Level, origin: Cell, difficulty: int, rng: SeededRandom
) -> Search[Made | None]:
    """The board, laid out from `origin`, with a start that gives it this difficulty."""
    floor = frozenset(board.where(FLOOR))
    for start in rng.shuffled(first_stops(floor, origin))[:STARTS_TRIED]:
        graph = Graph(floor, start)
        if min(Parts(graph).count, MOST_PARTS) != PENALTIES[difficulty].parts:
            return None
        route = yield from fewest_rolls(graph, floor - {start}, QUICK_PROOF)
        if not (route and route.proved):
            return None
        if (yield from suits(difficulty, graph, floor - {start}, par := len(route.moves))):
            return Made(board.with_marks([Mark(start, "start")]), route.moves, par)
    return None


def _symmetric_groups(height: int, width: int, rng: SeededRandom) -> list[Tiles]:
    """The cells of a board, each with its mirror images."""
    across, down, _ = mirrors(height, width)  # under a half turn, walls look scattered
    halving = down if height > width else across  # the other might leave halves too narrow
    chosen = rng.choice([[halving], [halving], [across, down]])
    groups = set()
    for cell in product(range(height), range(width)):
        group: set[Cell] = {(cell[0], cell[1])}
        for mirror in chosen:
            group = mirror.with_twins(group)
        groups.add(frozenset(group))
    return sorted(groups, key=min)
