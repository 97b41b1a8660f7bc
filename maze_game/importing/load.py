"""From a path, standard input or a share code to a level.

The game's own files hold a level already. Other mazes go from bytes to a table, a legend, the ends
and then a level.
"""

import os
import re
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from maze_game.core.clues import CLUES
from maze_game.core.grid import Cell
from maze_game.core.job import finish
from maze_game.core.level import FIRST_NUMBER, MAX_PLAY_SIDE, BoardError, Level, Mark
from maze_game.core.message import InputError, Message
from maze_game.formats import notation, share_code
from maze_game.formats.errors import Ambiguous, naming_file
from maze_game.formats.level_file import PNG_KEYWORD
from maze_game.formats.names import tidy_name
from maze_game.formats.stored import Stored, read_stored
from maze_game.importing.ends import GOALS, STARTS, Board, guess_ends, move_ends
from maze_game.importing.evidence import NUMBER, symbols_for
from maze_game.importing.image import picture, pixels
from maze_game.importing.legend import Legend, find_legend, guessed_walls, written
from maze_game.importing.options import Options
from maze_game.importing.screenshot import board
from maze_game.importing.source import STANDARD_INPUT, check_file_size, read_source
from maze_game.importing.table import GivenEnds, Picture, Screenshot, Table
from maze_game.importing.text.detect import read_text
from maze_game.importing.text.lines import decode_text
from maze_game.modes import MODES

