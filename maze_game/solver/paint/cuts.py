"""What stray loops teach: the stroke has to get into that room, and out again.

A cut is a set of edges of which every winning stroke uses at least one. Cuts hold everywhere in
the search, and those that keep causing failures are tried first.
"""

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, Tiles
from maze_game.solver.paint.propagate import Knowledge, propagate

RECENCY = 1.1  # each failure counts this much more than the one before
RESCALE_AT = 1e100  # keeps the weights within a float


class Cuts:
    """The cuts found so far, each weighted by the failures that it caused."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._weights: dict[Edges, float] = {}
        self._blame = 1.0

    def settle(self, root: Knowledge) -> Search[Knowledge | None]:
        """The knowledge that a search begins with. None means lost."""
        yield from ()
        return root

    def draft(self, root: Knowledge, last: Edges, restarts: int) -> Search[Edges]:
        """The draft of a cover that a search begins or restarts with, given the `last` one."""
        yield from ()
        return last

    def learn(self, cover: Edges, strays: list[Tiles]) -> bool:
        """Remember the cuts that a cover misses. False if it is a win."""
        for loop in strays:
            # A loop has as many light tiles as dark, so its room needs a door on each colour.
            doors = self.board.leaving(loop)
            light_doors = doors & self.board.touching(loop & self.board.light)
            self._weights.setdefault(light_doors, 1.0)
            self._weights.setdefault(doors ^ light_doors, 1.0)
        return bool(strays)

    def blame(self, cut: Edges) -> None:
        """Count a failure against a cut."""
        self._weights[cut] += self._blame
        self._blame *= RECENCY
        if self._blame > RESCALE_AT:
            self._weights = {cut: 1 + old / RESCALE_AT for cut, old in self._weights.items()}
            self._blame /= RESCALE_AT

    def choose(self, known: Knowledge, cover: Edges) -> tuple[Edges, Edges]:
        """The cut missed by `cover` that has the fewest doors for its weight, and a door."""
        weights, may = self._weights, known.may
        missed = [cut for cut in weights if not cut & cover]
        cut = min(missed, key=lambda cut: ((cut & may).bit_count() - 1) / weights[cut])
        doors = cut & may
        return cut, doors & -doors

    def enforce(self, known: Knowledge, may: Edges, must: Edges) -> Search[Knowledge | None]:
        """Propagate, also taking the last door of any cut."""
        steps = self.board.steps
        while settled := propagate(self.board, known, may, must):
            known = settled
            may, must = known.may, known.must
            for cut in self._weights:
                if cut & must:
                    continue
                doors = cut & may
                if not doors:
                    self.blame(cut)
                    return None
                if doors.bit_count() == 1:
                    must |= doors
                elif not doors & steps:  # only ending in that room is left
                    may &= steps | doors
            if (may, must) == (known.may, known.must):
                return known
            yield
        return None
