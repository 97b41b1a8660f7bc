"""What the executable does without a console, and what Windows does differently."""

import ctypes
import errno
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from maze_game import executable
from maze_game.cli import main
from maze_game.storage.settings import Settings


@pytest.mark.parametrize(("identifier", "language"), [(0x412, "ko"), (0x409, "en"), (0, "en")])
def test_windows_is_asked_for_its_language(monkeypatch, identifier, language):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    assert Settings().spoken("c") == Settings().spoken() == language


def test_a_closed_pipe_on_windows_ends_quietly(monkeypatch, tmp_path, capsys):
    def write(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "pipe").open("w") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", SimpleNamespace(write=write, fileno=pipe.fileno))
        patch.setattr(sys, "platform", "win32")
        assert main(["generate", "escape", "--size", "5"]) == 0
    assert not capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("generate escape --size 5", "maze-game-console.exe"),
        ("--terminal", "maze-game-console.exe"),
        ("solve missing.txt", "missing.txt"),
    ],
)
def test_the_windowed_executable_never_ends_without_a_word(monkeypatch, arguments, shown):
    windows = []
    pytest.importorskip("tkinter")
    show = "maze_game.ui.error_window.show_error_window"
    monkeypatch.setattr(show, lambda notice, _: windows.append(notice))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "argv", ["maze-game", *arguments.split()])
        for stream in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, stream, None)
        executable.run()
    assert len(windows) == 1 and shown in windows[0]


@pytest.mark.skipif(sys.platform != "linux", reason="these are a Linux desktop's ways")
@pytest.mark.parametrize(
    ("stderr", "display", "status"),
    [(subprocess.DEVNULL, ":0", 0), (subprocess.PIPE, ":0", 2), (subprocess.DEVNULL, "", 2)],
    ids=["dropped on it", "in a script", "on a server"],
)
def test_a_bad_file_is_told_in_the_window_if_no_one_else_would_hear(stderr, display, status):
    script = """
import sys, types
from maze_game.executable import run
sys.frozen = True
sys.modules["maze_game.ui.launch"] = types.SimpleNamespace(
    NoDisplay=OSError, open_window=lambda *given: print(given) or 0
)
sys.exit(run())
"""
    done = subprocess.run(
        [sys.executable, "-c", script, "missing.txt"],
        env=os.environ | {"DISPLAY": display},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=stderr,
    )
    assert (done.returncode, b"missing.txt" in done.stdout) == (status, status == 0)
