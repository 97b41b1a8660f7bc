"""The save file: JSON with a version, and sections of independent entries.

Entries are merged one by one, which is how two windows can share the file.
"""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from maze_game.core import grid
from maze_game.core.level import Level, is_drawable
from maze_game.core.scene import Link
from maze_game.formats import share_code
from maze_game.play.game import Game, Snapshot
from maze_game.storage.settings import is_valid_setting

VERSION = 1

Sections = dict[str, dict[str, Any]]


class NewerSave(ValueError):
    """Written by a later release."""


class Origin(NamedTuple):
    """Where the level under way came from, which decides what follows it."""

    kind: str = "campaign"  # or "daily", "endless", "own"
    day: str = ""  # daily: the ISO date
    order: tuple[int, ...] = ()  # endless: height, width, difficulty, seed


def _is_draft(mode: str, draft: object) -> bool:
    match draft:
        case {"name": str(), "rows": [*rows]} if all(isinstance(row, str) for row in rows):
            return is_drawable(mode, rows)
    return False


IS_VALID: dict[str, Callable[[str, Any], bool]] = {
    "stars": lambda board, stars: type(stars) is int and 1 <= stars <= 3,
    "days": lambda day, solved: solved is True,
    "shelf": lambda board, code: isinstance(code, str),
    "drafts": _is_draft,
    "settings": is_valid_setting,
    "playing": lambda name, game: isinstance(game, dict),
}


def empty() -> Sections:
    return {name: {} for name in IS_VALID}


def dump(sections: Sections) -> bytes:
    return json.dumps({"version": VERSION, **sections}, indent=1).encode()


def parse(raw: bytes) -> Sections:
    """Raises ValueError if the save is damaged, and NewerSave if it is not ours to read."""
    try:
        document = json.loads(raw)
    except RecursionError:
        raise ValueError("nested too deep") from None
    version = document.get("version") if isinstance(document, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise NewerSave
    if version != VERSION:
        raise ValueError("no version")
    sections = {name: document.get(name, {}) for name in IS_VALID}
    for name, entries in sections.items():
        if not isinstance(entries, dict) or not all(IS_VALID[name](*e) for e in entries.items()):
            raise ValueError(f"bad entry in {name}")
    return sections


def dump_game(game: Game, origin: Origin) -> dict[str, Any]:
    snapshot = game.snapshot()
    return {
        "code": share_code.encode(game.level),
        "origin": origin._asdict(),
        **snapshot._asdict(),
        "actions": " ".join(snapshot.actions),
        "pencil": [[*one, *other, style] for one, other, style in snapshot.pencil],
    }


def parse_game(record: object) -> tuple[Game, Origin]:
    """Replays the game. Raises ValueError if it does not add up."""
    match record:
        case {
            "code": str(code),
            "origin": {"kind": str(kind), "day": str(day), "order": [*order]},
            "actions": str(actions),
            "cursor": int(cursor),
            "hinted": bool(hinted),
            "slipped": bool(slipped),
            "pencil": [*marks],
        } if len(order) == 4 * (kind == "endless") and all(type(n) is int for n in order):
            level = share_code.decode(code)
            pencil = [_parse_link(mark, level) for mark in marks]
            game = Game(level, Snapshot(actions.split(), cursor, hinted, slipped, pencil))
            return game, Origin(kind, day, tuple(order))
    raise ValueError("not a saved game")


def _parse_link(mark: object, level: Level) -> Link:
    match mark:
        case [int(a), int(b), int(c), int(d), "joined" | "apart" as style]:
            if grid.inside(level.rows, (a, b)) and grid.inside(level.rows, (c, d)):
                return (a, b), (c, d), style
    raise ValueError("not a pencil mark")
