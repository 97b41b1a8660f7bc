"""A peer for the Paint verdict: the SAT solver CaDiCaL, through python-sat.

There is a variable for each edge, and one for each tile that the stroke could end on. Every tile
has two of them, the start one. Stray loops are forbidden as they turn up.
"""

import time
from itertools import combinations

from pysat.formula import IDPool
from pysat.solvers import Cadical195

from maze_game.core import grid
from maze_game.formats.notation import find

CONFLICTS_BETWEEN_CLOCK_CHECKS = 5000


class Formula:
    def __init__(self, solver, rows, fences):
        self.add, self.variable = solver.add_clause, IDPool().id
        self.start, tiles = next(find(rows, "S")), set(find(rows, "S.E"))
        fenced = {grid.pair(*map(tuple, sides)) for sides in fences}
        self.edges = {  # for each tile, the variable of the edge to each neighbour
            tile: {
                near: self.variable(grid.pair(tile, near))
                for near in grid.neighbours(tile)
                if near in tiles and grid.pair(tile, near) not in fenced
            }
            for tile in sorted(tiles)
        }
        # A stroke alternates between the colours of a chessboard, which fixes its last tile's.
        colour = (sum(self.start) + len(tiles) - 1) % 2
        same_as_start = sum((sum(tile) - sum(self.start)) % 2 == 0 for tile in tiles)
        self.finishes = {
            tile: self.variable(("finish", tile))
            for tile in list(find(rows, "E")) or self.edges
            if sum(tile) % 2 == colour and (tile != self.start or len(tiles) == 1)
        }
        self.is_possible = bool(self.finishes) and same_as_start == (len(tiles) + 1) // 2

    def ways_out(self, tile):
        finish = [self.finishes[tile]] if tile in self.finishes else []
        return [*self.edges[tile].values(), *finish]

    def exactly(self, count, variables):
        for chosen in combinations(variables, count + 1):
            self.add([-variable for variable in chosen])
        for chosen in combinations(variables, max(0, len(variables) - count + 1)):
            self.add(list(chosen))

    def require_a_cover(self):
        for tile in self.edges:
            self.exactly(1 if tile == self.start else 2, self.ways_out(tile))
        before = None  # true if the finish is among the tiles so far
        for tile, finish in self.finishes.items():
            so_far = self.variable(("finished", tile))
            self.add([-finish, so_far])
            if before:
                self.add([-before, so_far])
                self.add([-before, -finish])
            before = so_far
        self.add(list(self.finishes.values()))

    def require_order(self, numbers):
        """Each plain tile is on one stretch between numbers, and an edge stays on its stretch."""
        places = {stop: place for place, stop in enumerate([self.start, *numbers])}
        stretches = range(len(places))
        on = {  # for each plain tile, a variable for each stretch
            tile: [self.variable(("on", stretch, tile)) for stretch in stretches]
            for tile in self.edges
            if tile not in places
        }
        for tile, variables in on.items():
            self.exactly(1, variables)
            for near, edge in self.edges[tile].items():
                if near in on and near > tile:
                    for here, there in zip(variables, on[near], strict=True):
                        self.add([-edge, -here, there])
                        self.add([-edge, here, -there])
        for stop, place in places.items():
            self.pass_through(stop, place, places, on)
        for tile, finish in self.finishes.items():
            if tile in on:
                self.add([-finish, on[tile][-1]])
            elif tile != numbers[-1]:
                self.add([-finish])

    def pass_through(self, stop, place, places, on):
        """A stop has one edge on the stretch before it, and one on the stretch after it."""
        uses = {near: [] for near in self.edges[stop]}
        for stretch, far_end in ((place - 1, place - 1), (place, place + 1)):
            if stretch < 0:
                continue
            choices = [self.finishes[stop]] if stop in self.finishes and stretch == place else []
            for near, edge in self.edges[stop].items():
                if near in on or places[near] == far_end:
                    choice = self.variable(("uses", stop, stretch, near))
                    self.add([-choice, edge])
                    if near in on:
                        self.add([-choice, on[near][stretch]])
                    choices.append(choice)
                    uses[near].append(choice)
            self.exactly(1, choices)
        for near, choices in uses.items():
            self.add([-self.edges[stop][near], *choices])

    def parts(self, model):
        """The tiles of the stroke in order, and then those of each stray loop."""
        unseen = set(self.edges)
        for tile in [self.start, *self.edges]:
            part = []
            while tile in unseen:
                unseen.remove(tile)
                part.append(tile)
                used = (near for near, edge in self.edges[tile].items() if model[edge - 1] > 0)
                tile = next((near for near in used if near in unseen), None)
            if part:
                yield part

    def forbid(self, loop):
        """Some edge has to leave these tiles."""
        inside = set(loop)
        self.add(
            [edge for tile in loop for near, edge in self.edges[tile].items() if near not in inside]
        )


def solve(rows, numbers=(), fences=(), deadline=None):
    """Winning moves, or None if the position is lost. Raises TimeoutError past the deadline."""
    with Cadical195() as solver:
        formula = Formula(solver, rows, fences)
        if not formula.is_possible:
            return None
        formula.require_a_cover()
        if numbers:
            formula.require_order(list(map(tuple, numbers)))
        while deadline is None or time.monotonic() < deadline:
            solver.conf_budget(CONFLICTS_BETWEEN_CLOCK_CHECKS)
            is_satisfiable = solver.solve_limited()
            if is_satisfiable is False:
                return None
            if is_satisfiable:
                stroke, *loops = formula.parts(solver.get_model())
                if not loops:
                    return "".join(map(grid.direction_between, stroke, stroke[1:]))
                for loop in loops:
                    formula.forbid(loop)
    raise TimeoutError
