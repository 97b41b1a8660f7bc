"""The level in a text that the game wrote itself: a level file, or a share code."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from maze_game.core.level import MAX_SOLVE_SIDE, Level
from maze_game.core.message import InputError, Message
from maze_game.formats import clue_fields, level_file, share_code
from maze_game.formats.errors import LineError, naming_file, too_big

_CODE_WITHIN = 4000  # characters in which a share code must begin
_GENERATED = re.compile(r'\s*\{[^{}]*?"code": *"(MZ[^"]*)"')  # by `generate --json`
_WALL_ROW = re.compile(r"(?m)^ *(?:[#█]{3,}|[+o]-[-+o]+) *$")
_MOST_LINES = 100_000


class Stored(NamedTuple):
    level: Level  # not checked: a draft may lack its start, or have half a portal
    lines: Sequence[int] = ()  # the line of the file that each row stands on
    assumed: tuple[Message, ...] = ()
    name: str = ""  # of the file, for messages
    fields: Mapping[str, str] = {}  # what else is said of the level, such as its difficulty


def read_stored(text: str) -> Stored | None:
    """The first level in the text, or None if the text is not in one of the game's formats."""
    if level_file.is_level_file(text):
        return _first_record(text)
    if generated := _GENERATED.match(text):
        return Stored(share_code.decode(generated[1]))
    return Stored(share_code.decode(text)) if holds_codes(text) else None


def holds_codes(text: str) -> bool:
    """Whether a text that is no level file is to be read as share codes."""
    head = text[:_CODE_WITHIN]
    # A grid under its own code may have been edited since, so the grid wins.
    is_code = share_code.looks_like_code(head) and not _WALL_ROW.search(head)
    return is_code or _GENERATED.match(text) is not None


def _first_record(text: str) -> Stored:
    if text.count("\n") > _MOST_LINES:
        raise too_big(_MOST_LINES)
    records = level_file.read_records(text)
    if not records:
        raise InputError("board.empty")
    first = read_record(records[0])
    notes = [Message("assumed.first_level", count=len(records))] if len(records) > 1 else []
    return first._replace(assumed=(*notes, *first.assumed))


def read_record(record: level_file.Record) -> Stored:
    _check_shape(record)
    unread = [key for key in clue_fields.KEYS if key in record.fields]
    notes = tuple(Message("assumed.version_1", field=key) for key in unread)
    with naming_file("", record.lines):
        return Stored(record.level(), record.lines, notes, fields=record.fields)


def _check_shape(record: level_file.Record) -> None:
    """Refuse too large a board, or a row that differs in length from most others."""
    width = Counter(map(len, record.rows)).most_common(1)[0][0]
    for count, (line, row) in enumerate(zip(record.lines, record.rows, strict=True), 1):
        if max(count, len(row)) > MAX_SOLVE_SIDE:
            raise too_big(line)
        if len(row) != width:
            raise LineError("files.ragged", line, n=len(row), expected=width)
