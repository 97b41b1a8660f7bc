"""A maze as a rectangle of the file's own symbols, before it is decided what they mean."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import Mark
from maze_game.core.message import Message
from maze_game.importing.symbols import Meanings

if TYPE_CHECKING:
    from PIL.Image import Image

Ends = tuple[Cell, Cell]  # the start and the goal


class DigitGrid(NamedTuple):
    """The file has only digits, so a custom tells whether 0 or 1 is the wall."""

    wall: int


class GivenEnds(NamedTuple):
    """The file gives the start and the goal as numbers."""

    readings: Sequence[Ends]  # two, if it does not tell whether rows or columns come first


class Picture(NamedTuple):
    """The file is a picture, and each symbol stands for a colour."""

    colours: Mapping[str, int]  # each symbol's 0xRRGGBB
    names: Mapping[str, str]  # what `--legend` calls each symbol's colour
    doubt: str | None  # if it may be misread: the key of the refusal for an end that is on a wall


class Doubt(NamedTuple):
    message: Message
    cells: Sequence[Cell] = ()  # where to look


class Screenshot(NamedTuple):
    """The file is a picture of a numbered puzzle."""

    picture: "Image"  # of the board alone
    doubts: Sequence[Doubt]  # with any, it is refused unless the player checks it


class Table(NamedTuple):
    """What every reader makes of a file."""

    rows: Sequence[str]  # of equal length, one symbol a tile
    lines: Sequence[int] = ()  # the line of the file that each row came from
    name: str = ""  # of the file
    title: str = ""
    step: int = 1  # tiles from one cell to the next: 2 in a maze drawn with lines
    mode: str | None = None  # if the file tells; the symbols are then the game's own
    suggested: Meanings = {}  # what symbols usually mean in this kind of file
    assumed: tuple[Message, ...] = ()  # what the reader had to guess
    details: DigitGrid | GivenEnds | Picture | Screenshot | None = None  # of one kind of file
    clues: Sequence[Mark] = ()  # that the rows do not show
    picture_file: bytes = b""  # if it was read from one, which may be no maze after all

    @property
    def size(self) -> Cell:
        """Rows and columns, counted in cells."""
        return len(self.rows) // self.step, len(self.rows[0]) // self.step
