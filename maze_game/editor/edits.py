"""What the editor asks of a level and does to it, finished or not."""

from collections.abc import Sequence
from itertools import product

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level, Mark
from maze_game.core.scene import Scene
from maze_game.modes import MODES

BESIDE_PIECES = ("fence", "colour")  # the kinds of mark that share a tile with a piece


def pieces_on(level: Level, cell: Cell) -> set[Mark]:
    return {mark for mark in level.marks if mark.cell == cell and mark.kind not in BESIDE_PIECES}


def tidied(level: Level) -> Level:
    """Less the marks beyond the edge and the clues at walls, and with no gap in the numbers."""
    numbers = [cell for cell in level.cells("number") if level.tile(cell) != WALL]
    fences = [sides for sides in level.fences if WALL not in map(level.tile, sides)]
    inside = frozenset(mark for mark in level.marks if level.inside(mark.cell))
    return level._replace(marks=inside).with_clues(numbers, fences)


def resized(level: Level, height: int, width: int) -> Level:
    rows = (*level.tiles, *[b""] * height)[:height]
    return level._replace(tiles=tuple(row[:width].ljust(width, bytes([FLOOR])) for row in rows))


def fitted(level: Level, stroke: Sequence[Cell]) -> Level:
    """The board that this stroke wins: with no clues, and walls wherever it does not go."""
    missed = set(product(range(level.height), range(level.width))).difference(stroke)
    kept = {mark for mark in level.marks if mark.kind == "colour" or mark.cell not in missed}
    flags = [Mark(stroke[-1], "goal")] if level.marked("goal") else []
    bare = level._replace(marks=frozenset(kept)).without("number", "fence", "goal")
    return bare.with_tiles(missed, WALL).with_marks(() if stroke[-1] in level.portals else flags)


def walkable(level: Level, stroke: Sequence[Cell]) -> tuple[Cell, ...]:
    """As much of a stroke as leads from the start, round the walls and through the portals."""
    walked, portals = level.cells("start")[:1], level.portals
    if walked != list(stroke[:1]):
        return ()
    while 0 < len(walked) < len(stroke):
        cell = stroke[len(walked)]
        step = [cell, portals[cell]] if cell in portals else [cell]
        is_open = level.tile(cell) != WALL and grid.direction_between(walked[-1], cell)
        if not is_open or step != list(stroke[len(walked) : len(walked) + len(step)]):
            break
        walked += step
    return tuple(walked)


def draft_scene(level: Level) -> Scene:
    """The board as the editor shows it, with nothing hidden."""
    scene = MODES[level.mode].scene(level)
    scene.leave_bare(())
    for cell, look in scene.special.items():
        if look.colour and look.ground == "floor":
            scene.change(cell, ground="tinted")
    return scene
