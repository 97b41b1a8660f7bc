"""The few walls that give a Paint board a solution, or leave it just one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level
from maze_game.core.search import Report, Search
from maze_game.modes.paint.advice import sheet_of
from maze_game.modes.paint.making.choosing import Offer, add_best, drop_needless
from maze_game.modes.paint.making.grading import doubt
from maze_game.solver.deduction.faults import COLOURS, find_fault
from maze_game.solver.deduction.lesson import quick_refutation
from maze_game.solver.paint.board import Board, Edges, Tiles, members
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
    disputed = board.touched(solutions[0] ^ solutions[1])
    most = min(MOST_OFFERS, 1 + OFFERED_TILES // (level.height * level.width))
    choices: set[Walls] = set()
    for solution in solutions:
        yield
        parts = (tuple(map(board.cell, part)) for part in _skippable(board, solution, disputed))
        choices.update(islice(filter(_taken(level).isdisjoint, parts), most))
    offers = []
    for walls in sorted(choices, reverse=True):
        yield
        offers.append(_offer(level, [walls]))
    return offers or None


def _offer(level: Level, walls: list[Walls]) -> WallOffer:
    level = _walled(level, walls)
    known = opening(Board(level))
    return Offer(walls, level, doubt(known) if known else 0, price=sum(map(len, walls)))


def _skippable(board: Board, solution: Edges, disputed: Tiles) -> Iterator[list[int]]:
    """Each part with a disputed tile that a shortcut skips, or the last tile, shortest first."""
    stroke = route(board, solution)
    place_of = {tile: place for place, tile in enumerate(stroke)}
    parts = [(1, len(stroke) - 1)]  # length and first place
    for one, other in board.ends(board.steps & ~solution):
        here, there = place_of[one], place_of[other]
        if abs(there - here) > 1:
            parts.append((abs(there - here) - 1, min(here, there) + 1))
    places = sum(1 << place_of[tile] for tile in members(disputed))
    for length, first in sorted(parts):
        if places >> first & (1 << length) - 1:
            yield stroke[first : first + length]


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
    return set(level.where(FLOOR)) - _taken(level)


def _taken(level: Level) -> set[Cell]:
    return {mark.cell for mark in level.marks if mark.kind not in ("fence", "colour")}
