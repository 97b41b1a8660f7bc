"""How long levels take to make, in seconds of processor time.

Name `kinds`, `dailies` or `endless` for one table alone. The last takes a quarter of an hour.
"""

import calendar
import sys
from datetime import date, timedelta
from statistics import median
from time import process_time

from maze_game.core.job import finish
from maze_game.core.message import InputError
from maze_game.modes import MODES, generator_of
from maze_game.modes.request import Request
from maze_game.play.packs.daily import daily_request, daily_styles

from measure import print_table

GRADES = range(1, 6)
EXTRAS = "numbers", "fences", "symmetric", "symmetric numbers fences", "symmetric fences"
KINDS = [
    *(("paint", side, "") for side in (10, 16, 32)),
    *(("paint", side, extras) for extras in EXTRAS for side in (7, 10)),
    *(
        ("roll", 9, ""),
        ("escape", 21, ""),
        ("breach", 21, ""),
        ("blocks", 5, ""),
        ("blocks", 8, ""),
    ),
]
SEEDS = 20


def seconds(request, seed):
    began = process_time()
    finish(generator_of(request.mode).generate(request, seed))
    return process_time() - began


def spread(requests_and_seeds):
    try:
        run = [seconds(*each) for each in requests_and_seeds]
    except InputError as error:
        return "" if "too small" in str(error) else "gave up"
    return f"{median(run):.2f} / {max(run):.2f}"


def grades_row(name, mode, size, extras):
    requests = (Request(mode, *size, grade, **extras) for grade in GRADES)
    return name, *(spread((request, seed) for seed in range(SEEDS)) for request in requests)


def kind_rows():
    for mode, side, extras in KINDS:
        name = ", ".join([f"{mode.title()} {side} x {side}", *extras.split()])
        yield grades_row(name, mode, (side, side), dict.fromkeys(extras.split(), True))


def endless_rows():
    for mode in (name for name in MODES if MODES[name].generator):
        generator = generator_of(mode)
        for size in generator.endless_sizes:
            for style, extras in generator.endless_styles.items():
                name = "{} {} x {} {}".format(mode.title(), *size, style).strip()
                yield grades_row(name, mode, size, extras)


def daily_rows():
    mondays = [date(2027, 1, 4) + timedelta(weeks=week) for week in range(SEEDS)]
    for style in daily_styles():
        weekdays = ([monday + timedelta(days=later) for monday in mondays] for later in range(7))
        yield style, *(spread(daily_request(day, style) for day in days) for days in weekdays)


BY_GRADE = [f"Grade {grade}" for grade in GRADES]
TABLES = {
    "kinds": (BY_GRADE, kind_rows),
    "dailies": (calendar.day_abbr, daily_rows),
    "endless": (BY_GRADE, endless_rows),
}

if __name__ == "__main__":
    for name in sys.argv[1:] or TABLES:
        columns, rows = TABLES[name]
        print_table(["Median / worst seconds", *columns], rows())
