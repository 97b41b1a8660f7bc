"""What shows that a sheet cannot be won. Each check takes it that those before it found nothing."""

from itertools import pairwise

from maze_game.core.search import Search
from maze_game.solver.deduction.finding import FaultKind, Finding
from maze_game.solver.deduction.sheet import Sheet, colour_ending
from maze_game.solver.paint.board import Edges, members
from maze_game.solver.paint.cover import Cover
from maze_game.solver.paint.rims import rims
from maze_game.solver.paint.rooms import pockets

# How hard to look: at a glance, for narrow places too, or counting light and dark as well.
GLANCE, NARROWS, COLOURS = range(3)


def find_fault(sheet: Sheet, care: int) -> Search[Finding | None]:
    """The plainest fault that this much `care` finds."""
    yield
    fault = _bad_line(sheet) or _cut_off(sheet) or _bad_end(sheet) or _out_of_order(sheet)
    if not fault and care >= NARROWS:
        fault = (yield from _bad_pocket(sheet)) or (yield from _crossing(sheet))
    if not fault and care >= COLOURS:
        fault = yield from _imbalance(sheet)
    return fault


def is_plain(fault: Finding) -> bool:
    """Whether the eye can check it, so that the game warns of it by default."""
    if fault.kind == "blocked":
        return fault.stops[0] == fault.sheet.board.start
    if fault.kind == "false_end":
        return fault.endings[0].kind != "colour"
    return fault.kind in ("boxed_in", "cut_off", "behind_flag", "dead_ends")


def joined_stops(sheet: Sheet, edge: Edges) -> tuple[int, ...]:
    """The first and the last of the stops that this edge joins, along lines."""
    board = sheet.board
    stops = [*sheet.stretches.stops, *members(sheet.finish)]
    taken = board.tiles(set(stops))
    between = board.flood(board.touched(edge) & ~taken, sheet.lines, avoiding=taken)
    reached = board.touched(edge | sheet.lines & board.touching(between))
    joined = [stop for stop in stops if reached >> stop & 1]
    return joined[0], joined[-1]


def _bad_line(sheet: Sheet) -> Finding | None:
    """The lines branch, or reach the finish too soon."""
    if sheet.crowded:
        return Finding("crowded", sheet, sheet.crowded & -sheet.crowded)
    if sheet.lines:
        own = sheet.run_from(1 << sheet.board.start)
        if own & sheet.finish and own != sheet.board.floor:
            return Finding("early_end", sheet, sheet.finish)
    return None


def _cut_off(sheet: Sheet) -> Finding | None:
    board = sheet.board
    start = 1 << board.start
    if lost := board.floor ^ board.flood(start, sheet.ways):
        if loops := lost & ~sheet.run_from(board.floor ^ sheet.full | board.flag):
            return Finding("closed_loop", sheet, sheet.run_from(loops & -loops))
        return Finding("boxed_in" if lost | start == board.floor else "cut_off", sheet, lost)
    before = board.flood(start, sheet.ways, avoiding=board.flag) if board.flag else board.floor
    if behind := board.floor ^ before ^ board.flag:
        return Finding("behind_flag", sheet, behind)
    return None


def _bad_end(sheet: Sheet) -> Finding | None:
    """A dead end cannot be the last tile, or no tile can."""
    dead = sheet.dead_ends
    if dead.bit_count() > 1 and not sheet.board.flag:
        return Finding("dead_ends", sheet, dead)
    for ending in sheet.endings() if dead else ():
        if dead & ending.barred:
            return Finding("false_end", sheet, dead & ending.barred, endings=(ending,))
    if sheet.known and not sheet.board.finishes(sheet.may):
        return Finding("no_end", sheet, endings=sheet.known)
    return None


def _out_of_order(sheet: Sheet) -> Finding | None:
    """A line skips a number, a stretch has no way left, or none can pass some tiles."""
    board = sheet.board
    if not board.numbers:
        return None
    if skipping := sheet.arms.skipping(sheet.lines):
        stops = joined_stops(sheet, skipping & -skipping)
        return Finding("skipped", sheet, stops=stops)
    may = sheet.may
    stretch, stranded = sheet.arms.cut_off(may)
    if stretch is None and not stranded:
        return None
    stops_and_finish = [*sheet.stretches.stops, *members(sheet.finish)]
    reach = sheet.arms.reach(may)
    if stretch is not None:
        ends = tuple(stops_and_finish[stretch : stretch + 2])
        if len(ends) == 1:
            return Finding("no_end", sheet, endings=sheet.known)
        shut_in = min(reach[stretch : stretch + 2], key=int.bit_count)
        return Finding("blocked", sheet, area=shut_in, stops=ends)
    tiles = board.flood(stranded & -stranded, may & ~board.leaving(stranded))
    near = [place for place in range(len(stops_and_finish)) if reach[place] & tiles]
    kind: FaultKind = "behind_one" if len(near) == 1 else "stranded"
    if len(near) == 2 and near[1] - near[0] > 1:
        kind = "between_two"
    return Finding(kind, sheet, tiles, stops=tuple(stops_and_finish[place] for place in near))


def _bad_pocket(sheet: Sheet) -> Search[Finding | None]:
    """A stroke that enters a pocket ends there, so there is one at most, and it has the finish."""
    board = sheet.board
    found = yield from pockets(board, sheet.ways)
    sides = [pocket.tiles for pocket in found if pocket.gate == board.start]
    if len(sides) > 1:
        return Finding("split", sheet, sides[0], sides[1])
    for gate, tiles in found:
        if sheet.finish and not sheet.finish & tiles:
            return Finding("false_pocket", sheet, 1 << gate, tiles, endings=(sheet.endings()[0],))
    for gate, tiles in found:
        if not tiles & found[0].tiles:
            gates = 1 << gate | 1 << found[0].gate
            return Finding("two_pockets", sheet, gates, tiles | found[0].tiles)
    return None


def _crossing(sheet: Sheet) -> Search[Finding | None]:
    """Round a rim, the ends of one part of the stroke alternate with those of a later part."""
    board = sheet.board
    if board.portals or len(board.numbers) < 2:
        return None
    stops = [*sheet.stretches.stops, *members(board.flag)]
    for rim in rims(board, *board.unpack(sheet.ways)[:2]):
        places = {tile: place for place, tile in enumerate(rim)}
        parts = list(pairwise([stop for stop in stops if stop in places]))
        for number, part in enumerate(parts):
            low, high = sorted(places[stop] for stop in part)
            for one, other in parts[number + 2 :]:
                if (low < places[one] < high) != (low < places[other] < high):
                    stops_named = (*part, one, other)
                    return Finding("crossing", sheet, area=board.tiles(places), stops=stops_named)
            yield
        yield
    return None


def _imbalance(sheet: Sheet) -> Search[Finding | None]:
    """The board or a room has too many tiles of one colour."""
    board = sheet.board
    if not board.balanced or board.flag & board.dark:
        return Finding("imbalance", sheet, area=board.floor)
    if sheet.finish & board.dark:
        return Finding("false_end", sheet, sheet.finish, endings=(*colour_ending(sheet),))
    cover = Cover(board, sheet.may & ~board.pack(0, 0, board.dark), sheet.must, 0)
    cover.fill_greedily()
    if not (room := (yield from cover.complete())):
        return None
    # Too many light tiles here means too many dark ones elsewhere. Show the smaller room.
    room = min(room, cover.short_of_dark() or room, key=int.bit_count)
    return Finding("room_imbalance", sheet, area=room)
