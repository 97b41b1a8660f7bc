"""Faults in a file, and the one line that tells where they are."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from maze_game.core.level import MAX_SOLVE_SIDE, BoardError
from maze_game.core.message import InputError, Message


class LineError(InputError):
    """A fault on one line of a text, counted from 1."""

    def __init__(self, key: str, line: int, /, **values: object) -> None:
        super().__init__("files.on_line", line=line, cause=Message(key, **values))


@contextmanager
def naming_file(name: str) -> Iterator[None]:
    """Put the file's name before any complaint."""
    try:
        yield
    except InputError as error:
        key = "files.in_file_at" if isinstance(error, LineError) else "files.in_file"
        raise InputError(key, name=name, cause=error.message) from None


@contextmanager
def naming_lines(line_of_row: Sequence[int]) -> Iterator[None]:
    """Turn a complaint about a row of the board into one about its line of the file."""
    try:
        yield
    except BoardError as error:
        if error.row is None or not line_of_row:
            raise
        message = error.message
        raise LineError(message.key, line_of_row[error.row], **message.values) from None


def too_big(line: int) -> LineError:
    return LineError("files.too_big", line, limit=MAX_SOLVE_SIDE)


def excerpt(text: str) -> str:
    """Enough of the user's text to recognise it in a one-line message."""
    return text if len(text) <= 20 else text[:20] + "..."
