"""A linear program that takes its constraints one by one, solved by the dual simplex method."""

from collections.abc import Mapping, Sequence
from copy import copy
from math import inf

TINY = 1e-7  # anything smaller is rounding error

Terms = dict[int, float]  # a factor for each variable that has one


class Program:
    """The least total cost of variables that are never negative.

    Each constraint adds a variable, its slack. Some variables are *free*, and stand at 0. Each of
    the others is its entry in `values` plus its row, a sum over the free ones. Raising a free
    variable never lowers the cost, so `cost` is always a lower bound.
    """

    def __init__(self, costs: Sequence[float]) -> None:
        self.cost = 0.0
        self.values: Terms = {}
        self._rows: dict[int, Terms] = {}
        self._prices = list(costs)  # what raising each free variable adds to the cost

    def copy(self) -> "Program":
        twin = copy(self)
        twin.values, twin._prices = self.values.copy(), self._prices.copy()
        twin._rows = {variable: row.copy() for variable, row in self._rows.items()}
        return twin

    def require(self, terms: Mapping[int, float], least: float) -> None:
        """Add the constraint that these terms sum to `least` or more."""
        row = {free: factor for free, factor in terms.items() if free not in self._rows}
        value = -least
        for variable in terms.keys() & self._rows.keys():
            value += terms[variable] * self.values[variable]
            _add(row, self._rows[variable], terms[variable])
        slack = len(self._prices)
        self._rows[slack], self.values[slack] = row, value
        self._prices.append(0)

    def improve(self) -> int:
        """Mend the constraint that is broken worst. Returns the work done, which is 0 if none is.

        If the constraints cannot all hold, the cost becomes infinite.
        """
        values, prices = self.values, self._prices
        rows = self._rows
        broken = [(x * x / (len(rows[v]) + 1), v) for v, x in values.items() if x < -TINY]
        if not broken:
            return 0
        _, leaving = max(broken)  # a short row counts for more, since it keeps the others short
        row = self._rows.pop(leaving)
        ratios = [(prices[free] / factor, free) for free, factor in row.items() if factor > 0]
        if not ratios:
            self.cost = inf
            return 1
        price, entering = min(ratios)
        for free, factor in row.items():
            prices[free] -= price * factor
        prices[leaving] = price
        self.cost -= price * values[leaving]
        return self._exchange(leaving, row, entering)

    def _exchange(self, leaving: int, row: Terms, entering: int) -> int:
        """Solve the row of `leaving` for `entering`, and put that into all the other rows."""
        values, pivot = self.values, row.pop(entering)
        solved = {free: -factor / pivot for free, factor in row.items()}
        solved[leaving] = 1 / pivot
        value = -values.pop(leaving) / pivot
        changed = [variable for variable, other in self._rows.items() if entering in other]
        for variable in changed:
            other = self._rows[variable]
            factor = other.pop(entering)
            values[variable] += factor * value
            _add(other, solved, factor)
        self._rows[entering], values[entering] = solved, value
        return len(values) + len(changed) * len(solved)


def _add(row: Terms, other: Terms, times: float) -> None:
    for free, factor in other.items():
        if free not in row:
            row[free] = times * factor
        elif -TINY < (total := row[free] + times * factor) < TINY:
            del row[free]
        else:
            row[free] = total
