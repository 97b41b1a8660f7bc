"""The daily puzzles, from the date alone. The week climbs from Monday to Sunday."""

from collections.abc import Collection
from datetime import date, timedelta

from maze_game.modes import MODES, generator_of
from maze_game.modes.request import Request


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


def streak(solved: Collection[str], today: date) -> int:
    """Days in a row, as ISO dates. It stands until today has gone by unsolved."""
    day = today if today.isoformat() in solved else today - timedelta(days=1)
    length = 0
    while (day - timedelta(days=length)).isoformat() in solved:
        length += 1
    return length
