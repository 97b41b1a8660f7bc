"""The sound device. It has a thread of its own, so that the window never waits for it."""

import os
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from maze_game.sound.samples import RATE, mix, samples
from maze_game.sound.tunes import Note, tune

BUFFER_MS = 20
REST_AFTER_SECONDS = 3.0  # longer than any tune; a running device costs processor time
CLOSING_SECONDS = 2


class Speaker:
    """Silent outside a `with` block, and wherever there is no device."""

    def __init__(self) -> None:
        self.volume = 1.0
        self.device: Any = None
        self._events: dict[str, float] = {}
        self._notes: SimpleQueue[list[Note] | None] = SimpleQueue()  # None ends the thread
        self._thread = Thread(target=self._run, daemon=True)

    def __enter__(self) -> None:
        self._thread.start()

    def __exit__(self, *_: object) -> None:
        self._notes.put(None)
        self._thread.join(CLOSING_SECONDS)

    def add(self, event: str, done: float = 0) -> None:
        """Of several events with one name before a `play`, only the last is heard."""
        self._events[event] = done

    def play(self) -> None:
        events, self._events = self._events, {}
        if events and self.volume and self._thread.is_alive():
            self._notes.put([note for event in events.items() for note in tune(*event)])

    def _run(self) -> None:
        import miniaudio  # takes longer than a frame

        backends = [miniaudio.Backend.NULL] if os.environ.get("MAZE_GAME_SILENT") else None
        with suppress(miniaudio.MiniaudioError):
            with _without_stderr():
                self.device = miniaudio.PlaybackDevice(
                    miniaudio.SampleFormat.FLOAT32,
                    nchannels=1,
                    sample_rate=RATE,
                    buffersize_msec=BUFFER_MS,
                    backends=backends,
                    app_name="Maze Game",
                )
            with self.device:  # one that is left open hangs the process at exit
                self._serve()

    def _serve(self) -> None:
        arrivals: deque[Sequence[float]] = deque()
        while True:
            try:
                notes = self._notes.get(timeout=REST_AFTER_SECONDS if self.device.running else None)
            except Empty:
                self.device.stop()
                continue
            if notes is None:
                return
            arrivals += [samples(note, self.volume) for note in notes]
            if not self.device.running:
                stream = mix(arrivals)
                next(stream)
                self.device.start(stream)


@contextmanager
def _without_stderr() -> Iterator[None]:
    """Linux's sound libraries print a complaint about each device that they try in vain."""
    if sys.platform != "linux" or not sys.__stderr__:
        yield
        return
    with open(os.dup(2), "wb") as kept, open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), 2)
