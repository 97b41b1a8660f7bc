"""Whether Paint's grades tell how hard levels are, and how far deduction gets on published ones."""

import random
import sys
from collections import defaultdict
from itertools import product
from statistics import mean, median

from maze_game.core import grid
from maze_game.core.job import finish
from maze_game.core.level import FLOOR
from maze_game.formats import notation
from maze_game.modes import MODES
from maze_game.modes.paint.grading import assess
from maze_game.modes.paint.rules import PaintRules
from maze_game.modes.request import Request

from measure import positions, print_table, timed

GRADES, TRIES = range(1, 6), 50
KINDS = {  # the side, how many levels of each grade, and their clues
    "plain": (8, 100, {}),
    "with numbers": (6, 60, {"numbers": True}),
    "with numbers and fences": (6, 60, {"numbers": True, "fences": True}),
}


def is_an_obvious_trap(here, unpainted, ways, stops):
    """Tiles or the next of the `stops` are cut off, or there is a dead end too many."""

    def reach(within):
        reached, left = [here], set(within)
        for cell in reached:
            reached += left.intersection(ways[cell])
            left.difference_update(ways[cell])
        return set(reached)

    dead_ends = {c for c in unpainted if sum(n in unpainted or n == here for n in ways[c]) == 1}
    if len(dead_ends) > 1 or not unpainted <= reach(unpainted):
        return True
    return bool(stops) and stops[0] not in reach(unpainted.difference(stops[1:]))


def wins(level, rng):
    """One game of a player who moves at random, but for the obvious traps. No portals."""
    rules, fences = PaintRules(level), set(level.fences)
    cells = product(range(level.height), range(level.width))
    unpainted = {cell for cell in cells if level.tile(cell) == FLOOR} - {level.start}
    ways = {
        cell: [near for near in grid.neighbours(cell) if grid.pair(cell, near) not in fences]
        for cell in (level.start, *unpainted)
    }
    numbers, state = level.cells("number"), rules.start
    while unpainted:
        onward = [rules.play(state, move) for move in rules.moves(state)]
        if len(onward) > 1:
            onward = [
                after
                for after in onward
                if not is_an_obvious_trap(
                    after.at, unpainted - {after.at}, ways, numbers[after.passed :]
                )
            ]
        if not onward:
            return False
        state = rng.choice(onward)
        unpainted.remove(state.at)
    return True


def share_won(levels):
    rng = random.Random(0)
    return f"{mean(wins(level, rng) for level in levels for _ in range(TRIES)):.2%}"


def generated_row(name):
    side, count, clues = KINDS[name]
    shares = []
    for grade in GRADES:
        request = Request("paint", side, side, grade, **clues)
        levels = [finish(MODES["paint"].generate(request, seed)).level for seed in range(count)]
        shares.append(share_won(levels))
    return f"{count} {name}, {side} x {side}", *shares


def published_rows(material):
    graded = defaultdict(list)
    for case in positions(material, "numbers"):
        if case["family"] == "published":
            fences = [tuple(map(tuple, fence)) for fence in case["fences"]]
            level = notation.read("paint", case["rows"])
            level = level.with_clues(map(tuple, case["numbers"]), fences)
            seconds, found = timed(finish, assess(level))
            for row in (str(found.grade), "with no guess") if found else ("with a guess",):
                graded[row].append((level, seconds))
    for row in sorted({*graded, "with a guess"}):
        if row not in graded:
            yield row, 0, "", ""
            continue
        levels, seconds = zip(*graded[row], strict=True)
        yield row, len(levels), f"{median(seconds) * 1000:.1f}", share_won(levels)


if __name__ == "__main__":
    print_table(
        ["Grade", "Published puzzles", "Median ms", "Games won"], published_rows(sys.argv[1])
    )
    print_table(["Games won", *(f"Grade {grade}" for grade in GRADES)], map(generated_row, KINDS))
