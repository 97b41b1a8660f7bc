"""Paint positions to time: made here from fixed seeds, or read from a folder.

A position is a dict of `family` and `rows`. It may have `numbers` and `fences`, shaped as for
`solve_paint`, and `winnable` if that is known.
"""

import json
from itertools import pairwise
from pathlib import Path

from maze_game import solve_paint
from maze_game.core import grid
from maze_game.core.seeded import SeededRandom
from maze_game.formats.notation import find

WALL_PERCENT = 12
MOST_WRONG_TURNS = 3
GROWTH_ROUNDS_PER_ROW, TURNS_PER_ROUND = 4, 10
TURNS_PER_TILE = 10  # of a stroke's end, to shuffle a stroke through an open board


def positions(name, folder=None):
    """The set called `paint` or `numbers`: the one in `FOLDER/NAME/positions.jsonl`, or our own."""
    if folder:
        text = Path(folder, name, "positions.jsonl").read_text(encoding="utf-8")
        return [json.loads(line) for line in text.splitlines()]
    return [
        {"family": family, **make(SeededRandom(seed, family), sides)}
        for family, (make, sides, cases) in FAMILIES[name].items()
        for seed in range(cases)
    ]


def walled(rng, sides):
    """A board with walls, a few wrong turns off a solution."""
    side = rng.choice(sides)
    floor = {cell for cell in square(side) if not rng.chance(WALL_PERCENT)}
    stroke = []
    while len(stroke) < len(floor) // 2:
        stroke = grown_stroke(rng, floor, GROWTH_ROUNDS_PER_ROW * side)
    played = stroke[: 1 + rng.below(len(stroke) // 3)]
    played = wander(rng, played, set(stroke), rng.below(MOST_WRONG_TURNS + 1))
    return {"rows": drawn(side, stroke, played)}


def open_board(rng, sides):
    """An empty board after a random walk."""
    side = rng.choice(sides)
    floor = square(side)
    return {"rows": drawn(side, floor, wander(rng, [rng.choice(floor)], set(floor), side))}


def subtle(rng, sides):
    """A board that is lost, though it is connected, balanced and has at most one dead end."""
    while True:
        position = walled(rng, sides)
        if looks_winnable(position["rows"]) and solve_paint(position["rows"]) is None:
            return position


def numbered(tiles_per_number, wrong_turns=0):
    """Makes open boards with numbers spaced evenly along a random stroke, the last at its end."""

    def make(rng, sides):
        side = rng.choice(sides)
        stroke = [(row, side - 1 - column if row % 2 else column) for row, column in square(side)]
        for _ in range(TURNS_PER_TILE * len(stroke)):
            stroke = turn_an_end(rng, stroke, set())
        numbers = stroke[:0:-tiles_per_number][::-1]
        played = wander(rng, stroke[:1], set(stroke) - set(numbers), wrong_turns)
        return {"rows": drawn(side, stroke, played), "numbers": numbers, "fences": []}

    return make


# For each family: what makes it, the sides of its boards, and how many there are.
FAMILIES = {
    "paint": {
        "play": (walled, range(6, 15), 100),
        "large": (walled, range(20, 31), 60),
        "open": (open_board, range(10, 31), 60),
        "subtle": (subtle, range(6, 15), 80),
        "huge": (walled, range(50, 61), 10),
    },
    "numbers": {
        "dense": (numbered(tiles_per_number=5), range(6, 9), 80),
        "astray": (numbered(tiles_per_number=5, wrong_turns=MOST_WRONG_TURNS), range(6, 9), 80),
        "loose": (numbered(tiles_per_number=12), range(7, 11), 40),
    },
}


def square(side):
    return [(row, column) for row in range(side) for column in range(side)]


def grown_stroke(rng, floor, rounds):
    """A random stroke through most of the floor. Its ends move, and its steps bulge sideways."""
    stroke = [rng.choice(sorted(floor))]
    free = floor - set(stroke)
    for _ in range(rounds):
        for _ in range(TURNS_PER_ROUND):
            stroke = turn_an_end(rng, stroke, free)
        longer = stroke[:1]
        for one, other in pairwise(stroke):
            way = rng.choice("UDLR")
            bulge = [grid.step(one, way), grid.step(other, way)]
            if free.issuperset(bulge):
                free.difference_update(bulge)
                longer += bulge
            longer.append(other)
        stroke = longer
    return stroke


def turn_an_end(rng, stroke, free):
    """One end takes a `free` tile, or turns into the stroke and reverses the part cut off."""
    stroke = stroke[::-1]
    near = rng.choice(grid.neighbours(stroke[-1]))
    if near in free:
        free.remove(near)
        return [*stroke, near]
    if near not in stroke:
        return stroke
    cut = stroke.index(near) + 1
    return stroke[:cut] + stroke[cut:][::-1]


def wander(rng, played, floor, steps):
    """The tiles `played`, and up to so many random steps more."""
    for _ in range(steps):
        ahead = [near for near in grid.neighbours(played[-1]) if near in floor]
        if unpainted := [near for near in ahead if near not in played]:
            played = [*played, rng.choice(unpainted)]
    return played


def drawn(side, floor, played):
    symbols = dict.fromkeys(floor, ".") | dict.fromkeys(played, "#") | {played[-1]: "S"}
    cells = range(side)
    return ["".join(symbols.get((row, column), "#") for column in cells) for row in cells]


def looks_winnable(rows):
    """Connected, with as many light tiles as a stroke needs, and at most one dead end."""
    start, tiles = next(find(rows, "S")), set(find(rows, "S."))
    reached, unseen = [start], tiles - {start}
    for tile in reached:
        reached += unseen.intersection(grid.neighbours(tile))
        unseen.difference_update(grid.neighbours(tile))
    light = sum((sum(tile) - sum(start)) % 2 == 0 for tile in tiles)
    dead_ends = sum(len(tiles.intersection(grid.neighbours(tile))) < 2 for tile in tiles - {start})
    return not unseen and light == (len(tiles) + 1) // 2 and dead_ends <= 1
