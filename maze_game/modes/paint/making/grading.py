"""A Paint level's grade, computed from the techniques it needs and how often."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from maze_game.core.level import Level
from maze_game.core.search import Search
from maze_game.solver.deduction.deduce import deduce
from maze_game.solver.deduction.techniques import TECHNIQUES
from maze_game.solver.paint.board import Board

ROOM_TECHNIQUES = ("bottleneck", "colours", "leave_room")
EFFORT = {"order": 1, "early_loop": 1, **dict.fromkeys(ROOM_TECHNIQUES, 4), "what_if": 10}
GRADE_TECHNIQUES: dict[int, tuple[str, ...]] = {
    1: ("order",),
    2: ("order", "early_loop"),
    3: ("order", "early_loop", *ROOM_TECHNIQUES),
    4: ("order", "early_loop", *ROOM_TECHNIQUES),
    5: tuple(TECHNIQUES),
}
ROOM_STEPS_FOR_GRADE_4 = 2


class Assessment(NamedTuple):
    uses: Counter[str]

    @property
    def grade(self) -> int:
        if self.uses["what_if"]:
            return 5
        if room_steps := sum(self.uses[technique] for technique in ROOM_TECHNIQUES):
            return 4 if room_steps >= ROOM_STEPS_FOR_GRADE_4 else 3
        return 2 if self.uses["early_loop"] else 1

    @property
    def effort(self) -> int:
        """Orders the levels within a grade."""
        return sum(EFFORT[technique] * times for technique, times in self.uses.items())


def assess(level: Level, allowed: Collection[str] = tuple(TECHNIQUES)) -> Search[Assessment | None]:
    """None unless these techniques solve the board, which also proves its solution unique."""
    deduction = yield from deduce(Board(level), allowed)
    if deduction is None or deduction.undecided:
        return None
    return Assessment(deduction.uses)
