"""The techniques beyond "a tile with two ways out uses both", easiest first.

Each looks at what is known and returns the step nearest the player, or None.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, Tiles, members
from maze_game.solver.paint.cover import Cover
from maze_game.solver.paint.forcing import first_clash
from maze_game.solver.paint.propagate import Knowledge
from maze_game.solver.paint.rooms import pockets, two_door_rooms

LARGEST_ROOM_COUNTED = 6  # undecided tiles; more than this nobody counts at a glance
WHAT_IF_ROUNDS = 5


class Step(NamedTuple):
    technique: str
    variant: str  # which sentence explains it
    tiles: Tiles  # what to look at
    on: Edges = 0
    off: Edges = 0
    supposed: Edges = 0  # a what-if's assumption and what it forces
    shut: Edges = 0  # the room's doors that were ruled out before


Technique = Callable[[Board, Knowledge], Search[Step | None]]


def no_early_loop(board: Board, known: Knowledge) -> Search[Step | None]:
    if board.stroke_edges - known.must.bit_count() <= 1:
        return None
    yield
    one, two, _ = board.degrees(*board.unpack(known.must))
    loose = known.may ^ known.must
    closing = {end: board.edge(end, known.far_end[end]) & loose for end in members(one ^ two)}
    ends = [end for end, edge in closing.items() if edge]
    if not ends:
        return None
    end = min(ends, key=lambda tile: _distance(board, tile))
    tiles = board.touched(closing[end])
    if not closing[end] & board.steps:
        variant = "early_end"
    elif board.flood(tiles, known.must) >> board.start & 1:
        variant = "short_cut"
    else:
        variant = "early_loop"
    return Step("early_loop", variant, tiles, off=closing[end])


def bottleneck(board: Board, known: Knowledge) -> Search[Step | None]:
    finishes = known.may & ~board.steps
    if finishes.bit_count() > 1:
        for pocket in (yield from pockets(board, known.may)):
            if outside := finishes & ~board.pack(0, 0, pocket.tiles):
                shut = board.leaving(pocket.tiles) & ~known.may
                return Step("bottleneck", "pocket", pocket.tiles, off=outside, shut=shut)
    rooms = yield from two_door_rooms(board, known.may, known.must)
    if not rooms:
        return None
    room, doors = min(rooms, key=lambda found: _nearest(board, board.touched(found[1])))
    ways_out = board.leaving(room)
    portals = sum(not room >> board.ties[tile] & 1 for tile in members(room & board.tied))
    # One of the two may be the finish, which a player sees as no door.
    is_single = (ways_out & known.may & board.steps).bit_count() + portals == 1
    variant = "one_door" if is_single else "two_doors"
    return Step("bottleneck", variant, room, on=doors, shut=ways_out & ~known.may)


def light_and_dark(board: Board, known: Knowledge) -> Search[Step | None]:
    if wrong_colour := known.may & board.pack(0, 0, board.dark):
        return Step("colours", "finish_colour", board.floor, off=wrong_colour)
    cover = Cover(board, known.may, known.must, 0)
    cover.fill_greedily()
    if (yield from cover.complete()):
        return None
    # If no arrow leaves a room (or none enters), every cover uses its doors as this one does.
    loose = known.may ^ known.must
    for tile in _by_distance(board, members(board.touched(loose))):
        yield
        for backwards in (False, True):
            room = cover.reach(1 << tile, backwards, LARGEST_ROOM_COUNTED)
            doors = room and board.leaving(room) & loose
            if doors and not room & cover.loose_finish:
                used = doors & cover.edges
                return Step("colours", "room_count", room, on=used, off=doors ^ used)
    return None


def what_if(board: Board, known: Knowledge) -> Search[Step | None]:
    may, must = known.may, known.must
    loose = (may ^ must) & board.steps
    for position in sorted(members(loose), key=lambda at: _distance(board, at % board.size)):
        edge = 1 << position
        clash = yield from first_clash(board, known, may, must | edge, WHAT_IF_ROUNDS)
        if clash:
            supposed = clash.forced ^ must
            return Step("what_if", "what_if", board.touched(edge), off=edge, supposed=supposed)
    return None


TECHNIQUES: dict[str, Technique] = {
    "early_loop": no_early_loop,
    "bottleneck": bottleneck,
    "colours": light_and_dark,
    "what_if": what_if,
}


def _distance(board: Board, tile: int) -> int:
    (row, column), (start_row, start_column) = board.cell(tile), board.cell(board.start)
    return abs(row - start_row) + abs(column - start_column)


def _nearest(board: Board, tiles: Tiles) -> int:
    return min(_distance(board, tile) for tile in members(tiles))


def _by_distance(board: Board, tiles: Iterable[int]) -> list[int]:
    return sorted(tiles, key=lambda tile: _distance(board, tile))
