"""What to draw, without pixels. Modes write scenes; the window, pictures and terminal read them."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell, Spot
from maze_game.core.message import Message

Link = tuple[Cell, Cell, str]  # two neighbours, and the style of the line between them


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


class Floating(NamedTuple):
    """A tile that is off the grid for the moment."""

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
        self.cat: Cell | None = None
        self.mood = "happy"

    @property
    def size(self) -> tuple[int, int]:
        return len(self.tiles), len(self.tiles[0])

    def look(self, cell: Cell) -> Look:
        return self.special.get(cell) or self.plain[self.tiles[cell[0]][cell[1]]]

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
        return cells

    def lay_ribbon(self, path: Sequence[Cell]) -> None:
        """Cells that are not neighbours, as across a portal, are left unjoined."""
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
    return look._replace(ground="painted" if look.ground == "floor" else "rubble", ribbon=ribbon)
