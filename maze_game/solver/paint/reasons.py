"""Why a lost position is lost: the simplest reason that is true of it."""

from itertools import pairwise
from typing import Literal, NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, Tiles, members
from maze_game.solver.paint.cover import Cover
from maze_game.solver.paint.forcing import ClashKind, first_clash
from maze_game.solver.paint.propagate import blank, propagate
from maze_game.solver.paint.rims import rims
from maze_game.solver.paint.rooms import pockets

FORCED_MOVES_SHOWN_WITHIN = 3  # tiles of the clash

ReasonKind = Literal[
    "boxed_in",
    "cut_off",
    "behind_flag",
    "number_cut_off",
    "dead_ends",
    "dead_end_flag",
    "dead_end_number",
    "split",
    "bottleneck",
    "bottleneck_flag",
    "stretch_cut_off",
    "no_stretch",
    "number_one_way",
    "crossing",
    "imbalance_all",
    "imbalance",
    "dead_end_colour",
    ClashKind,
    "skipped",
    "exhausted",
]


class Reason(NamedTuple):
    """Why a position is lost, and what to mark on the board to show it."""

    kind: ReasonKind
    tiles: frozenset[Cell] = frozenset()  # at fault
    area: frozenset[Cell] = frozenset()  # what they shut in or are shut in by, or the room counted
    links: tuple[tuple[Cell, Cell], ...] = ()  # forced moves
    stops: tuple[Cell, ...] = ()  # the numbers that the sentence names, the cat's tile among them


def explain(level: Level) -> Search[Reason]:
    """The simplest reason for the loss of a position, which must be proved lost already."""
    board = Board(level)
    looks = _cut_off, _dead_ends, _bottleneck, _stranded, _crossing, _imbalance, _forced, _skipped
    for look in looks:
        if reason := (yield from look(board)):
            return reason
    too_early = board.tiles(_stops(board)[2:])
    return Reason("exhausted", board.cells(_beside(board, 1 << board.start) & ~too_early))


def _stops(board: Board) -> list[int]:
    return [board.start, *board.numbers, *members(board.flag)]


def _beside(board: Board, tiles: Tiles) -> Tiles:
    return board.touched(board.touching(tiles)) & ~tiles


def _reach(board: Board, tile: int, avoiding: Tiles) -> Tiles:
    """The tiles that can be walked to from this one."""
    return board.flood(1 << tile, board.edges, avoiding)


def _dead(board: Board) -> Tiles:
    """The dead ends."""
    return board.floor ^ board.degrees(*board.unpack(board.edges & board.steps))[1]


def _in_order(board: Board) -> Edges:
    """The edges but for those that skip a number, end before the last or end on a dark tile."""
    stops = _stops(board)
    taken = board.tiles(stops)
    skipping = board.touching(taken) & ~board.leaving(taken) & board.steps
    for pair in pairwise(stops):
        skipping &= ~board.edge(*pair)
    return blank(board).may & ~skipping & ~board.pack(0, 0, board.tiles(stops[1:-1]))


def _naming(board: Board, kind: ReasonKind, *stops: int, links: Edges = 0) -> Reason:
    """A reason whose sentence names these stops."""
    marked = board.cells(board.tiles(set(stops) - {board.start}))
    return Reason(kind, marked, links=board.links(links), stops=tuple(map(board.cell, stops)))


def _blocked(
    board: Board, kind: ReasonKind, one: int, other: int, blockers: Tiles
) -> Reason | None:
    """If `blockers` part two stops: the reason, with those of them that surround either."""
    side = _reach(board, one, blockers)
    if (side | _beside(board, side)) >> other & 1:
        return None
    rings = _beside(board, side), _beside(board, _reach(board, other, blockers))
    ring = min(rings, key=int.bit_count) & ~(1 << board.start)
    return _naming(board, kind, one, other)._replace(area=board.cells(ring))


def _cut_off(board: Board) -> Search[Reason | None]:
    yield
    if stranded := board.floor ^ _reach(board, board.start, 0):
        kind: ReasonKind = "cut_off" if _beside(board, 1 << board.start) else "boxed_in"
        return Reason(kind, board.cells(stranded))
    if board.flag and (behind := board.floor ^ board.flag ^ _reach(board, board.start, board.flag)):
        return Reason("behind_flag", board.cells(behind))
    if board.numbers:
        later = board.tiles(_stops(board)[2:])
        return _blocked(board, "number_cut_off", board.start, board.numbers[0], later)
    return None


