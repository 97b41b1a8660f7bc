"""Whether a Paint board has one solution, and the few clues that would leave it one."""

from collections.abc import Collection, Sequence

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, Level
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Report, Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.mode import Review
from maze_game.modes.paint.making.clues import force_stroke
from maze_game.modes.paint.making.grading import assess
from maze_game.modes.paint.making.picture import largest_part, longest_stroke
from maze_game.modes.paint.making.sweep import sweep
from maze_game.modes.paint.making.walls import repaired
from maze_game.modes.paint.reasons import styled
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import some_strokes
from maze_game.solver.paint.stroke import solve

# A higher grade needs fewer clues and more time. Each of these allows so many tiles.
MOST_TILES = {5: 50, 4: 70, 2: 260}
TILES_TRIED = 400  # summed over the tries for the fewest clues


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


def add_clues(
    level: Level, stroke: Sequence[Cell], kinds: Collection[str], report: Report
) -> Search[Level | None]:
    """The fewest found that force `stroke`, or else some stroke. Walls mend a board with none."""
    if not stroke:
        level = yield from repaired(level)
        if len((yield from some_strokes(Board(level), 2))) == 1:
            return level
    floor = level.where(FLOOR)
    grade = max((grade for grade, most in MOST_TILES.items() if len(floor) <= most), default=0)
    if not grade:
        stroke = stroke or (yield from _stroke_near(level, ()))
        return (yield from sweep(level, stroke, kinds, report)) if stroke else None
    rng, tries, found = SeededRandom(0), min(8, TILES_TRIED // len(floor) + 1), []
    for done in range(tries):
        report((done + 0.5) / tries)
        guide = stroke or (yield from longest_stroke(largest_part(floor), rng))
        wanted = stroke or (yield from _stroke_near(level, guide))
        if not wanted:
            return None
        found.append((yield from force_stroke(level, wanted, grade, rng, kinds)))
    return min(filter(None, found), key=lambda forced: len(forced.marks), default=None)


def _stroke_near(level: Level, guide: Sequence[Cell]) -> Search[list[Cell]]:
    """A winning stroke, if there is one. With no guide, it runs in dull straight rows."""
    moves = yield from solve(level, guide)
    return [] if moves is None else grid.walk(level.start, moves, level.portals)
