"""The level under way, its place in a pack, and what follows it."""

from collections.abc import Iterable
from functools import partial

from maze_game.core.job import Job
from maze_game.core.level import Level
from maze_game.core.message import InputError
from maze_game.core.search import Search
from maze_game.modes import MAIN_MODE, MODES
from maze_game.play import strokes
from maze_game.play.effort import Effort, settle_flawless
from maze_game.play.game import Game
from maze_game.play.packs import endless
from maze_game.play.packs.campaign import campaigns
from maze_game.play.packs.finding import first_entry, receive_level, saved_entry
from maze_game.play.packs.pack import Entry
from maze_game.storage.progress import Progress
from maze_game.storage.saved_game import Attempt, Origin

DIFFICULTY_AFTER_ALL = 3  # of endless play, for a player who has won every shipped level


class Session:
    game: Game
    entry: Entry

    def __init__(self, progress: Progress, keeps_games: bool = True) -> None:
        """Without `keeps_games` every level opens at its start, and only wins are saved."""
        self.progress = progress
        self._keeps_games = keeps_games
        self.job: Job[None] | None = None  # makes the level that is awaited, or else the next one
        self._being_made: Entry | None = None
        self._is_awaited = False
        if saved := self._saved_game(None):
            self._play(saved[0], saved_entry(progress, saved[0], saved[1]), saved[2])
        else:
            first = first_entry(progress, MAIN_MODE)
            self._play(first.level, first, None)

    # Opening a level

    def enter(self, entry: Entry) -> None:
        """Open this level or, if it has to be made first, wait for it."""
        if entry.pack.is_ready(entry.number):
            self._switch_to(entry.level, entry)
            return
        if not (entry == self._being_made and self.job and self.job.is_running):
            self._make(entry)
        self._is_awaited = True

    def open(self, level: Level) -> None:
        self._switch_to(level, receive_level(self.progress, level))

    def try_again(self) -> None:
        self._switch_to(self.game.level, self.entry)

    def go_on(self) -> bool:
        """Open the next level or, after the last, one that has no stars. False if there is none."""
        entry = self.entry.following or self.first_unsolved(self.entry.pack.listing())
        if entry:
            self.enter(entry)
        return entry is not None

    def unsolved(self) -> Entry | None:
        """What to continue with: the game under way, or the next level that has no stars."""
        game, (pack, number) = self.game, self.entry
        if not game.is_won and (game.position.depth or not self.progress.stars(game.level)):
            return self.entry
        if pack.can_skip:
            return self.entry.following
        modes = [campaigns(mode) for mode in (game.level.mode, *MODES)]
        paths = [packs[0] for packs in modes if packs]
        others = [other for packs in modes for other in packs[1:]]
        listings = [pack.listing()[number:], *(other.listing() for other in paths + others)]
        return next(filter(None, map(self.first_unsolved, listings)), None)

    def carry_on(self) -> None:
        """Open something unsolved: in the end, an endless level."""
        entry = self.unsolved()
        if entry is None:
            pack = endless.usual_endless(self.progress, MAIN_MODE, DIFFICULTY_AFTER_ALL)
            entry = pack.random_entry()
        if entry is not self.entry:
            self.enter(entry)

    def first_unsolved(self, entries: Iterable[Entry]) -> Entry | None:
        unsolved = (entry for entry in entries if not entry.stars(self.progress))
        return next((entry for entry in unsolved if entry.pack.is_ready(entry.number)), None)

    def _switch_to(self, level: Level, entry: Entry) -> None:
        """An unfinished level is taken up where it was left, and a won one starts clean."""
        left = self.game
        left.settle()
        self.record()
        is_skipped = self.entry.pack.can_skip and entry.pack.can_skip and level != left.level
        is_untouched = not (left.history.actions or left.help.paid or left.effort.hints)
        if self._keeps_games and (left.is_won or is_skipped or is_untouched):
            self.progress.forget(left.level)
        saved = self._saved_game(level)
        is_same = saved is not None and saved[0].step == level.step  # a board's key has no step
        self._play(level, entry, saved[2] if saved and is_same else None)
        self.record()

    def _play(self, level: Level, entry: Entry, attempt: Attempt | None) -> None:
        warn, is_teaching = self.progress.settings.warn, entry.pack.is_teaching(entry.number)
        try:
            self.game = Game(level, attempt, warn, is_teaching)
        except ValueError:
            self.progress.keep_a_copy()
            self.game = Game(level, None, warn, is_teaching)
        self.entry = entry
        self.game.on_win = partial(self._award, level, entry, self.game.effort)
        self.stop_waiting()

    # Saving

    def record(self) -> None:
        """Hand the game to the save."""
        settle_flawless(self.progress, self.game.level, self.game.effort, is_won=False)
        self.entry.pack.keep_attempt(self.entry.number, self.game)
        if self._keeps_games:
            origin = self.entry.pack.origin(self.entry.number)
            self.progress.remember(self.game.level, origin, self.game.attempt())

    def _saved_game(self, level: Level | None) -> tuple[Level, Origin, Attempt] | None:
        """The saved game of this level, or with None the one last played."""
        try:
            return self.progress.saved_game(level) if self._keeps_games else None
        except ValueError:
            self.progress.keep_a_copy()
            return None

    def _award(
        self, level: Level, entry: Entry, effort: Effort, stars: int, seconds: float
    ) -> None:
        settle_flawless(self.progress, level, effort, is_won=True)
        entry.pack.keep_attempt(entry.number, self.game)
        entry.pack.count_win(entry.number, level)
        self.progress.award(level, stars, seconds)
        if entry.pack.chapter(entry.number):
            strokes.keep_stroke(self.progress, self.game)

    # Levels are made a slice at a time, and the next one before it is asked for.

    @property
    def is_waiting(self) -> bool:
        return self._is_awaited and bool(self.job and self.job.is_running)

    def stop_waiting(self) -> None:
        self._is_awaited = False
        following = self.entry.following
        if following and following.pack.is_ready(following.number):
            following = None
        if following != self._being_made:
            self._make(following)

    def _make(self, entry: Entry | None) -> None:
        self._being_made = entry
        self.job = Job(self._make_and_open(entry)) if entry else None

    def _make_and_open(self, entry: Entry) -> Search[None]:
        try:
            yield from entry.pack.make(entry.number)
        except InputError as error:
            if self._is_awaited:
                self.progress.notices.append(error.message)
            return
        if self._is_awaited:
            self.enter(entry)
