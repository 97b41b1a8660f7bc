"""The time that a game has taken."""

LONGEST_THOUGHT = 300  # seconds between two inputs; a longer pause is not all counted


class Clock:
    def __init__(self, seconds: float = 0) -> None:
        self.seconds = seconds
        self._counted_to: float | None = None

    def start(self, now: float) -> None:
        """Count from now, whatever went before."""
        self._counted_to = now

    def count(self, now: float) -> None:
        """Add the time since the last call."""
        if self._counted_to is not None:
            self.seconds += min(now - self._counted_to, LONGEST_THOUGHT)
        self._counted_to = now


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(int(round(seconds, 1)), 60)  # a save keeps tenths
    return f"{minutes}:{rest:02}"
