"""Boards that the editor works out for the author, who can compare a few and keep one."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import NamedTuple

from maze_game.core.clues import CLUES
from maze_game.core.grid import Cell
from maze_game.core.level import WALL, Level
from maze_game.core.message import InputError, Message
from maze_game.core.scene import Note
from maze_game.core.search import Report, Search
from maze_game.editor.edits import fitted
from maze_game.modes import MODES, editing_of


class Proposal(NamedTuple):
    """A board that the author can keep in place of the draft."""

    level: Level
    shown: Level  # under the note
    note: Note


class Option(NamedTuple):
    label: Message
    work: Callable[[Report], Search[Proposal]]  # InputError says why there is none


class Offer(NamedTuple):
    """Ways to make a proposal, such as the kinds of clue to add, and the one that is chosen."""

    title: Message
    options: Sequence[Option]
    chosen: int = 0


def fixes_offer(level: Level, stroke: Sequence[Cell]) -> Offer:
    options = [
        Option(Message(f"editor.fix.{name}"), partial(_fixed, name, level, stroke))
        for name in editing_of(level.mode).fixes_for(level, stroke)
    ]
    return Offer(Message("editor.fix_with"), options)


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
