"""Queries and changes that the editor makes on a level, finished or not."""

from collections.abc import Sequence
from itertools import product

from maze_game.core import grid
from maze_game.core.clues import CLUES
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level, Mark
from maze_game.core.scene import Scene
from maze_game.modes import MODES

# Marks that are drawn on lines or with a brush leave room on their tile for a piece.
BESIDE_PIECES = [kind for kind, clue in CLUES.items() if clue.tool != "click"]


def pieces_on(level: Level, cell: Cell) -> set[Mark]:
    return {mark for mark in level.marks if mark.cell == cell and mark.kind not in BESIDE_PIECES}


def tidied(level: Level) -> Level:
    """The level without the marks that an edit has left beyond the edge or at a wall."""
    pieces = [mark for mark in level.without(*CLUES).marks if level.inside(mark.cell)]
    clues = [mark for clue in CLUES.values() for mark in clue.tidied(level)]
    return level._replace(marks=frozenset(pieces + clues))


def resized(level: Level, height: int, width: int) -> Level:
    rows = (*level.tiles, *[b""] * height)[:height]
    return level._replace(tiles=tuple(row[:width].ljust(width, bytes([FLOOR])) for row in rows))


def fitted(level: Level, stroke: Sequence[Cell]) -> Level:
    """The board that this stroke wins: with no clues, and walls wherever it does not go."""
    missed = set(product(range(level.height), range(level.width))).difference(stroke)
    kept = {mark for mark in level.marks if mark.kind == "colour" or mark.cell not in missed}
    board = level._replace(marks=frozenset(kept)).with_clues().without("goal")
    if level.marked("goal") and stroke[-1] not in level.portals:
        board = board.with_marks([Mark(stroke[-1], "goal")])
    return board.with_tiles(missed, WALL)


def walkable(level: Level, stroke: Sequence[Cell]) -> tuple[Cell, ...]:
    """The first part of a stroke that can still be walked from the start."""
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
