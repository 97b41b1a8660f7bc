"""A stroke cannot cross itself, so round any rim its numbers rise once and fall once.

A rim is the ring of tiles round a gap in the edges: the outside, a wall, a fence, or edges that
are ruled out. A portal lets the stroke cross itself, so none of this holds where there is one.

    2 . . 4        2 . . 5
    .     .        .     .      the way from 2 to 3 would cross the way from 4 to 5
    1 . . 5        4 . . 3
"""

from collections.abc import Iterator
from itertools import pairwise

from maze_game.solver.paint.board import Board, Edges, Tiles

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


def must_cross(board: Board, may: Edges, stops: list[int]) -> bool:
    """Whether the `stops` round some rim rise and fall more than once."""
    places = {stop: place for place, stop in enumerate(stops)}
    across, down, _ = board.unpack(may)
    for rim in () if board.portals else rims(board, across, down):
        ring = [places[tile] for tile in rim if tile in places]
        rises = [one < other for one, other in pairwise(ring + ring[:1]) if one != other]
        if sum(one != other for one, other in pairwise(rises + rises[:1])) > 2:
            return True
    return False
