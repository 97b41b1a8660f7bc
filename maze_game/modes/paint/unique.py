"""Propose the few walls that leave a Paint board with one solution."""

from collections import Counter
from collections.abc import Iterator

from maze_game.core import grid
from maze_game.core.grid import Cell, Rows
from maze_game.core.search import Search
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import some_strokes
from maze_game.solver.paint.loops import route
from maze_game.solver.paint.propagate import opening
from maze_game.solver.paint.reasons import explain
from maze_game.solver.paint.stroke import solve

CUTS_WEIGHED = 60  # a round
MOST_REPAIRS = 40


def walls_for_one_solution(rows: Rows) -> Search[list[Cell] | None]:
    """None if no such walls are found."""
    cuts = yield from _repairs(rows)
    while True:
        now = _walled(rows, cuts)
        board = Board(now)
        strokes = yield from some_strokes(board, 2)
        if len(strokes) < 2:
            break
        cut = yield from _best_cut(now, board, strokes)
        if cut is None:
            return None
        cuts.append(cut)
    if not strokes:
        return None
    for cut in cuts.copy():  # later cuts often make an early one needless
        without = [other for other in cuts if other is not cut]
        if len((yield from some_strokes(Board(_walled(rows, without)), 2))) == 1:
            cuts = without
    return [cell for cut in cuts for cell in cut]


def _repairs(rows: Rows) -> Search[list[list[Cell]]]:
    """For a board with no solution: wall off what is at fault, a little at a time."""
    cuts: list[list[Cell]] = []
    while len(cuts) < MOST_REPAIRS and (yield from solve(now := _walled(rows, cuts))) is None:
        reason = yield from explain(now)
        at_fault = [cell for cell in reason.tiles | reason.area if grid.at(now, cell) == grid.FLOOR]
        if not at_fault:
            break
        if reason.kind in ("cut_off", "boxed_in"):
            cuts.append(at_fault)
            continue
        colours = Counter(sum(cell) % 2 for cell in reason.area)
        at_fault.sort(key=lambda cell: (-colours[sum(cell) % 2], _ways_out(now, cell), cell))
        cuts.append(at_fault[:1])
        for cell in at_fault[:CUTS_WEIGHED]:
            yield
            if (yield from solve(_walled(now, [[cell]]))) is not None:
                cuts[-1] = [cell]
                break
    return cuts


def _ways_out(rows: Rows, cell: Cell) -> int:
    return sum(grid.at(rows, near) != grid.WALL for near in grid.neighbours(cell))


def _best_cut(rows: Rows, board: Board, strokes: list[int]) -> Search[list[Cell] | None]:
    """The cut that leaves the least undecided for each wall that it costs."""
    disputed = board.cells(board.touched(strokes[0] ^ strokes[1]))
    cuts = []
    for stroke in strokes:
        for cut in _shortcuts([board.cell(tile) for tile in route(board, stroke)]):
            if all(grid.at(rows, cell) == grid.FLOOR for cell in cut):
                cuts.append(cut)
            yield
    cuts.sort(key=lambda cut: (disputed.isdisjoint(cut), len(cut)))
    before = _undecided(rows)
    gains = []
    for cut in cuts[:CUTS_WEIGHED]:
        yield
        gains.append(((before - _undecided(_walled(rows, [cut]))) / len(cut), cut))
    return max(gains)[1] if gains else None


def _shortcuts(stroke: list[Cell]) -> Iterator[list[Cell]]:
    """Stretches that the stroke can do without, so that walling one off leaves a solution."""
    place = {cell: number for number, cell in enumerate(stroke)}
    yield stroke[-1:]
    for number, cell in enumerate(stroke):
        later = [place[near] for near in grid.neighbours(cell) if place.get(near, 0) > number + 1]
        if later:
            yield stroke[number + 1 : min(later)]


def _undecided(rows: Rows) -> int:
    known = opening(Board(rows))
    return (known.may ^ known.must).bit_count() if known else 0


def _walled(rows: Rows, cuts: list[list[Cell]]) -> Rows:
    return grid.put(rows, (cell for cut in cuts for cell in cut), grid.WALL)
