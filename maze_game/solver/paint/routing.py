"""A guess at how the stretches get past each other, to serve as the draft of a cover.

Each stretch takes its cheapest route. Tiles that two of them want rise in price, and those two look
again, until no tile is shared.
"""

from heapq import heappop, heappush
from itertools import count, pairwise

from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.solver.paint.board import Edges
from maze_game.solver.paint.stretches import Stretches, Ways

ROUNDS = 20
SHARING_TOLL = 3  # times its price, for each other stretch on a tile
PRICE_RISE = 2  # after each round in which a tile is shared
RANDOM_PRICES, RANDOM_PRICE_STEP = 64, 1 / 32  # so a tile's first price is from 1 to 3
TILES_PER_SLICE = 500

Exits = list[tuple[int, int]]  # an offset, and the tiles that can be left by it


def route_apart(stretches: Stretches, ways: Ways, seed: int) -> Search[Edges]:
    """Routes from number to number that share no tile, or nothing if none were found.

    Each seed but 0 starts from other prices, and so finds other routes.
    """
    board, stops = stretches.board, stretches.fixed_stops(ways)
    routes: list[list[int]] = [[] for _ in stops[1:]]
    users = [0] * board.size  # how many routes pass each tile
    prices = [1.0] * board.size
    if seed:
        rng = SeededRandom(seed)
        prices = [1 + rng.below(RANDOM_PRICES) * RANDOM_PRICE_STEP for _ in prices]
        yield
    for _ in range(ROUNDS):
        shared: set[int] = set()
        for place, route in enumerate(routes):
            if route and all(users[tile] == 1 for tile in route[1:-1]):
                continue
            for tile in route[1:-1]:
                users[tile] -= 1
            exits = _exits(stretches, ways, place)
            ends = stops[place], stops[place + 1]
            route[:] = yield from _cheapest(*ends, exits, prices, users, board.stride)
            for tile in route[1:-1]:
                if users[tile]:
                    shared.add(tile)
                users[tile] += 1
            yield
        if not shared:
            return sum({board.edge(*pair) for route in routes for pair in pairwise(route)})
        for tile in shared:
            prices[tile] += PRICE_RISE
    return 0


def _exits(stretches: Stretches, ways: Ways, stretch: int) -> Exits:
    """The steps and jumps that one stretch may make."""
    stride, portals = stretches.board.stride, stretches.board.portals
    across, down = stretches.layer(ways[0], stretch), stretches.layer(ways[1], stretch)
    steps = [(1, across), (-1, across << 1), (stride, down), (-stride, down << stride)]
    return steps + [(far - near, 1 << near) for near, far in portals.items()]


def _cheapest(
    source: int, target: int, exits: Exits, prices: list[float], users: list[int], stride: int
) -> Search[list[int]]:
    """A cheap route by A*, from the target back to the source. With no way, just those two."""
    came_from = {source: source}
    queue = [(0.0, 0.0, source)]  # (least cost in all, cost so far, tile)
    row, column = divmod(target, stride)
    for done in count(1):
        if not queue or target in came_from:
            break
        if done % TILES_PER_SLICE == 0:
            yield
        _, paid, tile = heappop(queue)
        for offset, tiles in exits:
            if tiles >> tile & 1 and (near := tile + offset) not in came_from:
                came_from[near] = tile
                cost = paid + prices[near] * (1 + SHARING_TOLL * users[near])
                to_go = abs(near // stride - row) + abs(near % stride - column)
                heappush(queue, (cost + to_go, cost, near))
    route = [target]
    while route[-1] != source:
        route.append(came_from.get(route[-1], source))
    return route
