"""Slow and obvious answers, which share no code with the solvers that they check."""

import random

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


def strokes(rows):
    """Every winning string of moves."""
    floor, portals, flags = tiles(rows), twins(rows), where(rows, "E")

    def extend(cell, painted, moves):
        if len(painted) == len(floor) and flags in ([], [cell]):
            yield moves
        for move, near in around(cell).items():
            if near in floor and near not in painted:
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


def wins(rows, moves):
    cells = route(rows, moves)
    return sorted(cells) == sorted(tiles(rows)) and where(rows, "E") in ([], cells[-1:])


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


def random_board(seed, pieces="S", sides=(2, 5), walls=0.15):
    rng = random.Random(seed)
    height, width = rng.randint(*sides), rng.randint(max(sides[0], len(pieces)), max(sides[1], 6))
    cells = ["#" if rng.random() < walls else "." for _ in range(height * width)]
    for place, piece in zip(rng.sample(range(len(cells)), len(pieces)), pieces, strict=True):
        cells[place] = piece
    return tuple("".join(cells[first : first + width]) for first in range(0, len(cells), width))
