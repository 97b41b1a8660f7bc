"""Slow and obvious answers, which share no code with the solvers that they check."""

import random
from itertools import pairwise

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
FIRST_COAT = (
    "##########",
    "#S....#..#",
    "#.##..#..#",
    "#..#.....#",
    "#..#####.#",
    "#........#",
    "##########",
)
FIRST_COAT_SOLUTION = "DDRDLDRRRRRRRUUUULDDLLLURULLL"


def tiles(rows):
    return {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row) if sign != "#"}


def where(rows, signs):
    return [cell for cell, sign in tiles(rows).items() if sign in signs]


def around(cell):
    return {move: (cell[0] + down, cell[1] + right) for move, (down, right) in STEPS.items()}


def twins(rows):
    pairs = [where(rows, digit) for digit in "1234"]
    return {a: b for pair in pairs for a, b in zip(pair, pair[::-1], strict=True)}


def ways(rows, fences=()):
    """For each tile, the tiles one step away, by move."""
    floor, fenced = tiles(rows), [set(fence) for fence in fences]
    return {
        cell: {m: to for m, to in around(cell).items() if to in floor and {cell, to} not in fenced}
        for cell in floor
    }


def strokes(rows, numbers=(), fences=()):
    """Every winning string of moves."""
    steps, portals, flags = ways(rows, fences), twins(rows), where(rows, "E")

    def extend(cell, painted, moves):
        if len(painted) == len(steps) and flags in ([], [cell]):
            yield moves
        too_early = [number for number in numbers if number not in painted][1:]
        for move, near in steps[cell].items():
            if near not in painted and near not in too_early:
                landing = portals.get(near, near)
                yield from extend(landing, painted | {near, landing}, moves + move)

    (start,) = where(rows, "S")
    return list(extend(start, {start}, ""))


def route(rows, moves):
    cells, portals = where(rows, "S"), twins(rows)
    for move in moves:
        cells.append(around(cells[-1])[move])
        if cells[-1] in portals:
            cells.append(portals[cells[-1]])
    return cells


def wins(rows, moves, numbers=(), fences=()):
    cells, portals = route(rows, moves), twins(rows)
    steps = [{a, b} for a, b in pairwise(cells) if portals.get(a) != b]
    return (
        sorted(cells) == sorted(tiles(rows))
        and where(rows, "E") in ([], cells[-1:])
        and [cell for cell in cells if cell in numbers] == list(numbers)
        and not any(set(fence) in steps for fence in fences)
    )


def reachable(floor, start, portals=None):
    seen = [start]
    for cell in seen:
        beyond = [*around(cell).values(), (portals or {}).get(cell)]
        seen += [near for near in dict.fromkeys(beyond) if near in floor and near not in seen]
    return set(seen)


def cheapest(start, steps, is_goal):
    """Relax until nothing improves. `steps(state)` gives (next state, cost) pairs."""
    cost, changed = {start: 0}, [start]
    for state in changed:
        for after, price in steps(state):
            if cost[state] + price < cost.get(after, float("inf")):
                cost[after] = cost[state] + price
                changed.append(after)
    return min((total for state, total in cost.items() if is_goal(state)), default=None)


def escape_par(rows):
    floor = tiles(rows)

    def steps(state):
        ways = (near for near in around(state[0]).values() if near in floor)
        return [((near, state[1] - {near}), 1) for near in ways]

    start = where(rows, "S")[0], frozenset(where(rows, "*"))
    return cheapest(start, steps, lambda state: floor[state[0]] == "E" and not state[1])


def breach_par(rows, moves="UDLR"):
    def steps(cell):
        ways = (around(cell)[move] for move in moves)
        inside = [(r, c) for r, c in ways if 0 <= r < len(rows) and 0 <= c < len(rows[0])]
        return [((r, c), rows[r][c] == "#") for r, c in inside]

    return cheapest(where(rows, "S")[0], steps, lambda cell: rows[cell[0]][cell[1]] == "E")


def roll(floor, cell, move):
    """The tiles that a roll passes, with the one that it starts on."""
    onward = around(cell)[move]
    return [cell, *(roll(floor, onward, move) if onward in floor else ())]


def fewest_rolls(rows, wanted=None):
    floor = tiles(rows)

    def steps(state):
        paths = (roll(floor, state[0], move) for move in "UDLR")
        return [((path[-1], state[1].difference(path)), 1) for path in paths]

    start = where(rows, "S")[0], frozenset(where(rows, ".") if wanted is None else wanted)
    return cheapest(start, steps, lambda state: not state[1])


def random_board(seed, pieces="S", sides=(2, 5), walls=0.15):
    rng = random.Random(seed)
    height, width = rng.randint(*sides), rng.randint(max(sides[0], len(pieces)), max(sides[1], 6))
    cells = ["#" if rng.random() < walls else "." for _ in range(height * width)]
    for place, piece in zip(rng.sample(range(len(cells)), len(pieces)), pieces, strict=True):
        cells[place] = piece
    return tuple("".join(cells[first : first + width]) for first in range(0, len(cells), width))


def random_clues(seed, rows, moves=None, most=5):
    """Numbers and fences. Given winning `moves`, they are clues to that stroke."""
    rng, floor = random.Random(seed), tiles(rows)
    cells = route(rows, moves) if moves else rng.sample(list(floor), len(floor))
    bare = [cell for cell in cells if floor[cell] == "."]
    numbers = sorted(rng.sample(bare, min(len(bare), rng.randint(0, most))), key=bare.index)
    used = [set(step) for step in pairwise(cells)] if moves else []
    sides = [(a, b) for a, near in ways(rows).items() for b in near.values() if {a, b} not in used]
    return numbers, rng.sample(sides, min(len(sides), rng.randint(0, most // 2)))
