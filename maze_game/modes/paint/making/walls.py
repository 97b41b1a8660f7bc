"""The few walls that give a Paint board a solution, or leave it just one."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from maze_game.core import grid
from maze_game.core.grid import Cell, Pair
from maze_game.core.level import FLOOR, WALL, Level
from maze_game.core.search import Report, Search
from maze_game.modes.paint.advice import sheet_of
from maze_game.modes.paint.making.choosing import Offer, add_best, drop_needless
from maze_game.modes.paint.making.grading import doubt
from maze_game.solver.deduction.faults import COLOURS, find_fault
from maze_game.solver.deduction.lesson import quick_refutation
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import some_strokes
from maze_game.solver.paint.loops import route
from maze_game.solver.paint.propagate import opening
from maze_game.solver.paint.stroke import solve

MOST_OFFERS = 6  # for each solution, in a round
OFFERED_TILES = 4000  # offers times the tiles of the board, so that a large one gets fewer
TILES_TRIED_PER_REPAIR = 60
MOST_REPAIRS = 40

Walls = tuple[Cell, ...]  # tiles that are walled off together
WallOffer = Offer[Walls, Level]  # it knows the level with every wall so far


def add_walls(level: Level, report: Report) -> Search[Level | None]:
    """The level with walls added that leave one solution. None if no such walls are found."""

    def are_enough(walls: list[Walls]) -> Search[bool]:
        return has_one_solution(_walled(level, walls))

    first = _offer(level, (yield from _repairs(level)))
    walls = yield from add_best(first, _offers_after, report)
    if walls is None:
        return None
    return _walled(level, (yield from drop_needless(walls, are_enough)))


def repaired(level: Level) -> Search[Level]:
    """The level with walls that give it a solution, if it has none and such walls are found."""
    return _walled(level, (yield from _repairs(level)))


def has_one_solution(level: Level) -> Search[bool]:
    return len((yield from some_strokes(Board(level), 2))) == 1


def _offers_after(_: list[Walls], level: Level) -> Search[list[WallOffer] | None]:
    """Find two solutions, and offer to wall off short parts of either where they differ."""
    board = Board(level)
    solutions = yield from some_strokes(board, 2)
    if len(solutions) < 2:
        return [] if solutions else None
    disputed, bare = board.cells(board.touched(solutions[0] ^ solutions[1])), _bare(level)
    fences = set(level.fences)
    most = min(MOST_OFFERS, 1 + OFFERED_TILES // (level.height * level.width))
    choices: set[Walls] = set()
    for solution in solutions:
        yield
        stroke = tuple(board.cell(tile) for tile in route(board, solution))
        parts = (stroke[part.start : part.stop] for part in _skippable_parts(stroke, fences))
        useful = (part for part in parts if bare.issuperset(part) and not disputed.isdisjoint(part))
        choices.update(islice(useful, most))
    offers = []
    for walls in sorted(choices, reverse=True):
        yield
        offers.append(_offer(level, [walls]))
    return offers or None


def _offer(level: Level, walls: list[Walls]) -> WallOffer:
    level = _walled(level, walls)
    known = opening(Board(level))
    return Offer(walls, level, doubt(known) if known else 0, price=sum(map(len, walls)))


def _skippable_parts(stroke: Sequence[Cell], fences: Collection[Pair]) -> Iterator[range]:
    """The places of each part that a shortcut skips, and of the last tile, shortest first."""
    place_of = {cell: place for place, cell in enumerate(stroke)}
    parts = [(1, len(stroke) - 1)]  # length and first place
    for here, (row, column) in enumerate(stroke):
        for near in (row, column + 1), (row + 1, column):
            there = place_of.get(near, here)
            if abs(there - here) > 1 and ((row, column), near) not in fences:
                parts.append((abs(there - here) - 1, min(here, there) + 1))
    return (range(first, first + length) for length, first in sorted(parts))


def _repairs(level: Level) -> Search[list[Walls]]:
    """Walls for a board with no solution: on what is at fault, a little at a time."""
    repairs: list[Walls] = []
    while len(repairs) < MOST_REPAIRS and (yield from solve(level)) is None:
        walls = yield from _next_repair(level)
        if not walls:
            break
        repairs.append(walls)
        level = _walled(level, [walls])
    return repairs


def _next_repair(level: Level) -> Search[Walls]:
    """The tiles that are cut off, or else one that mends the board, or else the likeliest one."""
    sheet = sheet_of(level, {})
    board = sheet.board
    # A wrong count of colours is mended first, even where forced lines also show the loss.
    fault = yield from find_fault(sheet, COLOURS)
    if not (argument := (fault,) if fault else (yield from quick_refutation(sheet))):
        return tuple(sorted(_bare(level) & set(grid.neighbours(level.start)))[:1])
    fault = argument[-1]
    at_fault = sorted(_bare(level) & board.cells(fault.tiles | fault.area))
    if len(argument) == 1 and fault.kind in ("cut_off", "boxed_in"):
        return tuple(at_fault)
    # First the chessboard colour of which there is too much, and then the tightest tiles.
    colours = Counter(sum(cell) % 2 for cell in board.cells(fault.area))
    at_fault.sort(key=lambda cell: (-colours[sum(cell) % 2], _ways_out(level, cell)))
    for cell in at_fault[:TILES_TRIED_PER_REPAIR]:
        yield
        if (yield from solve(level.with_tiles([cell], WALL))) is not None:
            return (cell,)
    return tuple(at_fault[:1])


def _ways_out(level: Level, cell: Cell) -> int:
    return sum(level.tile(near) != WALL for near in grid.neighbours(cell))


def _walled(level: Level, walls: Iterable[Walls]) -> Level:
    return level.with_tiles((cell for cells in walls for cell in cells), WALL)


def _bare(level: Level) -> set[Cell]:
    """The floor on which no piece or number stands."""
    taken = (mark.cell for mark in level.marks if mark.kind not in ("fence", "colour"))
    return set(level.where(FLOOR)).difference(taken)
