"""How long levels take to make, and whether Paint's grades tell how hard they are."""

import random
from statistics import mean, median

from maze_game.core import grid
from maze_game.core.job import finish
from maze_game.formats import notation
from maze_game.formats.notation import write as rows_of
from maze_game.modes import MODES
from maze_game.modes.request import Request

from measure import print_table, timed

GRADES = range(1, 6)
SIZES = [("paint", 10), ("paint", 16), ("escape", 21), ("breach", 21), ("blocks", 5), ("blocks", 8)]
SEEDS, GRADED_LEVELS, TRIES = 11, 100, 50


def make(mode, side, grade, seed):
    return rows_of(finish(MODES[mode].generate(Request(mode, side, side, grade), seed)).level)


def speed_row(mode, side):
    runs = ([timed(make, mode, side, grade, seed)[0] for seed in range(SEEDS)] for grade in GRADES)
    return f"{mode.title()} {side} x {side}", *(f"{median(seconds):.2f}" for seconds in runs)


def is_an_obvious_trap(here, unpainted):
    """Tiles are cut off, or there are two dead ends."""
    reached, dead_ends = [here], 0
    left = set(unpainted)
    for cell in reached:
        around = grid.neighbours(cell)
        dead_ends += cell != here and sum(n in unpainted or n == here for n in around) == 1
        reached += left.intersection(around)
        left.difference_update(around)
    return bool(left) or dead_ends > 1


def wins(rows, rng):
    here, unpainted = next(notation.find(rows, "S")), set(notation.find(rows, "."))
    while unpainted:
        ways = [near for near in grid.neighbours(here) if near in unpainted]
        if len(ways) > 1:
            ways = [near for near in ways if not is_an_obvious_trap(near, unpainted - {near})]
        if not ways:
            return False
        here = rng.choice(ways)
        unpainted.remove(here)
    return True


def grade_row(grade):
    rng = random.Random(grade)
    levels = [make("paint", 8, grade, seed) for seed in range(GRADED_LEVELS)]
    floor = [1 - "".join(rows).count("#") / 64 for rows in levels]
    won = mean(wins(rows, rng) for rows in levels for _ in range(TRIES))
    return grade, f"{won:.1%}", f"{mean(floor):.0%}", f"{min(floor):.0%}"


if __name__ == "__main__":
    header = ["Median seconds", *(f"Grade {grade}" for grade in GRADES)]
    print_table(header, (speed_row(*size) for size in SIZES))
    print_table(["Grade", "Games won", "Mean floor", "Least floor"], map(grade_row, GRADES))
