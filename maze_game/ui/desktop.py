"""The few things that each window system wants done its own way."""

import io
import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress

from maze_game.core.message import InputError
from maze_game.core.resources import ASSETS

POINTS_AN_INCH = 72


def prepare_process() -> None:
    """Ask Windows for real pixels and a taskbar button of our own, before the first window."""
    if sys.platform == "win32":
        import ctypes

        per_monitor = 2  # the game scales itself to its window, so no screen need stretch it
        ctypes.windll.shcore.SetProcessDpiAwareness(per_monitor)
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("MazeGame")


def warm_up(root: tk.Tk) -> None:
    """Make Tk load its first picture and font, which are slow on an X server.

    It is one script, so that Python's other thread runs undisturbed until it is done.
    """
    root.tk.eval("label .warm -image [image create photo -width 1 -height 1] -text 0")


def follow_font_dpi(root: tk.Tk) -> None:
    """On X11, make Tk count as many dots an inch as the desktop's `Xft.dpi`.

    Tk turns a font's pixels into points by the server's figure, and Xft turns them back by this
    one. Where the two differ, text has the wrong size for the window.
    """
    if root.tk.call("tk", "windowingsystem") != "x11":
        return
    import ctypes

    with suppress(OSError, TypeError, ValueError, tk.TclError):  # as where it is not set
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype, xlib.XGetDefault.restype = ctypes.c_void_p, ctypes.c_char_p
        if display := ctypes.c_void_p(xlib.XOpenDisplay(None)):
            dpi = xlib.XGetDefault(display, b"Xft", b"dpi")
            xlib.XCloseDisplay(display)
            if float(dpi) > 0:
                root.tk.call("tk", "scaling", float(dpi) / POINTS_AN_INCH)


def copy(root: tk.Tk, text: str) -> None:
    """Put text on the clipboard.

    Tk only promises Windows the text, and the promise ends with the game. Reading the clipboard
    once makes Tk hand it over.
    """
    root.clipboard_clear()
    root.clipboard_append(text)
    if sys.platform == "win32":
        import ctypes

        unicode_text = 13
        if ctypes.windll.user32.OpenClipboard(None):
            ctypes.windll.user32.GetClipboardData(unicode_text)
            ctypes.windll.user32.CloseClipboard()


def discard_file_dialog(root: tk.Tk) -> None:
    """On X11 Tk reuses its dialog, and a reused one goes on waiting after the window has closed."""
    root.tk.call("destroy", ".__tk_filedialog")


def set_icon(root: tk.Tk) -> None:
    if sys.platform == "win32":
        root.tk.call("wm", "iconbitmap", root, str(ASSETS / "icon.ico"))
    else:
        root.iconphoto(True, tk.PhotoImage(master=root, file=ASSETS / "icon.png").subsample(2))


def take_requests(root: tk.Tk, close: Callable[[], None], open_file: Callable[[str], None]) -> None:
    """Handle the close button, and on macOS also Cmd+Q and files dropped on the app."""
    root.protocol("WM_DELETE_WINDOW", close)
    root.tk.call("interp", "alias", "", "::tk::mac::Quit", "", root.register(close))
    open_first = root.register(lambda first, *_: open_file(first))
    root.tk.call("interp", "alias", "", "::tk::mac::OpenDocument", "", open_first)


def allow_input_method(canvas: tk.Canvas, allowed: bool) -> None:
    """Turn the input method on or off. Outside text fields a Korean one swallows letter keys."""
    canvas.tk.call("tk", "useinputmethods", allowed)
    if sys.platform == "win32":
        import ctypes

        default_context = 0x10
        for window in (canvas, canvas.winfo_toplevel()):
            handle = ctypes.c_void_p(window.winfo_id())
            ctypes.windll.imm32.ImmAssociateContextEx(handle, None, default_context * allowed)


def system_locale(root: tk.Tk) -> str:
    """The desktop's language. Tk asks macOS for it, which Python does not."""
    with suppress(tk.TclError):
        return str(root.tk.call("::msgcat::mclocale"))
    return ""


def pasted_picture() -> bytes | str:
    """The picture on the clipboard as a file, or the path of a file that was copied."""
    from PIL import ImageGrab
    from PIL.Image import DecompressionBombError

    try:
        found = ImageGrab.grabclipboard()
        if not found:
            raise InputError("clipboard.empty")
        if isinstance(found, list):
            return found[0]
        found.save(file := io.BytesIO(), "PNG", compress_level=0)
    except NotImplementedError:
        raise InputError("clipboard.needs_program") from None
    except (OSError, DecompressionBombError):
        raise InputError("clipboard.unreadable") from None
    return file.getvalue()
