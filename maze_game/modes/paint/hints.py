"""A lesson of the deduction solver, as a sentence and marks."""

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.modes.paint.reasons import chessboard_note, styled
from maze_game.solver.deduction.lesson import Lesson


def lesson_note(lesson: Lesson | None, level: Level) -> Note:
    if lesson is None:
        return Note(Message("hint.no_technique"))
    links = [
        *styled(lesson.certain, "joined"),
        *styled(lesson.supposed, "supposed"),
        *styled(lesson.ruled_out, "apart"),
    ]
    key = f"hint.{lesson.kind}"
    if lesson.kind == "finish_colour":
        return chessboard_note(key, lesson.tiles)
    if lesson.kind == "room_count":
        return chessboard_note(key, lesson.tiles)._replace(links=links)
    return Note(Message(key), dict.fromkeys(lesson.tiles, "hint"), links)
