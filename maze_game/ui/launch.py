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
from maze_game.ui import desktop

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
    from maze_game.ui.app import App

    app = App(root, progress)
    if entry:
        app.navigator.enter(entry)
    if reading:
        app.navigator.present(reading, app.navigator.open)
    progress.notices += notices
    gc.freeze()  # so that no collection in mid-play has to walk through every module
    gc.enable()
    try:
        app.start()
        from maze_game.ui.watchdog import Watchdog  # not needed for the first frame

        Thread(target=import_module, args=["filelock"]).start()  # or the first save would stutter
        with Watchdog(app), app.window.speaker:
            root.mainloop()
    finally:
        app.quit()
    return 0


def _load_the_rest() -> None:
    """Import the slow modules. This runs in a thread, and must never call Tk."""
    import PIL.PngImagePlugin  # noqa: F401

    import maze_game.ui.app  # noqa: F401
