"""The few walls that give a Paint board a solution, or leave it just one."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level
from maze_game.core.search import Report, Search
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import some_strokes
from maze_game.solver.paint.loops import route
from maze_game.solver.paint.propagate import opening
from maze_game.solver.paint.reasons import explain
from maze_game.solver.paint.stroke import solve

CUTS_WEIGHED = 12  # a round
REPAIRS_WEIGHED = 60
MOST_REPAIRS = 40


def add_walls(level: Level, report: Report) -> Search[Level | None]:
    """None if no such walls are found."""
    cuts = yield from _repairs(level)
    at_first = max(1, _undecided(level))
    while True:
        now = _walled(level, cuts)
        board = Board(now)
        strokes = yield from some_strokes(board, 2)
        if len(strokes) < 2:
            break
        report(max(0, 1 - _undecided(now) / at_first))
        cut = yield from _best_cut(now, board, strokes)
        if cut is None:
            return None
        cuts.append(cut)
    if not strokes:
        return None
    for cut in cuts.copy():  # later cuts often make an early one needless
        without = [other for other in cuts if other is not cut]
        if len((yield from some_strokes(Board(_walled(level, without)), 2))) == 1:
            cuts = without
    return _walled(level, cuts)


def repaired(level: Level) -> Search[Level]:
    """With walls that give it a solution, if it has none and such walls are found."""
    return _walled(level, (yield from _repairs(level)))


def _repairs(level: Level) -> Search[list[list[Cell]]]:
    """For a board with no solution: wall off what is at fault, a little at a time."""
    cuts: list[list[Cell]] = []
    while len(cuts) < MOST_REPAIRS and (yield from solve(now := _walled(level, cuts))) is None:
        reason = yield from explain(now)
        at_fault = sorted(_bare(now) & (reason.tiles | reason.area))
        if not at_fault:
            break
        if reason.kind in ("cut_off", "boxed_in"):
            cuts.append(at_fault)
            continue
        colours = Counter(sum(cell) % 2 for cell in reason.area)
        at_fault.sort(key=lambda cell: (-colours[sum(cell) % 2], _ways_out(now, cell), cell))
        cuts.append(at_fault[:1])
        for cell in at_fault[:REPAIRS_WEIGHED]:
            yield
            if (yield from solve(_walled(now, [[cell]]))) is not None:
                cuts[-1] = [cell]
                break
    return cuts


def _ways_out(level: Level, cell: Cell) -> int:
    return sum(level.tile(near) != WALL for near in grid.neighbours(cell))


def _best_cut(level: Level, board: Board, strokes: list[int]) -> Search[list[Cell] | None]:
    """The cut that leaves the least undecided for each wall that it costs."""
    disputed = board.cells(board.touched(strokes[0] ^ strokes[1]))
    bare, cuts = _bare(level), list[list[Cell]]()
    for stroke in strokes:
        yield
        cells = [board.cell(tile) for tile in route(board, stroke)]
        ways = (cells[first:last] for _, first, last in sorted(_shortcuts(cells)))
        fitting = (cut for cut in ways if bare.issuperset(cut))
        cuts += islice((c for c in fitting if not disputed.isdisjoint(c)), CUTS_WEIGHED // 2)
    before = _undecided(level)
    gains = []
    for cut in cuts:
        yield
        gains.append(((before - _undecided(_walled(level, [cut]))) / len(cut), cut))
    return max(gains)[1] if gains else None


def _shortcuts(stroke: list[Cell]) -> Iterator[tuple[int, int, int]]:
    """The length and bounds of each stretch that the stroke can do without."""
    place = {cell: number for number, cell in enumerate(stroke)}
    yield 1, len(stroke) - 1, len(stroke)
    for here, (row, column) in enumerate(stroke):
        for there in place.get((row, column + 1), here), place.get((row + 1, column), here):
            if (length := abs(there - here) - 1) > 0:
                yield length, min(here, there) + 1, max(here, there)


def _undecided(level: Level) -> int:
    known = opening(Board(level))
    return (known.may ^ known.must).bit_count() if known else 0


def _walled(level: Level, cuts: list[list[Cell]]) -> Level:
    return level.with_tiles((cell for cut in cuts for cell in cut), WALL)


def _bare(level: Level) -> set[Cell]:
    """The floor on which no piece or number stands."""
    taken = (mark.cell for mark in level.marks if mark.kind not in ("fence", "colour"))
    return set(level.where(FLOOR)).difference(taken)
