"""A stroke cannot cross itself, so round any rim its numbers rise once and fall once.

A rim is the ring of tiles round a gap in the edges: the outside, a wall, a fence, or edges that
are ruled out. A portal lets the stroke cross itself, so none of this holds where there is one.

    2 . . 4        2 . . 5
    .     .        .     .      the way from 2 to 3 would cross the way from 4 to 5
    1 . . 5        4 . . 3
"""

from collections.abc import Iterator
from itertools import accumulate

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Tiles
from maze_game.solver.paint.stretches import Layers, Stretches, Ways

TILES_PER_WAVE = 8  # take about as long


def rims(board: Board, across: Tiles, down: Tiles) -> Iterator[list[int]]:
    """The tiles round each gap that is larger than a square, in turn; a tile may come twice."""
    stride = board.stride
    squares = across & across >> stride & down & down >> 1
    offsets = 1, stride, -1, -stride
    exits = across, down, across << 1, down << stride
    # The steps that have such a gap on their right, by heading.
    left_over = [
        across ^ squares,
        down ^ squares << 1,
        (across ^ squares << stride) << 1,
        (down ^ squares) << stride,
    ]
    while left_over[0]:
        tile, heading, rim = left_over[0].bit_length() - 1, 0, []
        while left_over[heading] >> tile & 1:
            left_over[heading] ^= 1 << tile
            rim.append(tile)
            tile += offsets[heading]
            heading = heading + 1 & 3
            while not exits[heading] >> tile & 1:
                heading = heading - 1 & 3
        yield rim


def barred_by_rims(stretches: Stretches, ways: Ways) -> Search[Layers]:
    """The tiles that each stretch cannot pass without a crossing.

    If they cross whatever they do, that is every tile. Time is counted in halves here: stretch
    `n` leaves its number at `2 * n`, and passes other tiles at `2 * n + 1`.
    """
    board, copies, size = stretches.board, stretches.first_bits, stretches.board.size
    if board.portals:
        return 0
    tiles = stretches.tiles(ways)
    times = {stop: (2 * place, 2 * place) for place, stop in enumerate(stretches.stops)}
    barred, pace = 0, TILES_PER_WAVE * stretches.waves_per_slice
    for rim in rims(board, stretches.merged(ways[0]), stretches.merged(ways[1])):
        for tile in rim:
            if tile not in times:
                on = tiles >> tile & copies
                first, last = (on & -on).bit_length() // size, on.bit_length() // size
                times[tile] = 2 * first + 1, 2 * last + 1
                if len(times) % pace == 0:
                    yield
        earliest, latest = [times[tile][0] for tile in rim], [times[tile][1] for tile in rim]
        for place, first, last in _narrowed(earliest, latest):
            if first > last:
                return tiles
            allowed = (1 << (last + 1) // 2 * size) - (1 << first // 2 * size)
            barred |= (copies ^ copies & allowed) << rim[place]
            if place % pace == 0:
                yield
        yield
    return barred & tiles


def _narrowed(earliest: list[int], latest: list[int]) -> Iterator[tuple[int, int, int]]:
    """(place, earliest, latest) wherever one rise and one fall round the rim narrow them."""
    if max(earliest) > min(latest):
        for place, time in _between_peaks(earliest, latest):
            yield place, time, latest[place]
        for place, time in _between_peaks([-t for t in latest], [-t for t in earliest]):
            yield place, earliest[place], -time


def _between_peaks(least: list[int], most: list[int]) -> Iterator[tuple[int, int]]:
    """Raise lower bounds round a ring that has one valley: (place, bound) for each that rises.

    Cut the ring at its lowest place. What lies between two higher ones is then no lower than both.
    """
    valley = min(most)
    cut = most.index(valley)
    line = least[cut:] + least[:cut]
    from_right = [*accumulate(reversed(line), max)]
    for place, bound in enumerate(map(min, accumulate(line, max), reversed(from_right))):
        if bound > line[place] and bound > valley:
            yield (place + cut) % len(line), bound
