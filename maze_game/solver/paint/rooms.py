"""Narrow places: tiles that are the only way into a pocket, and rooms with just two doors."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, Tiles

NODES_PER_SLICE = 200


class Pocket(NamedTuple):
    """Tiles that can be entered only through the `gate`."""

    gate: int
    tiles: Tiles


class Tree(NamedTuple):
    """A depth-first tree from the start."""

    order: list[int]  # in which the nodes were reached
    parent: dict[int, int]
    below: dict[int, Tiles]  # each node's subtree
    back_edges: list[tuple[int, int]]  # (descendant, ancestor)


def pockets(board: Board, may: Edges) -> Search[list[Pocket]]:
    """The parts of the board that can be entered through one tile only, smallest first."""
    tree = yield from _depth_first_tree(board, may & board.steps, with_hub=False)
    rank = {node: place for place, node in enumerate(tree.order)}
    highest = rank.copy()  # the earliest node that each subtree has an edge to
    for node, ancestor in tree.back_edges:
        highest[node] = min(highest[node], rank[ancestor])
    yield
    found = []
    for node in reversed(tree.order[1:]):
        gate = tree.parent[node]
        highest[gate] = min(highest[gate], highest[node])
        if highest[node] >= rank[gate]:
            found.append(Pocket(gate, tree.below[node]))
    yield
    return sorted(found, key=lambda pocket: pocket.tiles.bit_count())


def two_door_rooms(board: Board, may: Edges, must: Edges) -> Search[list[tuple[Tiles, Edges]]]:
    """Rooms away from the start whose only two doors are not both certain yet, and those doors.

    Two edges are a room's only doors just when they lie on the same cycles of the tree.
    """
    tree = yield from _depth_first_tree(board, may, with_hub=True)
    cycles = dict.fromkeys(tree.order, 0)
    alike: dict[int, list[tuple[Edges, Tiles]]] = defaultdict(list)
    loose = may ^ must
    for number, (node, ancestor) in enumerate(tree.back_edges):
        cycles[node] ^= 1 << number
        cycles[ancestor] ^= 1 << number
        alike[1 << number].append((board.edge(node, ancestor) & loose, 0))
        if number % NODES_PER_SLICE == 0:
            yield
    for number, node in enumerate(reversed(tree.order[1:])):
        cycles[tree.parent[node]] ^= cycles[node]
        alike[cycles[node]].append((board.edge(node, tree.parent[node]) & loose, tree.below[node]))
        if number % NODES_PER_SLICE == 0:
            yield
    return list(_rooms_between(board, alike))


def _rooms_between(
    board: Board, alike: dict[int, list[tuple[Edges, Tiles]]]
) -> Iterator[tuple[Tiles, Edges]]:
    """The room between each two doors that lie on the same cycles, and its undecided doors."""
    for doors in alike.values():
        for (door, behind), (next_door, further) in pairwise(doors):
            if door or next_door:
                room = behind ^ further
                yield board.floor ^ room if room >> board.start & 1 else room, door | next_door


def _depth_first_tree(board: Board, edges: Edges, with_hub: bool) -> Search[Tree]:
    around: dict[int, list[int]] = defaultdict(list)
    for node, other in board.ties.items():
        if with_hub or board.hub not in (node, other):
            around[node].append(other)
    for number, (node, other) in enumerate(board.ends(edges)):
        around[node].append(other)
        around[other].append(node)
        if number % NODES_PER_SLICE == 0:
            yield

    tree = Tree([board.start], {}, {board.start: 1 << board.start}, [])
    depth = {board.start: 0}
    trail = [board.start]
    while trail:
        node = trail[-1]
        if not around[node]:
            trail.pop()
            if trail:
                tree.below[trail[-1]] |= tree.below[node]
                if len(trail) % NODES_PER_SLICE == 0:
                    yield
            continue
        other = around[node].pop()
        if other not in depth:
            depth[other] = len(trail)
            trail.append(other)
            tree.order.append(other)
            tree.parent[other] = node
            tree.below[other] = 1 << other & board.plane
            if len(depth) % NODES_PER_SLICE == 0:
                yield
        elif depth[other] < depth[node] - 1:
            tree.back_edges.append((node, other))
    return tree
