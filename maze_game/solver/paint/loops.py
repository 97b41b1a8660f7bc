"""Follow a cover's loops, and merge those that run side by side.

o---o        o   o
        ->   |   |
o---o        o   o
"""

from functools import lru_cache

from maze_game.solver.paint.board import Board, Edges, Tiles, members

BYTE = 8  # bits
_BIT_TO_BYTE = bytes.maketrans(b"01", b"\0\1")


def route(board: Board, stroke: Edges) -> list[int]:
    """The tiles of a cover's stroke, from the start to the finish."""
    turns, heading = _turns(board, stroke)
    tiles = []
    tile, step = board.start, heading
    while tile != board.hub:
        tiles.append(tile)
        step += turns[tile]
        tile += step
    return tiles


def merge_loops(board: Board, loose: Edges, cover: Edges) -> tuple[Edges, list[Tiles]]:
    """Flip squares of `loose` edges. Returns the new cover, and the stray loops that are left."""
    label, loops = trace(board, cover)
    remaining = len(loops) - 1
    if not remaining:
        return cover, []
    stride = board.stride
    across, down, finish = board.unpack(cover)
    loose_across, loose_down, _ = board.unpack(loose)
    squares = loose_across & loose_across >> stride & loose_down & loose_down >> 1
    level, upright = 1 | 1 << stride, 0b11  # a square's two edges across, and its two down
    leader = list(range(len(loops)))  # for each loop, the first of those that it is merged with

    flippable = squares & (across & across >> stride ^ down & down >> 1)
    while flippable and remaining:
        squares ^= flippable
        for corner in members(flippable):
            one, other = leader[label[corner]], leader[label[corner + stride + 1]]
            if one == other:
                continue
            sides = across >> corner & level, down >> corner & upright
            if sides in ((level, 0), (0, upright)):  # unless a flip beside it came first
                across ^= level << corner
                down ^= upright << corner
                keep, drop = min(one, other), max(one, other)
                leader = [keep if loop == drop else loop for loop in leader]
                remaining -= 1
                if not remaining:
                    break
        flippable = squares & (across & across >> stride ^ down & down >> 1)

    strays: dict[int, Tiles] = {}
    for loop, head in zip(loops, leader, strict=True):
        if head:
            strays[head] = strays.get(head, 0) | board.tiles(loop)
    return board.pack(across, down, finish), list(strays.values())


def trace(board: Board, cover: Edges) -> tuple[list[int], list[list[int]]]:
    """Each tile's loop number, and each loop's tiles. Loop 0 is the stroke."""
    turns, step = _turns(board, cover)
    unvisited = bytearray(_bytewise(board, board.floor))
    unvisited.append(1)
    label = [0] * (board.size + 1)
    loops: list[list[int]] = []
    first, scanned = board.start, 0
    while first >= 0:
        number, tiles, tile = len(loops), [], first
        while unvisited[tile]:
            unvisited[tile] = 0
            label[tile] = number
            tiles.append(tile)
            step += turns[tile]
            tile += step
        loops.append(tiles)
        first = scanned = unvisited.find(1, scanned)
        # A loop's first tile in reading order is entered from the right, or by its portal.
        step = first - board.ties.get(first, first + 1)
    return label, loops


def _turns(board: Board, cover: Edges) -> tuple[list[int], int]:
    """For each node the sum of the offsets to its two neighbours, and the step onto the start.

    Adding that sum to the step that came in gives the step that goes out.
    """
    size, hub = board.size, board.hub
    across, down, finish = board.unpack(cover)
    rights = int.from_bytes(_bytewise(board, across), "little")
    downs = int.from_bytes(_bytewise(board, down), "little")
    lefts, ups = rights << BYTE, downs << BYTE * board.stride
    sides = rights | lefts << 1 | downs << 2 | ups << 3  # a byte a tile, and a bit a side
    offsets = sides.to_bytes(size + 1, "little").translate(_offset_sums(board.stride))
    turns = memoryview(offsets).cast("b").tolist()
    last = finish.bit_length() - 1
    for node, other in (*board.ties.items(), (last, hub), (hub, last)):
        turns[node] += other - node
    return turns, board.start - hub


def _bytewise(board: Board, tiles: Tiles) -> bytes:
    """A byte for each tile: 1 if it is one of these, else 0."""
    return f"{tiles:0{board.size}b}"[::-1].encode().translate(_BIT_TO_BYTE)


@lru_cache
def _offset_sums(stride: int) -> bytes:
    """A table from the sides that a tile uses to the sum of their offsets, as a signed byte."""
    sums = [0]
    for offset in (1, -1, stride, -stride):
        sums += [total + offset for total in sums]
    return bytes(total % 256 for total in sums).ljust(256)
