"""What a win took: the hints, the steps undone, and whether it was flawless.

A flawless win is a level's first, with no hint, check or warning before it.
"""

from collections import Counter
from collections.abc import Collection, Iterable

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.storage.progress import Progress
from maze_game.storage.save_format import board_key


class Effort:
    """The counts of one attempt at a level. A reset keeps them."""

    def __init__(self, hints: Iterable[str] = (), undone: int = 0, is_helped: bool = False) -> None:
        self.hints = list(hints)  # the technique of each, or "" if it had none
        self.undone = undone  # steps
        self.is_helped = is_helped or bool(self.hints)  # by a hint, check or warning, even if free

    def add_hint(self, technique: str = "") -> None:
        self.hints.append(technique)
        self.is_helped = True

    def most_needed(self, among: Collection[str]) -> str | None:
        """Which of these techniques the most hints showed; of equals, the one needed first."""
        counts = Counter(technique for technique in self.hints if technique in among)
        return counts.most_common(1)[0][0] if counts else None

    def summary(self) -> Message:
        hints = Message("effort.hints", n=len(self.hints))
        return Message("effort.summary", hints=hints, steps=Message("effort.undone", n=self.undone))


def settle_flawless(progress: Progress, level: Level, effort: Effort, is_won: bool) -> None:
    """Save whether a level is flawless, at its first help or its first win, whichever is earlier.

    The answer is saved for the level, so opening it afresh gives no second chance.
    """
    key = board_key(level)
    is_settled = key in progress.entries("flawless") or progress.stars(level)
    if (is_won or effort.is_helped) and not is_settled:
        progress.put("flawless", key, not effort.is_helped)


def is_flawless(progress: Progress, level: Level) -> bool:
    """Whether the level has earned the mark."""
    return bool(progress.entries("flawless").get(board_key(level)))


def is_flawless_win(progress: Progress, level: Level, effort: Effort) -> bool:
    """Whether a win shows the mark. A later win with help does not, though the level keeps it."""
    return is_flawless(progress, level) and not effort.is_helped
