"""Long work is a generator that yields often and returns its answer.

Whoever holds the clock decides how far to run it: the window gives it a slice of each tick.
"""

from collections.abc import Generator
from typing import TypeVar

Answer = TypeVar("Answer")
Search = Generator[None, None, Answer]


def finish(search: Search[Answer]) -> Answer:
    """Run a search to its end."""
    try:
        while True:
            next(search)
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer
