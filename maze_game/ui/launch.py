"""Open the window and run it to the end."""

import gc
import tkinter as tk
from collections.abc import Sequence

from maze_game.level import Level
from maze_game.storage.progress import Progress
from maze_game.text import Message
from maze_game.ui import desktop
from maze_game.ui.app import App


class NoDisplay(Exception):
    pass


def open_window(progress: Progress, level: Level | None, notices: Sequence[Message]) -> int:
    desktop.prepare_process()
    try:
        root = tk.Tk(className="maze-game")
    except tk.TclError as error:
        if "display" not in str(error).lower():
            raise
        raise NoDisplay from error
    app = App(root, progress)
    if level:
        app.session.open(level)
    app.stage.show_game()
    progress.notices += notices
    gc.freeze()  # so that no collection in mid-play has to walk through every module
    try:
        app.start()
        root.mainloop()
    finally:
        app.quit()
    return 0
