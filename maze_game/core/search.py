"""Long work is a generator that yields often and returns its answer. A `Job` runs it."""

from collections.abc import Callable, Generator
from typing import TypeVar

Answer = TypeVar("Answer")
Search = Generator[None, None, Answer]
Report = Callable[[float], None]  # is told what share of the work is done, from 0 to 1
