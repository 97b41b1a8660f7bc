"""The save file: JSON with a version, and sections of independent entries.

Entries are merged one by one, which is how two windows can share the file. An entry or a section
that this release cannot use is passed over, and stays in the file.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from maze_game.core.level import Level
from maze_game.formats import level_file, notation, share_code
from maze_game.storage.first_attempt import is_first_attempt, is_seconds, join_attempts
from maze_game.storage.saved_game import FIRST_DAILY_STYLE, is_same_play, parse_origin
from maze_game.storage.settings import is_valid_setting

VERSION = 2


Sections = dict[str, dict[str, Any]]


class NewerSave(ValueError):
    """Written by a later release."""


def _is_text(key: str, value: object) -> bool:
    return isinstance(value, str)


def _is_pack(key: str, pack: object) -> bool:
    match pack:
        case {"title": str(), "own": bool(), "modes": list(), "levels": str(levels)}:
            return bool(levels.strip())
    return False


def _is_run(key: str, run: object) -> bool:
    match run:
        case {"current": int(current), "best": int(best), **rest}:
            return 0 <= current <= best and not rest
    return False


def _with_best_run(later: dict[str, int], earlier: dict[str, int]) -> dict[str, int]:
    return later | {"best": max(later["best"], earlier["best"])}


class SectionRules(NamedTuple):
    is_valid: Callable[[str, Any], bool]  # given an entry's key and value
    better: Callable[[Any, Any], Any] | None = None  # makes one value of two; else the later stays
    is_shared: bool = True  # whether a window takes up the changes that another one makes


# A new section needs only a line here. `Progress.entries` reads it and `Progress.put` writes it.
SECTIONS = {
    "stars": SectionRules(lambda board, stars: type(stars) is int and 1 <= stars <= 3, better=max),
    "times": SectionRules(lambda board, seconds: is_seconds(seconds), better=min),
    "flawless": SectionRules(lambda board, is_so: type(is_so) is bool, better=max),
    "lessons": SectionRules(_is_text),
    "practice": SectionRules(_is_run, better=_with_best_run),
    "strokes": SectionRules(_is_text),
    "days": SectionRules(lambda day, solved: solved is True),
    "dailies": SectionRules(_is_text),
    "first_attempts": SectionRules(is_first_attempt, better=join_attempts),
    "wins": SectionRules(lambda mode, wins: type(wins) is int and wins > 0, better=max),
    "shelf": SectionRules(_is_text),
    "received": SectionRules(_is_text),
    "packs": SectionRules(_is_pack),
    "drafts": SectionRules(_is_text, is_shared=False),
    "settings": SectionRules(is_valid_setting, is_shared=False),
    "games": SectionRules(lambda board, game: isinstance(game, dict), is_shared=False),
    "playing": SectionRules(_is_text, is_shared=False),
}
# The first release to write version 2 keeps only these sections, but every entry in them. So the
# others are also copied into an entry of `playing`, from which they are restored.
FIRST_SECTIONS = "stars times days dailies wins shelf drafts settings games playing".split()  # noqa: SIM905


@lru_cache(maxsize=1024)
def board_key(level: Level) -> str:
    """The key of a board in the save. It does not depend on the level's name or place."""
    return share_code.encode(level._replace(name="", step=1))


def empty() -> Sections:
    return {name: {} for name in SECTIONS}


def usable(sections: Sections) -> Sections:
    """Only the sections that this release knows, and only their valid entries."""
    return {
        name: {key: value for key, value in sections[name].items() if section.is_valid(key, value)}
        for name, section in SECTIONS.items()
    }


def put(sections: Sections, name: str, key: str, value: Any) -> None:
    """Change one entry, or delete it with None. Entries stay in the order of their last change."""
    old, section = sections[name].pop(key, None), SECTIONS.get(name)
    if section and section.better and section.is_valid(key, old):
        value = section.better(value, old) if section.is_valid(key, value) else old
    if value is not None:
        sections[name][key] = value


def put_all(sections: Sections, changes: Sections) -> None:
    for name, entries in changes.items():
        if isinstance(entries, dict) and isinstance(sections.get(name), dict):
            for key, value in entries.items():
                put(sections, name, key, value)
        else:
            sections[name] = entries


def merged(oldest: Sections, *later: Sections) -> Sections:
    """Put each later save's entries into the oldest. A game only opened replaces no other."""
    for save in later:
        only_opened = [key for key, game in save["games"].items() if is_same_play(game, {})]
        if save["playing"].get("game") in only_opened and "game" in oldest["playing"]:
            del save["playing"]["game"]
        for key in oldest["games"].keys() & only_opened:
            del save["games"][key]
        put_all(oldest, save)
    return oldest


def dump(sections: Sections) -> bytes:
    document = {"version": VERSION, **sections}
    if later := {name: sections[name] for name in sections if name not in FIRST_SECTIONS}:
        document["playing"] = {**sections["playing"], "later_sections": later}
    return json.dumps(document, indent=1).encode()


def parse(raw: bytes) -> Sections:
    """Raises ValueError if this is no save at all, and NewerSave if it is not ours to read."""
    try:
        document = json.loads(raw)
    except RecursionError:
        raise ValueError("nested too deep") from None
    version = document.pop("version", None) if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError("no version")
    if version > VERSION:
        raise NewerSave
    match document:
        case {"playing": {"later_sections": dict(later)} as playing}:
            document = later | document
            del playing["later_sections"]
    missing: Sections = {name: {} for name in SECTIONS if not isinstance(document.get(name), dict)}
    sections: Sections = document | missing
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
        if day := parse_origin(game.get("origin")).day:  # that day's puzzle stays the one begun
            sections["dailies"][f"{day} {FIRST_DAILY_STYLE}"] = key
