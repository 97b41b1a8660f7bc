"""The player's record at the daily puzzles: first attempts, streaks and usual times."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date, timedelta
from itertools import groupby
from statistics import median

from maze_game.core.message import Message
from maze_game.storage.first_attempt import FirstAttempt
from maze_game.storage.progress import Progress


def first_attempt(progress: Progress, day: date, style: str) -> FirstAttempt:
    """A day's record. If no first win was kept, the board's stars and best time stand in."""
    first = FirstAttempt(**progress.entries("first_attempts").get(f"{day} {style}", {}))
    level = None if first.stars else progress.daily(day.isoformat(), style)
    if level and (stars := progress.stars(level)):
        return FirstAttempt(progress.best_time(level) or 0, stars=stars)
    return first


def keep_first_attempt(progress: Progress, day: date, style: str, first: FirstAttempt) -> None:
    progress.put("first_attempts", f"{day} {style}", first._asdict())


def solved(progress: Progress, style: str) -> dict[date, FirstAttempt]:
    """The first win of each puzzle of this style, by its day."""
    keys = (key.partition(" ") for key in progress.entries("dailies"))
    days = _dates(day for day, _, its_style in keys if its_style == style)
    attempts = {day: first_attempt(progress, day, style) for day in days}
    return {day: first for day, first in attempts.items() if first.stars}


def weekday_median(wins: dict[date, FirstAttempt], day: date) -> float | None:
    """The median time of the puzzles before this day that fell on the same weekday."""
    times = [
        first.seconds
        for other, first in wins.items()
        if other < day and other.weekday() == day.weekday() and first.seconds
    ]
    return median(times) if times else None


def weekday_name(day: date) -> Message:
    return Message(f"daily.weekday.{day.weekday()}")


def streak(days: Collection[str], today: date) -> int:
    """Days in a row, as ISO dates. It stands until today has gone by unsolved."""
    day = today if today.isoformat() in days else today - timedelta(days=1)
    length = 0
    while (day - timedelta(days=length)).isoformat() in days:
        length += 1
    return length


def best_streak(days: Collection[str]) -> int:
    # Along a run of days, the date and its place in the list rise together.
    offsets = (day.toordinal() - place for place, day in enumerate(_dates(days)))
    return max((len(list(run)) for _, run in groupby(offsets)), default=0)


def _dates(texts: Iterable[str]) -> list[date]:
    """The texts that are ISO dates, as dates in order."""
    dates = set()
    for text in texts:
        with suppress(ValueError):
            dates.add(date.fromisoformat(text))
    return sorted(dates)
