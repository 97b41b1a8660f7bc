"""From a path, standard input or a share code to a level: bytes, table, legend, ends, level."""

import os
import re
from pathlib import PurePath
from typing import NamedTuple

from maze_game.core.level import FIRST_NUMBER, BoardError, Level, Mark
from maze_game.core.message import InputError, Message
from maze_game.formats import notation, share_code
from maze_game.formats.errors import naming_file
from maze_game.formats.names import tidy_name
from maze_game.importing.ends import GOALS, STARTS, guess_ends, holds, move_ends
from maze_game.importing.legend import NUMBER, find_legend
from maze_game.importing.options import Options
from maze_game.importing.source import STANDARD_INPUT, check_file_size, read_source
from maze_game.importing.table import Table, table_of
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
    return interpret(read_table(source, options), options)


def load_bytes(raw: bytes, name: str, options: Options = _NO_OPTIONS) -> Loaded:
    return interpret(_table_in(raw, name, options), options)


def read_table(source: str, options: Options = _NO_OPTIONS) -> Table:
    """Read a path, `-` for standard input, or a share code. A file that exists wins."""
    is_code = share_code.looks_like_code(source) and not _FILE_EXTENSION.search(source)
    if is_code and not os.path.exists(source):  # noqa: PTH110 (Path.exists raises on a long name)
        return table_of(share_code.decode(source))
    return _table_in(*read_source(source), options)


def _table_in(raw: bytes, name: str, options: Options) -> Table:
    with naming_file(name):
        check_file_size(len(raw))
        if _PICTURE.match(raw):
            from maze_game.importing.image.picture import read_picture  # Pillow is slow to import

            table = read_picture(raw)
        else:
            table = read_text(decode_text(raw), options)
    stem = PurePath(name).stem * (name != STANDARD_INPUT)
    return table._replace(title=table.title or stem, name=name)


def interpret(table: Table, options: Options) -> Loaded:
    """Decide the legend, the mode and the ends, and check the result."""
    with naming_file(table.name, table.lines):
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
        level = notation.read(mode, table.rows, tidy_name(table.title), table.step)
        level = level.with_marks(table.clues)
        try:
            MODES[mode].check(level)
        except BoardError as error:
            if error.message.key == "board.too_big" and mode == "paint" and not options.mode:
                raise InputError("options.too_big_for_paint", cause=error.message) from None
            raise
    return Loaded(level, table.assumed)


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
