"""A progress line for long work, on a terminal only."""

import sys
from time import perf_counter

from maze_game.core.job import finish
from maze_game.core.search import Answer, Search

QUIET_SECONDS = 0.5


def wait_for(search: Search[Answer], time_limit: float | None = None) -> Answer:
    began, shown = perf_counter(), ""

    def report() -> None:
        nonlocal shown
        if (spent := perf_counter() - began) > QUIET_SECONDS:
            shown = f"Working... {spent:.1f} s"
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        return finish(search, time_limit, report if sys.stderr.isatty() else None)
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
