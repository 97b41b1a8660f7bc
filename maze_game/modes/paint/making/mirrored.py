"""Growing a plain board on both sides of a mirror at once.

With no flag, a stroke that is the only solution ends in a dead end. That dead end lies on the
mirror's axis, or else its twin is the start, and then the solution is symmetric too.
"""

from maze_game.core import grid
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.paint.making.stroke import Stroke
from maze_game.modes.request import Request
from maze_game.modes.symmetry import Mirror
from maze_game.solver.paint.stroke import solve


def first_stroke(request: Request, mirror: Mirror, rng: SeededRandom) -> Stroke | None:
    """A symmetric floor to grow from, with one solution. None if the mirror allows none.

    It is a ring of eight tiles with a tail along the axis, or else a line across the board.
    """
    rows = [tuple((r, c) for c in range(request.width)) for r in range(request.height)]
    lines = [*rows, *zip(*rows, strict=True)]
    lines += [line[::-1] for line in lines]
    axes = [line for line in lines if tuple(map(mirror.twin, line)) == line]
    if axes:
        axis = rng.choice(axes)
        side = [grid.step(cell, "D" if mirror.last_row else "R") for cell in axis[:3]]
        return Stroke((*side[::-1], axis[0], *map(mirror.twin, side), *axis[2:]))
    across = [line for line in lines if mirror.twin(line[0]) == line[-1]]
    return Stroke(rng.choice(across)) if across else None


def on_both_sides(
    before: Stroke, edited: Stroke, request: Request, mirror: Mirror
) -> Search[Stroke | None]:
    """A stroke through the floor that the edit and its twin leave, if there is one."""
    old, new, start = set(before.cells), set(edited.cells), edited.cells[0]
    floor = (old | mirror.with_twins(new - old)) - mirror.with_twins(old - new)
    if floor == new:
        return edited
    if not floor.issuperset((start, *edited.portals)):
        return None
    level = Stroke((start, *floor), edited.portals).level(request).without("goal")
    moves = yield from solve(level, edited.cells)
    if not moves:
        return None
    return Stroke(tuple(grid.walk(start, moves, level.portals)), edited.portals)
