"""From a path, standard input or a share code to a level.

The game's own files hold a level already. Other mazes go from bytes to a table, a legend, the ends
and then a level.
"""

import os
import re
from pathlib import PurePath
from typing import NamedTuple

from maze_game.core.level import CLUES, FIRST_NUMBER, BoardError, Level, Mark
from maze_game.core.message import InputError, Message
from maze_game.formats import notation, share_code
from maze_game.formats.errors import naming_file
from maze_game.formats.level_file import PNG_KEYWORD
from maze_game.formats.names import tidy_name
from maze_game.formats.stored import Stored, read_stored
from maze_game.importing.ends import GOALS, STARTS, guess_ends, holds, move_ends
from maze_game.importing.legend import NUMBER, find_legend
from maze_game.importing.options import Options
from maze_game.importing.source import STANDARD_INPUT, check_file_size, read_source
from maze_game.importing.table import Table
from maze_game.importing.text.detect import read_text
from maze_game.importing.text.lines import decode_text
from maze_game.modes import MODES

_PICTURE = re.compile(rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0")
_FILE_EXTENSION = re.compile(r"^\S*\w\.[A-Za-z]{2,5}$")
_NO_OPTIONS = Options()


class Loaded(NamedTuple):
    level: Level
    assumed: tuple[Message, ...]


def load(source: str, options: Options = _NO_OPTIONS) -> Loaded:
    return interpret(read_file(source, options), options)


def load_bytes(raw: bytes, name: str, options: Options = _NO_OPTIONS) -> Loaded:
    return interpret(_read_bytes(raw, name, options), options)


def load_draft(source: str) -> Level:
    """Like `load`, but a level that the game stored need not be finished."""
    found = read_file(source)
    return found.level if isinstance(found, Stored) else interpret(found, _NO_OPTIONS).level


def read_file(source: str, options: Options = _NO_OPTIONS) -> Stored | Table:
    """Read a path, `-` for standard input, or a share code. A file that exists wins."""
    is_code = share_code.looks_like_code(source) and not _FILE_EXTENSION.search(source)
    if is_code and not os.path.exists(source):  # noqa: PTH110 (Path.exists raises on a long name)
        return Stored(share_code.decode(source))
    return _read_bytes(*read_source(source), options)


def _read_bytes(raw: bytes, name: str, options: Options) -> Stored | Table:
    with naming_file(name):
        check_file_size(len(raw))
        if _PICTURE.match(raw):
            from maze_game.importing.image import picture, pixels  # Pillow is slow to import

            image = pixels.open_picture(raw)
            found = read_stored(image.info.get(PNG_KEYWORD, "")) or picture.read_picture(image)
        else:
            text = decode_text(raw)
            found = read_stored(text) or read_text(text, options)
    return found._replace(name=name)


def interpret(found: Stored | Table, options: Options) -> Loaded:
    """The checked level, named after its file if it has no name of its own."""
    with naming_file(found.name, found.lines):
        if isinstance(found, Table):
            level, assumed = _level_of(found, options)
        elif options.start or options.end or options.legend or options.mode:
            level, assumed = _level_of(_table_to_alter(found), options)
        else:
            level, assumed = found.level, found.assumed
        try:
            MODES[level.mode].check(level)
        except BoardError as error:
            if error.message.key == "board.too_big" and level.mode == "paint" and not options.mode:
                raise InputError("options.too_big_for_paint", cause=error.message) from None
            raise
    stem = "" if found.name == STANDARD_INPUT else PurePath(found.name).stem
    return Loaded(level._replace(name=tidy_name(level.name or stem)), assumed)


def _table_to_alter(stored: Stored) -> Table:
    """A stored level as a table, for options that give it another mode, legend or ends."""
    level = stored.level
    return Table(
        notation.write(level),
        title=level.name,
        assumed=stored.assumed,
        step=level.step,
        mode=level.mode,
        clues=frozenset(mark for mark in level.marks if mark.kind in CLUES),
    )


def _level_of(table: Table, options: Options) -> Loaded:
    """Decide the legend, the mode and the ends."""
    table = _translated(table, options)
    mode = options.mode or table.mode
    if mode is None:
        mode, reason = _likely_mode(table, options)
        table = table._replace(assumed=(Message(reason), *table.assumed))
    _check_mode_fits(mode, table, options)
    table = move_ends(table, options.start, options.end)
    if mode == "breach" and table.mode != mode and holds(table.rows, notation.GEM):
        rows = [row.replace(notation.GEM, notation.FLOOR) for row in table.rows]
        table = table._replace(rows=rows).noting("assumed.no_gems")
    if "goal" in MODES[mode].needs and table.mode != mode:  # a stored level is never guessed at
        table = guess_ends(table)
    if mode == "paint" and (both := next(notation.find(table.rows, "@"), None)):
        raise BoardError("options.flag_on_start", both[0])
    level = notation.read(mode, table.rows, table.title, table.step)
    return Loaded(level.with_marks(table.clues), table.assumed)


def _translated(table: Table, options: Options) -> Table:
    """The table in the game's own symbols."""
    meanings, notes, doubt = find_legend(table, options)
    if doubt:
        raise doubt
    cells = notation.find(table.rows, "".join(sorted(s for s in meanings if meanings[s] == NUMBER)))
    numbers = {Mark(cell, "number", shown) for shown, cell in enumerate(cells, FIRST_NUMBER)}
    symbols = {ord(s): notation.FLOOR if m == NUMBER else m for s, m in meanings.items()}
    is_by_convention = any(note.key in ("assumed.wall", "assumed.header") for note in notes)
    return table._replace(
        rows=[row.translate(symbols) for row in table.rows],
        assumed=(*table.assumed, *notes),
        clues=table.clues | numbers,
        wall_digit=table.wall_digit if is_by_convention else None,
    )


def _likely_mode(table: Table, options: Options) -> tuple[str, str]:
    rows = table.rows
    if table.clues:
        return "paint", "assumed.numbered"
    if holds(rows, notation.GEM) or table.step == 2:
        return "escape", "assumed.escape"
    if holds(rows, notation.PORTALS):
        return "paint", "assumed.portals"
    if holds(rows, STARTS) and not holds(rows, GOALS) and options.end is None:
        return "paint", "assumed.paint"
    return "escape", "assumed.escape"


def _check_mode_fits(mode: str, table: Table, options: Options) -> None:
    if (mode == "blocks") != (table.mode == "blocks"):
        raise InputError("options.not_blocks" if mode == "blocks" else "options.only_blocks")
    if mode == "blocks" and (options.start or options.end):
        raise InputError("options.blocks_ends")
