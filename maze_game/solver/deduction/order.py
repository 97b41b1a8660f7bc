"""What the order of the numbers says about a half-drawn stroke.

A number's *arms* are its tile and the certain lines from it, short of any other number. A *stretch*
is the stroke from one number to the next. The start counts as the first number and the finish as
the last. Each number has a *lane*, a copy of the board in one long integer, so all flood at once.
"""

from maze_game.solver.paint.board import Board, Edges, Tiles, members
from maze_game.solver.paint.forcing import Clash

Lanes = int


class Order:
    def __init__(self, board: Board) -> None:
        self.board = board
        size, stops = board.size, [board.start, *board.numbers]
        self.last = len(stops)  # the finish's lane
        self.ones = sum(1 << lane * size for lane in range(self.last + 1))
        self.numbered = board.tiles(stops)
        self.seeds = sum(1 << lane * size + tile for lane, tile in enumerate(stops))
        self.plain = (board.floor ^ self.numbered) * self.ones
        self.tried: Edges = 0  # found to leave room before, so likely to again
        portals = members(board.tied ^ 1 << board.start)
        self.portals = [(tile, board.ties[tile]) for tile in portals]

    def arms(self, must: Edges) -> Lanes:
        finish = must >> 2 * self.board.size & ~self.numbered
        return self._flood(self.seeds | finish << self.last * self.board.size, must, self.plain)

    def skipping(self, arms: Lanes, may: Edges) -> Edges:
        """The edges that would join numbers which are not consecutive."""
        board, size = self.board, self.board.size
        later, lanes = arms >> 2 * size, 1
        while lanes < self.last:
            later |= later >> lanes * size
            lanes *= 2
        across = self._fold(arms & later >> 1 | arms >> 1 & later)
        down = self._fold(arms & later >> board.stride | arms >> board.stride & later)
        too_early = self._fold(arms & (1 << (self.last - 1) * size) - 1)
        return may & board.pack(across, down, too_early)

    def cut_off(self, arms: Lanes, may: Edges, must: Edges) -> tuple[int | None, Tiles]:
        """The first stretch with no way left, if any, or else the tiles that none can reach."""
        board, size = self.board, self.board.size
        free = board.floor ^ self._fold(arms)
        within, goals = free * self.ones, arms >> size
        unfinished = self._whole(self.seeds) & ~self._whole(self._step(arms, must) & goals)
        if not must >> 2 * size:  # the last stretch may end on any tile that can be the finish
            goals |= (may >> 2 * size) << (self.last - 1) * size
        elif must >> 2 * size & self.numbered:
            unfinished &= (1 << (self.last - 1) * size) - 1
        onward = self._flood(arms & unfinished, may, within)
        met = (onward | self._step(onward, may)) & goals
        if blocked := unfinished & ~self._whole(met):
            return ((blocked & -blocked).bit_length() - 1) // size, 0
        return None, free & ~self._fold(self._flood(met, may, onward & within))

    def reach(self, arms: Lanes, may: Edges) -> list[Tiles]:
        """For each number, its arms and the tiles that they can go on to."""
        reached = self._flood(arms, may, (self.board.floor ^ self._fold(arms)) * self.ones)
        return [self.lane(reached, number) for number in range(self.last + 1)]

    def check(self, may: Edges, must: Edges) -> Clash | Edges:
        """`skipping` and `cut_off`, as a rule for `first_clash`."""
        arms = self.arms(must)
        skipping = self.skipping(arms, may)
        if skipping & must:
            return Clash("skip", self.board.touched(skipping & must), must)
        stretch, stranded = self.cut_off(arms, may ^ skipping, must)
        if stretch is not None:
            return Clash("blocked", self.lane(self.seeds, stretch), must)
        return Clash("stranded", stranded, must) if stranded else skipping

    def lane(self, lanes: Lanes, number: int) -> Tiles:
        return lanes >> number * self.board.size & self.board.plane

    def _step(self, lanes: Lanes, edges: Edges) -> Lanes:
        across, down, _ = self.board.unpack(edges)
        across, down, stride = across * self.ones, down * self.ones, self.board.stride
        sideways = (lanes & across) << 1 | lanes >> 1 & across
        return sideways | (lanes & down) << stride | lanes >> stride & down

    def _flood(self, seeds: Lanes, edges: Edges, within: Lanes) -> Lanes:
        ones, stride = self.ones, self.board.stride
        across, down, _ = self.board.unpack(edges)
        across, down = across * ones, down * ones
        wave, unseen = seeds, within & ~seeds
        while wave:
            ahead = (wave & across) << 1 | wave >> 1 & across
            ahead |= (wave & down) << stride | wave >> stride & down
            for near, far in self.portals:
                ahead |= (wave >> near & ones) << far
            wave = ahead & unseen
            unseen ^= wave
        return seeds | within ^ unseen

    def _fold(self, lanes: Lanes) -> Tiles:
        """The tiles that are in any lane."""
        span = 1 << self.last.bit_length()
        while span := span >> 1:
            lanes |= lanes >> span * self.board.size
        return lanes & self.board.plane

    def _whole(self, lanes: Lanes) -> Lanes:
        """Fills each lane that is not empty. A lane's top bit is no tile, so it takes the carry."""
        top = self.board.size - 1
        carries = lanes + (self.ones << top) - self.ones & self.ones << top
        return carries - (carries >> top)
