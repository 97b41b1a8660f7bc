"""What the user may say about a file, in place of what would be guessed."""

from typing import NamedTuple

from maze_game.core.grid import Cell


class Options(NamedTuple):
    mode: str | None = None
    start: Cell | None = None
    end: Cell | None = None
    wall: int | None = None  # which digit of a digit grid is wall
