"""The one `root.after` loop. Each tick takes input, thinks, paints and saves, then sleeps."""

import time
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from math import ceil

from maze_game.core.job import Job
from maze_game.play.session import Session
from maze_game.storage import crash_log
from maze_game.storage.progress import Progress
from maze_game.ui import desktop
from maze_game.ui.geometry import Pointer
from maze_game.ui.navigator import Navigator
from maze_game.ui.window import Window

THINKING_SECONDS = 0.005  # of each tick, which leaves time to paint within a frame
SAVE_AFTER_SECONDS = 0.3
RETRY_SAVE_SECONDS = 10


class App:
    def __init__(self, root: tk.Tk, progress: Progress) -> None:
        self.root = root
        self.progress = progress
        self.session = Session(progress)
        self.due: float | None = None  # when the next tick should begin
        self.on_sleep: Callable[[], None] = lambda: None
        self._timer: str | None = None
        self._is_in_tick = self._just_failed = self.has_quit = False
        self._save_due: float | None = None
        self.window = Window(root, progress, self.wake)
        self._counted_to = self.window.now
        self.navigator = Navigator(self.window, self.session, self.quit)
        root.report_callback_exception = lambda _kind, error, _trace: self.report(error)
        desktop.take_requests(root, self.quit, self._open_file)

    @property
    def is_busy(self) -> bool:
        """Whether there is input to take, or work to do."""
        jobs = self.navigator.screen.job, self.session.job
        return bool(self.window.inputs.queue) or any(job and job.is_running for job in jobs)

    def start(self) -> None:
        """Paint the first frame before anything that can wait."""
        self._cancel_timer()
        self._is_in_tick = True  # or a tick would load the solver before the pixels are out
        self.navigator.draw_if_due()
        self.root.update()
        self._is_in_tick = False
        if not self.has_quit:
            self.wake()
            self.window.canvas.focus_force()
            desktop.set_icon(self.root)

    def quit(self) -> None:
        if not self.has_quit:
            self.has_quit = True
            self._cancel_timer()
            try:
                self._pass_time(time.perf_counter())
                self.session.game.settle()
            finally:
                self.save()
                self.root.destroy()

    def save(self, is_whole: bool = True) -> None:
        self._save_due = self.window.now + RETRY_SAVE_SECONDS  # however it fails
        self.session.record()
        if self.progress.save(is_whole):
            self._save_due = None

    def report(self, error: BaseException) -> None:
        """Save the game, log the error, tell the player, and go on."""
        self.navigator.notify(crash_log.log_error(self.progress.folder, error))
        with suppress(Exception):  # saving may be the very thing that failed
            self.save()

    def _open_file(self, path: str) -> None:
        self.window.now = time.perf_counter()
        self.navigator.open_file(path)

    def _tick(self) -> None:
        self._cancel_timer()
        window = self.window
        self._is_in_tick, window.now = True, time.perf_counter()
        try:
            self._pass_time(window.now)
            self._run_frame(window.now + THINKING_SECONDS)
            self._just_failed = False
        except Exception as error:
            if self.has_quit:  # as when the window is closed under a file dialog
                return
            self.report(error)
            if self._just_failed and not self.navigator.give_way():
                window.repaint_at = None
            self._just_failed = True
        finally:
            self._is_in_tick = False
        if self.has_quit:
            return
        alarms = [window.inputs.keyboard.next_repeat, self._save_due, window.repaint_at]
        if due := [alarm for alarm in (*alarms, self.is_busy and window.now) if alarm]:
            self._sleep(max(0.001, min(due) - time.perf_counter()))

    def _pass_time(self, now: float) -> None:
        seconds, self._counted_to = now - self._counted_to, now
        self.navigator.screen.pass_time(seconds)

    def _run_frame(self, deadline: float) -> None:
        window, navigator = self.window, self.navigator
        queue = window.inputs.queue
        if repeat := window.inputs.keyboard.repeat(window.now):
            queue.append(repeat)
        while queue:
            if navigator.screen.holds_input:
                self._run(navigator.screen.job, deadline)
                if navigator.screen.holds_input:
                    break
            event = queue.popleft()
            if isinstance(event, Pointer):
                navigator.point(event)
            else:
                navigator.press(event)
            if self.has_quit:
                return
            self._save_soon()
        self._run(navigator.screen.job, deadline)
        if has_drawn := navigator.draw_if_due():
            self.root.update_idletasks()
        window.speaker.play()  # only now, or its thread would hold up the frame
        # A save waits a little for a tick that has no frame.
        if self._save_due and window.now >= self._save_due + SAVE_AFTER_SECONDS * has_drawn:
            self.save(is_whole=False)
        if time.perf_counter() < deadline:
            self._run(self.session.job, deadline)
        if self.progress.has_unsaved:
            self._save_soon()
        if self.progress.notices:
            navigator.notify(*self.progress.notices)
            self.progress.notices.clear()

    def _run(self, job: Job[None] | None, deadline: float) -> None:
        if job and job.is_running:
            job.run(deadline)
            if not job.is_running:
                self.window.repaint()
                self._save_soon()

    def _save_soon(self) -> None:
        self._save_due = self._save_due or self.window.now + SAVE_AFTER_SECONDS

    def wake(self) -> None:
        if not self._is_in_tick:
            self._sleep(0)

    def _sleep(self, seconds: float) -> None:
        self._cancel_timer()
        if not self.has_quit:
            self._timer = self.root.after(ceil(seconds * 1000), self._tick)
            self.due = time.perf_counter() + seconds
            if seconds:
                self.on_sleep()

    def _cancel_timer(self) -> None:
        if self._timer:
            self.root.after_cancel(self._timer)
            self._timer = self.due = None
