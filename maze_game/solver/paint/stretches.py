"""Numbers cut a stroke into stretches. This keeps the edges that each stretch may use.

Stretch 0 leaves the start, and the last one ends at the hub. Each has a plane of its own, and the
planes lie side by side in one integer, so that one operation acts on every stretch.
"""

from itertools import count

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, Tiles

Layers = int  # a plane for each stretch
Ways = tuple[Layers, Layers, Layers]  # across, down, finish

BITS_PER_SLICE = 300_000
QUICK_TO_MULTIPLY = 1 << 200


class Stretches:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.stops = stops = [board.start, *board.numbers]
        size = board.size
        self._last = size * len(board.numbers)  # where the last plane begins
        self.waves_per_slice = 1 + BITS_PER_SLICE // (self._last + size)
        self._folds = []  # (shift, mask): each lays the upper half of the planes on the lower
        planes = len(stops)
        while planes > 1:
            planes -= planes // 2
            self._folds.append((planes * size, (1 << planes * size) - 1))
        self.copies = self._doubled(1)  # the first bit of each plane

        firsts = bytearray((self._last + size) // 8 + 1)
        for place, stop in enumerate(stops):
            bit = place * size + stop
            firsts[bit >> 3] |= 1 << (bit & 7)
        self._firsts = int.from_bytes(firsts, "little")
        self._ends = self._firsts | self._firsts >> size
        self._end_across = self._ends | self._ends >> 1
        self._end_down = self._ends | self._ends >> board.stride
        self._plain = self.spread(board.floor ^ self.merged(self._firsts))
        self._portals = self.spread(board.tied ^ 1 << board.start)
        self._jumps = [(self.copies << a, b - a) for a, b in board.portals.items() if a < b]

    def spread(self, tiles: Tiles) -> Layers:
        """The same bits in every plane."""
        return tiles * self.copies if tiles < QUICK_TO_MULTIPLY else self._doubled(tiles)

    def _doubled(self, layers: Layers) -> Layers:
        for shift, _ in reversed(self._folds):
            layers |= layers << shift
        return layers & (1 << self._last + self.board.size) - 1

    def all_ways(self) -> Ways:
        """A stretch may go anywhere but onto other stretches' numbers."""
        tiles = self._plain | self._ends
        finish = tiles >> self._last << self._last
        return tiles & tiles >> 1, tiles & tiles >> self.board.stride, finish

    def fixed_stops(self, ways: Ways) -> list[int]:
        """The start and the numbers, and the finish too if it is known and is not one of them."""
        finishes = ways[2] >> self._last
        if finishes.bit_count() == 1 and finishes != 1 << self.stops[-1]:
            return [*self.stops, finishes.bit_length() - 1]
        return self.stops

    def tiles(self, ways: Ways) -> Layers:
        """The tiles that each stretch may pass, numbers apart."""
        across, down, _ = ways
        return self._plain & (across | across << 1 | down | down << self.board.stride)

    def without(self, ways: Ways, tiles: Layers) -> Ways:
        across, down, finish = ways
        stride = self.board.stride
        return across & ~(tiles | tiles >> 1), down & ~(tiles | tiles >> stride), finish & ~tiles

    def merged(self, layers: Layers) -> Tiles:
        """The bits that are set in any plane."""
        for shift, mask in self._folds:
            layers = layers >> shift | layers & mask
        return layers

    def narrow(
        self, ways: Ways, may: Edges, must: Edges
    ) -> Search[tuple[Ways, Edges, Edges] | None]:
        """Apply the rules that look no further than a tile's own edges. None on a contradiction.

        `x ^ x & y` stands for `x & ~y` here, as negative big integers are slow.
        """
        board, spread, last, merged = self.board, self.spread, self._last, self.merged
        size, stride, plain, ends = board.size, board.stride, self._plain, self._ends
        across, down, finish = board.unpack(may)
        across, down, finish = ways[0] & spread(across), ways[1] & spread(down), finish << last
        finish &= ways[2]
        sure_across, sure_down, sure_finish = board.unpack(must)
        sure_across, sure_down = spread(sure_across), spread(sure_down)
        last_only = spread(sure_finish) ^ sure_finish << last

        for waves in count(1):
            if waves % self.waves_per_slice == 0:
                yield
            # A stretch passes a tile only if it has two ways there, the certain edges among them.
            left, up = across << 1, down << stride
            level, upright = across | left, down | up
            one = level | upright
            two = across & left | down & up | level & upright | one & finish
            one |= finish
            no_across, no_down = sure_across ^ sure_across & across, sure_down ^ sure_down & down
            barred = no_across | no_across << 1 | no_down | no_down << stride | last_only
            if self._portals:
                two |= one & self._portals
                for near, leap in self._jumps:
                    barred |= (near & ~one) << leap | near & ~one >> leap
            if barred := plain & (barred & one | one ^ two):
                across ^= across & (barred | barred >> 1)
                down ^= down & (barred | barred >> stride)
                finish ^= finish & barred
                continue
            if ends & one != ends:
                return None

            # At each end it has one edge: its only way there, or a certain one of its own.
            tight = ends ^ ends & two
            own_across = sure_across ^ sure_across & (across >> size | across << size)
            own_down = sure_down ^ sure_down & (down >> size | down << size)
            own_across = across & (own_across & self._end_across | tight | tight >> 1)
            own_down = down & (own_down & self._end_down | tight | tight >> stride)
            own_finish = finish & (sure_finish << last | tight)
            full = own_across | own_across << 1 | own_down | own_down << stride | own_finish
            full &= ends
            before = across, down, finish, sure_across, sure_down
            across ^= across & (full | full >> 1) ^ own_across
            down ^= down & (full | full >> stride) ^ own_down
            finish ^= finish & full ^ own_finish & ends
            if own_across & sure_across != own_across or own_down & sure_down != own_down:
                sure_across |= spread(merged(own_across))
                sure_down |= spread(merged(own_down))
            across ^= across & (own_across >> size | own_across << size)
            down ^= down & (own_down >> size | own_down << size)
            if (across, down, finish, sure_across, sure_down) == before:
                break

        may = board.pack(merged(across), merged(down), finish >> last)
        must |= board.pack(sure_across >> last, sure_down >> last, own_finish >> last)
        return ((across, down, finish), may, must) if may & must == must else None

    def out_of_reach(self, ways: Ways) -> Search[Layers]:
        """The tiles that each stretch cannot reach from both its ends."""
        tiles = self.tiles(ways)
        unseen = yield from self.unreached(self._firsts, ways, tiles)
        seconds = self._firsts >> self.board.size | ways[2]
        return unseen | (yield from self.unreached(seconds, ways, tiles))

    def unreached(self, wave: Layers, ways: Ways, unseen: Layers) -> Search[Layers]:
        """What is left of `unseen` when each stretch has flooded it from `wave`."""
        across, down, _ = ways
        stride, waves = self.board.stride, 0
        unseen &= ~wave
        while wave:
            ahead = (wave & across) << 1 | wave >> 1 & across
            ahead |= (wave & down) << stride | wave >> stride & down
            for near, leap in self._jumps:
                ahead |= (wave & near) << leap | wave >> leap & near
            wave = ahead & unseen
            unseen ^= wave
            waves += 1
            if waves % self.waves_per_slice == 0:
                yield
        return unseen
