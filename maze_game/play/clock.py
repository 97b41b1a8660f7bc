"""The time that a game has taken."""

from maze_game.core.message import Message

LONGEST_THOUGHT = 300  # seconds without input, after which the clock stands


class Clock:
    def __init__(self, seconds: float = 0) -> None:
        self.seconds = seconds
        self._thought = 0.0  # seconds since the last input

    @property
    def is_abandoned(self) -> bool:
        return self._thought >= LONGEST_THOUGHT

    def add(self, seconds: float) -> None:
        self.seconds += max(0, min(seconds, LONGEST_THOUGHT - self._thought))
        self._thought += seconds

    def note_input(self) -> None:
        self._thought = 0


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(int(round(seconds, 1)), 60)  # as it will read from a save, in tenths
    return f"{minutes}:{rest:02}"


def compare_to_best(seconds: float, best: float | None) -> Message:
    """A win's time, beside the best of the wins before it."""
    taken = clock_time(seconds)
    if best is None or clock_time(best) == taken:
        return Message("time.taken", time=taken)
    key = "time.new_best" if seconds < best else "play.time"
    return Message(key, time=taken, best=clock_time(best))
