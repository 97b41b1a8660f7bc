"""The packs in the save: those that the player has opened, and those gathered from "My levels"."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from maze_game.core.level import Level
from maze_game.core.message import InputError, Message
from maze_game.core.search import Search
from maze_game.formats import share_code
from maze_game.formats.names import tidy_name
from maze_game.formats.pack_text import write_pack
from maze_game.play.packs.listed import ListedPack
from maze_game.storage.progress import Progress, decoded
from maze_game.storage.save_format import board_key
from maze_game.storage.saved_game import Origin


class KeptLevel(NamedTuple):
    """A level in a kept pack. With its board's key, stars can be counted without decoding it."""

    board_key: str
    code: str

    @classmethod
    def of(cls, level: Level) -> "KeptLevel":
        key = board_key(level)
        return cls(key, share_code.encode(level) if level.name or level.step > 1 else key)


class KeptPack(ListedPack):
    def __init__(
        self, key: str, title: str, is_own: bool, modes: Sequence[str], kept: Sequence[KeptLevel]
    ) -> None:
        self.key, self.is_own, self.modes, self.kept = key, is_own, modes, kept
        self.given_title = tidy_name(title)
        self.title = Message("pack.titled", title=self.given_title)
        if not self.given_title:
            self.title = Message("pack.untitled", n=len(kept))

    @property
    def size(self) -> int:
        return len(self.kept)

    @property
    def board_keys(self) -> list[str]:
        return [level.board_key for level in self.kept]

    def levels(self) -> list[Level]:
        """The levels that can be read. This decodes them all."""
        return [level for _, code in self.kept if (level := decoded(code))]

    def text(self) -> str:
        """The pack as text for a friend, to be saved or pasted."""
        return write_pack(self.given_title, (level.code for level in self.kept))

    def is_ready(self, number: int) -> bool:
        """False for a code that is damaged, or was saved by a later release."""
        return decoded(self.kept[number - 1].code) is not None

    def make(self, number: int) -> Search[None]:
        yield
        raise InputError("pack.unreadable")

    def level(self, number: int) -> Level:
        if level := decoded(self.kept[number - 1].code):
            return level
        raise LookupError("this level cannot be read")

    def board_key(self, number: int) -> str:
        return self.kept[number - 1].board_key

    def origin(self, number: int) -> Origin:
        return Origin("pack", order=(number,), pack=self.key)

    def label(self, number: int, language: str) -> str:
        return f"{number} / {self.size} · {self.title.render(language)}"

    def name(self, number: int, language: str) -> str:
        return super().name(number, language) or Message("pack.level", n=number).render(language)


def kept_packs(progress: Progress) -> dict[str, KeptPack]:
    """The packs in the save by key, with the one last changed at the end."""
    return {
        key: KeptPack(key, saved["title"], saved["own"], saved["modes"], _split(saved["levels"]))
        for key, saved in progress.entries("packs").items()
    }


def save_pack(progress: Progress, pack: KeptPack) -> None:
    words = (key if key == code else f"{key}:{code}" for key, code in pack.kept)
    saved = {"title": pack.given_title, "own": pack.is_own, "modes": list(pack.modes)}
    progress.put("packs", pack.key, {**saved, "levels": " ".join(words)})


def remove_pack(progress: Progress, key: str) -> None:
    progress.put("packs", key, None)


def gather(progress: Progress, key: str, title: str, levels: Sequence[Level]) -> None:
    """Save a pack of the player's own. One with no levels is removed."""
    if levels:
        kept = [KeptLevel.of(level) for level in levels]
        save_pack(progress, KeptPack(key, title, True, modes_of(levels), kept))
    else:
        remove_pack(progress, key)


def replace_in_own_packs(progress: Progress, old: Level, new: Level) -> None:
    old_key = board_key(old)
    for pack in kept_packs(progress).values():
        if pack.is_own and old_key in pack.board_keys:
            levels = [new if board_key(level) == old_key else level for level in pack.levels()]
            gather(progress, pack.key, pack.given_title, levels)


def modes_of(levels: Iterable[Level]) -> list[str]:
    return sorted({level.mode for level in levels})


@lru_cache(maxsize=256)  # the picker asks on every frame
def _split(words: str) -> list[KeptLevel]:
    """Each word is a board's key, and then its code after a colon if that differs."""
    return [KeptLevel(word.partition(":")[0], word.rpartition(":")[2]) for word in words.split()]
