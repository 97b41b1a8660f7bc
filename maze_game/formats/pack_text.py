"""Several levels in one text: a level file, or share codes under an optional title."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from maze_game.core.message import InputError
from maze_game.formats import level_file, share_code
from maze_game.formats.errors import excerpt
from maze_game.formats.names import tidy_name
from maze_game.formats.stored import Stored, read_record

VERSION = 1
MOST_LEVELS = 2000
MOST_LINES = 1_000_000  # room for that many of the tallest boards

_HEADER = re.compile(r"(?i)maze-game[ \t]+pack[ \t]+([0-9]+)")
_TITLE = re.compile(r"(?i)\btitle[ \t]*:(.*)")
_DIFFICULTY = re.compile(r'"difficulty": *([0-9])')  # in a line of `generate --json`
_DECORATION = ' \t,;:"#/=-*`>'


class UnreadLevel(NamedTuple):
    """One level of a text, not yet read."""

    line: int
    read: Callable[[], Stored]


class PackText(NamedTuple):
    title: str
    parts: list[UnreadLevel]


def write_pack(title: str, codes: Iterable[str]) -> str:
    """A code a line, so that neither a hidden picture nor its name can be read off the text."""
    lines = [f"maze-game pack {VERSION}"]
    if title := tidy_name(title):
        lines.append(f"title: {share_code.without_codes(title)}")
    return "\n".join([*lines, *codes, ""])


def split_level_file(text: str) -> PackText:
    if text.count("\n") > MOST_LINES:
        raise InputError("pack.too_long", limit=MOST_LINES)
    title = _title_in(level_file.text_above(text))
    parts: list[UnreadLevel] = []
    for found in level_file.split_records(text):
        if not parts:
            title = next((value for _, key, value in found.fields if key == "title"), title)
        parts.append(UnreadLevel(found.first_line, partial(_read_record, found)))
        _check_count(len(parts))
    if not parts:
        raise InputError("board.empty")
    return PackText(tidy_name(title), parts)


def split_codes(text: str) -> PackText:
    pieces = share_code.split_codes(text)
    above = before = next(pieces)
    if (header := _HEADER.search(above)) and float(header[1]) > VERSION:
        raise InputError("pack.newer", found=excerpt(header[1]))
    line, parts = 1, []
    for piece in pieces:
        line += before.count("\n")
        parts.append(UnreadLevel(line, partial(_read_code, piece, before.rpartition("\n")[2])))
        _check_count(len(parts))
        before = piece
    if not parts:
        raise InputError("code.none", prefix="MZ")
    return PackText(tidy_name(_title_in(_HEADER.sub("", above, count=1))), parts)


def _check_count(count: int) -> None:
    if count > MOST_LEVELS:
        raise InputError("pack.too_many", limit=MOST_LEVELS)


def _read_record(found: level_file.RecordText) -> Stored:
    return read_record(found.record())


def _read_code(code: str, start_of_line: str) -> Stored:
    difficulty = _DIFFICULTY.search(start_of_line)
    fields = {"difficulty": difficulty[1]} if difficulty else {}
    return Stored(share_code.decode(code), fields=fields)


def _title_in(above: str) -> str:
    """What follows `title:`, or else the first whole line that says something."""
    if labelled := _TITLE.search(above):
        return labelled[1]
    lines = (line for line in above.split("\n")[:-1] if not line.startswith("```"))
    return next(filter(None, (line.strip(_DECORATION) for line in lines)), "")
