"""What the pencil's lines and crosses mean in Paint, and the step that follows from them."""

from collections.abc import Callable
from typing import Any

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import WALL, Level
from maze_game.core.scene import Scene
from maze_game.core.search import Search
from maze_game.modes.paint import advice
from maze_game.modes.rules import PencilMarks, Sketching, Step, Verdict
from maze_game.modes.walking import Located, Walking

LOOKS = {"joined": "sketch", "apart": "cross"}


class PaintSketching(Sketching):
    def __init__(
        self,
        rules: Walking[Any],
        remaining: Callable[[Any], Level],
        is_unpainted: Callable[[Any, Cell], bool],
    ) -> None:
        """`remaining` gives a state as a fresh level. `is_unpainted` asks about one floor tile."""
        self._rules, self._remaining, self._is_unpainted = rules, remaining, is_unpainted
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

    def standing(self, state: Located, marks: PencilMarks) -> PencilMarks:
        return {
            pair: style
            for pair, style in marks.items()
            if all(cell == state.at or self._is_unpainted(state, cell) for cell in pair)
        }

    def draw(self, scene: Scene, state: Located, marks: PencilMarks) -> None:
        if not (marks := self.standing(state, marks)):
            return
        scene.link((*pair, LOOKS[style]) for pair, style in marks.items())
        if not self._rules.level.cells("goal"):
            scene.mark(dict.fromkeys(advice.sketched_finish(self._remaining(state), marks), "end"))

    def fitted(self, state: Located, verdict: Verdict, marks: PencilMarks) -> Search[Verdict]:
        moves = yield from advice.fitted_moves(*self._level_and_route(state, verdict), marks)
        return verdict._replace(moves=moves)

    def mistake(self, state: Located, verdict: Verdict, marks: PencilMarks) -> Search[Step | None]:
        return advice.mistake(*self._level_and_route(state, verdict), marks)

    def next_step(
        self, state: Located, verdict: Verdict, marks: PencilMarks
    ) -> Search[Step | None]:
        return advice.next_step(*self._level_and_route(state, verdict), marks)

    def _level_and_route(self, state: Located, verdict: Verdict) -> tuple[Level, list[Cell]]:
        return self._remaining(state), self._rules.walk(state.at, verdict.moves)
