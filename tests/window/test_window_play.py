import sys
import time
from collections import Counter

import pytest

from maze_game.formats import share_code
from maze_game.ui.input.keys import DEFAULT_BINDINGS

import brute
from boards import campaign, level_of

CONTROL, CAPS_LOCK = 0x4, 0x2


def test_lose_see_why_go_back_win_and_go_on(launch):
    window = launch(reduced_motion=False)
    assert window.root.title() == "Maze Game · First coat · 1/30"
    window.walk("DDDDRR")
    assert "tiles are cut off from Mimi." in window.texts()
    window.press("BackSpace")
    assert window.root.title().endswith("3/30") and "was the fatal move" in window.texts()
    window.walk(brute.FIRST_COAT_SOLUTION[2:])
    assert "Every tile painted!" in window.texts()
    window.press("Return")
    assert window.game.level == campaign("paint")[1].level
    assert window.progress.stars(campaign("paint")[0].level) == 3


def test_keys_typed_after_backspace_act_where_it_leads(launch):
    window = launch()
    for key in ("Down", "Down", "Down", "Down", "BackSpace", "Right"):
        window.tap(key)
    window.settle()
    assert window.game.cat == (3, 2)


@pytest.mark.parametrize("key", ["Shift_L", "Shift_R", "r"])
def test_a_reset_can_be_undone(launch, key):
    if key == "Shift_R" and sys.platform == "win32":
        pytest.skip("Tk cannot make that event here; scripts/play_executable.py presses the key")
    window = launch()
    window.press("s", "s", key)
    assert window.game.cat == (1, 1)
    window.press("z", state=CONTROL)
    window.press("d", state=CAPS_LOCK)
    assert window.game.cat == (3, 2)


def test_escape_asks_first_and_the_next_launch_resumes(launch):
    window = launch()
    window.walk("DDR")
    window.press("z", "Escape")
    assert "Quit?" in window.texts()
    window.press("n")
    assert "Quit?" not in window.texts()
    window.press("Escape", "y")
    assert not window.is_open
    window = launch()
    assert window.game.cat == (3, 1)
    window.press("y")
    assert window.game.cat == (3, 2)


def test_the_loop_sleeps_when_nothing_happens(launch):
    window = launch(reduced_motion=False)
    window.walk("DD")
    window.until(lambda: not window.alarms())
    assert not window.progress.has_unsaved and window.progress.path.exists()


def test_a_held_key_walks_on_though_the_loop_slept_inside_a_false_release(launch):
    window = launch(level_of("paint", ("S....",)), repeat_delay=150)
    send = window.window.canvas.event_generate
    send("<KeyPress>", keysym="Right", time=1000)
    send("<KeyRelease>", keysym="Right", time=2000)
    window.until(lambda: not window.alarms())
    send("<KeyPress>", keysym="Right", time=2000)
    assert window.alarms()
    window.until(lambda: window.game.is_over)


def test_a_slow_verdict_blocks_no_key_and_says_checking_only_after_a_while(launch):
    window = launch()

    def endless(*_):
        while True:
            yield

    window.game.rules.verdict = endless
    window.game.position.verdict = window.game.position.verdict._replace(moves=())
    began = time.perf_counter()
    window.tap("Down")
    window.until(lambda: "Checking" in window.texts())
    assert window.app.window.now - began >= 0.15
    window.tap("Down")
    window.take_input()
    assert window.root.title().endswith("3/30")


def test_drag_retract_rewind_and_pencil(launch):
    from maze_game.ui.input.events import RIGHT_BUTTON

    window = launch()
    window.drag((1, 1), (5, 1), (5, 8))
    assert window.game.tally() == (12, 30)
    window.drag((5, 8), (5, 4))
    assert window.game.tally() == (8, 30)
    window.drag((3, 1))
    assert window.game.cat == (3, 1)
    window.drag((5, 5), (5, 7))
    assert window.game.cat == (3, 1) and list(window.game.pencil.values()) == ["joined"] * 2
    for style in ("apart", None):
        window.drag((5, 3.4), button=RIGHT_BUTTON)
        assert window.game.pencil.get(((5, 3), (5, 4))) == style


@pytest.mark.parametrize("mode", ["paint", "escape", "breach", "blocks"])
def test_each_mode_is_reached_and_won_by_mouse_alone(launch, mode):
    window = launch()
    for name in ("chip:menu", mode, "level:2"):
        window.click(name)
    game = window.game
    for move in game.position.verdict.moves:
        cell = brute.around(game.cat)[move] if game.cat else tuple(map(int, move.split(",")))
        window.drag(cell)
    assert game.stars == 3
    window.click("next")
    assert window.game.level == campaign(mode)[3].level


