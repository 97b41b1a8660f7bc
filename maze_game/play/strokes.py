"""The strokes with which the player won, kept for the last screen of a chapter."""

from maze_game.core.level import Level
from maze_game.core.scene import Scene
from maze_game.modes import MODES
from maze_game.play.game import Game
from maze_game.play.history import AND, History
from maze_game.storage.progress import Progress
from maze_game.storage.save_format import board_key


def keep_stroke(progress: Progress, game: Game) -> None:
    """Keep a win's moves, unless the level shows a picture instead or has no walking."""
    if game.is_won and game.walking and not game.level.hides_picture:
        progress.put("strokes", board_key(game.level), "".join(game.position.moves()))


def kept_stroke(progress: Progress, level: Level) -> str:
    """The moves of the latest win, a letter each. Empty if none were kept."""
    return str(progress.entries("strokes").get(board_key(level), ""))


def stroke_scene(level: Level, stroke: str) -> Scene:
    """The board after these moves. Its portrait if there are none, or if they do not fit it."""
    mode = MODES[level.mode]
    history = History(mode.rules(level))
    if not (stroke and history.act(AND.join(stroke))):
        return mode.portrait(level)
    scene = mode.scene(level)
    history.rules.draw(scene, history.current.position.state, stroke)
    return scene
