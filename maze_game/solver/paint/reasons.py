"""Why a lost position is lost: the simplest reason that is true of it."""

from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.search import Search
from maze_game.solver.paint.board import Board, Edges, Tiles
from maze_game.solver.paint.cover import Cover
from maze_game.solver.paint.forcing import first_clash
from maze_game.solver.paint.propagate import Knowledge, untouched_ends
from maze_game.solver.paint.rooms import pockets

FORCED_MOVES_SHOWN_WITHIN = 3  # tiles of the clash


class Reason(NamedTuple):
    kind: str
    tiles: frozenset[Cell] = frozenset()  # at fault
    area: frozenset[Cell] = frozenset()  # what they shut in, or the room that is counted
    links: tuple[tuple[Cell, Cell], ...] = ()  # forced moves


def explain(level: Level) -> Search[Reason]:
    """Call it only for a position that is proved lost."""
    board = Board(level)
    for look in (_cut_off, _dead_ends, _bottleneck, _imbalance, _forced):
        if reason := (yield from look(board)):
            return reason
    return Reason("exhausted", board.cells(_ways_on(board)))


def _flag(board: Board) -> Tiles:
    finishes = board.unpack(board.edges)[2]
    return finishes if finishes.bit_count() == 1 else 0


def _ways_on(board: Board) -> Tiles:
    start = 1 << board.start
    return board.touched(board.touching(start)) & ~start


def _cut_off(board: Board) -> Search[Reason | None]:
    yield
    stranded = board.floor ^ board.flood(1 << board.start, board.edges)
    if not stranded:
        return None
    return Reason("cut_off" if _ways_on(board) else "boxed_in", board.cells(stranded))


def _dead_ends(board: Board) -> Search[Reason | None]:
    yield
    dead = board.floor ^ board.degrees(*board.unpack(board.edges & board.steps))[1]
    if dead.bit_count() > 1:
        return Reason("dead_ends", board.cells(dead))
    if _flag(board) and dead & ~_flag(board):
        return Reason("dead_end_flag", board.cells(dead))
    return None


def _bottleneck(board: Board) -> Search[Reason | None]:
    """A stroke that enters a pocket ends there, so two pockets apart cannot both be painted."""
    found = yield from pockets(board, board.edges)
    if not found:
        return None
    sides = [pocket.tiles for pocket in found if pocket.gate == board.start]
    if len(sides) > 1:
        return Reason("split", board.cells(sides[0]))
    for pocket in found:
        if _flag(board) and not _flag(board) & pocket.tiles:
            gate = 1 << pocket.gate
            if gate == _flag(board):
                return Reason("behind_flag", board.cells(pocket.tiles))
            return Reason("bottleneck_flag", board.cells(gate), board.cells(pocket.tiles))
    for pocket in found:
        if not pocket.tiles & found[0].tiles:
            gates = 1 << pocket.gate | 1 << found[0].gate
            area = pocket.tiles | found[0].tiles
            return Reason("bottleneck", board.cells(gates), board.cells(area))
    return None


def _imbalance(board: Board) -> Search[Reason | None]:
    if not board.balanced or not board.light & board.unpack(board.edges)[2]:
        return Reason("imbalance_all", area=board.cells(board.floor))
    may = _light_finishes(board)
    cover = Cover(board, may, 0, 0)
    cover.fill_greedily()
    room = yield from cover.complete()
    if not room:
        return None
    # Too many light tiles here means too many dark ones elsewhere. Show the smaller room.
    if other := cover.short_of_dark():
        room = min(room, other, key=int.bit_count)
    return Reason("imbalance", area=board.cells(room))


def _forced(board: Board) -> Search[Reason | None]:
    may = _light_finishes(board)
    blank = Knowledge(may, 0, untouched_ends(board))
    clash = yield from first_clash(board, blank, may, 0, rounds=2 * may.bit_count())
    if clash is None:
        return None
    near = clash.tiles
    if clash.kind == "collision":
        for _ in range(FORCED_MOVES_SHOWN_WITHIN - 1):
            near = board.touched(board.touching(near))
    shown = board.links(clash.forced & board.touching(near))
    return Reason(clash.kind, board.cells(clash.tiles), links=shown)


def _light_finishes(board: Board) -> Edges:
    return board.edges & ~board.pack(0, 0, board.dark)
