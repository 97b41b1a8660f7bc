"""Judges positions, reusing what is known of their neighbours before it searches."""

from typing import Any

from maze_game.core.search import Search
from maze_game.modes.rules import Rules, Verdict
from maze_game.play.history import Position


class Verdicts:
    def __init__(self, rules: Rules[Any], root: Position) -> None:
        self._rules = rules
        self._root = root
        self.saw_a_loss = False

    @property
    def par(self) -> int | None:
        outlook = self._root.outlook
        return outlook.cost if outlook and not outlook.lost else None

    def makes_par(self, outlook: Verdict) -> bool:
        return not outlook.lost and outlook.cost == self.par

    def inherit(self, position: Position) -> None:
        """A move along the known best line needs no search."""
        before = position.parent.outlook if position.parent else None
        if position.outlook or not before or before.lost or not before.moves:
            return
        if before.moves[0] == position.move:
            position.outlook = before._replace(moves=before.moves[1:])

    def nearest_judged(self, position: Position) -> tuple[Any, Verdict] | None:
        earlier = position.parent
        while earlier and not earlier.outlook:
            earlier = earlier.parent
        return (earlier.state, earlier.outlook) if earlier and earlier.outlook else None

    def judge(self, position: Position) -> Search[Verdict]:
        if position is not self._root and not self._root.outlook:
            yield from self.judge(self._root)
        self.inherit(position)
        if position.outlook is None:
            outlook = yield from self._rules.outlook(position.state, self.nearest_judged(position))
            position.outlook = outlook
            self.saw_a_loss |= outlook.lost is not None
            self._pass_up(position, outlook)
        return position.outlook

    def last_good(self, position: Position) -> Search[Position]:
        """The last position on the way here that could still make par, or else the start.

        Good positions all come before bad ones, so bisection finds it even if none were judged.
        """
        line = position.line()
        good, bad = 0, len(line)
        for depth, earlier in enumerate(line):
            if earlier.outlook and self.makes_par(earlier.outlook):
                good, bad = depth, len(line)
            elif earlier.outlook and depth:
                bad = min(bad, depth)
        while bad - good > 1:
            middle = (good + bad) // 2
            if self.makes_par((yield from self.judge(line[middle]))):
                good = middle
            else:
                bad = middle
        return line[good]

    def _pass_up(self, position: Position, outlook: Verdict) -> None:
        """Where par is only the best found, the player may find better."""
        if not self._rules.wants_high or outlook.lost:
            return
        while parent := position.parent:
            outlook = Verdict((position.move, *outlook.moves), outlook.cost, proved=False)
            if parent.outlook and parent.outlook.cost < outlook.cost:
                parent.outlook = outlook
            position = parent
