"""Today's puzzle, from the date alone. The week climbs from Monday to Sunday."""

from collections.abc import Collection
from datetime import date, timedelta

from maze_game.modes.request import Request

WEEK = (
    Request("paint", 6, 7, 2),
    Request("paint", 7, 8, 2, portals=1),
    Request("paint", 7, 8, 3),
    Request("paint", 8, 9, 3, flag=True),
    Request("paint", 8, 9, 4),
    Request("paint", 8, 10, 4, portals=1),
    Request("paint", 9, 10, 5),
)


def daily_order(day: date) -> tuple[Request, int]:
    """What to generate, and the seed."""
    return WEEK[day.weekday()], day.toordinal()


def streak(solved: Collection[str], today: date) -> int:
    """Days in a row, as ISO dates. It stands until today has gone by unsolved."""
    day = today if today.isoformat() in solved else today - timedelta(days=1)
    length = 0
    while (day - timedelta(days=length)).isoformat() in solved:
        length += 1
    return length
