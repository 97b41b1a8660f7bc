"""The game's own text format: a version line, then records of `key: value` lines and rows."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from maze_game.core.level import Level
from maze_game.core.message import InputError
from maze_game.formats import clue_fields, notation
from maze_game.formats.errors import LineError, excerpt
from maze_game.formats.names import one_line, tidy_name
from maze_game.modes import MODES

VERSION = 2
PNG_KEYWORD = "maze-game"  # of the text chunk in which an exported picture holds its level file
_HEADER = r"(?im)^[ \t\ufeff]*maze-game[ \t]+level\b[ \t]*(\S*)[ \t]*$"
_HEADER_WITHIN = 2000  # characters; a title or a chat's backticks may come first
_ALIKE = 0.75  # two keys of four letters that differ in one
_NO_SEPARATORS = str.maketrans("", "", " \t,;")


class Record(NamedTuple):
    """The text of one level in a file, split into its fields and its rows."""

    mode: str
    rows: list[str]
    fields: dict[str, str]
    lines: list[int]  # the line that each row stands on
    clues: dict[str, str]  # the fields that are part of the board, which `fields` leaves out
    first_line: int

    def level(self) -> Level:
        """The level that the record describes. It is not checked, and may be unfinished."""
        board = notation.read(self.mode, self.rows, tidy_name(self.fields.get("name", "")))
        try:
            return clue_fields.read(self.clues, board) if self.clues else board
        except InputError as error:
            raise LineError(error.message.key, self.first_line, **error.message.values) from None


class RecordText(NamedTuple):
    """The lines of one level, which may be faulty without harm to the levels around it."""

    fields: list[tuple[int, str, str]]  # line, key and value
    rows: dict[int, str]  # by line
    first_line: int
    header: tuple[str, int]  # the version as it is written, and its line

    def record(self) -> Record:
        clue_keys = clue_fields.KEYS if _version(*self.header) > 1 else ()
        fields: dict[str, str] = {}
        has_name = any(key == "name" for _, key, _ in self.fields)
        for line, key, value in self.fields:
            if key in fields and key not in clue_keys:
                raise LineError("level_file.repeated", line, field=excerpt(key))
            meant = _keys_like(key)
            if meant and meant != [key] and not (meant == ["name"] and has_name):
                raise LineError("level_file.slip", line, field=excerpt(key), meant=meant[0])
            fields[key] = f"{fields[key]}\n{value}".strip() if key in fields else value
        mode = fields.get("mode", "").lower()
        if mode not in MODES:
            raise LineError("level_file.mode", self.first_line, modes=", ".join(MODES))
        if not self.rows:
            raise LineError("board.empty", self.first_line)
        board = "\n".join(self.rows.values()).upper()
        if mode == "blocks":
            board = board.replace("-1", notation.WALL).translate(_NO_SEPARATORS)
        clues = {key: fields.pop(key) for key in clue_keys if key in fields}
        return Record(mode, board.split("\n"), fields, list(self.rows), clues, self.first_line)


def written_rows(level: Level) -> list[str]:
    """The rows as they stand in files: Blocks as spaced numbers, the others as they are."""
    rows = notation.write(level)
    if level.mode != "blocks":
        return list(rows)
    return [" ".join(row).replace(notation.WALL, "-1") for row in rows]


def write_level(level: Level) -> str:
    return write_levels([(level, {})])


def write_levels(records: Iterable[tuple[Level, Mapping[str, str]]]) -> str:
    """A file of several levels, in the lowest version that holds them all."""
    records = list(records)
    version = 1 if all(notation.is_whole(level) for level, _ in records) else 2
    own_keys = ("mode", "name", *(clue_fields.KEYS if version > 1 else ()))
    texts = []
    for level, fields in records:
        lines = [f"mode: {level.mode}"]
        if name := tidy_name(level.name):
            lines.append(f"name: {name}")
        for key, value in fields.items():
            if key not in own_keys:
                lines.append(f"{key}: {one_line(value)}".rstrip())
        texts.append("\n".join([*lines, *clue_fields.write(level), *written_rows(level), ""]))
    return f"maze-game level {version}\n" + "\n".join(texts)


def is_level_file(text: str) -> bool:
    return re.search(_HEADER, text[:_HEADER_WITHIN]) is not None


def read_levels(text: str) -> list[tuple[Level, dict[str, str]]]:
    """Each level with all its fields. The boards are not checked, and may be unfinished."""
    return [(record.level(), record.fields) for record in read_records(text)]


def read_records(text: str) -> list[Record]:
    """The records of a file, or of several files that were joined. Any fault is raised."""
    return [record_text.record() for record_text in split_records(text)]


def split_records(text: str) -> Iterator[RecordText]:
    """The lines of each level. LineError if the text does not begin like a level file."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    headers = list(re.finditer(_HEADER, text))
    if not headers or headers[0].start() > _HEADER_WITHIN:
        raise LineError("level_file.header", 1, version=VERSION)
    line, counted = 1, 0
    for header, following in zip(headers, [*headers[1:], None], strict=True):
        line, counted = line + text.count("\n", counted, header.start()), header.start()
        body = text[header.end() + 1 : following.start() if following else None]
        yield from _split_body(body, line + 1, (header[1], line))


def text_above(text: str) -> str:
    """What stands before the version line of a level file."""
    return re.split(_HEADER, text[:_HEADER_WITHIN], maxsplit=1)[0]


@lru_cache(maxsize=64)  # a pack repeats a few keys thousands of times
def _keys_like(key: str) -> list[str]:
    return get_close_matches(key, ("name", *clue_fields.KEYS), 1, _ALIKE)


def _version(word: str, line: int) -> int:
    if not word.isdecimal() or not word.strip("0"):
        raise LineError("level_file.header", line, version=VERSION)
    if float(word) > VERSION:
        raise LineError("level_file.newer", line, found=excerpt(word), version=VERSION)
    return int(float(word))


def _split_body(body: str, first_line: int, header: tuple[str, int]) -> Iterator[RecordText]:
    found, has_mode = RecordText([], {}, first_line, header), False
    for number, line in enumerate(body.split("\n"), first_line):
        if ":" in line:
            key, _, value = line.partition(":")
            key = key.strip().lower()
            # A field ends the board above it, so a stray empty line does no harm.
            if found.rows or (has_mode and key == "mode"):
                yield found
                found, has_mode = RecordText([], {}, number, header), False
            found.fields.append((number, key, value.strip()))
            has_mode = has_mode or key == "mode"
        elif (row := line.strip()) and not row.startswith("```"):
            found.rows[number] = row
    if found.fields or found.rows:
        yield found
    else:
        _version(*header)  # a faulty version is named even if no level follows it


def stated_difficulty(fields: Mapping[str, str]) -> int | None:
    """The difficulty among a level's fields, as `generate` or the shipped packs write it."""
    stated = fields.get("difficulty") or fields.get("grade", "")
    return int(stated) if stated in set("12345") else None
