"""Numbers cut a stroke into stretches. This keeps the edges that each stretch may use.

Stretch 0 leaves the start, and the last one ends at the hub. Each has a plane of its own, and the
planes lie side by side in one integer, so that one operation acts on every stretch.
"""

from itertools import count

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, Tiles

Layers = int  # a plane for each stretch
Ways = tuple[Layers, Layers, Layers]  # across, down, finish

WAVES_PER_SLICE = 16


class Stretches:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.stops = stops = [board.start, *board.numbers]
        size = board.size
        self._last = size * len(board.numbers)  # where the last plane begins
        self.copies = ((1 << self._last + size) - 1) // board.plane  # times a plane: one for each
        self._firsts = sum([1 << size * place + stop for place, stop in enumerate(stops)])
        self._ends = self._firsts | self._firsts >> size
        self._plain = (board.floor ^ board.tiles(stops)) * self.copies
        self._portals = (board.tied ^ 1 << board.start) * self.copies
        self._jumps = [(self.copies << a, b - a) for a, b in board.portals.items() if a < b]
        self._folds = []
        planes = len(stops)
        while planes > 1:
            planes -= planes // 2
            self._folds.append((planes * size, (1 << planes * size) - 1))

    def all_ways(self) -> Ways:
        """A stretch may go anywhere but onto other stretches' numbers."""
        tiles = self._plain | self._ends
        finish = tiles >> self._last << self._last
        return tiles & tiles >> 1, tiles & tiles >> self.board.stride, finish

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

    def narrow(self, ways: Ways, may: Edges, must: Edges) -> Search[tuple[Ways, Edges, Edges]]:
        """Apply the rules that look no further than a tile's own edges.

        On a contradiction, `must` comes back with an edge that `may` lacks, or `may` is empty.
        """
        board, copies, stride, last = self.board, self.copies, self.board.stride, self._last
        plain, ends, merged = self._plain, self._ends, self.merged
        may_across, may_down, may_finish = board.unpack(may)
        must_across, must_down, must_finish = board.unpack(must)
        across, down, finish = ways
        across &= may_across * copies
        down &= may_down * copies
        finish &= may_finish << last
        sure_across, sure_down = must_across * copies, must_down * copies
        last_only = must_finish * copies ^ must_finish << last

        # A stretch passes a tile only if it has two ways there, the certain edges among them.
        for waves in count(1):
            left, up = across << 1, down << stride
            level, upright = across | left, down | up
            one = level | upright
            two = across & left | down & up | level & upright | one & finish
            one |= finish
            lacks_across, lacks_down = sure_across & ~across, sure_down & ~down
            barred = lacks_across | lacks_across << 1 | lacks_down | lacks_down << stride
            if self._portals:
                two |= one & self._portals
                for near, leap in self._jumps:
                    barred |= (near & ~one) << leap | near & ~one >> leap
            barred = plain & one & (barred | last_only | ~two)
            if not barred:
                break
            across &= ~(barred | barred >> 1)
            down &= ~(barred | barred >> stride)
            finish &= ~barred
            if waves % WAVES_PER_SLICE == 0:
                yield
        if ends & ~one:
            return ways, 0, must

        # A stretch has one edge at each end: its only way there, or a certain one of its own.
        may_across, shared_across = self._tally(across)
        may_down, shared_down = self._tally(down)
        tight = ends & ~two
        own_across = across & (tight | tight >> 1 | (must_across & ~shared_across) * copies)
        own_down = down & (tight | tight >> stride | (must_down & ~shared_down) * copies)
        own_finish = finish & (tight | must_finish << last)
        full = ends & (own_across | own_across << 1 | own_down | own_down << stride | own_finish)
        must_across, must_down = merged(own_across), merged(own_down)
        across = across & ~(full | full >> 1 | must_across * copies) | own_across
        down = down & ~(full | full >> stride | must_down * copies) | own_down
        finish = finish & ~full | own_finish
        must |= board.pack(must_across, must_down, own_finish >> last)
        return (across, down, finish), board.pack(may_across, may_down, finish >> last), must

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
            if waves % WAVES_PER_SLICE == 0:
                yield
        return unseen

    def _tally(self, layers: Layers) -> tuple[Tiles, Tiles]:
        """The bits that are set in any plane, and in more than one."""
        twice = 0
        for shift, mask in self._folds:
            high, layers = layers >> shift, layers & mask
            twice = twice >> shift | twice & mask | high & layers
            layers |= high
        return layers, twice
