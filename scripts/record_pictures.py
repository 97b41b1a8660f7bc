"""Play the real game with real keys, and keep the README's GIF and pictures.

xvfb-run -s "-screen 0 1280x960x24" python scripts/record_pictures.py
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageGrab
from play_executable import KEYS, walk, xdotool

from maze_game.core.job import finish
from maze_game.formats import share_code
from maze_game.modes import MODES
from maze_game.play.game import Game
from maze_game.play.packs.campaign import shipped

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
WINDOW, SHRUNK = (0, 0, 900, 675), (720, 540)  # with no window manager, it opens in the corner
FRAME_MS = 50
ANIMATED = "Toadstool"
# For each mode, the level's place in the campaign and the moves to play before asking for a hint.
POSES = {
    "paint": (97, 14),
    "roll": (28, 9),
    "escape": (16, 24),
    "breach": (24, 14),
    "blocks": (16, 0),
}


@contextmanager
def playing(*arguments):
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"MAZE_GAME_HOME": home, "LC_ALL": "C.UTF-8"}
        command = [sys.executable, "-m", "maze_game", *arguments]
        with subprocess.Popen(command, env=environment) as game:
            try:
                xdotool("search", "--sync", "--name", "Maze Game", "windowfocus", "--sync")
                xdotool("mousemove", "1", "1")
                time.sleep(1)
                yield
            finally:
                game.terminate()


def grab():
    return ImageGrab.grab(WINDOW)


def wrong_turn(level, moves):
    """The first move, past a third of the way, that loses for a reason that is plain to see."""
    game = Game(level)
    for made, right in enumerate(moves):
        for move in game.rules.moves(game.position.state) * (3 * made > len(moves)):
            game.move(move)
            game.job.run()
            if game.help.is_warned(game.position):
                return made, move
            game.undo()
        game.move(right)
    raise SystemExit("this level has no such move")


def record_a_picture_level():
    def steps(moves, pause):
        return [*((KEYS[move], 100) for move in moves[:-1]), (KEYS[moves[-1]], pause)]

    level = next(entry.level for entry in shipped("paint") if entry.level.name == ANIMATED)
    moves = "".join(finish(MODES["paint"].solve(level)).verdict.moves)
    made, wrong = wrong_turn(level, moves)
    script = [("Control_L", 1200), *steps(moves[:made] + wrong, 2400), ("BackSpace", 600)]
    script += steps(moves[made:], 4000)
    frames = []
    with playing(share_code.encode(level)):
        for key, milliseconds in script:
            xdotool("key", key)
            for _ in range(milliseconds // FRAME_MS):
                due = time.perf_counter() + FRAME_MS / 1000
                frames.append(grab())
                time.sleep(max(0, due - time.perf_counter()))
    frames = [frame.resize(SHRUNK, Image.Resampling.LANCZOS) for frame in frames]
    samples = frames[::12]
    strip = Image.new("RGB", (SHRUNK[0], SHRUNK[1] * len(samples)))
    for number, frame in enumerate(samples):
        strip.paste(frame, (0, SHRUNK[1] * number))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)  # one, so nothing flickers
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(PICTURES / "play.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


def photograph(mode, number, moves):
    level = shipped(mode)[number].level
    with playing(share_code.encode(level)):
        if moves:
            walk(finish(MODES[mode].solve(level)).verdict.moves[:moves])
        xdotool("key", "h")
        time.sleep(1)
        grab().save(PICTURES / f"{mode}.png", optimize=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    record_a_picture_level()
    for mode, pose in POSES.items():
        photograph(mode, *pose)
