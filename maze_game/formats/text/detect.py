"""Telling which kind of text a file holds, and handing it to that reader."""

import re
from collections.abc import Sequence

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import InputError, Message
from maze_game.formats import clue_fields, level_file, share_code
from maze_game.formats.errors import naming_lines, too_big
from maze_game.formats.table import Table, table_of
from maze_game.formats.text import characters, drawn
from maze_game.formats.text.digits import read_digits
from maze_game.formats.text.lines import Line, filled, split_lines, split_title
from maze_game.formats.text.lists import list_start, read_list

_HEAD = 4000  # characters in which a share code must begin
_WALL_ROW = re.compile(r"(?m)^ *(?:[#█]{3,}|[+o]-[-+o]+) *$")
_NUMBER = r"(?:[-+]?[0-9]+(?:\.[0-9]*)?(?:e[-+]?[0-9]+)?|true|false)"
_NUMBERS = re.compile(rf"(?i)[\s,;\"']*{_NUMBER}(?:[\s,;\"']+{_NUMBER})*[\s,;\"'.e+-]*")
_MAX_LEVEL_FILE_LINES = 100_000


def read_text(text: str, mode: str | None, wall: int | None) -> Table:
    if level_file.is_level_file(text):
        return _read_level_file(text)
    # A grid under its own code may have been edited since, so the grid wins.
    if share_code.looks_like_code(text[:_HEAD]) and not _WALL_ROW.search(text[:_HEAD]):
        return table_of(share_code.decode(text))
    start = list_start(text)
    title, lines = ("", split_lines(text)) if start is None else read_list(text, start)
    table = _read_lines(lines, mode, wall, may_have_heading=start is None)
    return table._replace(title=title or table.title)


def _read_lines(
    lines: Sequence[Line], mode: str | None, wall: int | None, may_have_heading: bool
) -> Table:
    written = filled(lines)
    if not written:
        raise InputError("files.empty")
    # The last lines vote, since they are furthest from any title.
    sample = [line.text.strip()[:120] for line in written[-30:]]
    numbers = [text for text in sample if _is_numbers(text)]
    tiles = [text for text in sample if text not in numbers and characters.is_clean_row(text)]
    posts = [text for text in sample if drawn.has_posts(text)]
    if mode == "blocks" or len(numbers) > max(len(tiles), len(posts)) or _only_digits(sample):
        return read_digits(lines, mode, wall, may_have_heading)
    is_drawn = bool(posts) and len(posts) >= len(tiles)
    title = ""
    if may_have_heading:
        title, lines = split_title(lines, drawn.is_row if is_drawn else characters.is_row)
    table = drawn.read_drawn(lines) if is_drawn else characters.read_characters(lines)
    return table._replace(title=title)


def _is_numbers(text: str) -> bool:
    # "1.2" and "1..1" are portals on a Paint board.
    return _NUMBERS.fullmatch(text) is not None and not re.search(r"\.[1-9.]", text)


def _only_digits(sample: list[str]) -> bool:
    """Whether rows that are all spoilt in some way were still meant as numbers."""
    text = "".join(sample[-2:])
    return (
        "0" in text
        and not re.search("[#█.|]", text)
        and 3 * len(re.findall("[0-3]", text)) > len(text)
    )


def _read_level_file(text: str) -> Table:
    if text.count("\n") > _MAX_LEVEL_FILE_LINES:
        raise too_big(_MAX_LEVEL_FILE_LINES)
    records = level_file.read_records(text)
    if not records:
        raise InputError("board.empty")
    first = records[0]
    if max(len(first.rows), len(first.rows[0])) > MAX_SOLVE_SIDE:
        raise too_big(first.lines[0])
    notes = [Message("assumed.first_level", count=len(records))] * (len(records) > 1)
    notes += [Message("assumed.version_1", field=k) for k in clue_fields.KEYS if k in first.fields]
    table = Table(first.rows, title=first.fields.get("name", ""), mode=first.mode)
    with naming_lines(first.lines):
        table = table_of(first.level()) if first.clues else table
    return table._replace(lines=first.lines, assumed=tuple(notes))
