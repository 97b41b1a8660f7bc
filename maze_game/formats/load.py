"""From a path, standard input or a share code to a checked level."""

import os
import re
from pathlib import PurePath
from typing import NamedTuple

from maze_game.core.level import BoardError, Level
from maze_game.core.message import InputError, Message
from maze_game.formats import notation, share_code
from maze_game.formats.ends import GOALS, STARTS, guess_ends, holds, move_ends
from maze_game.formats.errors import naming_file, naming_lines
from maze_game.formats.names import tidy_name
from maze_game.formats.options import Options
from maze_game.formats.source import STANDARD_INPUT, check_file_size, read_source
from maze_game.formats.table import Table, table_of
from maze_game.formats.text.detect import read_text
from maze_game.formats.text.lines import decode_text
from maze_game.modes import MODES

__all__ = ["Loaded", "load", "load_bytes", "read_source"]

_PICTURE = re.compile(rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0")
_FILE_EXTENSION = re.compile(r"^\S*\w\.[A-Za-z]{2,5}$")


class Loaded(NamedTuple):
    level: Level
    assumed: tuple[Message, ...]


_NO_OPTIONS = Options()


def load(source: str, options: Options = _NO_OPTIONS) -> Loaded:
    """Read a path, `-` for standard input, or a share code. A file that exists wins."""
    is_code = share_code.looks_like_code(source) and not _FILE_EXTENSION.search(source)
    if is_code and not os.path.exists(source):  # noqa: PTH110 (Path.exists raises on a long name)
        return _settle(table_of(share_code.decode(source)), options)
    return load_bytes(*read_source(source), options)


def load_bytes(raw: bytes, name: str, options: Options = _NO_OPTIONS) -> Loaded:
    """Read the content of a file; `name` is for messages, and names a level with no title."""
    with naming_file(name):
        check_file_size(len(raw))
        if options.wall not in (None, 0, 1):
            raise InputError("options.wall")
        if _PICTURE.match(raw):
            from maze_game.formats.image.picture import read_picture  # Pillow is slow to import

            table = read_picture(raw)
        else:
            table = read_text(decode_text(raw), options.mode, options.wall)
        if not table.title and name != STANDARD_INPUT:
            table = table._replace(title=PurePath(name).stem)
        with naming_lines(table.lines):
            return _settle(table, options)


def _settle(table: Table, options: Options) -> Loaded:
    """Decide the mode and the ends, and check the result."""
    if table.mode and (options.start or options.end or options.mode not in (None, table.mode)):
        _check_rectangular(table)
    table = table._replace(
        rows=[row.translate(str.maketrans(dict(table.legend))) for row in table.rows]
    )
    mode = options.mode or table.mode
    if mode is None:
        mode, reason = _likely_mode(table, options)
        table = table._replace(assumed=(Message(reason), *table.assumed))
    _check_mode_fits(mode, table, options)
    table = move_ends(table, options.start, options.end)
    if mode == "breach" and table.mode != mode and holds(table.rows, notation.GEM):
        rows = [row.replace(notation.GEM, notation.FLOOR) for row in table.rows]
        table = table._replace(rows=rows, assumed=(*table.assumed, Message("assumed.no_gems")))
    if mode in ("escape", "breach") and table.mode != mode:  # a stored level is never guessed at
        table = guess_ends(table)
    if mode == "paint" and (both := next(notation.find(table.rows, notation.START_ON_GOAL), None)):
        raise BoardError("options.flag_on_start", both[0])
    try:
        level = notation.read(mode, table.rows, tidy_name(table.title), table.step)
        level = level.with_marks(table.clues)
        MODES[mode].check(level)
    except BoardError as error:
        if error.message.key == "board.too_big" and mode == "paint" and not options.mode:
            raise InputError("options.too_big_for_paint", cause=error.message) from None
        raise
    return Loaded(level, table.assumed)


def _check_rectangular(table: Table) -> None:
    """A level file is edited by hand, and ends can only be placed on a whole board."""
    width = len(table.rows[0])
    for number, row in enumerate(table.rows):
        if len(row) != width:
            raise BoardError("board.ragged", number, found=len(row), expected=width)


def _likely_mode(table: Table, options: Options) -> tuple[str, str]:
    rows = table.rows
    if holds(rows, notation.GEM) or table.step == 2:
        return "escape", "assumed.escape"
    if holds(rows, notation.PORTALS):
        return "paint", "assumed.portals"
    if holds(rows, STARTS) and not holds(rows, GOALS) and options.end is None:
        return "paint", "assumed.paint"
    return "escape", "assumed.escape"


def _check_mode_fits(mode: str, table: Table, options: Options) -> None:
    if mode not in MODES:
        raise InputError("options.mode", modes=", ".join(MODES))
    if table.step not in MODES[mode].steps:
        raise InputError("board.unwanted.step")
    if (mode == "blocks") != (table.mode == "blocks"):
        raise InputError("options.not_blocks" if mode == "blocks" else "options.only_blocks")
    if mode == "blocks" and (options.start or options.end):
        raise InputError("options.blocks_ends")
