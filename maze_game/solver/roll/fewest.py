"""The fewest rolls, as a postman's route: decide how often each roll is made, then order them.

No stop is left more often than it is reached, and each cut is crossed. With fractions allowed, that
is a linear program, whose cost is a lower bound. Missed cuts are added as they turn up, and a count
that stays a fraction is tried both rounded up and rounded down.
"""

from collections.abc import Collection, Sequence
from math import floor
from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.search import Search
from maze_game.solver.roll.cuts import SLACK, missed_cuts, painter_cuts
from maze_game.solver.roll.graph import Graph, Roll, spell
from maze_game.solver.roll.parts import some_route
from maze_game.solver.roll.simplex import Program

MOST_WORK = 10_000_000  # numbers changed in the program: a few seconds
DISCOUNT = 1e-5  # the most by which a roll is cheaper than 1; equal costs would stall the program


class Route(NamedTuple):
    moves: str
    proved: bool  # False: the best found, and a shorter one may exist


def fewest_rolls(
    graph: Graph, unpainted: Collection[Cell], work: int = MOST_WORK
) -> Search[Route | None]:
    """A shortest route that paints these tiles, or None if no route does."""
    best = yield from some_route(graph, unpainted)
    if best is None:
        return None
    painters = painter_cuts(graph, unpainted)
    waiting = [_balanced(graph)]
    for cut in painters:
        waiting[0].require(dict.fromkeys(cut, 1), 1)
    while waiting:
        program = waiting.pop()
        while program.cost < len(best) - 1 + SLACK:
            yield
            if work < 0:
                return Route(spell(best), proved=False)
            if done := program.improve():
                work -= done
                continue
            counts = [program.values.get(number, 0) for number in range(len(graph.rolls))]
            if missed := (yield from missed_cuts(graph, counts, painters)):
                work -= len(missed) * len(counts)
                for cut in missed:
                    yield
                    program.require(dict.fromkeys(cut, 1), 1)
            elif (number := _most_fractional(counts)) is not None:
                waiting.append(program.copy())
                waiting[-1].require({number: -1}, -floor(counts[number]))
                program.require({number: 1}, floor(counts[number]) + 1)
            else:
                best = min(best, _in_order(graph, counts), key=len)
                break
    return Route(spell(best), proved=True)


def _balanced(graph: Graph) -> Program:
    """A count for each roll, such that only the ball's stop is left more often than reached."""
    program = Program([1 - DISCOUNT * (n * n * 0.618 % 1) for n in range(len(graph.rolls))])
    for stop, (entering, leaving) in enumerate(zip(graph.entering, graph.leaving, strict=True)):
        program.require(dict.fromkeys(entering, 1) | dict.fromkeys(leaving, -1), -(stop == 0))
    return program


def _most_fractional(counts: Sequence[float]) -> int | None:
    distance, number = max((abs(count - round(count)), -n) for n, count in enumerate(counts))
    return -number if distance > SLACK else None


def _in_order(graph: Graph, counts: Sequence[float]) -> list[Roll]:
    """A route that makes each roll so many times, by Hierholzer's method."""
    left = [
        [graph.rolls[n] for n in rolls for _ in range(round(counts[n]))] for rolls in graph.leaving
    ]
    stack: list[Roll] = []
    route = []
    while (onward := left[stack[-1].end if stack else 0]) or stack:
        if onward:
            stack.append(onward.pop())
        else:
            route.append(stack.pop())
    return route[::-1]
