"""Where the one-file executable starts. It may have no console, so failures get a window."""

import io
import sys

from maze_game.cli import main

CRASHED = 70


def run() -> int:
    unheard = io.StringIO()
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or unheard
    try:
        return main()
    except Exception as error:  # the window has saved the game on its way out
        from maze_game.storage.crash_log import log_error
        from maze_game.storage.files import data_folder

        notice = log_error(data_folder(), error).render(_language())
        for listener in {sys.stderr, unheard}:
            print(notice, file=listener)
        return CRASHED
    finally:
        if complaint := unheard.getvalue().strip():
            from maze_game.ui.error_window import show_error_window

            show_error_window(complaint, _language())


def _language() -> str:
    from maze_game.storage.settings import Settings

    return Settings().spoken()  # not from the save, which may be what failed


if __name__ == "__main__":
    sys.exit(run())
