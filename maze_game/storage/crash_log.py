"""The error log, which is needed since the windowed executable has no console."""

import time
import traceback
from pathlib import Path

from maze_game import __version__
from maze_game.core.message import Message

MAX_LOG_BYTES = 500_000


def log_error(folder: Path, error: BaseException) -> Message:
    """Write the traceback down, and return the notice that tells the player where."""
    path = folder / "errors.log"
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}  Maze Game {__version__}\n"
    entry += "".join(traceback.format_exception(error)) + "\n"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        earlier = path.read_bytes()[-MAX_LOG_BYTES:] if path.exists() else b""
        path.write_bytes(earlier + entry.encode(errors="backslashreplace"))
    except OSError:
        return Message("crash.unlogged", error=repr(error))
    return Message("crash.logged", file=path)
