"""How a board that gets painted is shown: its outline, and the picture that it may hide."""

from maze_game.core import grid
from maze_game.core.clues.colours import pixels
from maze_game.core.grid import Cell
from maze_game.core.level import WALL, Level
from maze_game.core.scene import Look, Scene


def unseen_walls(level: Level) -> set[Cell]:
    """The walls that are not drawn: those with no colour in a picture, or else the outer ones."""
    coloured = level.cells("colour")
    return set(level.where(WALL)).difference(coloured) if coloured else _outer_walls(level)


def picture(level: Level) -> Scene | None:
    if not (colours := pixels(level)):
        return None
    scene = Scene(level.tiles, ("floor", "wall"))
    scene.leave_bare(unseen_walls(level))
    scene.special = {cell: Look("pixel", colour=colour) for cell, colour in colours.items()}
    return scene


def _outer_walls(level: Level) -> set[Cell]:
    """The walls that are joined to the edge of the board."""
    inner = set(level.where(WALL))
    outer = [cell for cell in inner if not all(map(level.inside, grid.neighbours(cell)))]
    inner.difference_update(outer)
    for cell in outer:  # grows as it is read
        joined = inner.intersection(grid.neighbours(cell))
        inner -= joined
        outer += joined
    return set(outer)
