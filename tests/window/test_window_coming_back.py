"""Stars, times, dailies and sketches, as the window shows them."""

import errno
from datetime import date, timedelta

import pytest

from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.modes import MODES
from maze_game.play.packs.daily import daily_entry
from maze_game.storage.progress import decoded

from boards import chapters_of, level_of, paint

ROOM = paint(("S....", ".....", "....."))


def test_a_cost_is_on_its_button_until_it_is_paid(launch):
    window = launch(ROOM)
    assert window.texts().count("−★") == 3
    places = [target.box for target in window.navigator.targets]
    window.click("chip:check")
    assert window.texts().count("−★") == 2 and "Still winnable" in window.texts()
    assert [target.box for target in window.navigator.targets] == places
    window.click("chip:hint")
    assert "−★" not in window.texts() and window.game.stars == 1


def test_enter_h_or_a_click_turns_to_a_hints_next_picture(launch):
    window = launch(ROOM)
    first, second, last = (Note(Message(f"goal.{mode}")) for mode in ("escape", "breach", "blocks"))
    window.game.help.remark = "hint", last._replace(steps=[first, second])
    window.window.repaint()
    window.settle()
    assert str(first.message) in window.texts()
    window.press("Return")
    assert str(second.message) in window.texts()
    window.click("status")
    assert str(last.message) in window.texts() and "Next picture" not in window.texts()
    window.click("chip:first_picture")
    window.press("h")
    assert str(second.message) in window.texts()


def test_h_alone_or_the_mouse_alone_finishes_a_level(launch):
    window = launch(level_of("paint", ("S..", "...", "..E")))
    for give_hint in (lambda: window.press("h"), lambda: window.click("chip:hint")):
        give_hint()
        assert "Write it down" in window.texts() and not window.game.pencil
        for _ in range(20):
            if not window.game.is_won:
                give_hint()
        assert window.game.is_won
        window.press("Shift_L")


def test_showing_the_way_costs_a_star(launch):
    window = launch(level_of("escape", ("S..", "..E")))
    window.press("v", "Escape")
    assert window.game.stars == 2


def test_a_win_keeps_its_stars_though_it_is_undone_before_the_cheer_ends(launch):
    window = launch(paint(("S..",)), reduced_motion=False)
    for key in ("Right", "Right", "z"):
        window.tap(key)
    window.settle()
    assert window.progress.stars(window.game.level) == 3 and not window.game.is_won


@pytest.mark.parametrize("show_time", [True, False])
def test_the_win_shows_the_times_and_try_again_starts_clean(launch, show_time):
    window = launch(ROOM, show_time=show_time)
    window.progress.award(ROOM, 1, 61)
    window.game.clock.seconds = 600
    window.press("h")
    window.walk(window.game.position.verdict.moves)
    assert ("1:01" in window.texts()) == ("10:0" in window.texts()) == show_time
    window.click("again")
    assert (window.game.position.depth, window.game.stars) == (0, 3)
    assert window.progress.stars(ROOM) == 2


def test_the_keyboard_sketches_and_the_stroke_takes_it_up(launch):
    window = launch(ROOM)
    window.press("p", "Right", "Right", "Return", "Right", "Right", "Down", "p")
    assert window.game.cat == (0, 0) and len(window.game.pencil) == 3
    window.walk("RR")
    assert window.game.cat == (1, 4)
    window.press("z", "Delete")
    assert window.game.cat == (0, 1) and not window.game.pencil


def test_finishing_a_set_has_a_moment_of_its_own_and_leads_on(launch):
    (*others, last), (following, *_) = chapters_of("escape")[:2]
    window = launch(last.level)
    for entry in others:
        window.progress.award(entry.level, 3)
    window.walk(window.game.position.verdict.moves)
    window.press("Return")
    assert window.screen == "Finished"
    window.press("Return")
    assert window.game.level == following.level
    window.press("l")
    assert window.screen == "Levels"


def test_a_menu_left_open_over_midnight_moves_on(launch, monkeypatch):
    class Tomorrow(date):
        today = staticmethod(lambda: date.today() + timedelta(days=1))

    monkeypatch.setattr("maze_game.ui.screens.menu.DATE_CHECK_SECONDS", 0.01)
    window = launch()
    window.progress.add_day(date.today().isoformat())
    window.press("m")
    solved = window.texts()
    monkeypatch.setattr("maze_game.ui.screens.menu.date", Tomorrow)
    window.until(lambda: window.texts() != solved)
    assert "Solved" in solved and "Solved" not in window.texts()


def test_a_long_shelf_is_decoded_once_and_only_when_it_is_shown(launch):
    window = launch()
    for width in range(200):
        window.progress.shelve(level_of("escape", ("S" + "." * width + "E",)))
    decoded.cache_clear()
    window.click("chip:menu")
    window.click("escape")
    assert decoded.cache_info().misses == 0
    window.click("section:1")
    window.press("Next", "Next")
    assert decoded.cache_info().misses == 200


