"""The data folder, and writes that survive a crash or a second window."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from maze_game.core.message import InputError

RETRIES, RETRY_SECONDS = 100, 0.005


def data_folder() -> Path:
    if home := os.environ.get("MAZE_GAME_HOME"):
        return Path(home)
    from platformdirs import user_data_path

    return user_data_path("maze-game", appauthor=False)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes out. The system lets go of the lock if this one dies."""
    with path.open("ab") as file:
        if sys.platform == "win32":
            import msvcrt

            _retrying(lambda: msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1))
            try:
                yield
            finally:
                msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)
        else:
            import fcntl

            _retrying(lambda: fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB))
            yield


def replace_whole(path: Path, content: bytes) -> None:
    """Afterwards `path` holds all of `content`, or else all that it held before."""
    draft = path.with_name(path.name + ".part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _retrying(lambda: draft.replace(path))  # Windows refuses while anyone is reading it
    finally:
        draft.unlink(missing_ok=True)


def write_file(path: Path, content: bytes) -> None:
    """A file that the player asked for. InputError says why it could not be written."""
    try:
        replace_whole(path, content)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError("write.failed", file=path, cause=cause) from None


def _retrying(action: Callable[[], object]) -> None:
    for _ in range(RETRIES):
        with suppress(PermissionError, BlockingIOError):
            action()
            return
        time.sleep(RETRY_SECONDS)
    action()
