"""Running a search against the clock, which the search itself never sees."""

from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import Generic

from maze_game.core.search import Answer, Search

REPORT_SECONDS = 0.1


class Job(Generic[Answer]):
    """A search under way. It ends once: as "done", "failed" or "cancelled"."""

    answer: Answer  # once it is done

    def __init__(self, search: Search[Answer]) -> None:
        self._search = search
        self.state = "running"

    @property
    def is_running(self) -> bool:
        return self.state == "running"

    def run(self, deadline: float = inf) -> None:
        """Work until a `perf_counter` time, and for one step at least. A failure is raised once."""
        try:
            while self.state == "running":
                next(self._search)
                if perf_counter() >= deadline:
                    break
        except StopIteration as stop:
            self.answer, self.state = stop.value, "done"
        except BaseException:
            self.state = "failed"
            raise

    def cancel(self) -> None:
        if self.is_running:
            self.state = "cancelled"


def finish(
    search: Search[Answer],
    time_limit: float | None = None,
    report: Callable[[], None] | None = None,
) -> Answer:
    """The search's answer, or TimeoutError. `report` is called now and then meanwhile."""
    job, deadline = Job(search), inf if time_limit is None else perf_counter() + time_limit
    while job.is_running:
        if (now := perf_counter()) >= deadline:
            raise TimeoutError(f"no answer within {time_limit:g} s")
        job.run(min(deadline, now + REPORT_SECONDS))
        if report:
            report()
    return job.answer
