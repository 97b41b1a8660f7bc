"""What a player can see of the stretches on a half-drawn board.

A stop's arms are its tile and the certain edges that lead from it, up to any other stop. Each
stretch has to join the arms of its two ends. The exact search sees more, in `Stretches.narrow`.
"""

from typing import NamedTuple

from maze_game.solver.paint.board import Edges, Tiles
from maze_game.solver.paint.stretches import Layers, Stretches


class CutOff(NamedTuple):
    """What can no longer be reached."""

    stretch: int | None = None  # the first one whose ends cannot be joined
    stranded: Tiles = 0  # or else the tiles that no stretch can pass


class Arms:
    """The arms at both ends of every stretch, given the certain edges `must`."""

    def __init__(self, stretches: Stretches, must: Edges, shorter: "Arms | None" = None) -> None:
        """`shorter`, the arms for a part of `must`, saves following that part again."""
        self._stretches = stretches
        self._board = board = stretches.board
        self._finish = board.finishes(must)
        self._certain = stretches.arrows(must)
        seeds = shorter._origins if shorter else stretches.origins
        self._origins: Layers = stretches.flood(seeds, stretches.plain, self._certain)
        # A stretch's goal is the origin of the next one. The last one's is the finish.
        self._goals: Layers = self._origins >> board.size
        if finish := self._finish & ~stretches.stop_tiles:
            finish |= shorter._goals >> stretches.last_layer if shorter else 0
            finish_arm = board.flood(finish, must, avoiding=stretches.stop_tiles)
            self._goals |= finish_arm << stretches.last_layer

    def skipping(self, may: Edges) -> Edges:
        """The edges that would join stops which are not consecutive, or end the stroke early."""
        stretches, origins, stride = self._stretches, self._origins, self._board.stride
        too_late = stretches.in_later_layers(self._goals)
        across = stretches.merged(origins & too_late >> 1 | origins >> 1 & too_late)
        down = stretches.merged(origins & too_late >> stride | origins >> stride & too_late)
        too_early = stretches.merged(origins & stretches.all_but_last)
        return may & self._board.pack(across, down, too_early)

    def cut_off(self, may: Edges) -> CutOff:
        """Whether the edges `may` still let each stretch through, and some stretch to each tile."""
        stretches, board, goals = self._stretches, self._board, self._goals
        unfinished = self._unfinished()
        if not self._finish:  # the last stretch may end on any tile that can be the finish
            goals |= board.finishes(may) << stretches.last_layer
        elif self._finish & stretches.stop_tiles:  # the stroke ends on the last number
            unfinished &= stretches.all_but_last

        free, arrows = self._free_tiles(), stretches.arrows(may)
        free_in_each = stretches.spread(free)
        onward = stretches.flood(self._origins & unfinished, free_in_each, arrows)
        arrivals = (onward | stretches.beside(onward, arrows)) & goals
        if blocked := unfinished & ~stretches.filled(arrivals):
            return CutOff(stretch=stretches.first_in(blocked))
        passable = stretches.flood(arrivals, onward & free_in_each, arrows)
        return CutOff(stranded=free & ~stretches.merged(passable))

    def reach(self, may: Edges) -> list[Tiles]:
        """For each stop and then the finish, its arms and the tiles that they can go on to."""
        stretches, board = self._stretches, self._board
        taken = board.floor ^ self._free_tiles()
        arms = [stretches.layer(self._origins, place) for place in range(len(stretches.stops))]
        arms.append(self._goals >> stretches.last_layer)
        return [board.flood(tiles, may, avoiding=taken) for tiles in arms]

    def open_numbers(self) -> list[int]:
        """The last number, and those at an end of a stretch that is not drawn yet."""
        stretches, (*others, last) = self._stretches, self._board.numbers
        unfinished = self._unfinished()
        beside = unfinished | unfinished >> self._board.size
        return [tile for at, tile in enumerate(others) if stretches.layer(beside, at)] + [last]

    def _unfinished(self) -> Layers:
        """The whole layer of each stretch whose arms have not met."""
        stretches = self._stretches
        joined = stretches.beside(self._origins, self._certain) & self._goals
        return stretches.all_layers ^ stretches.filled(joined)

    def _free_tiles(self) -> Tiles:
        """The floor that is in no arm."""
        return self._board.floor ^ self._stretches.merged(self._origins | self._goals)


def check_numbers(
    stretches: Stretches, may: Edges, must: Edges, shorter: Arms | None = None
) -> Edges | None:
    """The edges that would skip a number, or None if the order is broken already."""
    arms = Arms(stretches, must, shorter)
    skipping = arms.skipping(may)
    if skipping & must or arms.cut_off(may ^ skipping) != CutOff():
        return None
    return skipping
