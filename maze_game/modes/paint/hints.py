"""The Paint solvers' findings as sentences and marks."""

from collections.abc import Collection, Iterable

from maze_game.core.grid import Cell
from maze_game.core.message import Message
from maze_game.core.scene import Link, Note
from maze_game.solver.deduction.lesson import Lesson
from maze_game.solver.paint.reasons import Reason


def reason_note(reason: Reason) -> Note:
    key = f"lost.{reason.kind}"
    if reason.kind.startswith("imbalance"):
        return _counted(key, reason.area)
    marks = dict.fromkeys(reason.area, "pocket") | dict.fromkeys(reason.tiles, "trouble")
    return Note(Message(key, n=len(reason.tiles)), marks, _styled(reason.links, "joined"))


def lesson_note(lesson: Lesson | None) -> Note:
    if lesson is None:
        return Note(Message("hint.no_technique"))
    links = [
        *_styled(lesson.certain, "joined"),
        *_styled(lesson.supposed, "supposed"),
        *_styled(lesson.ruled_out, "apart"),
    ]
    key = f"hint.{lesson.kind}"
    if lesson.kind == "finish_colour":
        return _counted(key, lesson.tiles)
    if lesson.kind == "room_count":
        return _counted(key, lesson.tiles)._replace(links=links)
    return Note(Message(key), dict.fromkeys(lesson.tiles, "hint"), links)


def _counted(key: str, room: Collection[Cell]) -> Note:
    marks = {cell: "dark" if sum(cell) % 2 else "light" for cell in room}
    dark = sum(sum(cell) % 2 for cell in room)
    return Note(Message(key, light=len(room) - dark, dark=dark), marks)


def _styled(pairs: Iterable[tuple[Cell, Cell]], style: str) -> list[Link]:
    return [(one, other, style) for one, other in pairs]
