"""The few things that each window system wants done its own way."""

import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress

from maze_game.core.resources import ASSETS


def prepare_process() -> None:
    """Before the first window: real pixels on high-DPI screens, and a taskbar button of our own."""
    if sys.platform == "win32":
        import ctypes

        per_monitor = 2  # the game scales itself to its window, so no screen need stretch it
        ctypes.windll.shcore.SetProcessDpiAwareness(per_monitor)
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("MazeGame")


def warm_up(root: tk.Tk) -> None:
    """The first picture costs hundreds of round trips to an X server, and the first font a search.

    It is one script, so that Python's other thread runs undisturbed until it is done.
    """
    root.tk.eval("label .warm -image [image create photo -width 1 -height 1] -text 0")


def set_icon(root: tk.Tk) -> None:
    if sys.platform == "win32":
        root.tk.call("wm", "iconbitmap", root, str(ASSETS / "icon.ico"))
    else:
        root.iconphoto(True, tk.PhotoImage(master=root, file=ASSETS / "icon.png").subsample(2))


def take_requests(root: tk.Tk, close: Callable[[], None], open_file: Callable[[str], None]) -> None:
    """The close button; on macOS also Cmd+Q, and files dropped on the app."""
    root.protocol("WM_DELETE_WINDOW", close)
    root.tk.call("interp", "alias", "", "::tk::mac::Quit", "", root.register(close))
    open_first = root.register(lambda first, *_: open_file(first))
    root.tk.call("interp", "alias", "", "::tk::mac::OpenDocument", "", open_first)


def allow_input_method(canvas: tk.Canvas, allowed: bool) -> None:
    """Outside text fields, a Korean input method would swallow the letter keys."""
    canvas.tk.call("tk", "useinputmethods", allowed)
    if sys.platform == "win32":
        import ctypes

        default_context = 0x10
        for window in (canvas, canvas.winfo_toplevel()):
            handle = ctypes.c_void_p(window.winfo_id())
            ctypes.windll.imm32.ImmAssociateContextEx(handle, None, default_context * allowed)


def system_locale(root: tk.Tk) -> str:
    """Tk asks macOS for the language of the desktop, which Python does not."""
    with suppress(tk.TclError):
        return str(root.tk.call("::msgcat::mclocale"))
    return ""
