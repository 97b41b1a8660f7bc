"""What to draw, without pixels. Modes write scenes; the window, pictures and terminal read them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell, Rows
from maze_game.core.message import Message

Link = tuple[Cell, Cell, str]  # two neighbours, and "joined", "apart" or "supposed"


class Look(NamedTuple):
    """Everything about one tile's picture."""

    ground: str
    piece: str = ""
    ribbon: str = ""  # the directions it leaves by
    mark: str = ""
    links: tuple[tuple[str, str], ...] = ()  # (direction, style)
    label: str = ""


class Note(NamedTuple):
    """A sentence, and the tiles it speaks of."""

    message: Message
    marks: Mapping[Cell, str] = {}
    links: Sequence[Link] = ()


WALKING_LOOKS = {
    grid.WALL: Look("wall"),
    grid.FLOOR: Look("floor"),
    grid.START: Look("floor", "start"),
    grid.GOAL: Look("floor", "exit"),
    grid.START_ON_GOAL: Look("floor", "exit"),
    grid.GEM: Look("floor", "gem"),
}
LOOKS = {
    "paint": {
        **WALKING_LOOKS,
        grid.GOAL: Look("floor", "flag"),
        **{portal: Look("floor", f"portal{portal}") for portal in grid.PORTALS},
    },
    "escape": WALKING_LOOKS,
    "breach": {**WALKING_LOOKS, grid.WALL: Look("bricks")},
    "blocks": {
        grid.WALL: Look("black"),
        grid.FLOOR: Look("gap"),
        **{block: Look(f"block{block}") for block in grid.RAINBOW + grid.COLOURS},
    },
}


@lru_cache(maxsize=256)  # a reason may mark thousands of tiles alike
def _marked(look: Look, mark: str) -> Look:
    return look._replace(mark=mark)


class Scene:
    def __init__(self, mode: str, rows: Rows, cat: Cell | None = None) -> None:
        self.mode = mode
        self.rows = rows
        self.cat = cat
        self.mood = "happy"
        self.special: dict[Cell, Look] = {}  # tiles that look other than their symbol says
        self._plain = LOOKS[mode]

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    def look(self, cell: Cell) -> Look:
        return self.special.get(cell) or self._plain[self.rows[cell[0]][cell[1]]]

    def copy(self) -> "Scene":
        twin = Scene(self.mode, self.rows, self.cat)
        twin.mood, twin.special = self.mood, self.special.copy()
        return twin

    def differences(self, other: "Scene") -> set[Cell]:
        """The cells that may look different in another scene of the same mode and size."""
        if other is self:
            return set()
        cells = {cell for cell, _ in self.special.items() ^ other.special.items()}
        for number, (row, other_row) in enumerate(zip(self.rows, other.rows, strict=True)):
            if row != other_row:
                cells.update((number, c) for c, symbol in enumerate(row) if symbol != other_row[c])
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
            ground, piece = self.look(cell)[:2]
            self.special[cell] = Look("painted" if ground == "floor" else "rubble", piece, ribbon)

    def mark(self, marks: Mapping[Cell, str]) -> None:
        for cell, mark in marks.items():
            self.special[cell] = _marked(self.look(cell), mark)

    def link(self, links: Iterable[Link]) -> None:
        for one, other, style in links:
            for cell, towards in ((one, other), (other, one)):
                if way := grid.direction_between(cell, towards):
                    look = self.look(cell)
                    self.special[cell] = look._replace(links=(*look.links, (way, style)))

    def annotate(self, note: Note) -> None:
        self.mark(note.marks)
        self.link(note.links)
