"""What a reader makes of a file, before the mode and the ends are settled."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core.message import Message


class Sketch(NamedTuple):
    rows: Sequence[str]  # of equal length, in the symbols of `grid`
    lines: Sequence[int] = ()  # the line of the file that each row came from
    title: str = ""
    assumed: tuple[Message, ...] = ()
    step: int = 1  # tiles from one cell to the next
    mode: str | None = None  # if the file tells
    wall_digit: int | None = None  # if the file is a grid of digits
