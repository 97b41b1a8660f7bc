"""Whether the stretches can get past each other at all, even if they may leave tiles unpainted.

If they can, they still can when every one is pulled taut and as far down as it goes. Then a corner
at the top of a bend rests on something: a number, a wall, or a like corner of another stretch.

    o---o---o---o---o
    |   o---o---o   |       Few layouts are like that, so a sweep across the board can try them
    |   |   5   |   |       all, a tile at a time. It knows no portals.
"""

from collections.abc import Iterator

from maze_game.core.search import Search
from maze_game.solver.paint.board import Edges
from maze_game.solver.paint.stretches import Stretches, Ways

LAYOUTS_PER_SLICE = 500

# A layout has a letter for each edge that the sweep is crossing: the one into the next tile from
# the left, then those from above into that tile and the ones after it. Stretch n is letter 2n + 1.
# A run whose stretches are not known yet has one letter on both its ends: 2n if it passes the
# number between 2n - 1 and 2n + 1, and otherwise one of its own, from `FREE` on.
UNUSED, FREE = "\0", "\u4000"

Renames = list[tuple[str, str]]
Move = tuple[str, str, Renames, Edges]  # the letters to the right and down, and their edges


def taut_routes(stretches: Stretches, ways: Ways, most_layouts: int) -> Search[Edges | None]:
    """Routes that share no tile. None if there are none, and 0 if there was too much to try."""
    tiles = _Tiles(stretches, ways)
    layouts = {UNUSED * (stretches.board.stride + 1): 0}
    for tile in range(stretches.board.size):
        after: dict[str, Edges] = {}
        moves: dict[str, list[Move]] = {}
        for done, (letters, routes) in enumerate(layouts.items()):
            if done % LAYOUTS_PER_SLICE == 0:
                yield
            entering = letters[:2]
            if entering not in moves:
                moves[entering] = list(tiles.moves(tile, entering))
            for right, down, renames, edges in moves[entering]:
                kept = letters[2:]
                for old, new in renames:
                    kept = kept.replace(old, new)
                after[f"{right}{kept}{down}"] = routes | edges
        if len(after) > most_layouts:
            return 0
        layouts = after
    return next(iter(layouts.values()), None)


class _Tiles:
    """What can happen on each tile."""

    def __init__(self, stretches: Stretches, ways: Ways) -> None:
        self._board = board = stretches.board
        stride, merged, (across, down, _) = board.stride, stretches.merged, ways
        self._ways, self._edges = (across, down), (merged(across), merged(down))
        first, *numbers, last = stretches.fixed_stops(ways)
        self._ends = {number: chr(2 * place) * 2 for place, number in enumerate(numbers, 1)}
        self._ends |= {first: chr(1), last: chr(2 * len(numbers) + 1)}

        # The top left and the top right corners that may rest on something. One that is next to a
        # number may rest on that number's other stretch.
        squares, shared = across & across >> stride & down & down >> 1, board.tiles(numbers)
        self._resting = []
        for side, diagonal, beside in ((0, stride + 1, shared >> 1), (1, stride - 1, shared << 1)):
            corners = across << side & down
            resting, corners = merged(corners & ~(squares << side)), merged(corners)
            resting |= corners & (shared >> stride | beside)
            for _ in range(stride):
                resting |= corners & resting >> diagonal
            self._resting.append(resting)

    def moves(self, tile: int, entering: str) -> Iterator[Move]:
        is_plain = tile not in self._ends
        if is_plain and entering == UNUSED * 2:
            yield UNUSED, UNUSED, [], 0
        ends = chr(ord(FREE) + tile) * 2 if is_plain else self._ends[tile]
        loose = entering.replace(UNUSED, "")
        renames: Renames = []
        while loose:
            if not ends or (met := _join(loose[0], ends[0])) is None:
                return
            loose, ends, renames = loose[1:], ends[1:], renames + met
            for old, new in met:
                loose, ends = loose.replace(old, new), ends.replace(old, new)

        pairs = [(ends, UNUSED), (UNUSED, ends)] if len(ends) == 1 else [(*ends.ljust(2, UNUSED),)]
        for right, down in pairs:
            is_top_corner = is_plain and entering[1] == UNUSED != down
            if is_top_corner and not self._resting[right == UNUSED] >> tile & 1:
                continue
            if self._allows(0, tile, right) and self._allows(1, tile, down):
                edges = self._board.pack(right != UNUSED, down != UNUSED, 0) << tile
                yield right, down, renames, edges

    def _allows(self, axis: int, tile: int, letter: str) -> bool:
        if letter == UNUSED:
            return True
        if letter >= FREE:
            return bool(self._edges[axis] >> tile & 1)
        ways, size = self._ways[axis], self._board.size
        return any(ways >> stretch // 2 * size + tile & 1 for stretch in _stretches(letter))


def _stretches(letter: str) -> set[int]:
    code = ord(letter)
    return {code} if code % 2 else {code - 1, code + 1}


def _join(one: str, other: str) -> Renames | None:
    """What the far ends of two runs become when these ends meet. None if they cannot."""
    low, high = sorted((one, other))
    if low == high:
        return [] if low < FREE and ord(low) % 2 else None
    if high >= FREE:
        return [(high, low)]
    for stretch in _stretches(low) & _stretches(high):
        return [(letter, chr(2 * ord(letter) - stretch)) for letter in (low, high)]
    return None
