"""The game in a process of its own, with key events that come through the X server."""

import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from maze_game.play.session import Session
from maze_game.storage.progress import Progress

from driver import PATIENCE_SECONDS, unavailable

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="xdotool is for X11")


def xdotool(script):
    return subprocess.run(["xdotool", *script.split()], capture_output=True, text=True).stdout


def wait_for(is_done):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := is_done()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def saved_game():
    return Session(Progress()).game


@pytest.fixture
def launch_game(tmp_path, xvfb):
    if not (shutil.which("xdotool") and xvfb):  # never type on a real desktop
        unavailable("real keys need Xvfb and xdotool")
    board = tmp_path / f"row{os.getpid()}.txt"

    def launch(*prefix, mode="paint", text="S" + "." * 19, **settings):
        board.write_text(f"maze-game level 1\nmode: {mode}\n{text}")
        progress = Progress()
        for name, value in settings.items():
            progress.change_setting(name, value)
        progress.flush()
        command = [*prefix, sys.executable, "-m", "maze_game", board]
        process = stack.enter_context(subprocess.Popen(command))
        stack.callback(process.kill)
        window = wait_for(lambda: xdotool(f"search --onlyvisible --name {board.stem}"))
        process.title = lambda: xdotool(f"getwindowname {window}").strip()
        xdotool(f"windowfocus --sync {window}")
        return process

    with ExitStack() as stack:
        yield launch


def test_short_taps_are_not_lost_nor_long_ones_doubled_and_a_kill_loses_none(launch_game):
    game = launch_game(repeat_delay=0)  # or a busy machine would turn a tap into a held key
    xdotool("keydown --delay 0 Right sleep 0.005 keyup --delay 0 Right " * 8)
    xdotool("keydown --delay 0 Right sleep 0.15 keyup --delay 0 Right sleep 0.05 " * 4)
    xdotool("key z")
    wait_for(lambda: saved_game().history.cursor < len(saved_game().history.actions))
    game.kill()
    assert saved_game().tally() == (12, 20)


def test_a_held_key_walks_on_and_shift_with_a_letter_is_no_reset(launch_game):
    game = launch_game()
    xdotool("keydown Right")
    try:
        wait_for(lambda: game.title().endswith("20/20"))
    finally:
        xdotool("keyup Right")
    xdotool("key shift+z key z")
    wait_for(lambda: game.title().endswith("18/20"))


@pytest.mark.parametrize("is_thinking", [False, True], ids=["idle", "thinking"])
def test_ctrl_c_in_the_terminal_saves_and_exits_with_130(launch_game, home, is_thinking):
    colours = random.Random(1).choices
    blocks = "".join(" ".join(colours("123", k=12)) + "\n" for _ in range(12))
    level = {"mode": "blocks", "text": blocks} if is_thinking else {}
    game = launch_game(**level, reduced_motion=True)
    xdotool("key Right key Return")
    wait_for(lambda: saved_game().history.cursor)
    time.sleep(0.3)  # for an idle window to fall asleep
    if is_thinking:  # a move that is not saved yet
        title = game.title()
        xdotool("key z")
        wait_for(lambda: game.title() != title)
    game.send_signal(signal.SIGINT)
    assert game.wait(PATIENCE_SECONDS) == 130
    assert saved_game().history.cursor == (not is_thinking) and not (home / "errors.log").exists()


def test_setting_the_clock_back_stops_neither_a_held_key_nor_the_save(launch_game, tmp_path):
    if not (library := next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)):
        unavailable("setting the clock needs libfaketime")
    clock = tmp_path / "clock"
    clock.write_text("+0")
    flags = (
        "NO_CACHE=1",
        "DONT_FAKE_MONOTONIC=1",
        "FORCE_MONOTONIC_FIX=0",
        f"TIMESTAMP_FILE={clock}",
    )
    faked = "env", f"LD_PRELOAD={library}", *(f"FAKETIME_{flag}" for flag in flags)
    launch_game(*faked, text="S" + "." * 11, reduced_motion=True)
    xdotool("keydown Right")
    try:
        wait_for(lambda: saved_game().history.cursor)
        for hours in (1, 2, 3):  # once might fall within a tick, when no timer is waiting
            clock.write_text(f"-{hours}h")
            time.sleep(0.04)
        wait_for(lambda: saved_game().tally() == (12, 12))
    finally:
        xdotool("keyup Right")
