"""How hard a Roll board is, by what comes of always rolling towards the nearest unpainted tile."""

from collections.abc import Sequence
from itertools import permutations, product
from math import inf
from statistics import median

from maze_game.core.grid import STEPS
from maze_game.core.search import Search
from maze_game.solver.roll.graph import Graph, Roll, Tiles

NEAR_PAR = 20  # per cent over it; on a long level, one per cent for each roll of par

# How players choose between tiles that are equally near: by a liking for some directions, and
# perhaps first by how much gets painted.
HABITS = list(product(permutations(STEPS), (False, True)))


def suits(difficulty: int, graph: Graph, unpainted: Tiles, par: int) -> Search[bool]:
    """Whether a board has this difficulty.

    Most habits come near par only at 1. From 3 none meets it, and from 4 most get stuck.
    """
    results = []
    for order, is_greedy in HABITS:
        yield
        results.append(nearest_first(graph, unpainted, order, is_greedy))
        if difficulty >= 3 and results[-1] == par:
            return False
    usual = median(results)
    if difficulty == 1:
        return 100 * usual <= par * (100 + max(NEAR_PAR, par))
    return 100 * usual > par * (100 + NEAR_PAR) and (usual == inf) == (difficulty >= 4)


def nearest_first(graph: Graph, unpainted: Tiles, order: Sequence[str], is_greedy: bool) -> float:
    """The rolls that it takes with one habit. Infinite if that gets stuck."""

    def liking(way: Sequence[Roll]) -> tuple[int, list[int]]:
        fresh = len(unpainted.intersection(way[-1].path))
        return -fresh * is_greedy, [order.index(roll.move) for roll in way]

    stop = rolls = 0
    while unpainted:
        nearest: list[list[Roll]] = []
        for way in graph.ways_from(stop):
            if nearest and len(way) > len(nearest[0]):
                break
            if not unpainted.isdisjoint(way[-1].path):
                nearest.append(way)
        if not nearest:
            return inf
        way = min(nearest, key=liking)
        stop, rolls, unpainted = way[-1].end, rolls + len(way), unpainted.difference(way[-1].path)
    return rolls
