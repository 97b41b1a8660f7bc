"""Whether the executable has anywhere to complain, other than a window."""

import os
import stat
import sys


def has_no_console() -> bool:
    """A desktop gives a program no terminal, and sends its errors to a log or to nowhere."""
    if not getattr(sys, "frozen", False):
        return False
    if sys.platform == "win32" or sys.__stderr__ is None:
        return sys.__stderr__ is None
    has_desktop = sys.platform == "darwin" or bool(os.environ.get("DISPLAY"))
    is_read = stat.S_ISFIFO(os.fstat(2).st_mode) or any(map(os.isatty, range(3)))
    return has_desktop and not is_read
