"""Tk's events, turned into a queue that the tick drains."""

import sys
import time
import tkinter as tk
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from maze_game.ui.canvas.painter import Painter
from maze_game.ui.geometry import Pointer
from maze_game.ui.input.keys import Keyboard, Press, key_name

RIGHT_BUTTON = 2 if sys.platform == "darwin" and tk.TkVersion < 8.7 else 3
POINTER_EVENTS = {
    "<ButtonPress-1>": "press",
    "<B1-Motion>": "drag",
    "<ButtonRelease-1>": "release",
    f"<ButtonPress-{RIGHT_BUTTON}>": "right",
    f"<B{RIGHT_BUTTON}-Motion>": "right_drag",
    "<Motion>": "hover",
    "<MouseWheel>": "wheel",
    "<Button-4>": "wheel",
    "<Button-5>": "wheel",
}
KEYS_THAT_LEAVE_A_FIELD = {"return", "escape", "tab", "backtab", "up", "down", "f1", "f11"}


class Inputs:
    def __init__(self, painter: Painter, wake: Callable[[], None]) -> None:
        self.keyboard = Keyboard()
        self.queue: deque[Press | Pointer] = deque()
        self._painter, self._wake = painter, wake
        root = painter.canvas.winfo_toplevel()
        root.bind("<KeyPress>", self._on_press)
        root.bind("<KeyRelease>", self._on_release)
        root.bind("<FocusOut>", lambda _: self.keyboard.release_all())
        for sequence, kind in POINTER_EVENTS.items():
            painter.canvas.bind(sequence, partial(self._on_pointer, kind))

    def _on_press(self, event: "tk.Event[Any]") -> str | None:
        key = key_name(event.keysym, event.keycode)
        press = self.keyboard.press(
            key, event.keycode, int(event.state), event.time, time.perf_counter()
        )
        if isinstance(event.widget, tk.Entry) and key not in KEYS_THAT_LEAVE_A_FIELD:
            self.keyboard.release_all()  # typing is not play
        else:
            self._put(press)
        return "break" if key == "tab" else None  # the focus is ours to move, not Tk's

    def _on_release(self, event: "tk.Event[Any]") -> None:
        key = key_name(event.keysym, event.keycode)
        self._put(self.keyboard.release(key, event.keycode, event.time, time.perf_counter()))

    def _on_pointer(self, kind: str, event: "tk.Event[Any]") -> None:
        if kind != "hover":
            self.keyboard.interrupt_shift()
        turn = (1 if event.num == 5 or event.delta < 0 else -1) if kind == "wheel" else 0
        scale = self._painter.scale
        self._put(Pointer(kind, event.x / scale, event.y / scale, turn))

    def _put(self, event: Press | Pointer | None) -> None:
        if event:
            self.queue.append(event)
            self._wake()
