"""What the pencil's lines and crosses mean in Paint."""

from typing import Any

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import WALL
from maze_game.modes.rules import PencilMarks, Sketching
from maze_game.modes.walking import Located, Walking


class PaintSketching(Sketching):
    def __init__(self, rules: Walking[Any]) -> None:
        self._rules = rules
        self._fences = set(rules.level.fences)

    def can_mark(self, one: Cell, other: Cell) -> bool:
        level = self._rules.level
        return (
            grid.direction_between(one, other) is not None
            and WALL not in (level.tile(one), level.tile(other))
            and grid.pair(one, other) not in self._fences
        )

    def taken_up(self, state: Located, marks: PencilMarks) -> list[str]:
        def sketched(state: Located) -> list[str]:
            ways = self._rules.moves(state)
            pairs = {way: grid.pair(state.at, grid.step(state.at, way)) for way in ways}
            return [way for way in ways if marks.get(pairs[way]) == "joined"]

        return self._rules.follow(state, sketched) if marks else []
