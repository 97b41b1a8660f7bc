"""Whether Paint's grades tell how hard levels are, and how far deduction gets on published ones.

Those are read from `FOLDER/numbers/positions.jsonl`, if a folder is given.
"""

import sys
from collections import defaultdict
from itertools import pairwise
from statistics import geometric_mean, median

from maze_game.core import grid
from maze_game.core.job import finish
from maze_game.formats import notation
from maze_game.modes import generator_of
from maze_game.modes.paint.making.grading import assess
from maze_game.modes.paint.rules import PaintRules
from maze_game.modes.request import Request

from measure import print_table, timed
from positions import positions

GRADES, LEVELS = range(1, 6), 40
KINDS = {
    "Plain, 8 x 8": (8, {}),
    "Numbers, 7 x 7": (7, {"numbers": True}),
    "Numbers and fences, 7 x 7": (7, {"numbers": True, "fences": True}),
}


def is_an_obvious_trap(here, unpainted, ways, numbers):
    """Tiles are cut off, a number is cut off from the next, or there is a dead end too many."""

    def reach(first, within):
        reached, left = [first], set(within)
        for cell in reached:
            reached += left.intersection(ways[cell])
            left.difference_update(ways[cell])
        return set(reached)

    dead_ends = {c for c in unpainted if sum(n in unpainted or n == here for n in ways[c]) == 1}
    if len(dead_ends) > 1 or dead_ends & set(numbers[:-1]):
        return True
    plain = unpainted.difference(numbers)
    is_blocked = any(b not in reach(a, plain | {b}) for a, b in pairwise([here, *numbers]))
    return is_blocked or not unpainted <= reach(here, unpainted)


def games_per_win(level, moves):
    """For a player who moves at random but for the obvious traps. `moves` is the one solution."""
    rules, fences = PaintRules(level), set(level.fences)
    unpainted = set(rules.route(moves))
    ways = {
        cell: [near for near in grid.neighbours(cell) if grid.pair(cell, near) not in fences]
        for cell in unpainted
    }
    numbers, state, games = level.cells("number"), rules.start, 1
    for move in moves:
        unpainted.remove(state.at)
        others = (rules.play(state, other) for other in rules.moves(state) if other != move)
        games *= 1 + sum(
            not is_an_obvious_trap(after.at, unpainted - {after.at}, ways, numbers[after.passed :])
            for after in others
        )
        state = rules.play(state, move)
    return games


def odds(solved):
    return f"{geometric_mean(games_per_win(*each) for each in solved):,.0f}"


def generated_row(name):
    side, clues = KINDS[name]
    cells = []
    for grade in GRADES:
        request = Request("paint", side, side, grade, **clues)
        made = (finish(generator_of("paint").generate(request, seed)) for seed in range(LEVELS))
        cells.append(odds((level, moves) for level, moves, _ in made))
    return name, *cells


def published_rows(folder):
    graded = defaultdict(list)
    for case in positions("numbers", folder):
        if case["family"] == "published":
            fences = [tuple(map(tuple, fence)) for fence in case["fences"]]
            level = notation.read("paint", case["rows"])
            level = level.with_clues(map(tuple, case["numbers"]), fences)
            seconds, found = timed(finish, assess(level))
            for row in (str(found.grade), "with no guess") if found else ("with a guess",):
                graded[row].append(((level, case["moves"]), seconds))
    for row in sorted({*graded, "with a guess"}):
        if row not in graded:
            yield row, 0, "", ""
            continue
        solved, seconds = zip(*graded[row], strict=True)
        yield row, len(solved), f"{median(seconds) * 1000:.1f}", odds(solved)


if __name__ == "__main__":
    for folder in sys.argv[1:]:
        header = ["Grade", "Published puzzles", "Median ms", "Games per win"]
        print_table(header, published_rows(folder))
    print_table(
        ["Games per win", *(f"Grade {grade}" for grade in GRADES)], map(generated_row, KINDS)
    )
