"""Breadth-first search on sets of tiles: each step moves a whole wave of them at once."""

from collections.abc import Iterator, Sequence

# The edges that may be taken going right, left, down and up. Each is a bit on its upper left tile.
Arrows = tuple[int, int, int, int]
# A pair of portals: the bit of the first, and how many bits further on the second is.
Jump = tuple[int, int]


def waves(
    seeds: int, within: int, arrows: Arrows, stride: int, jumps: Sequence[Jump] = ()
) -> Iterator[int]:
    """The `seeds`, then the tiles of `within` that are one step away, two steps away, and so on.

    No tile is in two waves, so their sum is all that can be reached.
    """
    right, left, down, up = arrows
    wave, unseen = seeds, within ^ within & seeds
    while wave:
        yield wave
        ahead = (wave & right) << 1 | wave >> 1 & left
        ahead |= (wave & down) << stride | wave >> stride & up
        if jumps:
            for portal, distance in jumps:
                ahead |= (wave & portal) << distance | wave >> distance & portal
        wave = ahead & unseen
        unseen ^= wave
