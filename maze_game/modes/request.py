"""What a generator is asked for, and what it gives back."""

from typing import NamedTuple

from maze_game.core.level import Level


class Request(NamedTuple):
    mode: str
    height: int
    width: int
    difficulty: int
    flag: bool = False
    portals: int = 0


class Made(NamedTuple):
    level: Level
    solution: tuple[str, ...]
    par: int
