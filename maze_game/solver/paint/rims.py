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

TILES_PER_WAVE = 8  # looking at this many tiles takes about as long as one wave of a flood
HEADINGS = 4  # right, down, left and up: each is a right turn from the one before
RIGHT = 0


def rims(board: Board, across: Tiles, down: Tiles) -> Iterator[list[int]]:
    """The tiles round each gap that is larger than a square, in turn; a tile may come twice."""
    stride = board.stride
    squares = across & across >> stride & down & down >> 1
    # These three are indexed by heading.
    offsets = 1, stride, -1, -stride
    exits = across, down, across << 1, down << stride
    unwalked = [  # the tiles from which a step has such a gap on its right
        across ^ squares,
        down ^ squares << 1,
        (across ^ squares << stride) << 1,
        (down ^ squares) << stride,
    ]
    while unwalked[RIGHT]:
        tile, heading, rim = unwalked[RIGHT].bit_length() - 1, RIGHT, []
        while unwalked[heading] >> tile & 1:
            unwalked[heading] ^= 1 << tile
            rim.append(tile)
            tile += offsets[heading]
            # Keep to the gap: turn right, and then left until there is an edge ahead.
            heading = (heading + 1) % HEADINGS
            while not exits[heading] >> tile & 1:
                heading = (heading - 1) % HEADINGS
        yield rim


def barred_by_rims(stretches: Stretches, ways: Ways) -> Search[Layers]:
    """The tiles that each stretch cannot pass without a crossing.

    If they cross whatever they do, that is every tile. Each tile has an earliest and a latest
    time: the stroke is on stop `n` at time `2 * n`, and inside stretch `n` at `2 * n + 1`.
    """
    board, first_bits, size = stretches.board, stretches.first_bits, stretches.board.size
    if board.portals:
        return 0
    tiles = stretches.tiles(ways)
    times = {stop: (2 * place, 2 * place) for place, stop in enumerate(stretches.stops)}
    barred, tiles_per_slice = 0, TILES_PER_WAVE * stretches.waves_per_slice
    across, down, _ = ways
    for rim in rims(board, stretches.merged(across), stretches.merged(down)):
        for tile in rim:
            if tile not in times:
                users = tiles >> tile & first_bits  # a bit for each stretch that may pass it
                first, last = (users & -users).bit_length() // size, users.bit_length() // size
                times[tile] = 2 * first + 1, 2 * last + 1
                if len(times) % tiles_per_slice == 0:
                    yield
        earliest, latest = [times[tile][0] for tile in rim], [times[tile][1] for tile in rim]
        for place, begins, ends in _narrowed(earliest, latest):
            if begins > ends:
                return tiles
            first, past_last = begins // 2, (ends + 1) // 2  # the stretches within those times
            their_layers = (1 << past_last * size) - (1 << first * size)
            barred |= (first_bits ^ first_bits & their_layers) << rim[place]
            if place % tiles_per_slice == 0:
                yield
        yield
    return barred & tiles


def _narrowed(earliest: list[int], latest: list[int]) -> Iterator[tuple[int, int, int]]:
    """(place, earliest, latest) wherever one rise and one fall round the rim narrow them."""
    if max(earliest) > min(latest):
        for place, time in _between_peaks(earliest, latest):
            yield place, time, latest[place]
        # The same rule upside down lowers the latest times.
        for place, time in _between_peaks([-t for t in latest], [-t for t in earliest]):
            yield place, earliest[place], -time


def _between_peaks(least: list[int], most: list[int]) -> Iterator[tuple[int, int]]:
    """Raise lower bounds round a ring that has one valley: (place, bound) for each that rises.

    Cut the ring at its lowest place. What lies between two higher ones is then no lower than both.
    """
    valley = min(most)
    cut = most.index(valley)
    line = least[cut:] + least[:cut]
    highest_before = accumulate(line, max)
    highest_after = reversed(list(accumulate(reversed(line), max)))
    for place, bound in enumerate(map(min, highest_before, highest_after)):
        if bound > line[place] and bound > valley:
            yield (place + cut) % len(line), bound
