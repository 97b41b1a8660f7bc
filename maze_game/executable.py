"""Where the one-file executable starts. It may have no console, so failures get a window."""

import io
import sys

from maze_game.cli import main
from maze_game.core.message import Message
from maze_game.storage import crash_log, files, settings
from maze_game.ui import error_window

CRASHED = 70


def run() -> int:
    printed, complaint = io.StringIO(), io.StringIO()  # Windows gives a windowed program no streams
    sys.stdout, sys.stderr = sys.stdout or printed, sys.stderr or complaint
    try:
        return main()
    except Exception as error:  # the window has saved the game on its way out
        notice = crash_log.log_error(files.data_folder(), error).render(_language())
        for listener in {sys.stderr, complaint}:
            print(notice, file=listener)
        return CRASHED
    finally:
        if complaint.getvalue() or printed.getvalue():
            advice = Message("cli.use_console").render(_language())
            error_window.show_error_window(complaint.getvalue().strip() or advice, _language())


def _language() -> str:
    return settings.Settings().spoken()  # not from the save, which may be what failed


if __name__ == "__main__":
    sys.exit(run())
