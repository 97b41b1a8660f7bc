"""The level under way, where it came from, and what follows it."""

from datetime import date
from functools import partial
from random import getrandbits

from maze_game.core.job import Job
from maze_game.core.level import Level
from maze_game.core.message import InputError
from maze_game.core.search import Search
from maze_game.modes import MAIN_MODE, MODES, generator_of
from maze_game.modes.request import Request
from maze_game.play.campaign import Entry, campaign, entry_of
from maze_game.play.daily import daily_request, daily_styles
from maze_game.play.game import Game
from maze_game.storage.progress import Progress
from maze_game.storage.save_format import Attempt, Origin

Order = tuple[str, Origin]  # a level to be generated: its mode, and the rest


class Session:
    game: Game
    origin: Origin
    entry: Entry | None

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.job: Job[None] | None = None  # makes the level that is awaited, or else the next one
        self._order: Order | None = None  # the job's
        self._made: Level | None = None
        self._is_awaited = False
        self._start(None, None)

    # Opening a level

    def open(self, level: Level, origin: Origin | None = None) -> None:
        """An unfinished level is taken up where it was left, and a won one starts clean."""
        self.game.settle()
        self.record()
        if self.game.is_won or not (self.game.history.actions or self.game.help.paid):
            self.progress.forget(self.game.level)
        self._start(level, origin or Origin("campaign" if entry_of(level) else "own"))
        self.record()

    def try_again(self) -> None:
        self.open(self.game.level, self.origin)

    def open_daily(self, day: date, style: str) -> None:
        origin = Origin("daily" if day == date.today() else "past", day.isoformat(), style=style)
        if level := self.progress.daily(origin.day, style):
            self.open(level, origin)
        else:
            self._await((daily_styles()[style], origin))

    def open_endless(self, mode: str, size: tuple[int, int], difficulty: int, style: str) -> None:
        order = *size, difficulty, getrandbits(32)
        self._await((mode, Origin("endless", order=order, style=style)))

    def go_on(self) -> bool:
        """Open the level after this one, or skip to it in endless play. False if there is none."""
        if order := self._next_order():
            self._await(order)
        elif self.entry and (entry := self.entry.following or self._unsolved(self.entry.series)):
            self.open(entry.level)
        else:
            return False
        return True

    def unsolved(self) -> Level | None:
        """What to continue with: the game under way, or the next level that has no stars."""
        game = self.game
        if not game.is_won and (game.position.depth or not self.progress.stars(game.level)):
            return game.level
        onward = self.entry.series[self.entry.number :] if self.entry else []
        series = [onward, campaign(game.level.mode), *map(campaign, MODES)]
        series += [campaign(mode, True) for mode in MODES]
        return next((entry.level for entry in map(self._unsolved, series) if entry), None)

    def carry_on(self) -> None:
        """Open something unsolved: in the end, an endless level."""
        level = self.unsolved()
        if self.origin.kind == "endless" and level is not self.game.level and self.go_on():
            return
        if level is None:
            mode = generator_of(MAIN_MODE)
            self.open_endless(MAIN_MODE, mode.endless_sizes[1], 3, next(iter(mode.endless_styles)))
        elif level is not self.game.level:
            self.open(level)

    # Saving

    def record(self) -> None:
        """Hand the game to the save."""
        self.progress.remember(self.game.level, self.origin, self.game.attempt())

    def _award(self, level: Level, origin: Origin, stars: int, seconds: float) -> None:
        if origin.kind == "endless" and not self.progress.stars(level):
            self.progress.add_win(level.mode)
        if origin.kind == "daily":
            self.progress.add_day(origin.day)
        self.progress.award(level, stars, seconds)

    def _start(self, level: Level | None, origin: Origin | None) -> None:
        """With no level, the one last played."""
        try:
            saved = self.progress.saved_game(level)
            if saved and (level is None or level.step == saved[0].step):  # the key has no step
                return self._play(level or saved[0], origin or saved[1], saved[2])
        except ValueError:
            self.progress.keep_a_copy()
        return self._play(level or campaign(MAIN_MODE)[0].level, origin or Origin(), None)

    def _play(self, level: Level, origin: Origin, attempt: Attempt | None) -> None:
        entry = entry_of(level)
        is_teaching = bool(entry and entry.is_teaching)
        self.game = Game(level, attempt, self.progress.settings.warn, is_teaching)
        self.origin, self.entry = origin, entry
        self.game.on_win = partial(self._award, level, origin)
        self.stop_waiting()

    def _unsolved(self, series: list[Entry]) -> Entry | None:
        return next((entry for entry in series if not self.progress.stars(entry.level)), None)

    # Levels are generated a slice at a time, and the next one before it is asked for.

    @property
    def is_waiting(self) -> bool:
        return self._is_awaited and bool(self.job and self.job.is_running)

    def stop_waiting(self) -> None:
        self._is_awaited = False
        self._make(self._next_order())

    def _await(self, order: Order) -> None:
        if order == self._order and self._made:
            self._open_made(order[1], self._made)
        else:
            self._is_awaited = True
            self._make(order, again=not self.is_waiting)

    def _next_order(self) -> Order | None:
        if self.origin.kind != "endless":
            return None
        *request, seed = self.origin.order
        return self.game.level.mode, self.origin._replace(order=(*request, seed + 1))

    def _make(self, order: Order | None, again: bool = False) -> None:
        if order != self._order or again:
            self._order, self._made = order, None
            self.job = Job(self._generate(*order)) if order else None

    def _generate(self, mode: str, origin: Origin) -> Search[None]:
        try:
            made = yield from generator_of(mode).generate(*request_of(mode, origin))
        except InputError as error:
            if self._is_awaited:
                self.progress.notices.append(error.message)
            return
        self._made = made.level
        if self._is_awaited:
            self._open_made(origin, made.level)

    def _open_made(self, origin: Origin, level: Level) -> None:
        left, was_endless = self.game.level, self.origin.kind == "endless"
        if origin.day:
            self.progress.keep_daily(origin.day, origin.style, level)
        self.open(level, origin)
        if was_endless and origin.kind == "endless" and left != level:
            self.progress.forget(left)  # nothing leads back to it


def request_of(mode: str, origin: Origin) -> tuple[Request, int]:
    """What to generate, and the seed."""
    if origin.kind != "endless":
        return daily_request(date.fromisoformat(origin.day), origin.style)
    height, width, difficulty, seed = origin.order
    extras = generator_of(mode).endless_styles.get(origin.style, {})
    return Request(mode, height, width, difficulty, **extras), seed
