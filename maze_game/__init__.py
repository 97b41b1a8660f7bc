"""Maze Game's public API. Everything that is not named in `__all__` may change."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from maze_game.api import count_paint, find_path, solve_paint

__all__ = ["count_paint", "find_path", "solve_paint"]
__version__ = "1.2.0"


def __getattr__(name: str) -> object:
    """The API loads when it is first asked for, so that the command need not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("maze_game.api"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
