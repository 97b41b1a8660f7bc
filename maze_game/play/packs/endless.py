"""Endless play: generated levels of one size and difficulty."""

from random import getrandbits

from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.message import Message, catalogue
from maze_game.core.search import Search
from maze_game.modes import generator_of
from maze_game.modes.request import Request
from maze_game.play.packs.pack import Entry, Pack
from maze_game.storage.progress import Progress
from maze_game.storage.saved_game import Origin


class Endless(Pack):
    """Generated levels of one size and difficulty. A level's number is its seed."""

    title = Message("play.endless")
    can_skip = True

    def __init__(
        self, progress: Progress, mode: str, size: Cell, difficulty: int, style: str
    ) -> None:
        self.mode, self.size, self.difficulty, self.style = mode, size, difficulty, style
        self._progress = progress
        self._made: dict[int, Level] = {}  # the latest only

    @property
    def request(self) -> Request:
        extras = generator_of(self.mode).endless_styles.get(self.style, {})
        return Request(self.mode, *self.size, self.difficulty, **extras)

    def random_entry(self) -> Entry:
        return Entry(self, getrandbits(32))

    def is_ready(self, number: int) -> bool:
        return number in self._made

    def make(self, number: int) -> Search[None]:
        made = yield from generator_of(self.mode).generate(self.request, number)
        self._made = {number: made.level}

    def level(self, number: int) -> Level:
        return self._made[number]

    def after(self, number: int) -> int:
        return number + 1

    def origin(self, number: int) -> Origin:
        return Origin("endless", order=(*self.size, self.difficulty, number), style=self.style)

    def caption(self, number: int, mode: str, language: str) -> str:
        parts = Message(f"mode.{mode}"), Message("endless.wins", n=self._progress.wins(mode))
        return " · ".join(part.render(language) for part in parts)

    def name(self, number: int, language: str) -> str:
        style = catalogue(language).get(f"style.{self.style}")
        return " · ".join(filter(None, (self.title.render(language), style)))

    def grade(self, number: int) -> int:
        return self.difficulty

    def count_win(self, number: int, level: Level) -> None:
        if not self._progress.stars(level):
            self._progress.add_win(self.mode)


def usual_endless(progress: Progress, mode: str, difficulty: int) -> Endless:
    """Endless play in the size and style that are offered first."""
    generator = generator_of(mode)
    size = generator.endless_sizes[:2][-1]
    return Endless(progress, mode, size, difficulty, next(iter(generator.endless_styles)))