_PICTURE = re.compile(rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0\0\0|RIFF....WEBP")
_FILE_EXTENSION = re.compile(r"^\S*\w\.[A-Za-z]{2,5}$")
_NO_OPTIONS = Options()


class Loaded(NamedTuple):
    level: Level
    assumed: tuple[Message, ...]


class OtherPicture(InputError):
    """A sound picture that shows no maze and no puzzle. A puzzle could hide it."""

    def __init__(self, cause: Message, raw: bytes) -> None:
        super().__init__(cause.key, **cause.values)
        self.cause, self.raw = cause, raw


def load(source: str, options: Options = _NO_OPTIONS) -> Loaded:
    return interpret(read_file(source, options), options)


def load_bytes(raw: bytes, name: str, options: Options = _NO_OPTIONS) -> Loaded:
    return interpret(read_bytes(raw, name, options), options)


def load_draft(source: str) -> Level:
    """Like `load`, but a level that the game stored need not be finished."""
    found = read_file(source)
    return found.level if isinstance(found, Stored) else interpret(found, _NO_OPTIONS).level


def read_file(source: str, options: Options = _NO_OPTIONS) -> Stored | Table:
    """Read a path, `-` for standard input, or a share code."""
    if is_code(source):
        return Stored(share_code.decode(source))
    return read_bytes(*read_source(source), options)


def is_code(source: str) -> bool:
    """Whether this is a share code rather than a path. A file that exists wins."""
    looks_so = share_code.looks_like_code(source) and not _FILE_EXTENSION.search(source)
    return looks_so and not os.path.exists(source)  # noqa: PTH110 (Path.exists raises on a long name)


def is_picture(raw: bytes) -> bool:
    return _PICTURE.match(raw) is not None


def read_bytes(raw: bytes, name: str, options: Options) -> Stored | Table:
    with naming_file(name):
        check_file_size(len(raw))
        if is_picture(raw):
            found = _read_picture(raw)
        else:
            text = decode_text(raw)
            found = read_stored(text) or read_text(text, options)
    return found._replace(name=name)


def _read_picture(raw: bytes) -> Stored | Table:
    """The game's own picture, a screenshot of a puzzle, or else a maze."""
    image = pixels.open_picture(raw)
    if stored := read_stored(image.info.get(PNG_KEYWORD, "")):
        return stored
    try:
        table = board.read_screenshot(image) or picture.read_picture(image)
        return table._replace(picture_file=raw)
    except InputError as error:
        if isinstance(error, board.NoBoard):
            with suppress(InputError):  # a maze may have discs on it too
                return picture.read_picture(image)._replace(picture_file=raw)
        raise OtherPicture(error.message, raw) from None


def interpret(found: Stored | Table, options: Options) -> Loaded:
    """The checked level, named after its file if it has no name of its own."""
    with naming_file(found.name, found.lines):
        if isinstance(found, Table):
            level, assumed = _doubted(_level_of(found, options), found, options)
        elif options.start or options.end or options.legend or options.mode:
            level, assumed = _altered(found, options)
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


def _doubted(loaded: Loaded, table: Table, options: Options) -> Loaded:
    """The reading, unless it has no route and a guess is likelier to be wrong than the maze."""
    keys = {note.key for note in loaded.assumed}
    if keys <= {"assumed.escape"} or _has_route(loaded.level):
        return loaded
    has_guessed_end = any(key.startswith(("assumed.corner", "assumed.gap")) for key in keys)
    if has_guessed_end and isinstance(table.details, Picture) and table.details.doubt:
        raise Ambiguous(table.details.doubt)
    corners_agree = "assumed.corners" in keys and "assumed.nearest" not in keys
    if not corners_agree and (readings := guessed_walls(table, options)):
        try:
            swapped = _level_of(table, options._replace(legend=readings[1]))
            is_likely = all(note.key != "assumed.nearest" for note in swapped.assumed)
            is_likely = is_likely and _has_route(swapped.level)
        except InputError:
            is_likely = False
        if is_likely:
            one, other = (written(reading, {}) for reading in readings)
            raise Ambiguous("ends.no_route", one=one, other=other)
    return loaded._replace(assumed=(*loaded.assumed, Message("assumed.no_route")))


def _has_route(level: Level) -> bool:
    """Whether a maze has a route. One that is too large to search quickly counts as having one."""
    if level.mode != "escape" or max(level.height, level.width) > MAX_PLAY_SIDE:
        return True
    MODES[level.mode].check(level)
    return not finish(MODES[level.mode].solve(level)).verdict.lost


def _altered(stored: Stored, options: Options) -> Loaded:
    """A stored level with the mode, legend or ends that the options give it."""
    level = stored.level
    rows = notation.write(level)
    table = Table(rows, title=level.name, step=level.step, mode=level.mode, assumed=stored.assumed)
    clues = [mark for mark in level.marks if mark.kind in CLUES]
    return _level_of(table._replace(clues=clues), options)


def _level_of(table: Table, options: Options) -> Loaded:
    """Decide the legend, then the mode, then the ends."""
    details = table.details
    if isinstance(details, Screenshot) and details.doubts:
        raise Ambiguous("screenshot.doubt", doubt=details.doubts[0].message)
    legend = find_legend(table, options)
    if legend.doubt:
        raise legend.doubt
    board, numbered = _translated(table, legend)
    mode = options.mode or table.mode
    if mode is None:
        mode, reason = ("paint", "assumed.numbered") if numbered else _likely_mode(board, options)
        board.assumed.insert(0, Message(reason))
    _check_mode_fits(mode, table, options)
    given = details.readings if isinstance(details, GivenEnds) else ()
    move_ends(board, options.start, options.end, given)
    if mode != table.mode:  # a level that was made for this mode is never guessed at
        if mode == "breach" and board.holds(notation.GEM):
            board.replace(notation.GEM, notation.FLOOR)
            board.note("assumed.no_gems")
        if "goal" in MODES[mode].needs:
            guess_ends(board, details.doubt if isinstance(details, Picture) else None)
    if mode == "paint" and (both := next(notation.find(board.rows, notation.START_ON_GOAL), None)):
        raise BoardError("options.flag_on_start", both[0])
    level = notation.read(mode, board.rows, table.title, table.step)
    numbers = (Mark(cell, "number", shown) for shown, cell in enumerate(numbered, FIRST_NUMBER))
    return Loaded(level.with_marks([*numbers, *table.clues]), tuple(board.assumed))


def _translated(table: Table, legend: Legend) -> tuple[Board, list[Cell]]:
    """The table in the game's own symbols, and its numbered tiles in order."""
    numbers = "".join(sorted(symbols_for(NUMBER, legend.meanings)))
    meanings = {**legend.meanings, **dict.fromkeys(numbers, notation.FLOOR)}
    translation = {ord(symbol): meaning for symbol, meaning in meanings.items()}
    rows = [row.translate(translation) for row in table.rows]
    board = Board(rows, table.step, [*table.assumed, *legend.assumed], legend.wall_digit)
    return board, list(notation.find(table.rows, numbers))


def _likely_mode(board: Board, options: Options) -> tuple[str, str]:
    """The mode, and the key of the sentence that says why."""
    if board.holds(notation.GEM) or board.step == 2:
        return "escape", "assumed.escape"
    if board.holds(notation.PORTALS):
        return "paint", "assumed.portals"
    if board.holds(STARTS) and not board.holds(GOALS) and options.end is None:
        return "paint", "assumed.paint"
    if options.prefers_paint:
        return "paint", "assumed.paint_preferred"
    return "escape", "assumed.escape"


def _check_mode_fits(mode: str, table: Table, options: Options) -> None:
    if (mode == "blocks") != (table.mode == "blocks"):
        raise InputError("options.not_blocks" if mode == "blocks" else "options.only_blocks")
    if mode == "blocks" and (options.start or options.end):
        raise InputError("options.blocks_ends")
