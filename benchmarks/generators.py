"""How long levels take to make, in seconds of processor time."""

from datetime import date, timedelta
from statistics import median
from time import process_time

from maze_game.core.job import finish
from maze_game.modes import generator_of
from maze_game.modes.request import Request
from maze_game.play.packs.daily import daily_request, daily_styles

from measure import percentile, print_table

GRADES = range(1, 6)
EXTRAS = "numbers", "fences", "symmetric", "symmetric numbers fences", "symmetric fences"
KINDS = [
    *(("paint", side, "") for side in (10, 16, 32)),
    *(("paint", side, extras) for extras in EXTRAS for side in (7, 10)),
    *(("escape", 21, ""), ("breach", 21, ""), ("blocks", 5, ""), ("blocks", 8, "")),
]
SEEDS, SEEDS_AT_32 = 11, 3


def seconds(request, seed):
    began = process_time()
    finish(generator_of(request.mode).generate(request, seed))
    return process_time() - began


def speed_row(mode, side, extras):
    asked = dict.fromkeys(extras.split(), True)
    seeds = range(SEEDS_AT_32 if side == 32 else SEEDS)
    runs = (
        [seconds(Request(mode, side, side, g, **asked), seed) for seed in seeds] for g in GRADES
    )
    name = ", ".join([f"{mode.title()} {side} x {side}", *asked])
    return name, *(f"{median(run):.2f}" for run in runs)


def daily_row(style):
    days = (date(2027, 1, 1) + timedelta(days=number) for number in range(365))
    run = [seconds(*daily_request(day, style)) for day in days]
    return style, *(f"{percentile(run, share):.2f}" for share in (0.5, 0.95, 1))


if __name__ == "__main__":
    header = ["Median seconds", *(f"Grade {grade}" for grade in GRADES)]
    print_table(header, (speed_row(*kind) for kind in KINDS))
    print_table(["A year of dailies", "Median", "p95", "Slowest"], map(daily_row, daily_styles()))
