"""How Paint's clues are shown."""

from maze_game.core import grid
from maze_game.core.level import Level
from maze_game.core.scene import Scene


def add_clues(scene: Scene, level: Level) -> None:
    """Where there are numbers, the start is 1 and the flag is the last."""
    if numbers := level.cells("number"):
        for shown, cell in enumerate([*level.cells("start"), *numbers, *level.cells("goal")], 1):
            scene.change(cell, number=shown)
    for one, other in level.fences:
        for cell, beyond in ((one, other), (other, one)):
            side = grid.direction_between(cell, beyond)
            scene.change(cell, fences=f"{scene.look(cell).fences}{side}")
