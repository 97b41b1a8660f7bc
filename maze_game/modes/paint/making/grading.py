"""A Paint level's grade, computed from the techniques it needs and how often."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.search import Search
from maze_game.solver.deduction.deduce import deduce
from maze_game.solver.deduction.techniques import TECHNIQUES, TechniqueName
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import has_rival

ROOM_TECHNIQUES: tuple[TechniqueName, ...] = ("bottleneck", "colours", "leave_room")
EFFORT = {"order": 1, "early_loop": 1, **dict.fromkeys(ROOM_TECHNIQUES, 4), "what_if": 10}
GRADE_TECHNIQUES: dict[int, tuple[TechniqueName, ...]] = {
    1: ("order",),
    2: ("order", "early_loop"),
    3: ("order", "early_loop", *ROOM_TECHNIQUES),
    4: ("order", "early_loop", *ROOM_TECHNIQUES),
    5: tuple(TECHNIQUES),
}
ROOM_STEPS_FOR_GRADE_4 = 2
QUICK_GRADE = 2  # above it, deduction is slow to give up
RIVAL_STEPS = 100  # how long the exact solver may look for a second solution


class Assessment(NamedTuple):
    """How often deduction used each technique to solve a level."""

    uses: Counter[TechniqueName]

    @property
    def grade(self) -> int:
        if self.uses["what_if"]:
            return 5
        if room_steps := sum(self.uses[technique] for technique in ROOM_TECHNIQUES):
            return 4 if room_steps >= ROOM_STEPS_FOR_GRADE_4 else 3
        return 2 if self.uses["early_loop"] else 1

    @property
    def effort(self) -> int:
        """A finer measure of difficulty, which orders the levels within a grade."""
        return sum(EFFORT[technique] * times for technique, times in self.uses.items())


def assess(
    level: Level, allowed: Collection[TechniqueName] = tuple(TECHNIQUES)
) -> Search[Assessment | None]:
    """None unless these techniques solve the board, which also proves its solution unique."""
    deduction = yield from deduce(Board(level), allowed)
    if deduction is None or deduction.undecided:
        return None
    return Assessment(deduction.uses)


def grade_of(level: Level, stroke: Sequence[Cell], most: int) -> Search[int | None]:
    """The grade of a level that `stroke` wins. None if it is above `most`, or has none."""
    yield
    if most > QUICK_GRADE and (yield from _has_obvious_rival(level, stroke)):
        return None
    found = yield from assess(level, GRADE_TECHNIQUES[most])
    return found.grade if found and found.grade <= most else None


def _has_obvious_rival(level: Level, stroke: Sequence[Cell]) -> Search[bool]:
    """Whether a short search finds a second solution, which is quicker than failing to deduce."""
    search = has_rival(level, stroke)
    try:
        for _ in range(RIVAL_STEPS):
            yield next(search)
    except StopIteration as stop:
        return bool(stop.value)
    return False
