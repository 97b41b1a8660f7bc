"""How long a hint takes, and whether hints alone finish every level without giving a line away.

Published puzzles are read from `FOLDER/numbers/positions.jsonl`, if a folder is given. With
`--dailies`, a year of daily puzzles is made and tried too, which takes some minutes.
"""

import sys
import time
from datetime import date, timedelta
from statistics import median

from maze_game.cli.explain import all_steps
from maze_game.core.job import finish
from maze_game.formats import notation
from maze_game.modes import generator_of
from maze_game.play.game import Game
from maze_game.play.packs.campaign import campaigns
from maze_game.play.packs.daily import daily_request, daily_styles

from measure import percentile, print_table
from positions import positions

FIRST_DAY = date(2027, 1, 1)


def published(folder):
    for case in positions("numbers", folder):
        if case["family"] == "published":
            fences = [tuple(map(tuple, fence)) for fence in case["fences"]]
            level = notation.read("paint", case["rows"])
            yield level.with_clues(map(tuple, case["numbers"]), fences)


def dailies():
    for day in (FIRST_DAY + timedelta(days) for days in range(365)):
        for style in daily_styles():
            request, seed = daily_request(day, style)
            if request.mode == "paint":
                yield finish(generator_of("paint").generate(request, seed)).level


def hint_times(level):
    """Press H until the level is won: the seconds that each step took to appear."""
    game, times = Game(level), []
    game.job.run()
    while not game.is_won:
        began = time.process_time()
        game.ask("hint")
        game.job.run()
        times += [time.process_time() - began] if game.help.step else []
    return times


def row(name, levels):
    hints, wholes, several, beyond = [], [], 0, 0
    for level in levels:
        began = time.process_time()
        techniques = {step.technique for step in finish(all_steps(level))[1]}
        wholes.append(time.process_time() - began)
        several += "choice" in techniques
        beyond += "beyond" in techniques
        hints += hint_times(level)
    milliseconds = (f"{percentile(hints, share) * 1000:.1f}" for share in (0.5, 0.99, 1))
    whole = f"{median(wholes):.2f}", f"{max(wholes):.2f}"
    return name, len(wholes), several, beyond, len(hints), *milliseconds, *whole


if __name__ == "__main__":
    sets = {str(pack.title): [e.level for e in pack.listing()] for pack in campaigns("paint")}
    for argument in sys.argv[1:]:
        sets |= {"Dailies": dailies()} if argument == "--dailies" else {"Zip": published(argument)}
    header = ["Levels", "Count", "Several solutions", "Beyond the techniques", "Hints"]
    header += ["Median, ms", "p99, ms", "Slowest, ms", "`explain`: median, s", "Slowest, s"]
    print_table(header, (row(name, levels) for name, levels in sets.items()))
