"""A pack: a title, its levels, and what comes next."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from maze_game.core.level import Level
from maze_game.core.message import Message, printable
from maze_game.core.search import Search
from maze_game.play.game import Game
from maze_game.storage.progress import Progress
from maze_game.storage.save_format import board_key
from maze_game.storage.saved_game import Origin


class Pack(ABC):
    """Levels that go by number: a place in a list, a day, or a seed."""

    title: Message
    can_skip = False  # a level may be passed over, and nothing then leads back to it
    has_results = False  # a win can be told to a friend, by `result`
    is_timed = False  # the clock shows during play

    @abstractmethod
    def level(self, number: int) -> Level:
        """A level that is ready."""

    @abstractmethod
    def origin(self, number: int) -> Origin:
        """What a save keeps, to find this place again."""

    def board_key(self, number: int) -> str:
        """The key under which a level's stars are saved."""
        return board_key(self.level(number))

    def after(self, number: int) -> int | None:
        """The number of the next level, if there is one."""
        return None

    def listing(self) -> Sequence["Entry"]:
        """All its levels, if it has a list of them."""
        return ()

    # Levels that are made when they are wanted

    def is_ready(self, number: int) -> bool:
        return True

    def make(self, number: int) -> Search[None]:
        """Get a level ready. InputError says why it cannot be."""
        yield

    # What is said of a level

    def label(self, number: int, language: str) -> str:
        """A few words for its place in the pack."""
        return self.title.render(language)

    def caption(self, number: int, mode: str, language: str) -> str:
        """The line above its name."""
        parts = Message(f"mode.{mode}").render(language), self.label(number, language)
        return " · ".join(filter(None, parts))

    def name(self, number: int, language: str) -> str:
        return printable(self.level(number).name)

    def chapter(self, number: int) -> Message | None:
        return None

    def grade(self, number: int) -> int | None:
        """Its difficulty from 1 to 5, if the pack knows it."""
        return None

    def tip(self, number: int) -> Message | None:
        """The sentence that introduces it, in place of the mode's goal."""
        return None

    def is_teaching(self, number: int) -> bool:
        """Whether it warns at once, and gives help for nothing."""
        return False

    # Winning

    def count_win(self, number: int, level: Level) -> None:
        """Keep what the pack counts besides stars. It may be told of the same win again."""
        return

    def keep_attempt(self, number: int, game: Game) -> None:
        """Keep what the pack remembers of a game. It is told at each save, and at the win."""
        return

    def is_replay(self, number: int, game: Game) -> bool:
        """Whether an earlier attempt is this level's record."""
        return False

    def compare_time(self, number: int, game: Game) -> Message | None:
        """A win's time, beside what the pack measures it by, if that is not the best time."""
        return None

    def result(self, number: int, game: Game, language: str) -> str:
        return ""


class Entry(NamedTuple):
    """A level's place in a pack."""

    pack: Pack
    number: int

    @property
    def level(self) -> Level:
        return self.pack.level(self.number)

    @property
    def following(self) -> "Entry | None":
        number = self.pack.after(self.number)
        return None if number is None else Entry(self.pack, number)

    def stars(self, progress: Progress) -> int:
        return int(progress.entries("stars").get(self.pack.board_key(self.number), 0))

    def name(self, level: Level, language: str, is_solved: bool) -> str:
        """A picture's name would give it away, so it waits for the win."""
        if level.hides_picture and not is_solved:
            return Message("play.secret").render(language)
        return self.pack.name(self.number, language)

    def chapter_entries(self) -> list["Entry"]:
        """The levels of its chapter. Empty if it is in none."""
        return next((chapter for chapter in chapters(self.pack) if self in chapter), [])


def chapters(pack: Pack) -> list[list[Entry]]:
    """A pack's levels, chapter by chapter. Empty if it has no chapters."""
    runs = groupby(pack.listing(), lambda entry: getattr(pack.chapter(entry.number), "key", None))
    return [list(run) for key, run in runs if key]
