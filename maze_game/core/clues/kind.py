"""What a kind of clue tells the level file, the share code, the editor and the scene."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from maze_game.core.grid import Cell
from maze_game.core.level import Level, Mark, MarkKind
from maze_game.core.scene import Scene

CELL_PATTERN = r"\(?(\d{1,6}) *, *(\d{1,6})\)?"

Entries = Mapping[str, Sequence[Sequence[str]]]  # by field: the groups of each match of its pattern


class Clue(ABC):
    kind: MarkKind
    fields: Mapping[str, str]  # its keys in a level file, each with the pattern of one entry
    layer_bits: int | None  # of a value in a share code; None stores only the cells, in order
    tool: Literal["click", "line", "brush"]  # how the editor puts it on a board

    @abstractmethod
    def write(self, level: Level) -> Iterable[tuple[str, str]]:
        """The key and text of each of its lines in a level file. Empty ones are left out."""

    @abstractmethod
    def read(self, entries: Entries, board: Level) -> Iterable[Mark]:
        """The marks that its fields describe. InputError if they do not fit the board."""

    def to_layer(self, level: Level) -> dict[Cell, int]:
        """One value for each cell that has this clue, for a share code."""
        return {mark.cell: mark.value for mark in level.marked(self.kind)}

    def from_layer(self, layer: Iterable[tuple[Cell, int]], board: Level) -> Iterable[Mark]:
        return [Mark(cell, self.kind, value) for cell, value in layer]

    def check(self, level: Level) -> None:
        """Raise BoardError if a finished level cannot have these marks."""
        return

    def tidied(self, draft: Level) -> Iterable[Mark]:
        """The marks that stay after an edit, which may have drawn a wall or shrunk the board."""
        return [mark for mark in draft.marked(self.kind) if draft.inside(mark.cell)]

    @abstractmethod
    def show(self, scene: Scene, level: Level) -> None:
        """Put the marks into the looks of their tiles."""
