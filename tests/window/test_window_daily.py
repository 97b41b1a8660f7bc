from datetime import date, timedelta

import pytest

from maze_game.art import sprites
from maze_game.art.theme import THEMES
from maze_game.play.clock import LONGEST_THOUGHT
from maze_game.play.packs.daily import daily_entry
from maze_game.storage.progress import Progress

from boards import paint

PUZZLE = paint(("S..", "..."))


@pytest.fixture
def window(launch):
    window = launch()
    window.progress.keep_daily(date.today().isoformat(), "plain", PUZZLE)
    window.navigator.enter(daily_entry(window.progress, date.today(), "plain"))
    window.settle()
    return window


def wait(window, seconds):
    window.app._counted_to -= seconds
    window.window.repaint()
    window.settle()


def test_the_clock_runs_only_while_the_board_shows_and_can_be_hidden(window):
    clock = window.game.clock
    wait(window, 120)
    assert "2:0" in window.texts()
    for away, back in (("t", "t"), ("F1", "Escape"), ("m", "Return")):
        window.press(away)
        wait(window, 100)
        window.press(back)
    assert window.screen == "Walk" and 120 < clock.seconds < 150
    window.click("chip:pause")
    window.click("clock")
    window.click("resume")
    assert window.screen == "Walk" and "2:" not in window.texts()
    wait(window, 100)
    window.app.quit()
    assert Progress().saved_game()[2].seconds > 220


def test_a_minimised_or_abandoned_window_is_paused(window):
    clock = window.game.clock
    window.root.withdraw()
    window.until(lambda: window.screen == "Pause")
    wait(window, 100)
    window.root.deiconify()
    window.until(lambda: window.screen == "Walk")
    assert clock.seconds < 30
    wait(window, 2 * LONGEST_THOUGHT)
    assert window.screen == "Pause" and clock.seconds < LONGEST_THOUGHT + 30
    window.press("Return")
    assert window.screen == "Walk"


def test_the_card_keeps_the_first_attempt_and_the_header_follows_the_chosen_day(window):
    wait(window, 120)
    window.walk("RRDLL")
    assert "Best" not in window.texts() and "Replay" not in window.texts()
    window.click("again")
    assert "Replay" in window.texts()
    window.walk("RRDLL")
    assert "Flawless" not in window.texts()
    window.press("l")
    assert "Time 2:0" in window.texts() and "Solved" in window.texts()
    window.click("history")
    assert "1 Best streak" in window.texts()
    window.press("Escape")
    if (yesterday := date.today() - timedelta(days=1)).month != date.today().month:
        window.click("earlier")
    window.click(f"day:{yesterday.day}")
    assert "Solved" not in window.texts() and "Not solved" in window.texts()


def test_the_chosen_day_shows_its_star_against_the_lit_card(window, monkeypatch):
    colours, star = set(), sprites.star
    window.window.change_setting("theme", "contrast")  # where stars and lit cards are both yellow
    window.walk("RRDLL")
    monkeypatch.setattr(sprites, "star", lambda *shape: colours.add(shape[1]) or star(*shape))
    window.press("l")
    assert THEMES["contrast"].on_accent in colours
