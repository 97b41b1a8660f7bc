"""The one `root.after` loop. Each tick takes input, thinks, paints and saves, then sleeps."""

import time
import tkinter as tk
from math import ceil

from maze_game.play.session import Session
from maze_game.storage.crash_log import log_error
from maze_game.storage.progress import Progress
from maze_game.ui import desktop
from maze_game.ui.geometry import Pointer
from maze_game.ui.input.events import Inputs
from maze_game.ui.input.keys import DEFAULT_BINDINGS, Press
from maze_game.ui.navigator import Navigator
from maze_game.ui.window import Window

FRAME_SECONDS = 0.016
THINKING_SECONDS = 0.008  # of each frame
SAVE_AFTER_SECONDS = 0.3
RETRY_SAVE_SECONDS = 10


class App:
    def __init__(self, root: tk.Tk, progress: Progress) -> None:
        self.root = root
        self.progress = progress
        self.session = Session(progress)
        self.window = Window(root, progress.settings, self.redraw)
        self.inputs = Inputs(self.window.painter, self.wake)
        self.stage = Navigator(self)
        self.now = time.perf_counter()
        self._is_stale = True
        self._timer: str | None = None
        self._is_in_tick = self._just_failed = False
        self.is_busy = self.has_quit = False
        self._save_due: float | None = None
        self._known_size = self.window.size
        root.report_callback_exception = lambda _kind, error, _trace: self.report(error)
        root.protocol("WM_DELETE_WINDOW", self.quit)
        self._apply_settings()

    def start(self) -> None:
        """Paint the first frame before anything that can wait."""
        self._tick()
        self.root.update()
        if not self.has_quit:
            self.window.canvas.focus_force()
            desktop.set_icon(self.root)

    def quit(self) -> None:
        if not self.has_quit:
            self.has_quit = True
            self._cancel_timer()
            try:
                self.save()
            finally:
                self.root.destroy()

    def change_setting(self, name: str, value: object) -> None:
        self.progress.change_setting(name, value)
        self._apply_settings()

    def redraw(self) -> None:
        self._is_stale = True
        self.wake()

    def wake(self) -> None:
        if not self._is_in_tick:
            self.is_busy = True
            self._sleep(0)

    def save(self) -> None:
        self.session.record()
        has_failed = self.progress.has_unsaved and not self.progress.flush()
        self._save_due = self.now + RETRY_SAVE_SECONDS if has_failed else None

    def report(self, error: BaseException) -> None:
        """Save the game, log the error, tell the player, and go on."""
        try:
            self.save()
        finally:
            self.stage.notify(log_error(self.progress.folder, error))
            self.redraw()

    def _tick(self) -> None:
        self._cancel_timer()
        self._is_in_tick, self.now = True, time.perf_counter()
        try:
            is_busy = self._run_frame()
        except Exception as error:
            if self.has_quit:
                raise
            self.report(error)
            if self._just_failed:  # this screen will only fail again
                self.stage.show_menu()
            is_busy, self._just_failed = not self._just_failed, True
        else:
            self._just_failed = False
        finally:
            self._is_in_tick = False
        if self.has_quit:
            return
        alarms = [self.inputs.keyboard.next_repeat, self._save_due, self.stage.notice_ends]
        self.is_busy = is_busy or self._is_stale or bool(self.inputs.queue)
        if self.is_busy:
            alarms.append(self.now + FRAME_SECONDS)
        if any(alarms):
            self._sleep(max(0.001, min(filter(None, alarms)) - time.perf_counter()))

    def _run_frame(self) -> bool:
        deadline = self.now + THINKING_SECONDS
        if repeat := self.inputs.keyboard.repeat(self.now):
            self.inputs.queue.append(repeat)
        while self.inputs.queue and self.stage.takes_input(deadline):
            self._take(self.inputs.queue.popleft())
            if self.has_quit:
                return False
        is_busy = self.stage.advance(deadline)
        if self.stage.has_changed() or self._is_stale:
            self._is_stale = False
            self.stage.draw()
            self.root.update_idletasks()
        self._keep_saving()
        while self.session.is_making and time.perf_counter() < deadline:
            self.session.make()
        return is_busy or self.session.is_making or self.stage.has_changed()

    def _take(self, event: Press | Pointer) -> None:
        if isinstance(event, Pointer):
            self._is_stale |= self.stage.point(event)
            return
        self._is_stale = True
        if event.action == "full_screen":
            self.change_setting("full_screen", not self.progress.settings.full_screen)
        else:
            self.stage.press(event)

    def _keep_saving(self) -> None:
        if self.window.size != self._known_size:
            self._known_size = self.window.size
            if not self.progress.settings.full_screen:
                self.progress.change_setting("window", "{}x{}".format(*self.window.size))
        if self._save_due is None:
            if self.session.has_unrecorded or self.progress.has_unsaved:
                self._save_due = self.now + SAVE_AFTER_SECONDS
        elif self.now >= self._save_due:
            self.save()

    def _apply_settings(self) -> None:
        settings = self.progress.settings
        self.window.apply(settings)
        self.inputs.keyboard.bindings = {**DEFAULT_BINDINGS, **settings.keys}
        self.inputs.keyboard.repeat_delay = settings.repeat_delay / 1000
        self._is_stale = True

    def _sleep(self, seconds: float) -> None:
        self._cancel_timer()
        if not self.has_quit:
            self._timer = self.root.after(ceil(seconds * 1000), self._tick)

    def _cancel_timer(self) -> None:
        if self._timer:
            self.root.after_cancel(self._timer)
            self._timer = None
