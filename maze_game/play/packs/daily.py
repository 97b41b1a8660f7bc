"""The daily puzzles, from the date alone. The week climbs from Monday to Sunday."""

import time
from datetime import date

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.search import Search
from maze_game.modes import MODES, generator_of
from maze_game.modes.request import Request
from maze_game.play import daily_history
from maze_game.play.clock import clock_time
from maze_game.play.effort import is_flawless
from maze_game.play.game import MOST_STARS, Game
from maze_game.play.packs.pack import Entry, Pack
from maze_game.storage.first_attempt import FirstAttempt
from maze_game.storage.progress import Progress
from maze_game.storage.saved_game import Origin


class Daily(Pack):
    """One style of daily puzzle. A level's number is its day's ordinal."""

    has_results = is_timed = True

    def __init__(self, progress: Progress, style: str, is_on_time: bool) -> None:
        """Only a puzzle that is opened on its own day counts towards a streak."""
        self.title = Message("play.daily" if is_on_time else "play.past")
        self._progress, self._style, self._is_on_time = progress, style, is_on_time

    def is_ready(self, number: int) -> bool:
        return self._progress.daily(_day(number), self._style) is not None

    def make(self, number: int) -> Search[None]:
        request, seed = daily_request(date.fromordinal(number), self._style)
        made = yield from generator_of(request.mode).generate(request, seed)
        self._progress.keep_daily(_day(number), self._style, made.level)

    def level(self, number: int) -> Level:
        if level := self._progress.daily(_day(number), self._style):
            return level
        raise LookupError("this puzzle has not been made")

    def origin(self, number: int) -> Origin:
        return Origin("daily" if self._is_on_time else "past", _day(number), style=self._style)

    def caption(self, number: int, mode: str, language: str) -> str:
        first = (self._is_on_time and self._streak()) or Message(f"mode.{mode}")
        return f"{first.render(language)} · {_day(number)}"

    def name(self, number: int, language: str) -> str:
        return f"{self.title.render(language)} · {self._style_name.render(language)}"

    def grade(self, number: int) -> int:
        return daily_request(date.fromordinal(number), self._style)[0].difficulty

    def count_win(self, number: int, level: Level) -> None:
        if self._is_on_time:
            self._progress.add_day(_day(number))

    def keep_attempt(self, number: int, game: Game) -> None:
        """Until the first win, each game takes over the time and help of those before it."""
        first = self._first(number)
        if not first.stars:
            game.clock.seconds = max(game.clock.seconds, first.seconds)
            game.help.paid.update(["hint"] * first.hinted + ["check"] * first.checked)
            played = game.attempt()
            first = FirstAttempt(played.seconds, played.hinted, played.checked)
            if game.is_won:
                first = first._replace(stars=game.stars, won_at=time.time())
        day = date.fromordinal(number)
        daily_history.keep_first_attempt(self._progress, day, self._style, first)

    def is_replay(self, number: int, game: Game) -> bool:
        first = self._first(number)
        score = game.stars, round(game.clock.seconds, 1)
        return bool(first.stars) and not (game.is_won and score == (first.stars, first.seconds))

    def compare_time(self, number: int, game: Game) -> Message:
        day, taken = date.fromordinal(number), clock_time(game.clock.seconds)
        if self.is_replay(number, game):
            first = clock_time(self._first(number).seconds)
            return Message("time.replay", time=taken, first=first)
        wins = daily_history.solved(self._progress, self._style)
        if usual := daily_history.weekday_median(wins, day):
            weekday = daily_history.weekday_name(day)
            return Message("time.median", time=taken, weekday=weekday, median=clock_time(usual))
        return Message("time.taken", time=taken)

    def result(self, number: int, game: Game, language: str) -> str:
        """The first attempt, in a few lines for a friend, which give nothing of the board away."""
        title = Message("daily.result", day=_day(number), style=self._style_name)
        first = self._first(number)
        score = ("★" * first.stars).ljust(MOST_STARS, "☆")
        if self._progress.settings.show_time and first.seconds:
            score += f" {clock_time(first.seconds)}"
        if is_flawless(self._progress, game.level):
            score += f" · {Message('daily.flawless').render(language)}"
        lines = [title.render(language), score]
        if run := self._streak():
            lines.append(run.render(language))
        return "\n".join(lines)

    def _first(self, number: int) -> FirstAttempt:
        return daily_history.first_attempt(self._progress, date.fromordinal(number), self._style)

    @property
    def _style_name(self) -> Message:
        return Message(f"style.{self._style}")

    def _streak(self) -> Message | None:
        length = daily_history.streak(self._progress.days, date.today())
        return Message("menu.streak", n=length) if length else None


def _day(number: int) -> str:
    return date.fromordinal(number).isoformat()


def daily_entry(progress: Progress, day: date, style: str) -> Entry:
    return Entry(Daily(progress, style, is_on_time=day == date.today()), day.toordinal())


def daily_styles() -> dict[str, str]:
    """The mode of each daily puzzle."""
    return {
        style: name
        for name in MODES
        if MODES[name].generator
        for style in generator_of(name).dailies
    }


def daily_request(day: date, style: str) -> tuple[Request, int]:
    """What to generate, and the seed."""
    return generator_of(daily_styles()[style]).dailies[style][day.weekday()], day.toordinal()
