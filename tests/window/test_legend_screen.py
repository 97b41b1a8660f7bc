import pytest

from maze_game.core.message import LANGUAGES

from boards import rows_of

POND = "#######\n#S~~~E#\n#     #\n#######\n"


@pytest.fixture
def open_text(launch, tmp_path):
    def open_text(text, **settings):
        (tmp_path / "maze.txt").write_text(text, encoding="utf-8")
        window = launch(**settings)
        window.navigator.open_file(str(tmp_path / "maze.txt"))
        window.settle()
        return window

    return open_text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_click_settles_a_symbol_and_enter_plays(open_text, language):
    window = open_text(POND, language=language, window="640x480")
    assert window.screen == "Legend" and not window.window.painter.cut_texts
    for _ in range(4):  # from floor, past start, goal and gem
        window.click("symbol:2")
    window.press("Return")
    assert rows_of(window.game.level)[1] == "#S###E#"


def test_wall_and_floor_change_places_at_one_click(open_text):
    window = open_text("111110\n000010\n000011\n000001\n111111\n")
    window.click("symbol:0")
    window.click("mode:3")
    window.click("play")
    assert window.game.level.mode == "breach"
    assert rows_of(window.game.level)[::4] == ("S....#", ".....E")


def test_the_mouse_or_the_keys_move_one_end_and_the_other_stays(open_text):
    window = open_text("....\n.#..\n....\n")
    window.drag((1, 1))  # a wall
    window.drag((1, 3))
    window.press("Down", "space", "Left", "space", "Return")
    assert rows_of(window.game.level) == ("....", ".#.S", "..E.")


def test_a_fault_is_told_and_can_be_mended(open_text):
    window = open_text("#S#\n#S#\n#E#\n")
    window.press("Return")
    assert window.screen == "Legend" and "second start" in window.texts()
    window.drag((0, 1))
    window.press("Return")
    assert rows_of(window.game.level) == ("#S#", "#.#", "#E#")


def test_a_level_file_plays_at_once(open_text):
    assert open_text("maze-game level 1\nmode: escape\nS.E").screen == "Walk"


def test_a_drawn_maze_has_its_par_in_cells(open_text):
    window = open_text("+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n")
    window.press("Return")
    assert window.root.title().endswith("0/3")
