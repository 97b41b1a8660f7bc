"""The part of a mode that the editor needs: its tools, and the ways to mend a draft."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import WALL, Level, Mark, filled
from maze_game.core.message import Tone
from maze_game.core.scene import Note
from maze_game.core.search import Report, Search
from maze_game.modes.symbol import START, Symbol

WALKING_TOOLS = {"wall": Symbol(WALL), "floor": Symbol(), "start": START}


class Review(NamedTuple):
    """What the editor says of a board."""

    tone: Tone
    note: Note
    is_fixable: bool = False  # by one of the `fixes`


# Given a level, and the stroke that should win it if the author drew one.
Fix = Callable[[Level, Sequence[Cell], Report], Search[Level | None]]


class Editing:
    fixes: Mapping[str, Fix] = {}  # each proposes a better board, or None

    def __init__(self, tools: Mapping[str, Symbol], blank: Level, largest_side: int = 64) -> None:
        self.tools = tools
        self.blank = blank  # what the editor begins with
        self.largest_side = largest_side

    def fixes_for(self, level: Level, stroke: Sequence[Cell]) -> list[str]:
        """The names of the fixes that suit a draft, the best first."""
        return list(self.fixes)

    def review(self, level: Level) -> Search[Review | None]:
        """The mode's own comment on a finished level. With None, the editor tells the verdict."""
        yield
        return None


def open_room(mode: str, has_exit: bool) -> Level:
    """An empty board with the start in one corner, and any exit in the far one."""
    ends = [Mark((0, 0), "start"), Mark((5, 6), "goal")]
    return filled(mode, 6, 7).with_marks(ends if has_exit else ends[:1])
