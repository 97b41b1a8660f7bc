"""The stretches between the stops, and the edges that each of them may use.

Stretch 0 leaves the start, and the last one ends at the hub. Each has a layer: a copy of the board
to itself. The layers lie side by side in one integer, so that one operation acts on every stretch.

Here `x ^ x & y` stands for `x & ~y`, because negative big integers are slow.
"""

from itertools import count

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, Tiles
from maze_game.solver.paint.flood import Arrows, waves

Layers = int  # a set of tiles for each stretch
Ways = tuple[Layers, Layers, Layers]  # the edges that each stretch may use: across, down, finish

BITS_PER_SLICE = 300_000
QUICK_TO_MULTIPLY = 1 << 200  # a larger set of tiles is copied faster by shifts


class Stretches:
    """A board's stops, and operations on all its layers at once."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.stops = stops = [board.start, *board.numbers]
        self.stop_tiles = board.tiles(stops)
        size = board.size
        self.last_layer = size * len(board.numbers)  # the position of its first bit
        self.all_but_last: Layers = (1 << self.last_layer) - 1
        self.all_layers: Layers = (1 << self.last_layer + size) - 1
        self.waves_per_slice = 1 + BITS_PER_SLICE // (self.last_layer + size)
        self._folds = []  # (shift, mask): each lays the upper half of the layers on the lower
        layers = len(stops)
        while layers > 1:
            layers -= layers // 2
            self._folds.append((layers * size, (1 << layers * size) - 1))
        self.first_bits = self._spread_by_shifts(1)  # of every layer

        origins = bytearray((self.last_layer + size) // 8 + 1)
        for place, stop in enumerate(stops):
            bit = place * size + stop
            origins[bit >> 3] |= 1 << (bit & 7)
        self.origins: Layers = int.from_bytes(origins, "little")  # the stop that each one leaves
        self.plain = self.spread(board.floor ^ self.stop_tiles)  # the floor that is no stop
        self._ends = self.origins | self.origins >> size
        self._end_across = self._ends | self._ends >> 1
        self._end_down = self._ends | self._ends >> board.stride
        self._portals = self.spread(board.tied ^ 1 << board.start)
        self._jumps = [(self.spread(portal), distance) for portal, distance in board.jumps]

    def spread(self, tiles: Tiles) -> Layers:
        """The same tiles in every layer."""
        if tiles < QUICK_TO_MULTIPLY:
            return tiles * self.first_bits
        return self._spread_by_shifts(tiles)

    def _spread_by_shifts(self, layers: Layers) -> Layers:
        for shift, _ in reversed(self._folds):
            layers |= layers << shift
        return layers & self.all_layers

    def merged(self, layers: Layers) -> Tiles:
        """The tiles that are in any layer."""
        for shift, mask in self._folds:
            layers = layers >> shift | layers & mask
        return layers

    def layer(self, layers: Layers, stretch: int) -> Tiles:
        """The tiles of one stretch."""
        return layers >> stretch * self.board.size & self.board.plane

    def first_in(self, layers: Layers) -> int:
        """The first stretch whose layer is not empty."""
        return ((layers & -layers).bit_length() - 1) // self.board.size

    def in_later_layers(self, layers: Layers) -> Layers:
        """For each stretch, the tiles that any later stretch has."""
        layers >>= self.board.size
        for shift, _ in self._folds:
            layers |= layers >> shift
        return layers

    def filled(self, layers: Layers) -> Layers:
        """Every bit of each layer that is not empty."""
        top = self.board.size - 1
        top_bits = self.first_bits << top
        # A layer's top bit is never a tile. Adding all ones below it carries any tile up to it.
        carries = (layers + (top_bits - self.first_bits)) & top_bits
        return carries | carries - (carries >> top)

    def arrows(self, edges: Edges) -> Arrows:
        """These edges in every layer, to be taken in either direction."""
        across, down, _ = self.board.unpack(edges)
        across, down = self.spread(across), self.spread(down)
        return across, across, down, down

    def flood(self, seeds: Layers, within: Layers, arrows: Arrows) -> Layers:
        """In each layer, the `seeds` and the tiles of `within` that they lead to."""
        return sum(waves(seeds, within, arrows, self.board.stride, self._jumps))

    def beside(self, layers: Layers, arrows: Arrows) -> Layers:
        """In each layer, both tiles of every edge that touches these tiles."""
        across, _, down, _ = arrows
        stride = self.board.stride
        across, down = across & (layers | layers >> 1), down & (layers | layers >> stride)
        return across | across << 1 | down | down << stride

    def all_ways(self) -> Ways:
        """A stretch may go anywhere but onto other stretches' stops."""
        tiles = self.plain | self._ends
        finish = tiles >> self.last_layer << self.last_layer
        return tiles & tiles >> 1, tiles & tiles >> self.board.stride, finish

    def fixed_stops(self, ways: Ways) -> list[int]:
        """The stops, and the finish too if it is known and is not one of them."""
        finishes = ways[2] >> self.last_layer
        if finishes.bit_count() == 1 and finishes != 1 << self.stops[-1]:
            return [*self.stops, finishes.bit_length() - 1]
        return self.stops

    def tiles(self, ways: Ways) -> Layers:
        """The tiles that each stretch may pass, stops apart."""
        across, down, _ = ways
        return self.plain & (across | across << 1 | down | down << self.board.stride)

    def without(self, ways: Ways, tiles: Layers) -> Ways:
        """The ways that are left when each stretch is barred from its `tiles`."""
        across, down, finish = ways
        stride = self.board.stride
        return across & ~(tiles | tiles >> 1), down & ~(tiles | tiles >> stride), finish & ~tiles

    def out_of_reach(self, ways: Ways) -> Search[Layers]:
        """The tiles that each stretch cannot reach from both its ends."""
        across, down, finish = ways
        tiles, arrows = self.tiles(ways), (across, across, down, down)
        from_both = tiles
        for seeds in (self.origins, self.origins >> self.board.size | finish):
            reached = 0
            flood = waves(seeds, tiles, arrows, self.board.stride, self._jumps)
            for steps, wave in enumerate(flood, 1):
                reached |= wave
                if steps % self.waves_per_slice == 0:
                    yield
            from_both &= reached
        return tiles ^ from_both

    def narrow(
        self, ways: Ways, may: Edges, must: Edges
    ) -> Search[tuple[Ways, Edges, Edges] | None]:
        """Apply the rules that look no further than a tile's own edges, until none has more to say.

        Returns the narrower `ways`, `may` and `must`, or None on a contradiction.
        """
        board, spread, last, merged = self.board, self.spread, self.last_layer, self.merged
        size, stride, plain, ends = board.size, board.stride, self.plain, self._ends
        across, down, finish = board.unpack(may)
        across, down, finish = ways[0] & spread(across), ways[1] & spread(down), finish << last
        finish &= ways[2]
        sure_across, sure_down, sure_finish = board.unpack(must)
        sure_across, sure_down = spread(sure_across), spread(sure_down)
        last_only = spread(sure_finish) ^ sure_finish << last

        for rounds in count(1):
            if rounds % self.waves_per_slice == 0:
                yield
            # A stretch passes a tile only if it has two ways there, the certain edges among them.
            left, up = across << 1, down << stride
            level, upright = across | left, down | up
            one = level | upright
            two = across & left | down & up | level & upright | one & finish
            one |= finish
            no_across, no_down = sure_across ^ sure_across & across, sure_down ^ sure_down & down
            barred = no_across | no_across << 1 | no_down | no_down << stride | last_only
            if self._portals:  # a tie is one way, and a stretch takes both portals or neither
                two |= one & self._portals
                for portal, distance in self._jumps:
                    barred |= (portal & ~one) << distance | portal & ~one >> distance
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
            # An end that has its edge drops the others.
            before = across, down, finish, sure_across, sure_down
            across ^= across & (full | full >> 1) ^ own_across
            down ^= down & (full | full >> stride) ^ own_down
            finish ^= finish & full ^ own_finish & ends
            if own_across & sure_across != own_across or own_down & sure_down != own_down:
                sure_across |= spread(merged(own_across))
                sure_down |= spread(merged(own_down))
            # The stretch on the other side of that stop cannot have the same edge.
            across ^= across & (own_across >> size | own_across << size)
            down ^= down & (own_down >> size | own_down << size)
            if (across, down, finish, sure_across, sure_down) == before:
                break

        may = board.pack(merged(across), merged(down), finish >> last)
        must |= board.pack(sure_across >> last, sure_down >> last, own_finish >> last)
        return ((across, down, finish), may, must) if may & must == must else None
