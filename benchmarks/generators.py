"""How long levels take to make."""

from statistics import median

from maze_game.core.job import finish
from maze_game.formats.notation import write as rows_of
from maze_game.modes import MODES
from maze_game.modes.request import Request

from measure import print_table, timed

GRADES = range(1, 6)
SIZES = [("paint", 10), ("paint", 16), ("escape", 21), ("breach", 21), ("blocks", 5), ("blocks", 8)]
SEEDS = 11


def make(mode, side, grade, seed):
    return rows_of(finish(MODES[mode].generate(Request(mode, side, side, grade), seed)).level)


def speed_row(mode, side):
    runs = ([timed(make, mode, side, grade, seed)[0] for seed in range(SEEDS)] for grade in GRADES)
    return f"{mode.title()} {side} x {side}", *(f"{median(seconds):.2f}" for seconds in runs)


if __name__ == "__main__":
    header = ["Median seconds", *(f"Grade {grade}" for grade in GRADES)]
    print_table(header, (speed_row(*size) for size in SIZES))
