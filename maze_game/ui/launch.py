"""Open the window and run it to the end."""

import gc
import tkinter as tk
from collections.abc import Sequence
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from maze_game.core.message import Message
from maze_game.play.packs.pack import Entry
from maze_game.storage.progress import Progress
from maze_game.ui import app, desktop, watchdog

if TYPE_CHECKING:
    from maze_game.importing.reading import Reading


class NoDisplay(Exception):
    pass


def open_window(
    progress: Progress, entry: Entry | None, notices: Sequence[Message], reading: "Reading | None"
) -> int:
    gc.disable()
    desktop.prepare_process()
    try:
        root = tk.Tk(className="maze-game")
    except tk.TclError as error:
        gc.enable()
        if "display" not in str(error).lower():
            raise
        raise NoDisplay from error
    # Loading Pillow and waiting on the display take about as long, so they are done at once.
    loader = Thread(target=_load_the_rest)
    loader.start()
    desktop.warm_up(root)
    loader.join()
    running = app.App(root, progress)
    if entry:
        running.navigator.enter(entry)
    if reading:
        running.navigator.present(reading, running.navigator.open)
    progress.notices += notices
    gc.freeze()  # so that no collection in mid-play has to walk through every module
    gc.enable()
    try:
        running.start()
        Thread(target=import_module, args=["filelock"]).start()  # or the first save would stutter
        with watchdog.Watchdog(running), running.window.speaker:
            root.mainloop()
    finally:
        running.quit()
    return 0


def _load_the_rest() -> None:
    """Import the slow modules. This runs in a thread, and must never call Tk."""
    import_module("PIL.PngImagePlugin")
    vars(app)  # looking into a module loads it
