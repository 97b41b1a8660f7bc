"""Judges positions, reusing what is known of their neighbours before it searches."""

from collections import deque
from collections.abc import Callable
from typing import Any

from maze_game.core.search import Search
from maze_game.modes.rules import Rules, Verdict
from maze_game.play.history import Position

# A verdict holds every move still to come, so of the long ones only the latest are kept.
LONG_VERDICT, LONG_VERDICTS_KEPT = 250, 32
SEARCHES_KEPT = 8  # unfinished ones, the start's among them


class Verdicts:
    def __init__(self, rules: Rules[Any], root: Position) -> None:
        self._rules = rules
        self._root = root
        self._long: deque[Position] = deque()
        self._searches: dict[Position, Search[Verdict]] = {}  # begun, the oldest first

    @property
    def par(self) -> int | None:
        verdict = self._root.verdict
        return verdict.cost if verdict and not verdict.lost else None

    @property
    def lacks_par(self) -> bool:
        """Whether the level has a par that is still being looked for."""
        return self._rules.has_par and not self._root.verdict

    def meets_par(self, cost: int) -> bool:
        """Whether a cost is as good as par. False while par is not known."""
        if not self._rules.has_par:
            return True
        return self.par is not None and not self._is_better(self.par, cost)

    def is_on_track(self, verdict: Verdict) -> bool:
        return not verdict.lost and self.meets_par(verdict.cost)

    def inherit(self, position: Position) -> None:
        """Moves along the known best line need no search."""
        if position.verdict or not (known := self._nearest_judged(position)):
            return
        made, here = [], position
        while here.parent and not here.verdict:
            made.append(here.move)
            here = here.parent
        verdict = known[1]
        if not verdict.lost and made[::-1] == list(verdict.moves[: len(made)]):
            self._keep(position, verdict._replace(moves=verdict.moves[len(made) :]))

    def judge(self, position: Position) -> Search[Verdict]:
        """The verdict on a position. If this is dropped, the next call takes up its searches."""
        if self.lacks_par and position is not self._root:
            yield from self.judge(self._root)
        self.inherit(position)
        if not position.verdict and self._rules.is_won(position.state):
            self._conclude(position, Verdict((), self._rules.cost(position.state)))
        # A search of an earlier position may settle this one too, so the two take turns.
        earlier = self._earliest_searched(position)
        while not position.verdict:
            yield
            if earlier and (verdict := self._advance(earlier)):
                earlier = None
                self.inherit(position)
                if verdict.lost:  # then so is this one, which only needs its reason
                    self._searches.pop(position, None)
            else:
                self._advance(position)
        return position.verdict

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

    def _nearest_judged(self, position: Position) -> tuple[Any, Verdict] | None:
        earlier = position.parent
        while earlier and not earlier.verdict:
            earlier = earlier.parent
        return (earlier.state, earlier.verdict) if earlier and earlier.verdict else None

    def _earliest_searched(self, position: Position) -> Position | None:
        """The first position since the last verdict on the way here whose search has begun."""
        earliest, earlier = None, position.parent
        while earlier and not earlier.verdict:
            earliest = earlier if earlier in self._searches else earliest
            earlier = earlier.parent
        return earliest

    def _advance(self, position: Position) -> Verdict | None:
        """Take one step of this position's search. Returns its verdict, if that was the last."""
        if position not in self._searches:
            if len(self._searches) == SEARCHES_KEPT:  # the oldest has had the most work
                del self._searches[list(self._searches)[1]]
            known = self._nearest_judged(position)
            self._searches[position] = self._rules.verdict(position.state, known)
        try:
            next(self._searches[position])
        except StopIteration as stop:
            self._conclude(position, stop.value)
        except Exception:
            del self._searches[position]
            raise
        return position.verdict

    def _conclude(self, position: Position, verdict: Verdict) -> None:
        self._keep(position, verdict)
        if verdict.lost:
            return
        if not self._root.verdict:  # it has no par, so any win will do for its verdict
            self._keep(self._root, Verdict((*position.moves(), *verdict.moves), verdict.cost))
        self._improve_earlier(position, verdict)

    def _keep(self, position: Position, verdict: Verdict) -> None:
        position.verdict = verdict
        self._searches.pop(position, None)
        if len(verdict.moves) > LONG_VERDICT and position is not self._root:
            self._long.append(position)
            if len(self._long) > LONG_VERDICTS_KEPT:
                self._long.popleft().verdict = None

    def _improve_earlier(self, position: Position, verdict: Verdict) -> None:
        """Where a verdict is only the best found, the player may find better."""
        moves_back = []
        while parent := position.parent:
            moves_back.append(position.move)
            old = parent.verdict
            if old and not old.proved and self._is_better(verdict.cost, old.cost):
                moves = (*reversed(moves_back), *verdict.moves)
                parent.verdict = Verdict(moves, verdict.cost, proved=False)
            position = parent

    def _is_better(self, cost: int, other: int) -> bool:
        return cost > other if self._rules.wants_high else cost < other
