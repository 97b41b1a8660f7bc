"""Packs that are a list of levels, numbered from 1."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.play.packs.pack import Entry, Pack
from maze_game.storage.saved_game import Origin


class ListedPack(Pack):
    @property
    @abstractmethod
    def size(self) -> int: ...

    def after(self, number: int) -> int | None:
        return number + 1 if number < self.size else None

    def listing(self) -> list[Entry]:
        return [Entry(self, number) for number in range(1, self.size + 1)]


class OwnLevels(ListedPack):
    """The player's levels: one that was opened by itself, or those of a section of the save."""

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


class SavedLevels(OwnLevels):
    """The levels of a section of the save, with their boards' keys, which are slow to work out."""

    def __init__(self, title: Message, levels: Mapping[str, Level]) -> None:
        super().__init__(list(levels.values()))
        self.title, self._keys = title, list(levels)

    def board_key(self, number: int) -> str:
        return self._keys[number - 1]
