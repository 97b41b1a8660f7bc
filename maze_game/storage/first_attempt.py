"""The first attempt at a daily puzzle, which is its record, as the save keeps it."""

from typing import Any, NamedTuple

LONGEST_SECONDS = 10**9


class FirstAttempt(NamedTuple):
    """A daily puzzle's record. It is kept from the moment the puzzle opens until it is won."""

    seconds: float = 0
    hinted: bool = False
    checked: bool = False
    stars: int = 0  # none until it is won
    won_at: float = 0  # seconds since 1970


def is_seconds(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < LONGEST_SECONDS


def is_first_attempt(key: str, value: object) -> bool:
    match value:
        case {
            "seconds": seconds,
            "hinted": bool(),
            "checked": bool(),
            "stars": int(0 | 1 | 2 | 3),
            "won_at": int() | float(),
            **rest,
        }:
            return is_seconds(seconds) and not rest
    return False


def join_attempts(one: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    """Two windows' attempts as one: the earlier win, or else the longer time and all the help."""
    if wins := [attempt for attempt in (other, one) if attempt["stars"]]:
        return min(wins, key=lambda attempt: attempt["won_at"])
    return {field: max(one[field], other[field]) for field in FirstAttempt._fields}
