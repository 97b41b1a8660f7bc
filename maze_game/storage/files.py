"""The data folder, and writes that survive a crash or a second window."""

import errno
import os
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from maze_game.core.message import InputError

LOCK_SECONDS = 0.5
LOCK_POLL_SECONDS = 0.005
LOCKS_UNSUPPORTED = (errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOTSUP)  # as on some network drives


def data_folder() -> Path:
    if home := os.environ.get("MAZE_GAME_HOME"):
        return Path(home)
    from platformdirs import user_data_path

    return user_data_path("maze-game", appauthor=False)


def locked(path: Path) -> AbstractContextManager[object]:
    """Keep other processes out, where locks exist. Raises OSError if one will not let go."""
    from filelock import FileLock  # slow to import, and not needed for the first frame

    try:
        return FileLock(path).acquire(LOCK_SECONDS, poll_interval=LOCK_POLL_SECONDS)
    except OSError as error:
        if error.errno in LOCKS_UNSUPPORTED:
            return nullcontext()
        raise


def replace_whole(path: Path, content: bytes) -> None:
    """Afterwards `path` holds all of `content`, or else all that it held before."""
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")  # there may be no lock
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_file(path: Path, content: bytes) -> None:
    """Write a file that the player asked for. InputError says why that failed."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device, which must not be replaced
            path.write_bytes(content)
        else:
            replace_whole(path.resolve(), content)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError("write.failed", file=path, cause=cause) from None
