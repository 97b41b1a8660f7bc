"""How Paint's generated levels compare with published ones, and how far deduction gets on those.

They are read from `FOLDER/numbers/positions.jsonl`, if a folder is given.
"""

import sys
from collections import Counter
from statistics import median

from maze_game.core.job import finish
from maze_game.formats import notation
from maze_game.modes import generator_of
from maze_game.modes.paint.making.figures import lone_fences
from maze_game.modes.paint.making.grading import assess
from maze_game.modes.paint.making.stroke import turn_share
from maze_game.modes.request import Request

from measure import print_table
from positions import positions

GRADES, LEVELS = range(1, 6), 15
KINDS = {"plain": 8, "numbers": 8, "fences": 8, "numbers fences": 7}  # the side of each
HEADER = ["Boards", "Turns, median", "Least", "Lone fences", "Fences", "Numbers"]


def row(name, solved):
    """Fences and numbers are medians over the boards with fences, if any. The ends are numbers."""
    turns = [turn_share(moves) for _, moves in solved]
    levels = [level for level, _ in solved]
    levels = [level for level in levels if level.fences] or levels
    fences = [len(level.fences) for level in levels]
    lone = sum(len(lone_fences(level.fences)) for level in levels) / max(1, sum(fences))
    numbers = median(len(level.cells("number")) + 2 for level in levels)
    shares = f"{median(turns):.2f}", f"{min(turns):.2f}", f"{lone:.0%}"
    return name, *shares, f"{median(fences):g}", f"{numbers:g}"


def generated_rows():
    for kind, side in KINDS.items():
        clues = {clue: clue in kind for clue in ("numbers", "fences")}
        for grade in GRADES:
            request = Request("paint", side, side, grade, flag=True, symmetric=True, **clues)
            made = (finish(generator_of("paint").generate(request, seed)) for seed in range(LEVELS))
            yield row(f"{side} x {side}, {kind}, grade {grade}", [one[:2] for one in made])


def published(folder):
    for case in positions("numbers", folder):
        if case["family"] == "published":
            fences = [tuple(map(tuple, fence)) for fence in case["fences"]]
            level = notation.read("paint", case["rows"])
            yield level.with_clues(map(tuple, case["numbers"]), fences), case["moves"]


if __name__ == "__main__":
    for folder in sys.argv[1:]:
        solved = list(published(folder))
        found = (finish(assess(level)) for level, _ in solved)
        grades = Counter(str(one.grade) if one else "needs a guess" for one in found)
        print_table(["Grade", "Published puzzles"], sorted(grades.items()))
        print_table(HEADER, [row("Published", solved)])
    print_table(HEADER, generated_rows())
