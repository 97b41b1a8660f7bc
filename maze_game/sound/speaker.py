"""The sound device. It has a thread of its own, so that the window never waits for it."""

import os
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from maze_game.core.event import Event
from maze_game.sound.samples import RATE, mix, samples
from maze_game.sound.tunes import Beep, tune

BUFFER_MS = 20
REST_AFTER_SECONDS = 3.0  # longer than any tune; an open device costs processor time
STALLED_SECONDS = 0.5  # a device that takes no notes for this long has stopped working
CLOSING_SECONDS = 2


class Speaker:
    """Silent outside a `with` block, and with no device. Nothing is loaded until sound is on."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._is_open = False
        self._events: dict[Event, float] = {}
        self._notes: SimpleQueue[list[Beep]] = SimpleQueue()
        self._thread = Thread(target=self._run, daemon=True)

    def __enter__(self) -> None:
        self._is_open = True

    def __exit__(self, *_: object) -> None:
        self._is_open = False
        if self._thread.is_alive():
            self._notes.put([])  # wakes the thread
            self._thread.join(CLOSING_SECONDS)

    def add(self, event: Event, done: float = 0) -> None:
        """Beep an event for the next `play`. Of several with one name, only the last is heard."""
        self._events[event] = done

    def play(self) -> None:
        events, self._events = self._events, {}
        if self._is_open and self.volume and self._thread.ident is None:
            self._thread.start()
        if events and self.volume and self._thread.is_alive():
            self._notes.put([note for event in events.items() for note in tune(*event)])

    def _run(self) -> None:
        """Open a new device for each spell of sound.

        One that is kept at rest goes dead when the system suspends its output, and a new one also
        finds a restarted sound server, or headphones that were plugged in meanwhile.
        """
        import miniaudio  # takes longer than a frame

        backends = [miniaudio.Backend.NULL] if os.environ.get("MAZE_GAME_SILENT") else None
        unplayed: list[Beep] = []
        while self._is_open and (notes := unplayed or self._notes.get()):
            unplayed = []
            with suppress(miniaudio.MiniaudioError):
                with _without_stderr():
                    device = miniaudio.PlaybackDevice(
                        miniaudio.SampleFormat.FLOAT32,
                        nchannels=1,
                        sample_rate=RATE,
                        buffersize_msec=BUFFER_MS,
                        backends=backends,
                        app_name="Maze Game",
                    )
                with device:  # one that is left open hangs the process at exit
                    unplayed = self._play_until_rest(device, notes)

    def _play_until_rest(self, device: Any, notes: list[Beep]) -> list[Beep]:
        """Play these notes and those that follow. If the device stalls, return the latest."""
        arrivals = deque(samples(note, self.volume) for note in notes)
        stream = mix(arrivals)
        next(stream)
        device.start(stream)
        waiting_since = time.monotonic()  # of the oldest note that the device has not taken
        with suppress(Empty):
            while notes := self._notes.get(timeout=REST_AFTER_SECONDS):
                if not arrivals:
                    waiting_since = time.monotonic()
                if not device.running or time.monotonic() - waiting_since > STALLED_SECONDS:
                    return notes
                arrivals += [samples(note, self.volume) for note in notes]
        return []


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
