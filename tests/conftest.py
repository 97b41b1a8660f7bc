import gc
import io
import sys

import pytest

from maze_game.cli import main

from driver import Driver


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests with a window share one process, as two windows would fight over the keyboard."""
    for item in items:
        if "launch" in item.fixturenames or item.path.parent.name == "window":
            item.add_marker(pytest.mark.xdist_group("window"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, an English desktop, and no loudspeaker."""
    folder = tmp_path / "저장 home"
    monkeypatch.setenv("MAZE_GAME_HOME", str(folder))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("MAZE_GAME_SILENT", "1")
    return folder


@pytest.fixture
def launch():
    drivers = []

    def launch(level=None, **settings):
        drivers.append(Driver(level, **settings))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.app.quit()
        driver.check_for_errors()
    gc.collect()  # or a dead window's images may be freed inside the next one's event loop
    gc.freeze()  # so that the next collection has little to walk through


@pytest.fixture
def run(monkeypatch, capsys):
    """The command, with its exit status, output and errors."""

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        try:
            code = main([*map(str, arguments)])
        except SystemExit as exit_:
            code = exit_.code
        return code, *capsys.readouterr()

    return run
