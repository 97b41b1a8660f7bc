"""A level: its tiles, and its marks by position."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell, Pair
from maze_game.core.message import InputError

FLOOR, WALL = 0, 1  # a mode may number further tiles of its own
FIRST_NUMBER = 2  # the start counts as 1
SIDES = "RD"  # a mark between two cells is stored on the first, with its side as an index here
MOST_COLOURS = 8

MAX_SOLVE_SIDE = 4096
MAX_PLAY_SIDE = 301
MAX_NAME_LENGTH = 60


MarkKind = Literal["start", "goal", "gem", "portal", "number", "fence", "colour"]


class Mark(NamedTuple):
    """Something that stands on a cell.

    These kinds have a value: "portal" (which pair), "number" (as shown), "fence" (an index into
    `SIDES`) and "colour" (0xRRGGBB).
    """

    cell: Cell
    kind: MarkKind
    value: int = 0


def between(kind: MarkKind, one: Cell, other: Cell) -> Mark:
    """The mark on the line between two neighbours."""
    return Mark(min(one, other), kind, SIDES.index("R" if one[0] == other[0] else "D"))


def fence(one: Cell, other: Cell) -> Mark:
    return between("fence", one, other)


def numbered(cells: Iterable[Cell]) -> list[Mark]:
    """The marks that number these cells in order."""
    return [Mark(cell, "number", shown) for shown, cell in enumerate(cells, FIRST_NUMBER)]


class Level(NamedTuple):
    """A rectangle of tiles with marks on it. It may be a draft; its mode checks if it is whole."""

    mode: str
    tiles: tuple[bytes, ...]  # one byte a tile, row by row
    marks: frozenset[Mark] = frozenset()
    name: str = ""
    step: int = 1  # tiles to a move: 2 in a maze drawn with lines, whose walls are tiles too

    @property
    def height(self) -> int:
        return len(self.tiles)

    @property
    def width(self) -> int:
        return len(self.tiles[0])

    @property
    def board(self) -> "Level":
        """The level without its name, for comparing puzzles."""
        return self._replace(name="")

    def inside(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.tiles) and 0 <= cell[1] < len(self.tiles[0])

    def tile(self, cell: Cell) -> int:
        """The tile at a cell. Cells beyond the edge are walls."""
        return self.tiles[cell[0]][cell[1]] if self.inside(cell) else WALL

    def where(self, tile: int) -> list[Cell]:
        """The cells that have this tile, in reading order."""
        rows = enumerate(self.tiles)
        return [(row, column) for row, line in rows for column, t in enumerate(line) if t == tile]

    def marked(self, kind: MarkKind) -> list[Mark]:
        """The marks of one kind, by value and then in reading order."""
        found = [mark for mark in self.marks if mark.kind == kind]
        return sorted(found, key=lambda mark: (mark.value, mark.cell))

    def cells(self, kind: MarkKind) -> list[Cell]:
        return [mark.cell for mark in self.marked(kind)]

    @property
    def start(self) -> Cell:
        return self.cells("start")[0]

    @property
    def portals(self) -> dict[Cell, Cell]:
        """Where each portal leads. In a draft, one may lack its twin."""
        ends = self.marked("portal")
        return {a.cell: b.cell for a in ends for b in ends if a.value == b.value and a != b}

    @property
    def fences(self) -> list[Pair]:
        marks = self.marked("fence")
        return sorted((cell, grid.step(cell, SIDES[side])) for cell, _, side in marks)

    @property
    def hides_picture(self) -> bool:
        return any(mark.kind == "colour" for mark in self.marks)

    @property
    def palette(self) -> list[int]:
        return sorted({mark.value for mark in self.marks if mark.kind == "colour"})

    def with_tiles(self, cells: Iterable[Cell], tile: int) -> "Level":
        rows = list(map(bytearray, self.tiles))
        for row, column in cells:
            rows[row][column] = tile
        return self._replace(tiles=tuple(map(bytes, rows)))

    def with_marks(self, marks: Iterable[Mark]) -> "Level":
        return self._replace(marks=self.marks.union(marks))

    def without(self, *kinds: MarkKind) -> "Level":
        return self._replace(marks=frozenset(m for m in self.marks if m.kind not in kinds))

    def with_clues(self, numbers: Iterable[Cell] = (), fences: Iterable[Pair] = ()) -> "Level":
        """The level with these numbers, in order, and these fences in place of its own."""
        marks = [*numbered(numbers), *(fence(*sides) for sides in fences)]
        return self.without("number", "fence").with_marks(marks)


def filled(mode: str, height: int, width: int, tile: int = FLOOR) -> Level:
    return Level(mode, (bytes([tile]) * width,) * height)


class BoardError(InputError):
    """A fault in a board; `row` counts from 0, and is None if no one row is to blame."""

    def __init__(self, key: str, row: int | None = None, /, **values: object) -> None:
        super().__init__(key, **values)
        self.row = row

    def __str__(self) -> str:
        cause = super().__str__()
        return cause if self.row is None else f"row {self.row}: {cause}"


def check_playable(level: Level) -> None:
    if max(level.height, level.width) > MAX_PLAY_SIDE:
        raise BoardError(
            "board.too_big_to_play", rows=level.height, columns=level.width, limit=MAX_PLAY_SIDE
        )


def check_cells(level: Level) -> None:
    """Raise BoardError unless a level with a step of 2 is a lattice of cells and posts.

    Cells are at odd rows and columns, and are floor. Posts are at even ones, and are walls.
    """
    posts = b"".join(row[::2] for row in level.tiles[::2])
    cells = b"".join(row[1::2] for row in level.tiles[1::2])
    must_be_odd = [(level.height, level.width), *(mark.cell for mark in level.marks)]
    is_odd = all(row % 2 and column % 2 for row, column in must_be_odd)
    if FLOOR in posts or WALL in cells or not is_odd:
        raise BoardError("board.step")
