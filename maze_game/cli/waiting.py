"""A progress line for long work, on a terminal only."""

import sys

from maze_game.core import job as clock
from maze_game.core.search import Answer, Search

QUIET_SECONDS = 0.5


def wait_for(search: Search[Answer], time_limit: float | None = None) -> Answer:
    if not sys.stderr.isatty():
        return clock.run(search, time_limit)
    shown = ""

    def report(spent: float) -> None:
        nonlocal shown
        line = f"Working... {spent:.1f} s"
        if spent > QUIET_SECONDS and line != shown:
            shown = line
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        return clock.run(search, time_limit, report)
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