def test_a_generator_that_raises_fails_once(launch, monkeypatch, home):
    calls = []
    monkeypatch.setattr(MODES["breach"].generator, "make", lambda *_: calls.append(1) or 1 / 0)
    window = launch()
    with pytest.raises(pytest.fail.Exception, match="ZeroDivisionError"):
        for name in ("chip:menu", "endless", f"mode:{list(MODES).index('breach')}", "start"):
            window.click(name)
    (home / "errors.log").unlink()
    window.until(lambda: window.screen == "Walk")
    window.walk("DD")
    assert calls == [1] and window.game.cat == (3, 1)


def test_a_save_that_raises_is_not_tried_on_every_tick(launch, monkeypatch, home):
    window, calls = launch(), []
    with monkeypatch.context() as broken:
        broken.setattr(window.app.session, "record", lambda: calls.append(1) or 1 / 0)
        window.tap("Down")
        with pytest.raises(pytest.fail.Exception, match="ZeroDivisionError"):
            window.until(lambda: calls)
        (home / "errors.log").unlink()
        window.walk("D")
    assert len(calls) == 2 and window.game.cat == (3, 1)


def test_the_question_on_quitting_knows_when_saving_works_again(launch, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "full")

    window, details = launch(), []
    for is_full in (True, False):
        with monkeypatch.context() as disk:
            if is_full:
                disk.setattr("os.fsync", fail)
            window.walk("D")
            window.app.save()
        window.press("Escape")
        details.append(window.navigator.question.detail.key)
        window.press("n")
    assert details == ["quit.unsaved", "quit.detail"]


@pytest.mark.parametrize("button", [1, 3])
def test_a_click_between_two_far_tiles_crosses_that_way_out_and_a_drag_does_not(launch, button):
    window = launch(ROOM)
    window.drag((1, 3.4), button=button)
    assert window.game.pencil == {((1, 3), (1, 4)): "apart"}
    window.drag((1, 3.4), button=button)
    window.drag((1, 3.4), (2, 3.4), button=button)
    assert list(window.game.pencil) == [((1, 3), (2, 3))]


def test_a_level_from_anywhere_states_its_own_rules_and_no_others(launch):
    window = launch(level_of("escape", ("S.E",)))
    assert "gem" not in window.texts()
    for level, words in ((level_of("escape", ("S*E",)), "every gem"), (paint(("S.E",)), "flag")):
        window.navigator.open(level)
        window.settle()
        assert words in window.texts() and "portal" not in window.texts()


def test_the_win_names_the_picture_and_the_key_for_another_try(launch):
    entry = next(entry for entry in chapters_of("paint")[0] if entry.level.marked("colour"))
    window = launch(entry.level)
    assert entry.level.name not in window.texts()
    window.walk(window.game.position.verdict.moves)
    assert f"{entry.level.name}!" in window.texts() and "Shift Try again" in window.texts()


def test_the_end_of_a_set_shows_all_its_levels_though_one_is_a_picture(launch):
    *others, last = chapters_of("paint")[0]
    window = launch(last.level)
    for entry in others:
        window.progress.award(entry.level, 3)
    window.walk(window.game.position.verdict.moves)
    window.press("Return")
    assert window.navigator.screen._levels == [entry.level for entry in (*others, last)]


def test_a_board_on_the_path_and_among_the_classics_counts_once(launch):
    window = launch()
    window.progress.award(window.game.level, 3)
    window.press("m")
    assert " 3 / " in window.texts()


def test_an_earlier_daily_is_named_in_the_menu_and_leads_back_to_its_own_day(launch):
    window, day = launch(), date.today() - timedelta(days=40)
    window.progress.keep_daily(day.isoformat(), "plain", ROOM)
    window.app.session.enter(daily_entry(window.app.session.progress, day, "plain"))
    window.press("m")
    assert "Earlier" in window.texts()
    window.press("Return", "l")
    assert window.screen == "Daily" and day.isoformat() in window.texts()


def test_the_list_of_a_shelved_level_opens_with_the_focus_on_the_shelf(launch):
    window = launch(ROOM)
    window.progress.shelve(ROOM)
    window.press("l", "Return")
    assert window.screen == "Walk" and window.game.level == ROOM


def test_the_picker_names_a_picture_only_once_it_is_won(launch):
    entry = next(entry for entry in chapters_of("paint")[0] if entry.level.marked("colour"))
    window = launch()
    window.press("l")
    assert entry.level.name not in window.texts()
    window.progress.award(entry.level, 1)
    window.press("Tab")
    assert entry.level.name in window.texts()
