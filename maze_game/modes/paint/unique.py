"""Propose the few walls that leave a Paint board with one solution."""

from collections import Counter
from collections.abc import Iterator

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import WALL, Level
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.mode import Review
from maze_game.modes.paint.grading import assess
from maze_game.modes.paint.reasons import styled
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import some_strokes
from maze_game.solver.paint.loops import route
from maze_game.solver.paint.propagate import opening
from maze_game.solver.paint.reasons import explain
from maze_game.solver.paint.stroke import solve

CUTS_WEIGHED = 60  # a round
MOST_REPAIRS = 40


def review_solutions(level: Level) -> Search[Review | None]:
    """Whether there is one solution or several. None if there is none."""
    board = Board(level)
    match (yield from some_strokes(board, 2)):
        case []:
            return None
        case [first, second]:
            links = styled(board.links(first & ~second), "joined")
            links += styled(board.links(second & ~first), "supposed")
            return Review("hint", Note(Message("editor.several"), links=links), is_fixable=True)
    if found := (yield from assess(level)):
        return Review("good", Note(Message("editor.unique", grade=found.grade)))
    return Review("good", Note(Message("editor.unique_by_search")))


def add_walls(level: Level) -> Search[Level | None]:
    """None if no such walls are found."""
    cuts = yield from _repairs(level)
    while True:
        now = _walled(level, cuts)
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
        if len((yield from some_strokes(Board(_walled(level, without)), 2))) == 1:
            cuts = without
    return _walled(level, cuts)


def _repairs(level: Level) -> Search[list[list[Cell]]]:
    """For a board with no solution: wall off what is at fault, a little at a time."""
    cuts: list[list[Cell]] = []
    while len(cuts) < MOST_REPAIRS and (yield from solve(now := _walled(level, cuts))) is None:
        reason = yield from explain(now)
        at_fault = [cell for cell in reason.tiles | reason.area if _is_bare(now, cell)]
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


def _ways_out(level: Level, cell: Cell) -> int:
    return sum(level.tile(near) != WALL for near in grid.neighbours(cell))


def _best_cut(level: Level, board: Board, strokes: list[int]) -> Search[list[Cell] | None]:
    """The cut that leaves the least undecided for each wall that it costs."""
    disputed = board.cells(board.touched(strokes[0] ^ strokes[1]))
    cuts = []
    for stroke in strokes:
        for cut in _shortcuts([board.cell(tile) for tile in route(board, stroke)]):
            if all(_is_bare(level, cell) for cell in cut):
                cuts.append(cut)
            yield
    cuts.sort(key=lambda cut: (disputed.isdisjoint(cut), len(cut)))
    before = _undecided(level)
    gains = []
    for cut in cuts[:CUTS_WEIGHED]:
        yield
        gains.append(((before - _undecided(_walled(level, [cut]))) / len(cut), cut))
    return max(gains)[1] if gains else None


def _shortcuts(stroke: list[Cell]) -> Iterator[list[Cell]]:
    """Stretches that the stroke can do without, so that walling one off leaves a solution."""
    place = {cell: number for number, cell in enumerate(stroke)}
    yield stroke[-1:]
    for number, cell in enumerate(stroke):
        later = [place[near] for near in grid.neighbours(cell) if place.get(near, 0) > number + 1]
        if later:
            yield stroke[number + 1 : min(later)]


def _undecided(level: Level) -> int:
    known = opening(Board(level))
    return (known.may ^ known.must).bit_count() if known else 0


def _walled(level: Level, cuts: list[list[Cell]]) -> Level:
    return level.with_tiles((cell for cut in cuts for cell in cut), WALL)


def _is_bare(level: Level, cell: Cell) -> bool:
    return level.tile(cell) != WALL and all(mark.cell != cell for mark in level.marks)
