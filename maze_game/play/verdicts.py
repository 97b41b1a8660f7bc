"""Judges positions, reusing what is known of their neighbours before it searches."""

from collections import deque
from collections.abc import Callable
from typing import Any

from maze_game.core.search import Search
from maze_game.modes.rules import Rules, Verdict
from maze_game.play.history import Position

# A verdict holds every move still to come, so of the long ones only the latest are kept.
LONG_VERDICT, LONG_VERDICTS_KEPT = 250, 32


class Verdicts:
    def __init__(self, rules: Rules[Any], root: Position) -> None:
        self._rules = rules
        self._root = root
        self._long: deque[Position] = deque()

    @property
    def par(self) -> int | None:
        verdict = self._root.verdict
        return verdict.cost if verdict and not verdict.lost else None

    def makes_par(self, verdict: Verdict) -> bool:
        return not verdict.lost and verdict.cost == self.par

    def inherit(self, position: Position) -> None:
        """Moves along the known best line need no search."""
        if position.verdict or not (known := self.nearest_judged(position)):
            return
        made, here = [], position
        while here.parent and not here.verdict:
            made.append(here.move)
            here = here.parent
        verdict = known[1]
        if not verdict.lost and made[::-1] == list(verdict.moves[: len(made)]):
            self._keep(position, verdict._replace(moves=verdict.moves[len(made) :]))

    def nearest_judged(self, position: Position) -> tuple[Any, Verdict] | None:
        earlier = position.parent
        while earlier and not earlier.verdict:
            earlier = earlier.parent
        return (earlier.state, earlier.verdict) if earlier and earlier.verdict else None

    def judge(self, position: Position) -> Search[Verdict]:
        if position is not self._root and not self._root.verdict:
            yield from self.judge(self._root)
        self.inherit(position)
        if position.verdict:
            return position.verdict
        verdict = yield from self._rules.verdict(position.state, self.nearest_judged(position))
        self._keep(position, verdict)
        self._improve_earlier(position, verdict)
        return verdict

    def first_bad(self, position: Position, is_bad: Callable[[Position], bool]) -> Search[Position]:
        """Where the line to this bad position turned bad. `is_bad` is asked of judged ones only.

        Good positions come before bad ones, so bisection finds the place.
        """
        line = position.line()
        good, bad = 0, len(line) - 1
        while bad - good > 1:
            middle = (good + bad) // 2
            yield from self.judge(line[middle])
            good, bad = (good, middle) if is_bad(line[middle]) else (middle, bad)
        return line[bad]

    def _keep(self, position: Position, verdict: Verdict) -> None:
        position.verdict = verdict
        if len(verdict.moves) > LONG_VERDICT and position is not self._root:
            self._long.append(position)
            if len(self._long) > LONG_VERDICTS_KEPT:
                self._long.popleft().verdict = None

    def _improve_earlier(self, position: Position, verdict: Verdict) -> None:
        """Where par is only the best found, the player may find better."""
        if not self._rules.wants_high or verdict.lost:
            return
        while parent := position.parent:
            verdict = Verdict((position.move, *verdict.moves), verdict.cost, proved=False)
            if parent.verdict and parent.verdict.cost < verdict.cost:
                parent.verdict = verdict
            position = parent
