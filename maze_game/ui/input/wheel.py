"""Scrolling, as pages: one for a notch of a wheel, and one for a whole swipe on a trackpad."""

from math import inf

NOTCH = 120  # Tk's delta for one
SWIPE_ENDS_SECONDS = 0.25


class Wheel:
    def __init__(self) -> None:
        self._notches = 0.0
        self._has_turned = False  # in this swipe
        self._moved_at = -inf

    def roll(self, delta: int, now: float) -> int:
        """1 for the next page, -1 for the one before, or 0. Windows sends parts of notches too."""
        if delta and delta % NOTCH == 0:
            return -1 if delta > 0 else 1
        return self.swipe(delta / NOTCH, now)

    def swipe(self, notches: float, now: float) -> int:
        self._has_turned &= now - self._moved_at < SWIPE_ENDS_SECONDS
        self._moved_at = now
        self._notches = 0 if self._has_turned else self._notches + notches
        if abs(self._notches) < 1:
            return 0
        turn, self._notches, self._has_turned = -1 if self._notches > 0 else 1, 0, True
        return turn
