"""Packs that are a list of levels, numbered from 1."""

from abc import abstractmethod
from collections.abc import Sequence

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.play.packs.pack import Entry, Pack
from maze_game.storage.save_format import Origin


class ListedPack(Pack):
    @property
    @abstractmethod
    def size(self) -> int: ...

    def after(self, number: int) -> int | None:
        return number + 1 if number < self.size else None

    def listing(self) -> list[Entry]:
        return [Entry(self, number) for number in range(1, self.size + 1)]


class OwnLevels(ListedPack):
    """The player's levels: those of the shelf, or those received one at a time."""

    title = Message("levels.shelf")

    def __init__(self, levels: Sequence[Level]) -> None:
        self._levels = levels

    @property
    def size(self) -> int:
        return len(self._levels)

    def level(self, number: int) -> Level:
        return self._levels[number - 1]

    def origin(self, number: int) -> Origin:
        return Origin("own")

    def label(self, number: int, language: str) -> str:
        return ""