def _dead_ends(board: Board) -> Search[Reason | None]:
    yield
    dead = _dead(board)
    if dead.bit_count() > 1:
        return Reason("dead_ends", board.cells(dead))
    if board.flag and dead & ~board.flag:
        return Reason("dead_end_flag", board.cells(dead))
    if dead & board.tiles(board.numbers[:-1]):
        return _naming(board, "dead_end_number", *members(dead))
    return None


def _bottleneck(board: Board) -> Search[Reason | None]:
    """A stroke that enters a pocket ends there, so two pockets apart cannot both be painted."""
    found = yield from pockets(board, board.edges)
    sides = [pocket.tiles for pocket in found if pocket.gate == board.start]
    if len(sides) > 1:
        return Reason("split", board.cells(sides[0]), board.cells(sides[1]))
    for gate, tiles in found:
        if board.flag and not board.flag & tiles:
            return Reason("bottleneck_flag", board.cells(1 << gate), board.cells(tiles))
    for gate, tiles in found:
        if not tiles & found[0].tiles:
            gates = 1 << gate | 1 << found[0].gate
            return Reason("bottleneck", board.cells(gates), board.cells(tiles | found[0].tiles))
    return None


def _stranded(board: Board) -> Search[Reason | None]:
    """Numbers bar a stretch from its end, all stretches from some tiles, or a way into one."""
    stops = _stops(board)
    served = taken = board.tiles(stops)
    for one, other in pairwise(stops):
        yield
        if reason := _blocked(board, "stretch_cut_off", one, other, taken):
            return reason
        served |= _reach(board, one, taken) & _reach(board, other, taken)
    if not board.flag:
        served |= _reach(board, stops[-1], taken)
    if left := board.floor & ~served:
        return Reason("no_stretch", board.cells(left))
    ways = board.degrees(*board.unpack(_in_order(board) & board.steps))[1]
    if one_way := board.tiles(stops[1:-1]) & ~ways:
        return _naming(board, "number_one_way", next(members(one_way)))
    return None


def _crossing(board: Board) -> Search[Reason | None]:
    """Round a rim, the ends of one part of the stroke alternate with those of a later part."""
    if board.portals or len(board.numbers) < 2:
        return None
    stops = _stops(board)
    across, down, _ = board.unpack(_in_order(board))
    for rim in rims(board, across, down):
        yield
        places = {tile: place for place, tile in enumerate(rim)}
        parts = list(pairwise([stop for stop in stops if stop in places]))
        for number, part in enumerate(parts):
            low, high = sorted(places[stop] for stop in part)
            for one, other in parts[number + 2 :]:
                if (low < places[one] < high) != (low < places[other] < high):
                    return _naming(board, "crossing", *part, one, other)
            yield
    return None


def _imbalance(board: Board) -> Search[Reason | None]:
    """The board or a room has too many tiles of one colour."""
    if not board.balanced or not board.light & board.unpack(board.edges)[2]:
        return Reason("imbalance_all", area=board.cells(board.floor))
    if dead := _dead(board) & board.dark:
        return Reason("dead_end_colour", board.cells(dead), board.cells(board.floor))
    cover = Cover(board, blank(board).may, 0, 0)
    cover.fill_greedily()
    room = yield from cover.complete()
    if not room:
        return None
    # Too many light tiles here means too many dark ones elsewhere. Show the smaller room.
    if other := cover.short_of_dark():
        room = min(room, other, key=int.bit_count)
    return Reason("imbalance", area=board.cells(room))


def _forced(board: Board) -> Search[Reason | None]:
    """Forced moves run into a clash."""
    may = _in_order(board)
    clash = yield from first_clash(board, blank(board), may, 0, rounds=2 * may.bit_count())
    if clash is None:
        return None
    near = clash.tiles
    if clash.kind == "collision":
        for _ in range(FORCED_MOVES_SHOWN_WITHIN - 1):
            near = board.touched(board.touching(near))
    shown = board.links(clash.forced & board.touching(near))
    return Reason(clash.kind, board.cells(clash.tiles), links=shown)


def _skipped(board: Board) -> Search[Reason | None]:
    """Forced moves lead from one number to another that is not the next."""
    stops, known = _stops(board), propagate(board, blank(board), _in_order(board), 0)
    taken, forced = board.tiles(stops), known.must if known else 0
    inner = forced & ~board.touching(taken)
    for place, stop in enumerate(stops):
        yield
        for first in members(forced & board.touching(1 << stop)):
            run = board.flood(board.touched(1 << first) & ~taken, inner)
            links = forced & board.touching(run) | 1 << first
            for other in members(board.touched(links) & taken):
                if other in stops[place + 2 :]:
                    return _naming(board, "skipped", stop, other, links=links)
    return None