def test_blocks_shows_the_score_before_the_pick(launch):
    window = launch(level_of("blocks", ("112", "322", "333")), reduced_motion=False)
    assert "+4" in window.texts()
    window.press("Down")
    assert "+16" in window.texts()
    window.press("Return")
    assert window.game.tally()[0] == 16


def test_a_search_can_be_stepped_and_a_circling_one_is_stopped(launch):
    window = launch(level_of("escape", ("S....", ".....", "..E..", ".....", ".....")))
    window.press("v")
    window.click("step")
    visited = len(window.navigator.screen.visited)
    window.click("step")
    assert f"Looked at {visited + 1} " in window.texts()
    for name in ("faster", "faster", "search:2"):
        window.click(name)
    window.until(lambda: "going in circles" in window.texts())


def test_a_level_travels_by_the_clipboard_and_its_name_stays_text(launch):
    level = level_of("escape", ("S.E",), "[exit] $x {고양이 \\ قطة")
    window = launch(level)
    window.press("c", state=CONTROL)
    assert share_code.decode(window.window.pasted()) == level
    window.navigator.open(campaign("paint")[0].level)
    window.press("v", state=CONTROL)
    assert level.name in window.root.title() and level.name in window.texts()
    window.window.copy("not a code")
    window.press("v", state=CONTROL)
    assert window.navigator.notice and window.game.level == level


def test_a_board_larger_than_the_window_scrolls_with_the_cat(launch):
    window = launch(
        level_of("escape", ("S".ljust(301, "."), *["." * 301] * 299, "E".rjust(301, ".")))
    )
    window.walk("RD" * 50)
    x, y = window.pixel(window.game.cat)
    assert 0 < x < window.window.size[0] and 0 < y < window.window.size[1]


def test_an_error_saves_the_game_names_the_log_and_play_goes_on(launch, home):
    window = launch()
    window.walk("DD")
    window.game.ask = lambda kind: 1 / 0
    with pytest.raises(pytest.fail.Exception, match="ZeroDivisionError"):
        window.press("h")
    (home / "errors.log").unlink()
    window.walk("R")
    assert "errors.log" in window.texts().replace(" ", "") and window.game.cat == (3, 2)
    assert b'"D D' in window.progress.path.read_bytes()


def test_enter_takes_the_group_that_the_second_hint_marks(launch):
    window = launch(campaign("blocks")[0].level)
    while not window.game.is_over:
        window.press("h", "h", "Return")
    assert window.game.is_won


def test_a_screen_that_keeps_failing_gives_way_to_a_clean_menu(launch, home):
    window = launch()
    window.navigator.screen.title = lambda ui: 1 / 0
    window.app.window.repaint()
    while window.screen != "Menu" or window.is_frame_due:
        window.root.update()
    (home / "errors.log").unlink()
    assert not window.window.canvas.find_withtag("board")


def test_a_reason_that_marks_a_whole_large_board_is_painted_in_the_end(launch):
    window = launch(level_of("paint", (".S".ljust(31, "."), *["." * 31] * 30)))
    canvas = window.window.canvas

    def tiles_of_each_picture():
        images = (canvas.itemcget(item, "image") for item in canvas.find_withtag("board"))
        return sorted(Counter(images).values())

    window.until(lambda: not window.window.board.is_behind)
    assert tiles_of_each_picture()[-2:] == [420, 421]  # the chessboard, within its edge


def test_the_win_tells_what_it_took_and_whether_it_was_flawless(launch):
    window = launch()
    window.walk("D")
    window.press("z")
    window.walk(brute.FIRST_COAT_SOLUTION)
    assert "Flawless!" in window.texts() and "0 hints, 1 step undone" in window.texts()
    window.press("Return", "c")
    window.walk(window.game.position.verdict.moves)
    assert window.game.is_won and "Flawless!" not in window.texts()


@pytest.mark.parametrize(
    ("asked", "answer"), [("hint", "blue line"), ("answer", "Go "), ("check", "Still winnable")]
)
def test_help_that_is_asked_for_with_the_pencil_in_hand_is_shown(launch, asked, answer):
    window = launch(level_of("paint", ("S...", "....", "....", "....")))
    window.press("p", DEFAULT_BINDINGS[asked])
    assert answer in window.texts()
    window.press("p")
    assert "Arrows move the pencil" in window.texts()
    window.click(f"chip:{asked}")
    assert "Arrows move the pencil" not in window.texts()
