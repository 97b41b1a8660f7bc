"""How a mode's levels are listed: in sections, each of which has groups."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from maze_game.core.message import Message
from maze_game.play.packs.campaign import campaigns
from maze_game.play.packs.kept import kept_packs
from maze_game.play.packs.listed import SavedLevels
from maze_game.play.packs.pack import Entry, Pack, chapters
from maze_game.storage.progress import Progress

SHELF, RECEIVED = "levels.shelf", "levels.received"  # the keys of those sections' titles


class Group(NamedTuple):
    """A chapter, a kept pack, or the single levels of a section."""

    key: str
    title: Message
    pack: Pack
    numbers: range  # never empty

    def stars(self, progress: Progress) -> int:
        won = progress.entries("stars")
        return sum(won.get(self.pack.board_key(number), 0) for number in self.numbers)


class Section(NamedTuple):
    title: Message
    groups: Callable[[], list[Group]]  # reads levels, so it is called only for what is shown


def sections_of(progress: Progress, mode: str) -> list[Section]:
    def own() -> list[Group]:
        singles = SavedLevels(Message(SHELF), progress.levels_in("shelf", mode))
        return _singles("levels.all_own", singles) + _packs(progress, mode, is_own=True)

    def received() -> list[Group]:
        newest_first = dict(reversed(progress.levels_in("received", mode).items()))
        singles = SavedLevels(Message(RECEIVED), newest_first)
        return _singles("levels.singles", singles) + _packs(progress, mode, is_own=False)

    shipped = [Section(pack.title, partial(_chapters, pack)) for pack in campaigns(mode)]
    return [*shipped, Section(Message(SHELF), own), Section(Message(RECEIVED), received)]


def listed_entries(progress: Progress, mode: str) -> list[Entry]:
    """The levels of all a mode's sections, in order."""
    groups = (group for section in sections_of(progress, mode) for group in section.groups())
    return [Entry(group.pack, number) for group in groups for number in group.numbers]


def _chapters(pack: Pack) -> list[Group]:
    groups = []
    for chapter in chapters(pack):
        first, last = chapter[0].number, chapter[-1].number
        title = pack.chapter(first) or pack.title
        groups.append(Group(str(first), title, pack, range(first, last + 1)))
    return groups


def _singles(title: str, pack: SavedLevels) -> list[Group]:
    return [Group(title, Message(title), pack, range(1, pack.size + 1))] if pack.size else []


def _packs(progress: Progress, mode: str, is_own: bool) -> list[Group]:
    """The kept packs that have a level of this mode, the newest first."""
    return [
        Group(key, pack.title, pack, range(1, pack.size + 1))
        for key, pack in reversed(kept_packs(progress).items())
        if pack.is_own == is_own and mode in pack.modes
    ]
