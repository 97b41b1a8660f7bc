"""Running a search against the clock, which the solvers themselves never see."""

import time
from collections.abc import Callable

from maze_game.core.search import Answer, Search, finish


def run(
    search: Search[Answer],
    time_limit: float | None = None,
    report: Callable[[float], None] | None = None,
) -> Answer:
    """The search's answer, or TimeoutError. `report` hears the seconds spent, now and then."""
    if time_limit is None and report is None:
        return finish(search)
    began = time.perf_counter()
    while True:
        spent = time.perf_counter() - began
        if time_limit is not None and spent >= time_limit:
            raise TimeoutError(f"no answer within {time_limit:g} s")
        if report:
            report(spent)
        try:
            next(search)
        except StopIteration as stop:
            answer: Answer = stop.value
            return answer
