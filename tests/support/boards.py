"""Levels written as rows of characters."""

from maze_game.formats.notation import read as level_of
from maze_game.formats.notation import write as rows_of

__all__ = ["level_of", "paint", "rows_of"]


def paint(rows, numbers=(), fences=()):
    return level_of("paint", rows).with_clues(numbers, fences)
