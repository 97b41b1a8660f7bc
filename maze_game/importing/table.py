"""A table of symbols: what a reader makes of a file, before the legend and the ends are settled."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import Mark
from maze_game.core.message import Message
from maze_game.formats import notation

LARGEST_NUMBER = 9999
_PRIVATE = 0xF0000  # where the symbols for numbers of several digits begin


class Table(NamedTuple):
    rows: Sequence[str]  # of equal length, one character a cell, in the file's own symbols
    lines: Sequence[int] = ()  # the line of the file that each row came from
    title: str = ""
    assumed: tuple[Message, ...] = ()
    step: int = 1  # tiles from one cell to the next
    mode: str | None = None  # if the file tells, and then the symbols are `notation`'s
    wall_digit: int | None = None  # if the file is a plain grid of digits
    legend: Mapping[str, str] = {}  # what the reader takes symbols for, in `notation`'s symbols
    colours: Mapping[str, int] = {}  # of a picture: the 0xRRGGBB that each symbol stands for
    names: Mapping[str, str] = {}  # of a picture: what `--legend` calls each symbol's colour
    clues: frozenset[Mark] = frozenset()  # the marks that have no symbol
    ends: Sequence[tuple[Cell, Cell]] = ()  # each way to read a start and goal given as numbers
    doubt: str = ""  # why to refuse, rather than move a guessed end off a wall: a message's key
    name: str = ""  # of the file, for messages

    @property
    def size(self) -> Cell:
        """In cells."""
        return len(self.rows) // self.step, len(self.rows[0]) // self.step

    def noting(self, key: str, /, **values: object) -> "Table":
        return self._replace(assumed=(*self.assumed, Message(key, **values)))


def symbol_of(number: int) -> str:
    """-1 is a wall, as in Blocks."""
    return notation.WALL if number < 0 else str(number) if number < 10 else chr(_PRIVATE + number)


def spelled(symbol: str) -> str:
    """The symbol as `--legend` takes it."""
    return str(ord(symbol) - _PRIVATE) if symbol > chr(_PRIVATE) else symbol.replace(" ", "space")
