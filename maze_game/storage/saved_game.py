"""A game under way, as the save keeps it: its level, where that came from, and what was played."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal, NamedTuple

from maze_game.core.level import Level
from maze_game.core.scene import Link
from maze_game.formats import share_code
from maze_game.storage.first_attempt import is_seconds

ENDLESS_ORDER_LENGTH = 4
FIRST_DAILY_STYLE = "plain"  # version 1 had only this one, and names none
PLAY_FIELDS = ("actions", "cursor", "hinted", "checked", "pencil", "hints")

# "daily" is a daily puzzle opened on its own day, and "past" one opened later.
OriginKind = Literal["campaign", "daily", "past", "weekly", "endless", "own", "pack"]


class Origin(NamedTuple):
    """Where a level came from, which decides what follows it."""

    kind: OriginKind = "campaign"
    day: str = ""  # daily and past: the ISO date; weekly: that of the Monday
    order: tuple[int, ...] = ()  # endless: height, width, difficulty, seed; pack: the number
    style: str = ""  # which of the mode's dailies or endless styles
    pack: str = ""  # pack: its key in the save


class Attempt(NamedTuple):
    """All that is needed, beside the level, to take a game up again."""

    actions: Sequence[str] = ()
    cursor: int = 0
    hinted: bool = False
    checked: bool = False
    pencil: Sequence[Link] = ()  # as it was before the first action
    seconds: float = 0
    hints: Sequence[str] = ()  # the technique of each
    undone: int = 0  # steps


def is_same_play(game: object, other: object) -> bool:
    """Whether two saved games have the same moves, marks and help. `{}` is a game not begun."""
    if not (isinstance(game, dict) and isinstance(other, dict)):
        return False
    return all((game.get(field) or None) == (other.get(field) or None) for field in PLAY_FIELDS)


def dump_game(level: Level, origin: Origin, attempt: Attempt) -> dict[str, Any]:
    return {
        "code": share_code.encode(level),
        "origin": {**origin._asdict(), "order": list(origin.order)},
        **attempt._asdict(),
        "actions": " ".join(attempt.actions),
        "hints": list(attempt.hints),
        "pencil": [[*one, *other, style] for one, other, style in attempt.pencil],
    }


def parse_game(record: object) -> tuple[Level, Origin, Attempt]:
    """Raises ValueError if it has the wrong shape. The actions are not replayed here."""
    match record:
        case {
            "code": str(code),
            "actions": str(actions),
            "cursor": int(cursor),
            "hinted": bool(hinted),
            "checked": bool(checked),
            "pencil": [*marks],
            "seconds": seconds,
            **rest,
        } if is_seconds(seconds):
            pencil = list(map(_parse_link, marks))
            effort = _parse_effort(rest)
            attempt = Attempt(actions.split(), cursor, hinted, checked, pencil, seconds, *effort)
            return share_code.decode(code), parse_origin(rest.get("origin")), attempt
    raise ValueError("not a saved game")


def _parse_effort(game: object) -> tuple[Sequence[str], int]:
    """The hints and the steps undone, which a saved game need not have."""
    match game:
        case {"hints": [*hints], "undone": int(undone)} if undone >= 0:
            return tuple(map(str, hints)), undone
    return (), 0


def parse_origin(origin: object) -> Origin:
    match origin:
        case {"kind": "pack", "pack": str(key), "order": [int(number)]}:
            return Origin("pack", order=(number,), pack=key)
        case {
            "kind": "campaign" | "daily" | "past" | "weekly" | "endless" as kind,
            "day": str(day),
            "order": [*order],
            **rest,
        }:
            length = ENDLESS_ORDER_LENGTH if kind == "endless" else 0
            if len(order) == length and all(type(number) is int for number in order):
                day = day and date.fromisoformat(day).isoformat()
                style = str(rest.get("style", ""))
                if kind == "daily":
                    style = style or FIRST_DAILY_STYLE
                return Origin(kind, day, tuple(order), style)
    return Origin("own")


def _parse_link(mark: object) -> Link:
    match mark:
        case [int(a), int(b), int(c), int(d), "joined" | "apart" as style]:
            return (a, b), (c, d), style
    raise ValueError("not a pencil mark")
