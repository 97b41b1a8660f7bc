"""Whether the stretches can get past each other at all, even if they may leave tiles unpainted.

If they can, they still can when every route is taut: as short and as far down as it can be pulled.
Then each corner at the top of a bend rests on something that stops it from moving down: a number,
a wall, or a like corner of another stretch.

    o---o---o---o---o
    |   o---o---o   |       Few sets of routes are like that, so a sweep across the board can try
    |   |   5   |   |       them all, a tile at a time. It does not work with portals.

All that the sweep has to remember is its frontier: the edges between the tiles that it has passed
and the rest. A frontier is a string with one label for each of those edges. First comes the edge
into the next tile from the left, then the edges from above into that tile and the ones after it.

    label               the edge is
    UNUSED              on no route
    chr(2n + 1)         on stretch n
    chr(2n)             an end of the run through stop n: on stretch n - 1 or n, and the run's
                        other end is on the other of the two
    from UNASSIGNED up  an end of a run that has met no stop yet; both its ends have that label
"""

from collections.abc import Iterator
from typing import NamedTuple

from maze_game.core.search import Search
from maze_game.solver.paint.board import Edges, Tiles
from maze_game.solver.paint.stretches import Layers, Stretches, Ways

FRONTIERS_PER_SLICE = 500
UNUSED = "\0"
UNASSIGNED = "\u4000"  # above the label of any stretch

Relabelling = list[tuple[str, str]]  # (old label, new label)


class Passage(NamedTuple):
    """One way for the routes to pass a tile, or to leave it out."""

    right: str  # the label of the edge to its right
    down: str  # and of the edge below it
    relabelling: Relabelling  # of the rest of the frontier
    edges: Edges  # those of the two that are used


def taut_routes(stretches: Stretches, ways: Ways, most_frontiers: int) -> Search[Edges | None]:
    """Routes that share no tile. None if there are none, and 0 if there was too much to try."""
    rules = _TileRules(stretches, ways)
    frontiers = {UNUSED * (stretches.board.stride + 1): 0}  # each with routes that lead to it
    for tile in range(stretches.board.size):
        after: dict[str, Edges] = {}
        passages: dict[str, list[Passage]] = {}  # by the two labels that enter the tile
        for done, (frontier, routes) in enumerate(frontiers.items()):
            if done % FRONTIERS_PER_SLICE == 0:
                yield
            entering = frontier[:2]
            if entering not in passages:
                passages[entering] = list(rules.passages(tile, entering))
            for right, down, relabelling, edges in passages[entering]:
                rest = frontier[2:]
                for old, new in relabelling:
                    rest = rest.replace(old, new)
                after[f"{right}{rest}{down}"] = routes | edges
        if len(after) > most_frontiers:
            return 0
        frontiers = after
    return next(iter(frontiers.values()), None)


