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
from subprocess import PIPE

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
SOLUTION = "DDRDLDRRRRRRRUUUULDDLLLURULLL"
PATIENCE_SECONDS = 60


def xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout.split()


def expect(title):
    """Wait for a window whose title ends like this, and return it."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (windows := xdotool("search", "--onlyvisible", "--name", f"{title}$")):
        if time.monotonic() > deadline:
            seen = " ".join(
                xdotool("search", "--onlyvisible", "--name", ".", "getwindowname", "%@")
            )
            raise SystemExit(f"no window's title ends with '{title}'; there is: {seen}")
        time.sleep(0.1)
    return windows[0]


def walk(moves):
    xdotool("key", "--delay", "30", *(KEYS[move] for move in moves))


class Player:
    def __init__(self, executable, through, pictures, scratch):
        shelf, self.elsewhere, self.home = (
            scratch / name for name in ("내 게임 folder", "elsewhere", "저장 data")
        )
        shelf.mkdir()
        self.elsewhere.mkdir()
        twin = executable.with_stem("maze-game-console") if executable.suffix else executable
        self.windowed, self.console = (
            [*filter(None, [through]), shutil.copy(file, shelf)] for file in (executable, twin)
        )
        self.pictures = pictures
        self.environment = os.environ | {"MAZE_GAME_HOME": str(self.home), "LC_ALL": "C.UTF-8"}
        self.environment["MAZE_GAME_SILENT"] = "1"
        if not through:
            self.environment["PATH"] = str(self.elsewhere)  # no Python to fall back on

    def start(self, command, stderr=PIPE):
        streams = {"stdin": PIPE, "stdout": PIPE, "stderr": stderr}
        return subprocess.Popen(command, cwd=self.elsewhere, env=self.environment, **streams)

    def finish(self, process, typed=b""):
        printed, complaint = process.communicate(typed, PATIENCE_SECONDS)
        if process.returncode or complaint:
            raise SystemExit(f"{process.args} ended with status {process.returncode}: {complaint}")
        return printed

    def run(self, *arguments, typed=b""):
        return self.finish(self.start([*self.console, *arguments]), typed)

    @contextmanager
    def window(self, title, *arguments, stderr=PIPE):
        game = self.start([*self.windowed, *arguments], stderr)
        try:
            xdotool("windowfocus", "--sync", expect(title))
            time.sleep(1.5)
            yield
            xdotool("key", "--delay", "200", "Escape", "Return")
            self.finish(game)
        finally:
            game.terminate()

    def photograph(self, name, title):
        window = expect(title)
        if self.pictures:
            time.sleep(2.5)  # for the animation
            subprocess.run(["import", "-window", window, self.pictures / f"{name}.png"], check=True)

    def first_level(self):
        with self.window("coat.* 1/30"):
            walk("RRRRDD")
            self.photograph("lost", " 7/30")
            xdotool("key", "BackSpace")
            expect(" 6/30")
            for shift in ("50", "62"):  # the keycodes: by name, xdotool would add the other Shift
                xdotool("key", shift)
                expect(" 1/30")
                walk("DD")
                expect(" 3/30")
            walk(SOLUTION[2:])
            self.photograph("won", " 30/30")
        with self.window(" 30/30"):
            self.photograph("resumed", " 30/30")
        print("Lost, went back, reset with each Shift, won, quit, and resumed.")

    def other_level(self, source):
        made = "generate", "paint", "--size", "6", "--seed", "1", "--json"
        source = source or json.loads(self.run(*made))["code"]
        moves = json.loads(self.run("solve", source, "--json"))["moves"]
        with self.window(" 1/[0-9]+", source):
            walk(moves[: len(moves) // 2])
            self.photograph("half", "/[0-9]+")
            walk(moves[len(moves) // 2 :])
            self.photograph("solved", r" ([0-9]+)/\1")
        print("Solved a level on the command line, and won it in the window.")

    def without_the_window(self):
        if b"#" not in self.run("--terminal", "--mode", "escape", typed=b"quit\n"):
            raise SystemExit("--terminal showed no board")
        endless = self.start([*self.console, "generate", "escape", "--count", "10000"])
        endless.stdout.readline()
        endless.stdout.close()
        self.finish(endless)
        print("Played at the prompt, and stopped at a closed pipe.")

    def booklet(self):
        levels = self.run("generate", "paint", "--size", "5", "--count", "2")
        self.run("print", "-", "--out", "booklet.pdf", typed=levels)
        if b"CCITTFaxDecode" not in (self.elsewhere / "booklet.pdf").read_bytes():
            raise SystemExit("the booklet has no black-and-white page")
        print("Printed a booklet.")

    def bad_file(self):
        with self.window("/[0-9?]+", "missing.txt", stderr=subprocess.DEVNULL):
            pass  # it would otherwise have ended at once, unseen
        print("Opened the window for a bad file, with no terminal.")

    def check_the_save(self):
        stars = list(json.loads((self.home / "save.json").read_bytes())["stars"].values())
        if stars != [3, 3]:  # going back from a warning is free
            raise SystemExit(f"expected three stars for each level, but the save has {stars}")
        for log in self.home.glob("errors.log"):
            raise SystemExit(log.read_text(encoding="utf-8"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("executable", type=Path)
    parser.add_argument("--through", help="a program that runs it, such as wine")
    parser.add_argument("--level", help="the share code of a Paint level to play as well")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots (ImageMagick)")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        player = Player(given.executable, given.through, given.pictures, Path(folder))
        player.first_level()
        player.other_level(given.level)
        player.without_the_window()
        player.booklet()
        if not given.through:  # Wine would hand it these streams, as no desktop does
            player.bad_file()
        player.check_the_save()
