"""The part of a mode that sets exercises in the techniques that its hints teach."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core.grid import Pair
from maze_game.core.level import Level
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.rules import PencilMarks, PencilStyle, Step


class Exercise(NamedTuple):
    """A level before its first move, some pencil marks, and the easiest step from them."""

    level: Level
    marks: PencilMarks
    step: Step


class Practice(ABC):
    """A mode that has it must have `Rules.sketching` too."""

    techniques: Sequence[str]  # as in `Step.technique`, the easiest first

    @abstractmethod
    def exercise(self, technique: str, rng: SeededRandom) -> Search[Exercise]:
        """A new exercise whose easiest step is of this technique."""

    @abstractmethod
    def is_new(self, exercise: Exercise, pair: Pair, style: PencilStyle) -> bool:
        """Whether this mark says anything that the exercise does not show already."""

    @abstractmethod
    def objection(self, exercise: Exercise, pair: Pair, style: PencilStyle) -> Search[Note | None]:
        """Why a new mark does not follow. None if it holds in every solution."""
