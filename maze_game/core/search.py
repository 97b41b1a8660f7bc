"""Long work is a generator that yields often and returns its answer. A `Job` runs it."""

from collections.abc import Generator
from typing import TypeVar

Answer = TypeVar("Answer")
Search = Generator[None, None, Answer]
