"""Scrolling, as pages: one for a notch of a wheel, and one for a whole swipe on a trackpad."""

from math import inf

NOTCH = 120  # Tk's delta for one notch of a wheel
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
        """As `roll`, for a smooth movement: it turns one page, however far it goes."""
        if now - self._moved_at >= SWIPE_ENDS_SECONDS:
            self._has_turned = False
        self._moved_at = now
        if self._has_turned:
            return 0
        self._notches += notches
        if abs(self._notches) < 1:
            return 0
        turn = -1 if self._notches > 0 else 1
        self._notches, self._has_turned = 0, True
        return turn
