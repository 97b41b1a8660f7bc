"""How a Paint board is shown: its outline, its clues and the picture that it may hide."""

from itertools import product

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, WALL, Level
from maze_game.core.scene import Look, Scene

PAPER = "#FFF6E5"  # for floor that was given no colour


def add_colours(scene: Scene, level: Level) -> None:
    """The floor hides its colours, and walls show theirs. Other walls may be left bare."""
    pixels = _pixels(level)
    scene.leave_bare(set(level.where(WALL)) - set(pixels) if pixels else _outer_walls(level))
    for cell, colour in pixels.items():
        scene.change(cell, ground="inlay" if level.tile(cell) == WALL else "floor", colour=colour)


def add_clues(scene: Scene, level: Level) -> None:
    """Where there are numbers, the start is 1 and the flag is the last."""
    if numbers := level.cells("number"):
        for shown, cell in enumerate([*level.cells("start"), *numbers, *level.cells("goal")], 1):
            scene.change(cell, number=shown)
    ends = set()  # each is the top left corner of a cell
    for one, other in level.fences:
        if level.tile(one) == level.tile(other) == FLOOR:
            ends |= {other, (one[0] + 1, one[1] + 1)}
            for cell, beyond in ((one, other), (other, one)):
                side = grid.direction_between(cell, beyond)
                scene.change(cell, fences=f"{scene.look(cell).fences}{side}")
    for (row, column), corner in product(sorted(ends), product((0, 1), (0, 1))):
        if level.tile(cell := (row - corner[0], column - corner[1])) == FLOOR:
            scene.change(cell, posts=(*scene.look(cell).posts, corner))


def picture(level: Level) -> Scene | None:
    if not (pixels := _pixels(level)):
        return None
    scene = Scene(level.tiles, ("floor", "wall"))
    scene.leave_bare(set(level.where(WALL)) - set(pixels))
    scene.special = {cell: Look("pixel", colour=colour) for cell, colour in pixels.items()}
    return scene


def _pixels(level: Level) -> dict[Cell, str]:
    colours = {cell: f"#{value:06X}" for cell, _, value in level.marked("colour")}
    return dict.fromkeys(level.where(FLOOR), PAPER) | colours if colours else {}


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
