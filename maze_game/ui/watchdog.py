"""Wakes the window for two things that Tk sleeps through: Ctrl+C, and a clock that is set back.

Python sees a signal only when Tk next calls it, and Tcl's timers wait for a time of day.
"""

import select
import signal
import socket
import tkinter as tk
from contextlib import suppress
from threading import Thread
from time import perf_counter

from maze_game.ui.app import App

LATE_SECONDS = 0.1
LOOK, STOP = b"?", b"."  # a signal arrives as its number


class Watchdog:
    """Goes around the main loop, and raises KeyboardInterrupt once Ctrl+C has closed the window."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._is_asleep = self._was_interrupted = False
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        self._thread = Thread(target=self._watch, daemon=True)
        self._wake, self._quit = app.root.register(app.wake), app.root.register(app.quit)
        app.on_sleep = self._look

    def __enter__(self) -> None:
        self._old_handler = signal.signal(signal.SIGINT, lambda *_: None)
        self._old_wakeup = signal.set_wakeup_fd(self._writer.fileno())
        self._thread.start()

    def __exit__(self, *_: object) -> None:
        self._writer.send(STOP)
        self._thread.join(LATE_SECONDS)
        signal.set_wakeup_fd(self._old_wakeup)
        signal.signal(signal.SIGINT, self._old_handler)
        self._reader.close()
        self._writer.close()
        if self._was_interrupted:
            raise KeyboardInterrupt

    def _look(self) -> None:
        if self._is_asleep:
            self._is_asleep = False
            self._writer.send(LOOK)

    def _watch(self) -> None:
        with suppress(tk.TclError, RuntimeError):  # the window has closed meanwhile
            while STOP not in (news := self._wait()):
                if signal.SIGINT in news:
                    self._was_interrupted = True
                    self._app.root.tk.call(self._quit)  # tkinter hands it to the main thread
                elif (due := self._app.due) and perf_counter() > due + LATE_SECONDS:
                    self._app.root.tk.call(self._wake)

    def _wait(self) -> bytes:
        """Wait for news. While no tick is due there is no time limit, to save processor time."""
        self._is_asleep = True  # before `due` is read, or a timer set just now would be missed
        self._is_asleep = is_idle = self._app.due is None
        has_news = select.select([self._reader], [], [], None if is_idle else LATE_SECONDS)[0]
        return self._reader.recv(64) if has_news else b""
