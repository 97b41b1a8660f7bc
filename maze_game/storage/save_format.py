"""The save file: JSON with a version, and sections of independent entries.

Entries are merged one by one, which is how two windows can share the file. One that cannot be
used is passed over, and stays in the file.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from maze_game.core.level import Level
from maze_game.core.scene import Link
from maze_game.formats import level_file, notation, share_code
from maze_game.storage.settings import is_valid_setting

VERSION = 2
LONGEST_SECONDS = 10**9

Sections = dict[str, dict[str, Any]]


class NewerSave(ValueError):
    """Written by a later release."""


class Origin(NamedTuple):
    """Where a level came from, which decides what follows it."""

    kind: str = "campaign"  # or "daily", "past" (an earlier day's), "endless", "own"
    day: str = ""  # daily and past: the ISO date
    order: tuple[int, ...] = ()  # endless: height, width, difficulty, seed
    style: str = ""  # which of the mode's dailies or endless styles


class Attempt(NamedTuple):
    """All that is needed, beside the level, to take a game up again."""

    actions: Sequence[str] = ()
    cursor: int = 0
    hinted: bool = False
    checked: bool = False
    pencil: Sequence[Link] = ()  # as it was before the first action
    seconds: float = 0


def _is_seconds(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < LONGEST_SECONDS


IS_VALID: dict[str, Callable[[str, Any], bool]] = {
    "stars": lambda board, stars: type(stars) is int and 1 <= stars <= 3,
    "times": lambda board, seconds: _is_seconds(seconds),
    "days": lambda day, solved: solved is True,
    "dailies": lambda day_and_style, code: isinstance(code, str),
    "wins": lambda mode, wins: type(wins) is int and wins > 0,
    "shelf": lambda board, code: isinstance(code, str),
    "drafts": lambda mode, text: isinstance(text, str),
    "settings": is_valid_setting,
    "games": lambda board, game: isinstance(game, dict),
    "playing": lambda name, board: isinstance(board, str),
}


@lru_cache(maxsize=1024)
def board_key(level: Level) -> str:
    """Names the board itself, whatever it is called and wherever it stands in the campaign."""
    return share_code.encode(level._replace(name="", step=1))


def empty() -> Sections:
    return {name: {} for name in IS_VALID}


def usable(sections: Sections) -> Sections:
    return {
        name: {key: value for key, value in entries.items() if IS_VALID[name](key, value)}
        for name, entries in sections.items()
    }


def dump(sections: Sections) -> bytes:
    return json.dumps({"version": VERSION, **sections}, indent=1).encode()


def parse(raw: bytes) -> Sections:
    """Raises ValueError if this is no save at all, and NewerSave if it is not ours to read."""
    try:
        document = json.loads(raw)
    except RecursionError:
        raise ValueError("nested too deep") from None
    version = document.get("version") if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError("no version")
    if version > VERSION:
        raise NewerSave
    sections = empty()
    sections |= {name: document[name] for name in sections if isinstance(document.get(name), dict)}
    if version == 1:
        _upgrade_from_1(sections)
    return sections


def _upgrade_from_1(sections: Sections) -> None:
    """Version 1 had one game, and drafts as rows."""
    for mode, draft in sections["drafts"].items():
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            level = notation.read(mode, draft["rows"], draft["name"])
            sections["drafts"][mode] = level_file.write_level(level)
    if isinstance(game := sections["playing"].get("game"), dict):
        key = str(game.get("code"))
        with suppress(ValueError):
            key = board_key(share_code.decode(key))
        sections["games"][key] = {"checked": game.pop("slipped", False), "seconds": 0, **game}
        sections["playing"]["game"] = key
        if day := _parse_origin(game.get("origin")).day:  # that day's puzzle stays the one begun
            sections["dailies"][f"{day} plain"] = key


def dump_game(level: Level, origin: Origin, attempt: Attempt) -> dict[str, Any]:
    return {
        "code": share_code.encode(level),
        "origin": {**origin._asdict(), "order": list(origin.order)},
        **attempt._asdict(),
        "actions": " ".join(attempt.actions),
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
        } if _is_seconds(seconds):
            pencil = list(map(_parse_link, marks))
            attempt = Attempt(actions.split(), cursor, hinted, checked, pencil, seconds)
            return share_code.decode(code), _parse_origin(rest.get("origin")), attempt
    raise ValueError("not a saved game")


def _parse_origin(origin: object) -> Origin:
    match origin:
        case {"kind": str(kind), "day": str(day), "order": [*order], **rest}:
            if len(order) == 4 * (kind == "endless") and all(type(n) is int for n in order):
                day = day and date.fromisoformat(day).isoformat()
                return Origin(kind, day, tuple(order), str(rest.get("style", "")))
    return Origin("own")


def _parse_link(mark: object) -> Link:
    match mark:
        case [int(a), int(b), int(c), int(d), "joined" | "apart" as style]:
            return (a, b), (c, d), style
    raise ValueError("not a pencil mark")
