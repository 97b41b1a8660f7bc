"""A real window, worked by Tk events as a player would work it."""

import os
import time
from math import inf

import pytest

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
PATIENCE_SECONDS = 30


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


class Driver:
    def __init__(self, level=None, **settings):
        try:
            import tkinter
        except ImportError:
            unavailable("this Python has no tkinter")
        from maze_game.storage.progress import Progress
        from maze_game.ui.app import App

        try:
            self.root = tkinter.Tk(className="maze-game")
        except tkinter.TclError as error:
            unavailable(f"no display: {error}")
        self.progress = Progress()
        for name, value in {"reduced_motion": True, **settings}.items():
            self.progress.change_setting(name, value)
        self.app = App(self.root, self.progress)
        self.navigator, self.window = self.app.navigator, self.app.window
        if level:
            self.navigator.open(level)
        self.app.start()
        self.settle()

    @property
    def game(self):
        return self.navigator.screen.game

    @property
    def screen(self):
        return type(self.navigator.screen).__name__.removesuffix("Screen")

    @property
    def is_open(self):
        return not self.app.has_quit

    @property
    def is_frame_due(self):
        return (self.window.repaint_at or inf) <= self.window.now

    def texts(self):
        canvas = self.window.canvas
        items = (item for item in canvas.find_all() if canvas.type(item) == "text")
        return " ".join(" ".join(canvas.itemcget(item, "text") for item in items).split())

    def alarms(self):
        return self.root.tk.splitlist(self.root.tk.call("after", "info"))

    def check_for_errors(self):
        """The game logs an exception in any callback, and goes on. A test must not."""
        for log in self.progress.folder.glob("errors.log"):
            pytest.fail(log.read_text(encoding="utf-8"))

    def until(self, is_done):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.is_open:
            self.root.update()
            if not self.is_open or is_done():
                break
            assert time.monotonic() < deadline, "the window did not get there"
            time.sleep(0.001)
        self.check_for_errors()

    def take_input(self):
        self.until(lambda: not self.app.window.inputs.queue)

    def settle(self):
        self.take_input()
        if self.screen != "Watch":
            self.until(lambda: not self.app.is_busy and not self.is_frame_due)

    def tap(self, key, state=0):
        widget = self.root.focus_get() or self.window.canvas
        widget.focus_force()
        widget.event_generate("<KeyPress>", keysym=key, state=state)
        widget.event_generate("<KeyRelease>", keysym=key, state=state)

    def press(self, *keys, state=0):
        for key in keys:
            self.tap(key, state)
            self.settle()

    def walk(self, moves):
        for move in moves:
            self.tap(KEYS[move])
        self.settle()

    def mouse(self, event, x, y):
        self.window.canvas.event_generate(event, x=round(x), y=round(y))

    def click(self, name):
        self.navigator.draw_if_due()
        (box,) = (target.box for target in self.navigator.targets if target.name == name)
        for event in ("<ButtonPress-1>", "<ButtonRelease-1>"):
            self.mouse(event, *map(self.window.painter.pixels, box.centre))
        self.settle()

    def pixel(self, spot):
        board, scale = self.window.board, self.window.painter.scale
        corner, onward = board.spot_at(0, 0), board.spot_at(1, 1)
        y, x = (scale * (at - a) / (b - a) for at, a, b in zip(spot, corner, onward, strict=True))
        return x, y

    def drag(self, first, *others, button=1):
        self.mouse(f"<ButtonPress-{button}>", *self.pixel(first))
        for spot in others:
            x, y = map(round, self.pixel(spot))
            self.window.canvas.event_generate("<Motion>", x=x, y=y, state=0x80 << button)
        self.mouse(f"<ButtonRelease-{button}>", *self.pixel((first, *others)[-1]))
        self.settle()

    def resize(self, width, height):
        self.root.geometry(f"{width}x{height}")
        self.root.update()
        self.take_input()
