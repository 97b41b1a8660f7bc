"""A Paint position as a graph, held in big integers so that one operation acts on every tile.

A set of tiles has one bit a tile, row after row. A set of edges is three such planes side by
side: the edge to the tile on the right, the edge to the tile below, and "the stroke ends here".
The last kind joins a tile to the *hub*, an imaginary node tied to the start, so that a winning
stroke is a cycle in which every node has exactly two edges.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level
from maze_game.solver.paint.flood import Jump, waves

Tiles = int
Edges = int
Planes = tuple[int, int, int]  # across, down, finish

_FLOOR_DIGITS = bytes(ord("1" if tile == FLOOR else "0") for tile in range(256))


def members(bits: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    digits = f"{bits:b}"[::-1]
    position = digits.find("1")
    while position >= 0:
        yield position
        position = digits.find("1", position + 1)


class FlatLevel(NamedTuple):
    """A level with its cells given as tile numbers: what a `Board` is made from."""

    stride: int
    is_floor: bytes  # a binary digit a tile
    start: int
    flag: Tiles
    portals: list[int]  # pair after pair
    numbers: list[int]  # in order
    fences: Edges


def stride_for(width: int) -> int:
    """A spare column stops shifts from wrapping; an odd stride makes parity the tile's colour."""
    return width + 1 | 1


def _flatten(level: Level) -> FlatLevel:
    stride = stride_for(level.width)
    tiles = b"".join([row.ljust(stride, bytes([WALL])) for row in level.tiles])
    marked: dict[str, list[tuple[int, int]]] = defaultdict(list)  # (value, tile) by kind
    for (row, column), kind, value in level.marks:
        marked[kind].append((value, row * stride + column))
    return FlatLevel(
        stride,
        tiles.translate(_FLOOR_DIGITS),
        marked["start"][0][1],
        sum([1 << tile for _, tile in marked["goal"]]),
        [tile for _, tile in sorted(marked["portal"])],
        [tile for _, tile in sorted(marked["number"])],
        sum([1 << side * len(tiles) + tile for side, tile in marked["fence"]]),
    )


class Board:
    """The tiles and edges of a position, and operations on sets of them."""

    def __init__(self, level: Level | FlatLevel) -> None:
        flat = level if isinstance(level, FlatLevel) else _flatten(level)
        stride, is_floor, self.start, self.flag, portals, self.numbers, fences = flat
        self.stride = stride
        self.hub = self.size = len(is_floor)
        self.plane = (1 << self.size) - 1
        self.floor = floor = int(is_floor[::-1], 2)

        # A tie is an edge that is not up for choice: start to hub, and portal to portal.
        self.ties = {self.start: self.hub, self.hub: self.start}
        self.tied: Tiles = 1 << self.start
        self.steps = self.pack(floor & floor >> 1, floor & floor >> stride, 0) & ~fences
        finishes = self.flag or floor ^ self.tied or floor  # the start only if it is all there is
        self.edges = self.steps | finishes << 2 * self.size
        self.portals: dict[int, int] = {}
        self.jumps: list[Jump] = []
        for place, near in enumerate(portals):
            self.ties[near] = self.portals[near] = far = portals[place ^ 1]
            self.tied |= 1 << near
            self.edges &= ~self.edge(near, far)
            if near < far:
                self.jumps.append((1 << near, far - near))

        # Each step joins a light tile to a dark one, so the colours must want equally many
        # edges, but for the one to the hub. The colour that wants one more is called light.
        every_other_bit = (1 << 2 * (self.size // 2 + 1)) // 3  # binary 0101...01
        even = floor & every_other_bit
        evens, odds = self.demand(even), self.demand(floor ^ even)
        self.light = even if evens > odds else floor ^ even
        self.dark = floor ^ self.light
        self.balanced = abs(evens - odds) == 1
        self.stroke_edges = (evens + odds + 1) // 2

    def demand(self, tiles: Tiles) -> int:
        """How many edges these tiles need, ties apart."""
        return 2 * tiles.bit_count() - (tiles & self.tied).bit_count()

    def pack(self, across: int, down: int, finish: int) -> Edges:
        """Three planes as one set of edges."""
        return (finish << self.size | down) << self.size | across

    def unpack(self, edges: Edges) -> Planes:
        rest = edges >> self.size
        return edges & self.plane, rest & self.plane, rest >> self.size

    def finishes(self, edges: Edges) -> Tiles:
        """The tiles that these edges join to the hub."""
        return edges >> 2 * self.size

    def edge(self, node: int, other: int) -> Edges:
        """The edge between two nodes, or nothing if they are not side by side."""
        if node > other:
            node, other = other, node
        if other == self.hub:
            return 1 << 2 * self.size + node
        if other - node == self.stride:
            return 1 << self.size + node
        return 1 << node if other - node == 1 else 0

    def ends(self, edges: Edges) -> Iterator[tuple[int, int]]:
        """The two nodes of each edge."""
        for position in members(edges):
            kind, tile = divmod(position, self.size)
            yield tile, (tile + 1, tile + self.stride, self.hub)[kind]

    def touching(self, tiles: Tiles) -> Edges:
        """Every edge with an end on one of these tiles."""
        return self.pack(tiles | tiles >> 1, tiles | tiles >> self.stride, tiles) & self.edges

    def leaving(self, tiles: Tiles) -> Edges:
        """Every edge with exactly one end on these tiles."""
        return self.pack(tiles ^ tiles >> 1, tiles ^ tiles >> self.stride, tiles) & self.edges

    def touched(self, edges: Edges) -> Tiles:
        """The tiles at the ends of these edges."""
        across, down, finish = self.unpack(edges)
        return across | across << 1 | down | down << self.stride | finish

    def flood(self, seeds: Tiles, edges: Edges, avoiding: Tiles = 0) -> Tiles:
        """The `seeds`, and the tiles that these edges and the portals connect to them."""
        across, down, _ = self.unpack(edges)
        arrows = across, across, down, down
        return sum(waves(seeds, self.floor ^ avoiding, arrows, self.stride, self.jumps))

    def degrees(self, across: int, down: int, finish: int) -> tuple[Tiles, Tiles, Tiles]:
        """The tiles with at least one, two and three of these edges, a tie counting as one."""
        left, up = across << 1, down << self.stride
        level, upright = across | left, down | up
        both_level, both_upright = across & left, down & up
        one = level | upright
        two = both_level | both_upright | level & upright
        three = both_level & upright | both_upright & level | two & finish
        two |= one & finish
        one |= finish
        tied = self.tied
        return one | tied, two | one & tied, three | two & tied

    def cell(self, tile: int) -> Cell:
        return divmod(tile, self.stride)

    def cells(self, tiles: Tiles) -> frozenset[Cell]:
        return frozenset(map(self.cell, members(tiles)))

    def links(self, edges: Edges) -> tuple[tuple[Cell, Cell], ...]:
        """The edges between tiles, as pairs of cells."""
        return tuple((self.cell(a), self.cell(b)) for a, b in self.ends(edges & self.steps))

    def tile(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def tiles(self, nodes: Iterable[int]) -> Tiles:
        return sum([1 << node for node in nodes]) & self.plane

    def edges_along(self, route: Sequence[int]) -> Edges:
        """The edges of a stroke that visits these tiles in turn and ends on the last."""
        return sum([self.edge(*pair) for pair in pairwise([*route, self.hub])]) & self.edges
