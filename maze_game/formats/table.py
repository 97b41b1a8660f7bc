"""A table of symbols: what a reader makes of a file, before the legend and the ends are settled."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from maze_game.core.level import CLUES, Level, Mark
from maze_game.core.message import Message
from maze_game.formats import notation


class Table(NamedTuple):
    rows: Sequence[str]  # of equal length, one character a cell, in the file's own symbols
    lines: Sequence[int] = ()  # the line of the file that each row came from
    title: str = ""
    assumed: tuple[Message, ...] = ()
    step: int = 1  # tiles from one cell to the next
    mode: str | None = None  # if the file tells
    wall_digit: int | None = None  # if the file is a grid of digits
    legend: Mapping[str, str] = {}  # what the reader takes symbols for, in `notation`'s symbols
    colours: Mapping[str, int] = {}  # of a picture: the 0xRRGGBB that each symbol stands for
    clues: frozenset[Mark] = frozenset()  # the marks that have no symbol


def table_of(level: Level) -> Table:
    clues = frozenset(mark for mark in level.marks if mark.kind in CLUES)
    return Table(notation.write(level), (), level.name, (), level.step, level.mode, clues=clues)
