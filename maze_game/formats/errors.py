"""Faults in a file, and the one line that tells where they are."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from maze_game.core.level import MAX_SOLVE_SIDE, BoardError
from maze_game.core.message import InputError, Message

_EXCERPT_LENGTH = 20


class LineError(InputError):
    """A fault on one line of a text, counted from 1."""

    def __init__(self, key: str, line: int, /, **values: object) -> None:
        super().__init__("files.on_line", line=line, cause=Message(key, **values))


class Ambiguous(BoardError):
    """Two readings are possible. The message names both, and the flag that settles it."""


@contextmanager
def naming_file(name: str, line_of_row: Sequence[int] = ()) -> Iterator[None]:
    """Put the file's name before any complaint, and its line in place of a row of the board."""
    try:
        yield
    except InputError as error:
        if isinstance(error, BoardError):
            if error.row is not None and line_of_row:
                line = line_of_row[error.row]
                error.message = Message("files.on_line", line=line, cause=error.message)
            error.row = None
        if name:
            key = "files.in_file_at" if error.message.key == "files.on_line" else "files.in_file"
            error.message = Message(key, name=name, cause=error.message)
        raise


def too_big(line: int) -> LineError:
    return LineError("files.too_big", line, limit=MAX_SOLVE_SIDE)


def excerpt(text: str) -> str:
    """Enough of the user's text to recognise it in a one-line message."""
    return text if len(text) <= _EXCERPT_LENGTH else text[:_EXCERPT_LENGTH] + "..."
