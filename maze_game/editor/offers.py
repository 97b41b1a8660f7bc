"""Boards that the editor works out for the author, who can compare a few and keep one."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from random import getrandbits
from typing import NamedTuple

from maze_game.core.clues import CLUES
from maze_game.core.grid import Cell
from maze_game.core.level import WALL, Level
from maze_game.core.message import InputError, Message
from maze_game.core.scene import Note
from maze_game.core.search import Report, Search
from maze_game.editor.edits import fitted
from maze_game.modes import MODES, editing_of, generator_of
from maze_game.modes.request import PICTURE_SIZE, Request

PICTURE_SIDES = 8, PICTURE_SIZE[0], 16, 20
PICTURE_DIFFICULTY = 2


class Proposal(NamedTuple):
    """A board that the author can keep in place of the draft."""

    level: Level
    shown: Level  # under the note
    note: Note
    is_new: bool = False  # another level, which does not inherit the draft's name


class Option(NamedTuple):
    label: Message
    work: Callable[[Report], Search[Proposal]]  # InputError says why there is none


class Offer(NamedTuple):
    """Ways to make a proposal, such as the sizes of a picture, and the one that is chosen."""

    title: Message
    options: Sequence[Option]
    chosen: int = 0


def fixes_offer(level: Level, stroke: Sequence[Cell]) -> Offer:
    options = [
        Option(Message(f"editor.fix.{name}"), partial(_fixed, name, level, stroke))
        for name in editing_of(level.mode).fixes_for(level, stroke)
    ]
    return Offer(Message("editor.fix_with"), options)


def picture_offer(mode: str, path: str) -> Offer:
    seed = getrandbits(32)
    options = [
        Option(Message("editor.side", n=side), partial(_from_picture, mode, path, side, seed))
        for side in PICTURE_SIDES
    ]
    return Offer(Message("editor.picture_size"), options, PICTURE_SIDES.index(PICTURE_SIZE[0]))


def _fixed(name: str, level: Level, stroke: Sequence[Cell], report: Report) -> Search[Proposal]:
    mode = MODES[level.mode]
    before = fitted(level, stroke) if stroke else level
    try:
        mode.check(before)
    except InputError as error:
        raise InputError("editor.unfinished", cause=error.message) from None
    fixed = yield from editing_of(level.mode).fixes[name](before, stroke, report)
    if fixed is None:
        raise InputError("editor.no_proposal")
    walls = [cell for cell in fixed.where(WALL) if level.tile(cell) != WALL]
    added = {"wall": len(walls)}
    added |= {kind: len(fixed.marked(kind)) - len(before.marked(kind)) for kind in CLUES}
    counts = [Message(f"editor.count.{kind}", n=n) for kind, n in added.items() if n > 0]
    message = Message("editor.nothing_needed")
    if counts:
        listed = reduce(lambda one, other: Message("editor.list", one=one, other=other), counts)
        message = Message("editor.proposal", added=listed)
    note = Note(message, dict.fromkeys(walls, "new_wall"))
    return Proposal(fixed, fixed._replace(tiles=level.tiles), note)


def _from_picture(mode: str, path: str, side: int, seed: int, report: Report) -> Search[Proposal]:
    from maze_game.importing.image.mosaic import read_mosaic

    yield
    pixels = read_mosaic(path, side, side)
    request = Request(mode, side, side, PICTURE_DIFFICULTY, from_picture=pixels)
    level = (yield from generator_of(mode).generate(request, seed)).level
    return Proposal(level, level, Note(Message("editor.picture_made")), is_new=True)
