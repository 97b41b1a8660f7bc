"""What the modes whose boards may hide a picture have in common."""

from maze_game.core.clues import CLUES
from maze_game.core.level import Level
from maze_game.core.scene import Scene
from maze_game.modes import looks
from maze_game.modes.mode import Mode


class PictureMode(Mode):
    """Its boards are drawn as an outline with their clues, and a win uncovers their colours."""

    def scene(self, level: Level) -> Scene:
        scene = super().scene(level)
        scene.leave_bare(looks.unseen_walls(level))
        for kind in self.clues:
            CLUES[kind].show(scene, level)
        return scene

    def picture(self, level: Level) -> Scene | None:
        return looks.picture(level)
