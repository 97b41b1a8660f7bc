"""For the editor: whether a Paint board has one solution, and the clues that would leave it one."""

from collections.abc import Collection, Sequence

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, Level
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Report, Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.editing import Review
from maze_game.modes.paint.making.clues import force_stroke
from maze_game.modes.paint.making.grading import assess
from maze_game.modes.paint.making.longest import largest_part, longest_stroke
from maze_game.modes.paint.making.sweep import sweep
from maze_game.modes.paint.making.walls import add_walls, has_one_solution, repaired
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import some_strokes
from maze_game.solver.paint.stroke import solve

# The largest board for each grade: a higher one needs fewer clues, but more time.
MOST_TILES = {5: 50, 4: 70, 2: 260}
MOST_TRIES = 8  # for the fewest clues
TILES_TRIED = 400  # summed over the tries, so that a larger board gets fewer
GUIDE_TRIES = 10  # a guide need not be the longest: the solver completes it


def review_solutions(level: Level) -> Search[Review | None]:
    """Whether there is one solution or several. None if there is none."""
    board = Board(level)
    match (yield from some_strokes(board, 2)):
        case []:
            return None
        case [first, second]:
            links = [(*pair, "joined") for pair in board.links(first & ~second)]
            links += [(*pair, "supposed") for pair in board.links(second & ~first)]
            return Review("hint", Note(Message("editor.several"), links=links), is_fixable=True)
    if found := (yield from assess(level)):
        return Review("good", Note(Message("editor.unique", grade=found.grade)))
    return Review("good", Note(Message("editor.unique_by_search")))


def make_unique(
    kinds: Collection[str], level: Level, stroke: Sequence[Cell], report: Report
) -> Search[Level | None]:
    """The level with the fewest clues found that leave one solution. None if none are found.

    The clues are of these kinds, or walls if there are no kinds. If the author drew a `stroke`,
    that is the solution. If not, walls first mend a board that has none.
    """
    if not kinds:
        return (yield from add_walls(level, report))
    if not stroke:
        level = yield from repaired(level)
        if (yield from has_one_solution(level)):
            return level
    floor = level.where(FLOOR)
    grades = [grade for grade, most in MOST_TILES.items() if len(floor) <= most]
    if not grades:
        stroke = stroke or (yield from _stroke_near(level, ()))
        return (yield from sweep(level, stroke, kinds, report)) if stroke else None
    rng, found = SeededRandom(0), []
    tries = min(MOST_TRIES, TILES_TRIED // len(floor) + 1)
    for done in range(tries):
        report((done + 0.5) / tries)
        wanted = stroke
        if not wanted:
            guide = yield from longest_stroke(largest_part(floor), rng, GUIDE_TRIES)
            wanted = yield from _stroke_near(level, guide)
        if not wanted:
            return None
        if forced := (yield from force_stroke(level, wanted, max(grades), rng, kinds)):
            found.append(forced)
    return min(found, key=lambda forced: len(forced.marks), default=None)


def _stroke_near(level: Level, guide: Sequence[Cell]) -> Search[list[Cell]]:
    """A winning stroke that keeps close to `guide`, if any. With no guide it runs in rows."""
    moves = yield from solve(level, guide)
    return [] if moves is None else grid.walk(level.start, moves, level.portals)
