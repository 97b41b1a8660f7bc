"""Why a Paint position is lost, as a sentence and marks."""

from collections.abc import Collection, Iterable

from maze_game.core.grid import Cell, Pair
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Link, Note
from maze_game.solver.paint.reasons import Reason

# The eye can check these, so the game warns of them by default.
PLAIN_REASONS = (
    *("boxed_in", "cut_off", "behind_flag", "number_cut_off"),
    *("dead_ends", "dead_end_flag", "dead_end_number"),
)


def reason_note(reason: Reason, level: Level) -> Note:
    key = f"lost.{reason.kind}"
    if reason.kind.startswith("imbalance"):
        return chessboard_note(key, reason.area)
    if reason.kind == "dead_end_colour":
        (dead_end,) = reason.tiles
        shade = "light" if sum(dead_end) % 2 else "dark"
        squares = chessboard_note(key, reason.area).marks
        marks = {**squares, dead_end: f"{squares[dead_end]} trouble"}
        return Note(Message(f"{key}.{shade}"), marks)
    marks = dict.fromkeys(reason.area, "avoid" if reason.stops else "pocket")
    marks |= dict.fromkeys(reason.tiles, "trouble")
    shown = {mark.cell: mark.value for mark in level.marked("number")}
    flag = max(shown.values(), default=1) + 1
    names = {
        letter: Message("lost.number", n=shown.get(cell, flag))
        if cell in reason.tiles
        else Message("lost.cat")
        for letter, cell in zip("abcd", reason.stops, strict=False)
    }
    return Note(Message(key, n=len(reason.tiles), **names), marks, styled(reason.links, "joined"))


def chessboard_note(key: str, room: Collection[Cell]) -> Note:
    """Marks the room's tiles light and dark, and counts them."""
    marks = {cell: "dark" if sum(cell) % 2 else "light" for cell in room}
    dark = sum(sum(cell) % 2 for cell in room)
    return Note(Message(key, light=len(room) - dark, dark=dark), marks)


def styled(pairs: Iterable[Pair], style: str) -> list[Link]:
    return [(one, other, style) for one, other in pairs]
