"""Maze Game's public API. Everything that is not named in `__all__` may change."""

from maze_game.api import count_paint, find_path, solve_paint

__all__ = ["count_paint", "find_path", "solve_paint"]
__version__ = "1.1.0"
