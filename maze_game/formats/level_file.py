"""The game's own text format: a version line, then records of `key: value` lines and rows."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from maze_game.core.level import Level
from maze_game.formats import notation
from maze_game.formats.errors import LineError, excerpt
from maze_game.formats.names import one_line, tidy_name
from maze_game.modes import MODES

VERSION = 1
PNG_KEYWORD = "maze-game"  # of the text chunk in which an exported picture holds its level file
_HEADER = r"(?im)^[ \t\ufeff]*maze-game[ \t]+level\b[ \t]*(\S*)[ \t]*$"
_HEADER_WITHIN = 2000  # characters; a title or a chat's code fence may come first
_NO_SEPARATORS = str.maketrans("", "", " \t,;")


class Record(NamedTuple):
    mode: str
    rows: list[str]
    fields: dict[str, str]
    lines: list[int]  # the line that each row stands on
    written: list[str]  # the rows as they stand in the file

    def level(self) -> Level:
        """It is not checked, and may be unfinished."""
        return notation.read(self.mode, self.rows, tidy_name(self.fields.get("name", "")))


def written_rows(level: Level) -> list[str]:
    """The rows as they stand in files: Blocks as spaced numbers, the others as they are."""
    rows = notation.write(level)
    if level.mode != "blocks":
        return list(rows)
    return [" ".join(row).replace(notation.WALL, "-1") for row in rows]


def write_level(level: Level) -> str:
    return write_levels([(level, {})])


def write_levels(records: Iterable[tuple[Level, Mapping[str, str]]]) -> str:
    """A file of several levels. Mode and name come from the level, not from its fields."""
    texts = []
    for level, fields in records:
        lines = [f"mode: {level.mode}"]
        if name := tidy_name(level.name):
            lines.append(f"name: {name}")
        for key, value in fields.items():
            if key not in ("mode", "name"):
                lines.append(f"{key}: {one_line(value)}".rstrip())
        texts.append("\n".join([*lines, *written_rows(level), ""]))
    return f"maze-game level {VERSION}\n" + "\n".join(texts)


def is_level_file(text: str) -> bool:
    return re.search(_HEADER, text[:_HEADER_WITHIN]) is not None


def read_levels(text: str) -> list[tuple[Level, dict[str, str]]]:
    """Each level with all its fields. The boards are not checked, and may be unfinished."""
    return [(record.level(), record.fields) for record in read_records(text)]


def read_records(text: str) -> list[Record]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    header_line = _check_header(text)
    records = []
    fields: dict[str, str] = {}
    rows: list[str] = []
    lines: list[int] = []
    first_line = header_line + 1
    for number, line in enumerate(text.split("\n")[header_line:], header_line + 1):
        if ":" in line:
            if rows:  # a field ends the board above it, so a stray empty line does no harm
                records.append(_record(fields, rows, lines, first_line))
                fields, rows, lines, first_line = {}, [], [], number
            key, _, value = line.partition(":")
            key = key.strip().lower()
            if key in fields:
                raise LineError("level_file.repeated", number, field=excerpt(key))
            fields[key] = value.strip()
        elif (row := line.strip()) and not row.startswith("```"):
            rows.append(row)
            lines.append(number)
    if fields or rows:
        records.append(_record(fields, rows, lines, first_line))
    return records


def _check_header(text: str) -> int:
    header = re.search(_HEADER, text[:_HEADER_WITHIN])
    if header is None:
        raise LineError("level_file.header", 1, version=VERSION)
    line = text.count("\n", 0, header.start()) + 1
    if not header[1].isdecimal() or int(header[1]) < 1:
        raise LineError("level_file.header", line, version=VERSION)
    if int(header[1]) > VERSION:
        raise LineError("level_file.newer", line, found=excerpt(header[1]), version=VERSION)
    return line


def _record(fields: dict[str, str], rows: list[str], lines: list[int], first_line: int) -> Record:
    mode = fields.get("mode", "").lower()
    if mode not in MODES:
        raise LineError("level_file.mode", first_line, modes=", ".join(MODES))
    if not rows:
        raise LineError("board.empty", first_line)
    board = "\n".join(rows).upper()
    if mode == "blocks":
        board = board.replace("-1", notation.WALL).translate(_NO_SEPARATORS)
    return Record(mode, board.split("\n"), fields, lines, rows)
