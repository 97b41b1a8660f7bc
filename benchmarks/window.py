"""The window seen from outside, beside a bare Tk window and `sgt-inertia`. Run it under Xvfb.

With `--executables`, it also builds and times the game and the bare window as single files.
"""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil
from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import xtest

from measure import ROOT, print_table

BARE_TK = """
import tkinter
root = tkinter.Tk()
root.geometry("900x675")
tkinter.Canvas(root, background="#FFF6E5").pack(fill="both", expand=True)
root.mainloop()
"""
GAME = [sys.executable, "-c", "from maze_game.cli import main; main()"]  # the `maze-game` script
INERTIA = [shutil.which("sgt-inertia") or "/usr/games/sgt-inertia", "5x2:Sbbbbwwwwg"]
FLOOR = bytes.fromhex("E5F6FF")  # as the X server orders it
WIDTH, HEIGHT, STARTS, KEYS = 900, 675, 31, 40

display = Display()


def scanline(y):
    return display.screen().root.get_image(0, y, WIDTH, 1, X.ZPixmap, 0xFFFFFF).data


def seconds_until(is_done, began, pause):
    while not is_done():
        if time.perf_counter() - began > 20:
            raise TimeoutError("the screen did not change")
        time.sleep(pause)
    return time.perf_counter() - began


@contextmanager
def running(command):
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"XDG_DATA_HOME": home, "MAZE_GAME_HOME": ""}
        environment["MAZE_GAME_SILENT"] = "1"  # every note is still made and mixed
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
            try:
                yield psutil.Process(process.pid)
            finally:
                process.terminate()
    time.sleep(0.2)


def shows_floor():
    return scanline(HEIGHT // 2).count(FLOOR) > WIDTH // 4


def first_frame(command):
    began = time.perf_counter()
    with running(command):
        return seconds_until(shows_floor, began, pause=0.003)


def start_row(label, ours, peer):
    runs = [(first_frame(ours), first_frame(peer)) for _ in range(STARTS)]
    return compared(label, *map(median, zip(*runs, strict=True)))


def compared(label, ours, peer):
    return label, f"{1000 * ours:.1f} ms", f"{1000 * peer:.1f} ms", f"{ours / peer:.2f}"


def tap(name):
    code = display.keysym_to_keycode(XK.string_to_keysym(name))
    for kind in (X.KeyPress, X.KeyRelease):
        xtest.fake_input(display, kind, code)
    display.sync()


def key_to_pixel():
    """Watches one line of the screen, in the middle of the band that a move changes."""
    time.sleep(2)
    xtest.fake_input(display, X.MotionNotify, x=3, y=60)
    before = [scanline(y) for y in range(HEIGHT)]
    tap("Right")
    time.sleep(0.6)
    changed = "".join("01"[scanline(y) != line] for y, line in enumerate(before))
    band = max(changed.split("0"), key=len)
    y = changed.index(band) + len(band) // 2
    delays = []
    for key in ("Left", "Right") * (KEYS // 2):
        line, began = scanline(y), time.perf_counter()
        tap(key)
        delays.append(seconds_until(lambda line=line: scanline(y) != line, began, pause=0.0005))
        time.sleep(0.45)
    return median(delays)


def rows():
    yield start_row("Start to first frame; peer: bare Tk", GAME, [sys.executable, "-c", BARE_TK])
    with running(INERTIA):
        peer = key_to_pixel()
    with running(GAME) as game:
        yield compared("Key to pixel; peer: `sgt-inertia`", key_to_pixel(), peer)
        time.sleep(1)
        used, woken = sum(game.cpu_times()), game.num_ctx_switches().voluntary
        time.sleep(5)
        used, woken = sum(game.cpu_times()) - used, game.num_ctx_switches().voluntary - woken
        memory = game.memory_info().rss / 1e6
    with running([sys.executable, "-c", BARE_TK]) as bare:
        time.sleep(1)
        peer = bare.memory_info().rss / 1e6
    yield (
        "Resident memory; peer: bare Tk",
        f"{memory:.1f} MB",
        f"{peer:.1f} MB",
        f"{memory / peer:.2f}",
    )
    yield (
        "Processor time in 5 seconds after the last key",
        f"{1000 * used:.0f} ms, {woken} wake-ups",
        "",
        "",
    )
    if "--executables" in sys.argv:
        with tempfile.TemporaryDirectory() as folder:
            yield start_row(
                "Executable's first frame; peer: one-file bare Tk", *built(Path(folder))
            )


def built(folder):
    (folder / "bare.py").write_text(BARE_TK)
    build = [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR"]
    for source in ([ROOT / "build.spec"], ["--onefile", "--windowed", "bare.py"]):
        subprocess.run([*build, *source], cwd=folder, check=True, capture_output=True)
    return [folder / "dist" / "maze-game"], [folder / "dist" / "bare"]


if __name__ == "__main__":
    compileall.compile_dir(ROOT / "maze_game", quiet=1)  # as installing it would
    print_table(["", "Maze Game", "Peer", "Ratio"], rows())
