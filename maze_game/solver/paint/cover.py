"""A cover gives every tile two edges: a stroke, and perhaps some stray loops beside it.

Edges join light tiles to dark ones, so finding a cover is bipartite matching. No cover, no win.
"""

from functools import reduce
from operator import or_

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, Tiles, members
from maze_game.solver.paint.flood import Arrows, waves

PATHS_PER_SLICE = 16


def find_cover(board: Board, may: Edges, must: Edges, draft: Edges) -> Search[Edges | None]:
    """A cover that is close to the `draft`, or None if there is no cover."""
    cover = Cover(board, may, must, draft)
    if not draft:
        cover.fill_greedily()
    starved = yield from cover.complete()
    return None if starved else cover.edges


class Cover:
    """Turns a `draft` into a cover that has all of `must` and only edges of `may`."""

    def __init__(self, board: Board, may: Edges, must: Edges, draft: Edges) -> None:
        self.board = board
        self._reached: Tiles = 0
        draft = draft & may | must
        loose = may ^ must
        crowded = board.degrees(*board.unpack(draft))[2]
        if crowded:
            draft ^= draft & loose & board.touching(crowded)
        self.across, self.down, self.finish = board.unpack(draft)
        self.loose_across, self.loose_down, self.loose_finish = board.unpack(loose)

    @property
    def edges(self) -> Edges:
        return self.board.pack(self.across, self.down, self.finish)

    def fill_greedily(self) -> None:
        """Add every edge whose ends both have room, in four batches that share no tile."""
        board = self.board
        for colour in (board.light, board.dark):
            short = self._short()
            self.across |= self.loose_across & colour & short & short >> 1
        for colour in (board.light, board.dark):
            short = self._short()
            self.down |= self.loose_down & colour & short & short >> board.stride

    def complete(self) -> Search[Tiles]:
        """Find the missing edges, or return a room whose light tiles cannot all be served."""
        board = self.board
        one, two, _ = board.degrees(self.across, self.down, self.finish)
        short, bare = board.floor ^ two, board.floor ^ one
        paths = 0
        while needy := short & board.light:
            source = 1 << needy.bit_length() - 1
            sink = self._augment(source, short ^ needy)
            if sink is None:
                return self._reached
            served = source | sink
            short ^= served & ~bare
            bare &= ~served
            paths += 1
            if paths % PATHS_PER_SLICE == 0:
                yield
        return 0

    def arrows(self) -> Arrows:
        """The loose edges that point right, left, down and up, where an unused edge points from
        light to dark and a used one back. Flipping edges along the arrows keeps a cover a cover.
        """
        right = self.loose_across & (self.across ^ self.board.light)
        down = self.loose_down & (self.down ^ self.board.light)
        return right, self.loose_across ^ right, down, self.loose_down ^ down

    def reach(self, seed: Tiles, backwards: bool, most: int) -> Tiles:
        """The tiles that arrows lead to from `seed`, or nothing if there are more than `most`."""
        right, left, down, up = self.arrows()
        arrows = (left, right, up, down) if backwards else (right, left, down, up)
        reached = 0
        for wave in waves(seed, self.board.floor, arrows, self.board.stride):
            reached |= wave
            if reached.bit_count() > most:
                return 0
        return reached

    def short_of_dark(self) -> Tiles:
        """After `complete` failed: a room whose dark tiles cannot all be served, if one is seen."""
        needy = self._short() & self.board.dark
        for tile in members(needy):
            room = self.reach(1 << tile, backwards=True, most=self.board.size)
            if not room & (self.finish | self._short() & self.board.light):
                return room
        return 0

    def _short(self) -> Tiles:
        """The tiles that have fewer than two edges."""
        return self.board.floor ^ self.board.degrees(self.across, self.down, self.finish)[1]

    def _augment(self, source: Tiles, sinks: Tiles) -> Tiles | None:
        """Flip the shortest path of arrows from `source` to a tile that lacks an edge.

        Returns that tile, 0 if the path ends at the hub, or None if there is no path.
        """
        stride, floor = self.board.stride, self.board.floor
        right, left, down, _ = arrows = self.arrows()
        trail: list[Tiles] = []  # the waves before the last
        seeds, within, targets, new_finish = source, floor, sinks | self.loose_finish, 0
        while True:
            for wave in waves(seeds, within, arrows, stride):
                if wave & targets:
                    break
                trail.append(wave)
            else:
                self._reached = reduce(or_, trail)
                return None
            if wave & sinks:
                tile = sink = 1 << (wave & sinks).bit_length() - 1
                break
            # Through the hub: end the stroke here, and go on from where it ended before.
            new_finish = 1 << (wave & targets).bit_length() - 1
            if not self.finish:
                tile = self.finish = new_finish
                sink = new_finish = 0
                break
            seeds, within, targets = wave | self.finish, floor ^ sum(trail), sinks

        for wave in reversed(trail):
            if back := tile >> 1 & wave & right:
                self.across ^= back
            elif tile & left and (back := tile << 1 & wave):
                self.across ^= tile
            elif back := tile >> stride & wave & down:
                self.down ^= back
            else:
                back = tile << stride
                self.down ^= tile
            tile = back
            if new_finish and tile == self.finish:
                tile = self.finish = new_finish
                new_finish = 0
        return sink