class _TileRules:
    """The ways in which taut routes can pass each tile."""

    def __init__(self, stretches: Stretches, ways: Ways) -> None:
        self._stretches = stretches
        self._board = board = stretches.board
        across, down, _ = ways
        self._across, self._down = across, down

        # A stop is a run of one tile. The first and the last have one end, and the rest two.
        first, *middle, last = stretches.fixed_stops(ways)
        self._stop_ends = {stop: chr(2 * place) * 2 for place, stop in enumerate(middle, 1)}
        self._stop_ends[first] = _stretch_label(0)
        self._stop_ends[last] = _stretch_label(len(middle))

        # A corner can move down to the opposite tile of its square, if its stretch may use that
        # square. Beside or above a number, it may rest on that number's other stretch.
        stride, numbers = board.stride, board.tiles(middle)
        squares = across & across >> stride & down & down >> 1  # by their top left tiles
        self._top_left_corners = self._resting(
            corners=across & down,
            movable=squares,
            by_numbers=numbers >> stride | numbers >> 1,
            diagonal=stride + 1,
        )
        self._top_right_corners = self._resting(
            corners=across << 1 & down,
            movable=squares << 1,
            by_numbers=numbers >> stride | numbers << 1,
            diagonal=stride - 1,
        )

    def _resting(self, corners: Layers, movable: Layers, by_numbers: Tiles, diagonal: int) -> Tiles:
        """The tiles where one of these corners may rest on a wall, a number or another corner."""
        possible = self._stretches.merged(corners)
        resting = self._stretches.merged(corners & ~movable) | possible & by_numbers
        for _ in range(self._board.stride):
            resting |= possible & resting >> diagonal
        return resting

    def passages(self, tile: int, entering: str) -> Iterator[Passage]:
        """Each way to pass a tile, given the labels that enter it from the left and from above."""
        is_stop = tile in self._stop_ends
        if not is_stop and entering == UNUSED * 2:
            yield Passage(UNUSED, UNUSED, [], 0)
        own_ends = self._stop_ends[tile] if is_stop else chr(ord(UNASSIGNED) + tile) * 2
        joined = _join_all(entering.replace(UNUSED, ""), own_ends)
        if joined is None:
            return
        leaving, relabelling = joined
        from_above = entering[1]
        for right, down in _exits(leaving):
            if not is_stop and from_above == UNUSED and down != UNUSED:
                resting = self._top_right_corners if right == UNUSED else self._top_left_corners
                if not resting >> tile & 1:
                    continue
            if self._allows(self._across, tile, right) and self._allows(self._down, tile, down):
                edges = self._board.pack(right != UNUSED, down != UNUSED, 0) << tile
                yield Passage(right, down, relabelling, edges)

    def _allows(self, edges: Layers, tile: int, label: str) -> bool:
        """Whether a stretch that this label may stand for has the tile's edge among `edges`."""
        if label == UNUSED:
            return True
        users = edges >> tile & self._stretches.first_bits
        if label >= UNASSIGNED:
            return bool(users)
        return any(users >> stretch * self._board.size & 1 for stretch in _stretches_of(label))


def _exits(leaving: str) -> list[tuple[str, str]]:
    """Each way for up to two ends to leave a tile, as the labels to its right and below it."""
    if not leaving:
        return [(UNUSED, UNUSED)]
    if len(leaving) == 1:
        return [(leaving, UNUSED), (UNUSED, leaving)]
    return [(leaving[0], leaving[1])]


def _join_all(entering: str, own_ends: str) -> tuple[str, Relabelling] | None:
    """Join each entering end to one of a tile's own. Returns those left, or None if one fails."""
    relabelling: Relabelling = []
    while entering:
        changes = _join(entering[0], own_ends[0]) if own_ends else None
        if changes is None:
            return None
        entering, own_ends = entering[1:], own_ends[1:]
        for old, new in changes:
            entering, own_ends = entering.replace(old, new), own_ends.replace(old, new)
        relabelling += changes
    return own_ends, relabelling


def _join(one: str, other: str) -> Relabelling | None:
    """What the far ends of two runs become when these ends meet. None if they cannot meet."""
    low, high = sorted((one, other))
    if low == high:
        # Two halves of a stretch may meet. The two ends of one run would make a loop.
        is_stretch = low < UNASSIGNED and len(_stretches_of(low)) == 1
        return [] if is_stretch else None
    if high >= UNASSIGNED:
        return [(high, low)]
    shared = _stretches_of(low) & _stretches_of(high)
    if not shared:
        return None
    # Both ends are on the shared stretch, so a run through a stop has its far end on the other.
    return [
        (label, _stretch_label(stretch))
        for label in (low, high)
        for stretch in _stretches_of(label) - shared
    ]


def _stretch_label(stretch: int) -> str:
    return chr(2 * stretch + 1)


def _stretches_of(label: str) -> set[int]:
    """The one or two stretches that a label may stand for."""
    place, is_stretch = divmod(ord(label), 2)
    return {place} if is_stretch else {place - 1, place}
