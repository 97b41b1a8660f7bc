"""The steps that need no guess. Each rule finds all the places where it applies."""

from collections.abc import Callable, Iterator

from maze_game.core.search import Search
from maze_game.solver.deduction.finding import Finding
from maze_game.solver.deduction.sheet import Sheet
from maze_game.solver.paint.board import Edges, members
from maze_game.solver.paint.rooms import two_door_rooms


def dead_end(sheet: Sheet) -> Iterator[Finding]:
    """A tile with one way is the last, and the stroke takes that way."""
    if way := sheet.loose & sheet.board.touching(sheet.dead_ends & sheet.finish):
        yield Finding("dead_end", sheet, sheet.finish, on=way)


def two_ways(sheet: Sheet) -> Iterator[Finding]:
    """A tile with two ways uses both, unless it is the last."""
    board = sheet.board
    tight = sheet.tight & board.touched(sheet.loose) & ~(1 << board.start | board.flag)
    for ending in sheet.endings() if tight else ():
        if tiles := tight & ending.barred:
            ways = sheet.loose & board.touching(tiles)
            yield Finding("two_ways", sheet, tiles, on=ways, endings=(ending,))


def one_way(sheet: Sheet) -> Iterator[Finding]:
    """The start and the flag each need a line, and may have one way left for it."""
    board = sheet.board
    for tile in (1 << board.start, board.flag):
        if way := sheet.loose & board.touching(tile & sheet.tight):
            yield Finding("one_way", sheet, tile, on=way)


def order(sheet: Sheet) -> Iterator[Finding]:
    """No line joins two numbers that are not consecutive."""
    if sheet.board.numbers and (skipping := sheet.arms.skipping(sheet.loose)):
        yield Finding("order", sheet, off=skipping)


def loop(sheet: Sheet) -> Iterator[Finding]:
    """No line joins the two ends of one run."""
    board, closing = sheet.board, 0
    for position in members(_between_runs(sheet)):
        ends = board.touched(1 << position)
        if not ends & ~sheet.run_from(ends & -ends):
            closing |= 1 << position
    if closing:
        yield Finding("loop", sheet, off=closing)


def short_cut(sheet: Sheet) -> Iterator[Finding]:
    """No line joins the start's run to the finish's while other tiles are left."""
    board = sheet.board
    if sheet.finish and sheet.loose:
        first, last = sheet.run_from(1 << board.start), sheet.run_from(sheet.finish)
        joining = sheet.loose & board.leaving(first) & board.leaving(last)
        if joining and first | last != board.floor:
            yield Finding("short_cut", sheet, off=joining)


# The easiest first. Each takes no more than a glance.
EASY: dict[str, Callable[[Sheet], Iterator[Finding]]] = {
    rule.__name__: rule for rule in (dead_end, two_ways, one_way, order, loop, short_cut)
}


def easiest(sheet: Sheet) -> Finding | None:
    return next((step for rule in EASY.values() for step in rule(sheet)), None)


def rooms(sheet: Sheet) -> Search[list[Finding]]:
    """The stroke uses both doors of a room that has two, and the door of one that it ends in."""
    board, found = sheet.board, []
    finishes = board.pack(0, 0, sheet.finish or board.floor)
    for room, doors in (yield from two_door_rooms(board, sheet.ways | finishes, sheet.must)):
        if doors & board.steps:
            found.append(Finding("room", sheet, area=room, on=doors & board.steps))
    return sorted(found, key=lambda step: step.area.bit_count())


def _between_runs(sheet: Sheet) -> Edges:
    """The undecided edges that have a line or a portal at both ends."""
    board = sheet.board
    return sheet.loose & ~board.touching(board.floor & ~(board.touched(sheet.lines) | board.tied))
