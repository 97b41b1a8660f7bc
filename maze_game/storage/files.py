"""The data folder, and writes that survive a crash or a second window."""

import os
from contextlib import AbstractContextManager
from pathlib import Path

from maze_game.core.message import InputError

LOCK_SECONDS = 0.5


def data_folder() -> Path:
    if home := os.environ.get("MAZE_GAME_HOME"):
        return Path(home)
    from platformdirs import user_data_path

    return user_data_path("maze-game", appauthor=False)


def locked(path: Path) -> AbstractContextManager[object]:
    """Keeps other processes out, or raises an OSError if one will not let go."""
    from filelock import FileLock  # slow to import, and not needed for the first frame

    return FileLock(path).acquire(LOCK_SECONDS, poll_interval=0.005)


def replace_whole(path: Path, content: bytes) -> None:
    """Afterwards `path` holds all of `content`, or else all that it held before."""
    partial = path.with_name(path.name + ".part")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_file(path: Path, content: bytes) -> None:
    """A file that the player asked for. InputError says why it could not be written."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device, which must not be replaced
            path.write_bytes(content)
        else:
            replace_whole(path.resolve(), content)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError("write.failed", file=path, cause=cause) from None
