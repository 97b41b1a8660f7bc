"""Play a built game as a new user would, with real key events. Needs an X display and xdotool.

python scripts/play_executable.py dist/maze-game
python scripts/play_executable.py dist/maze-game.exe --through wine --pictures FOLDER
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
SOLUTION = "DDRDLDRRRRRRRUUUULDDLLLURULLL"
PATIENCE_SECONDS = 60


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout.split()


def expect(count):
    """Wait for the title to end with this count, and return the window."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (windows := xdotool("search", "--onlyvisible", "--name", f"coat.* {count}/30$")):
        if time.monotonic() > deadline:
            raise SystemExit(f"no window shows First coat at {count}/30")
        time.sleep(0.1)
    return windows[0]


def walk(moves):
    xdotool("key", "--delay", "30", *(KEYS[move] for move in moves))


def photograph(folder, name, window):
    if folder:
        time.sleep(1.2)
        subprocess.run(["import", "-window", window, folder / f"{name}.png"], check=True)


@contextmanager
def running(command, folder, environment, count):
    game = subprocess.Popen(command, cwd=folder, env=environment)
    try:
        window = expect(count)
        xdotool("windowfocus", "--sync", window)
        time.sleep(0.5)
        yield window
        xdotool("key", "--delay", "200", "Escape", "Return")
        if game.wait(PATIENCE_SECONDS):
            raise SystemExit(f"the game ended with status {game.returncode}")
    finally:
        game.terminate()


def play(executable, through, pictures, scratch):
    shelf, elsewhere, home = (
        scratch / name for name in ("내 게임 folder", "elsewhere", "저장 data")
    )
    shelf.mkdir()
    elsewhere.mkdir()
    command = [shutil.copy(executable, shelf)]
    environment = os.environ | {"MAZE_GAME_HOME": str(home), "LC_ALL": "C.UTF-8"}
    if through:
        command.insert(0, through)
    else:
        environment["PATH"] = str(elsewhere)  # no Python to fall back on

    with running(command, elsewhere, environment, 1) as window:
        walk("RRRRDD")
        photograph(pictures, "lost", expect(7))
        xdotool("key", "BackSpace")
        expect(6)
        for shift in ("50", "62"):  # the keycodes: by name, xdotool would add the other Shift
            xdotool("key", shift)
            expect(1)
            walk("DD")
            expect(3)
        walk(SOLUTION[2:])
        photograph(pictures, "won", expect(30))
    with running(command, elsewhere, environment, 30) as window:
        photograph(pictures, "resumed", window)

    stars = list(json.loads((home / "save.json").read_bytes())["stars"].values())
    if stars != [3]:  # going back from a warning is free
        raise SystemExit(f"expected three stars, but the save has {stars}")
    for log in home.glob("errors.log"):
        raise SystemExit(log.read_text(encoding="utf-8"))
    print("Lost, went back, reset with each Shift, won, quit, and found the stars saved.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("executable", type=Path)
    parser.add_argument("--through", help="a program that runs it, such as wine")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots (ImageMagick)")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        play(arguments.executable, arguments.through, arguments.pictures, Path(folder))
