"""The progress line of a long command."""

import sys

import pytest

from maze_game.cli import waiting


def search():
    yield
    return "found"


@pytest.mark.parametrize(
    ("is_terminal", "seconds", "errors"),
    [(True, 2, f"\rWorking... 2.0 s\r{' ' * 16}\r"), (True, 0.1, ""), (False, 2, "")],
    ids=["long", "short", "piped"],
)
def test_only_long_work_on_a_terminal_shows_a_line_and_wipes_it(
    monkeypatch, capsys, is_terminal, seconds, errors
):
    monkeypatch.setattr(waiting, "perf_counter", iter([100, 100 + seconds]).__next__)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    assert waiting.wait_for(search()) == "found"
    assert capsys.readouterr() == ("", errors)
