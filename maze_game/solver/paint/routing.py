"""A guess at how the stretches get past each other, to serve as the draft of a cover.

Each stretch takes its cheapest route. Tiles that two of them want grow dearer, and those two look
again, until no tile is shared.
"""

from heapq import heappop, heappush
from itertools import pairwise

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges
from maze_game.solver.paint.stretches import Stretches, Ways

ROUNDS = 20

Exits = list[tuple[int, int]]  # an offset, and the tiles that can be left by it


def route_apart(stretches: Stretches, ways: Ways, prices: list[float]) -> Search[Edges]:
    """Routes from number to number that share no tile, or nothing if none were found."""
    board, stops, finishes = stretches.board, stretches.stops, stretches.merged(ways[2])
    if finishes.bit_count() == 1:
        stops = [*stops, finishes.bit_length() - 1]
    routes: list[list[int]] = [[] for _ in stops[1:]]
    users = [0] * board.size
    for _ in range(ROUNDS):
        shared: set[int] = set()
        for place, route in enumerate(routes):
            if route and all(users[tile] == 1 for tile in route[1:-1]):
                continue
            for tile in route[1:-1]:
                users[tile] -= 1
            exits = _exits(board, ways, place)
            route[:] = _cheapest(stops[place], stops[place + 1], exits, prices, users)
            for tile in route[1:-1]:
                if users[tile]:
                    shared.add(tile)
                users[tile] += 1
            yield
        if not shared:
            return sum({board.edge(*pair) for route in routes for pair in pairwise(route)})
        for tile in shared:
            prices[tile] += 1
    return 0


def _exits(board: Board, ways: Ways, place: int) -> Exits:
    across = ways[0] >> place * board.size & board.plane
    down = ways[1] >> place * board.size & board.plane
    exits = [(1, across), (-1, across << 1), (board.stride, down)]
    exits.append((-board.stride, down << board.stride))
    return exits + [(far - near, 1 << near) for near, far in board.portals.items()]


def _cheapest(
    source: int, target: int, exits: Exits, prices: list[float], users: list[int]
) -> list[int]:
    came_from, queue = {source: source}, [(0.0, source)]
    while queue and target not in came_from:
        paid, tile = heappop(queue)
        for offset, tiles in exits:
            if tiles >> tile & 1 and (near := tile + offset) not in came_from:
                came_from[near] = tile
                heappush(queue, (paid + prices[near] * (1 + users[near]), near))
    route = [target]
    while route[-1] != source:
        route.append(came_from.get(route[-1], source))
    return route
