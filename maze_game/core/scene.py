"""What to draw, without pixels. Modes write scenes; the window, pictures and terminal read them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import Any, NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell, Spot
from maze_game.core.message import Message

Link = tuple[Cell, Cell, str]  # two neighbours, and the style of the line between them

# A ground's relief is its height: not drawn, low like a wall, or raised like the floor.
# Neighbours of one relief are drawn as one shape.
BARE, LOW, RAISED = " #."
RELIEFS = {"bare": BARE} | dict.fromkeys(
    ("floor", "tinted", "painted", "rubble", "pixel", "outline"), RAISED
)


class Look(NamedTuple):
    """Everything about one tile's picture."""

    ground: str
    piece: str = ""
    ribbon: str = ""  # the directions it leaves by
    mark: str = ""  # or several, with spaces between
    links: tuple[tuple[str, str], ...] = ()  # (direction, style)
    cat: str = ""  # "here" or a direction, if it stands at an end of one of the links
    arrow: str = ""  # the direction of the move that a hint gives
    label: str = ""
    number: int = 0
    fences: str = ""  # the sides that have one
    posts: tuple[Cell, ...] = ()  # the corners, (0, 0) to (1, 1), at which a fence ends
    colour: str = ""  # of a picture's pixel; a "floor" hides it
    opacity: float = 1  # of all but the ground

    @property
    def is_coloured(self) -> bool:
        return bool(self.colour) and self.ground != "floor"

    @property
    def relief(self) -> str:
        return RELIEFS.get(self.ground, LOW)


NOTHING = Look("bare")


class Floating(NamedTuple):
    """A tile that is drawn between cells, during an animation."""

    look: Look
    spot: Spot
    scale: float = 1


class Note(NamedTuple):
    """A sentence, and the tiles it speaks of."""

    message: Message
    marks: Mapping[Cell, str] = {}
    links: Sequence[Link] = ()
    arrows: Mapping[Cell, str] = {}
    steps: Sequence[Any] = ()  # Notes that lead up to this one, to be shown one after another


@lru_cache(maxsize=256)  # a reason may mark thousands of tiles alike
def _marked(look: Look, mark: str) -> Look:
    return look._replace(mark=mark)


class Scene:
    def __init__(self, tiles: Sequence[bytes], grounds: Sequence[str]) -> None:
        """`grounds` names the picture of each tile number."""
        self.tiles = tiles
        self.plain = tuple(map(Look, grounds))
        self.special: dict[Cell, Look] = {}  # the tiles that have more than their ground
        self.bare: frozenset[Cell] = frozenset()  # walls that are not drawn
        self.rows, self.columns = range(len(tiles)), range(len(tiles[0]))  # that are drawn
        self.cat: Cell | None = None
        self.mood = "happy"

    @property
    def size(self) -> tuple[int, int]:
        return len(self.tiles), len(self.tiles[0])

    def look(self, cell: Cell) -> Look:
        return self.special.get(cell) or (
            NOTHING if cell in self.bare else self.plain[self.tiles[cell[0]][cell[1]]]
        )

    def leave_bare(self, cells: Iterable[Cell]) -> None:
        """Draw only the other cells, and leave out the rows and columns at the edges with none."""
        rows, columns = map(range, self.size)
        bare = frozenset(cells)
        if len(bare) == len(rows) * len(columns):
            bare = frozenset()  # a board of nothing but walls still shows
        self.bare = bare
        shown_rows = [r for r in rows if any((r, c) not in bare for c in columns)]
        shown_columns = [c for c in columns if any((r, c) not in bare for r in rows)]
        self.rows = range(shown_rows[0], shown_rows[-1] + 1)
        self.columns = range(shown_columns[0], shown_columns[-1] + 1)

    def surroundings(self) -> Callable[[Cell], str]:
        """A function that gives the reliefs of a cell and its eight neighbours, row by row."""
        height, width = self.size

        @cache
        def line(row: int) -> str:
            columns = range(width if 0 <= row < height else 0)
            return "".join([self.look((row, c)).relief for c in columns]).center(width + 2, BARE)

        def around(cell: Cell) -> str:
            row, three = cell[0], slice(cell[1], cell[1] + 3)
            nine = line(row - 1)[three] + line(row)[three] + line(row + 1)[three]
            if nine[4] == RAISED:
                return nine
            return nine.replace(RAISED, LOW)  # a wall joins floor and wall alike

        return around

    def change(self, cell: Cell, **parts: Any) -> None:
        """Replace some fields of a tile's Look."""
        self.special[cell] = self.look(cell)._replace(**parts)

    def copy(self) -> "Scene":
        twin = copy(self)
        twin.special = self.special.copy()
        return twin

    def differences(self, other: "Scene") -> set[Cell]:
        """The cells that may look different in another scene of the same grounds and size."""
        if other is self:
            return set()
        cells = {cell for cell, _ in self.special.items() ^ other.special.items()}
        for number, (row, other_row) in enumerate(zip(self.tiles, other.tiles, strict=True)):
            if row != other_row:
                cells.update((number, c) for c, tile in enumerate(row) if tile != other_row[c])
        if self.bare is not other.bare:
            cells |= self.bare ^ other.bare
        height, width = self.size
        for cell in [c for c in cells if self.look(c).relief != other.look(c).relief]:
            rows = range(max(0, cell[0] - 1), min(height, cell[0] + 2))
            cells.update(product(rows, range(max(0, cell[1] - 1), min(width, cell[1] + 2))))
        return cells

    def lay_ribbon(self, path: Sequence[Cell]) -> None:
        """Draw a ribbon along the path. It does not join cells that are apart, as at a portal."""
        ways = dict.fromkeys(path, "")
        for cell, onward in pairwise(path):
            way = grid.direction_between(cell, onward)
            if way and way not in ways[cell]:
                ways[cell] += way
                ways[onward] += grid.OPPOSITE[way]
        for cell, ribbon in ways.items():
            self.special[cell] = _under_ribbon(self.look(cell), ribbon)

    def mark(self, marks: Mapping[Cell, str]) -> None:
        for cell, mark in marks.items():
            self.special[cell] = _marked(self.look(cell), mark)

    def link(self, links: Iterable[Link]) -> None:
        for one, other, style in links:
            for cell, towards in ((one, other), (other, one)):
                if way := grid.direction_between(cell, towards):
                    self.change(cell, links=(*self.look(cell).links, (way, style)))
                    if self.cat in (cell, towards):
                        self.change(cell, cat="here" if cell == self.cat else way)

    def annotate(self, note: Note) -> None:
        self.mark(note.marks)
        self.link(note.links)
        for cell, direction in note.arrows.items():
            self.change(cell, arrow=direction)


@lru_cache(maxsize=1024)  # the whole ribbon is laid anew after every move
def _under_ribbon(look: Look, ribbon: str) -> Look:
    return look._replace(ground="painted" if look.relief == RAISED else "rubble", ribbon=ribbon)
