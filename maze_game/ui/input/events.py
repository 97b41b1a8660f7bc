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
from maze_game.ui.input.keys import Keyboard, Press, key_name, key_number
from maze_game.ui.input.wheel import NOTCH, Wheel

RIGHT_BUTTON = 2 if sys.platform == "darwin" and tk.TkVersion < 8.7 else 3
POINTER_EVENTS = {
    "<ButtonPress-1>": "press",
    "<B1-Motion>": "drag",
    "<ButtonRelease-1>": "release",
    f"<ButtonPress-{RIGHT_BUTTON}>": "right",
    f"<B{RIGHT_BUTTON}-Motion>": "right_drag",
    f"<ButtonRelease-{RIGHT_BUTTON}>": "release",
    "<Motion>": "hover",
}
MAC_LINES_PER_PAGE, PIXELS_PER_PAGE = 3, 40
KEYS_THAT_LEAVE_A_FIELD = {"return", "escape", "tab", "backtab", "up", "down", "f1", "f11"}


class Inputs:
    def __init__(self, painter: Painter, wake: Callable[[], None]) -> None:
        self.keyboard = Keyboard()
        self.queue: deque[Press | Pointer] = deque()
        self._painter, self._wake = painter, wake
        self._wheel = Wheel()
        root = painter.canvas.winfo_toplevel()
        root.bind("<KeyPress>", self._on_press)
        root.bind("<KeyRelease>", self._on_release)
        root.bind("<FocusOut>", lambda _: self.keyboard.release_all())
        for sequence, kind in POINTER_EVENTS.items():
            painter.canvas.bind(sequence, partial(self._on_pointer, kind))
        for sequence in ("<MouseWheel>", "<Button-4>", "<Button-5>"):
            painter.canvas.bind(sequence, self._on_wheel)
        if tk.TkVersion >= 9:
            painter.canvas.bind("<TouchpadScroll>", self._on_touchpad)

    def _on_press(self, event: "tk.Event[Any]") -> str | None:
        key = key_name(event.keysym, event.keycode)
        if event.keysym.lower() in self.keyboard.bindings.values():
            key = event.keysym.lower()  # the player has bound this very character
        press = self.keyboard.press(
            key, key_number(event.keycode), int(event.state), event.time, time.perf_counter()
        )
        if isinstance(event.widget, tk.Entry) and key not in KEYS_THAT_LEAVE_A_FIELD:
            self.keyboard.release_all()  # typing is not play
        else:
            self._put(press)
            self._wake()  # for no new press too: after X11's false release, repeat must go on
        return "break" if key == "tab" else None  # the focus is ours to move, not Tk's

    def _on_release(self, event: "tk.Event[Any]") -> None:
        key = key_name(event.keysym, event.keycode)
        number = key_number(event.keycode)
        self._put(self.keyboard.release(key, number, event.time, time.perf_counter()))

    def _on_wheel(self, event: "tk.Event[Any]") -> None:
        now = time.perf_counter()
        if sys.platform == "darwin" and tk.TkVersion < 9:  # a line at least, for the least movement
            turn = self._wheel.swipe(event.delta / MAC_LINES_PER_PAGE, now)
        else:
            turn = self._wheel.roll({4: NOTCH, 5: -NOTCH}.get(event.num, event.delta), now)
        self._on_pointer("wheel", event, turn)

    def _on_touchpad(self, event: "tk.Event[Any]") -> None:
        pixels = (event.delta + 0x8000) % 0x10000 - 0x8000  # the low 16 bits, with their sign
        turn = self._wheel.swipe(pixels / PIXELS_PER_PAGE, time.perf_counter())
        self._on_pointer("wheel", event, turn)

    def _on_pointer(self, kind: str, event: "tk.Event[Any]", turn: int = 0) -> None:
        if kind != "hover":
            self.keyboard.interrupt_shift()
        scale = self._painter.scale
        self._put(Pointer(kind, event.x / scale, event.y / scale, turn))

    def _put(self, event: Press | Pointer | None) -> None:
        if event:
            self.queue.append(event)
            self._wake()
