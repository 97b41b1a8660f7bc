import pytest
from PIL import Image, ImageDraw

from maze_game.core.level import Mark
from maze_game.formats import share_code
from maze_game.modes import editing_of

from boards import paint


@pytest.fixture
def window(launch):
    window = launch()
    window.press("m")
    window.click("editor")
    return window


def test_fences_numbers_colours_and_a_stroke_by_keyboard_alone(window):
    editor = window.navigator.screen.editor
    window.press("Down", "7", "Return", "Right", "Right", "6", "Return", "8", "8", "Return")
    assert editor.level.fences == [((1, 0), (1, 1))] and editor.level.cells("number") == [(1, 1)]
    assert editor.level.marked("colour") == [Mark((1, 1), "colour", 0xFF9335)]
    window.press("9", "Return", "Right", "Down", "Left", "Down", "Up", "Left", "Return")
    assert editor.stroke == ((1, 1), (1, 2), (2, 2), (2, 1), (2, 0))
    window.press("z")
    assert editor.stroke == () and editor.level.start == (0, 0)


def test_a_picture_becomes_a_code(window, tmp_path, monkeypatch):
    picture = Image.new("RGBA", (80, 80))
    ImageDraw.Draw(picture).ellipse((0, 0, 79, 79), "gold")
    window.navigator.screen.editor.draft.rename("The last draft")
    picture.save(path := tmp_path / "sun.png")
    monkeypatch.setattr("tkinter.filedialog.askopenfilename", lambda **_: str(path))
    for name in ("action:8", "size:0", "make", "action:3"):
        window.click(name)
    sent = share_code.decode(window.window.pasted())
    assert (sent.height, sent.palette, sent.name) == (8, [0xFFD700], "")
    assert "Exactly one solution" in window.texts()

    Image.new("RGB", (9, 9)).save(path)
    window.click("action:8")
    assert "the picture is blank" in window.texts()
    assert window.navigator.screen.editor.level == sent


def shelf(window):
    return [(level.name, level.width) for level in window.progress.shelf("paint")]


def test_a_level_that_is_edited_and_added_again_replaces_itself(window):
    window.progress.shelve(mine := paint(("S..",))._replace(name="Mine"))
    window.navigator.screen.receive(mine)
    for width in (4, 5):
        window.click("more_columns")
        window.click("action:2")
        assert shelf(window) == [("Mine", width)]
    window.navigator.screen.editor.draft.rename("A copy")
    window.click("more_columns")
    window.click("action:2")
    assert shelf(window) == [("Mine", 5), ("A copy", 6)]


def test_another_level_of_the_same_name_is_replaced_only_with_consent(window):
    window.progress.shelve(paint(("S..",))._replace(name="Mine"))
    window.navigator.screen.editor.draft.rename("Mine")
    for answer, width in (("no", 3), ("yes", 7)):
        window.click("action:2")
        window.click(answer)
        assert shelf(window) == [("Mine", width)]


def test_new_levels_with_no_name_are_all_kept(window):
    window.click("action:2")
    window.click("more_columns")
    window.click("action:2")
    assert shelf(window) == [("", 7), ("", 8)]


@pytest.mark.parametrize(("row", "is_warned"), [("S.#.", True), ("S...", False)])
def test_keeping_or_sharing_a_level_with_no_solution_says_so(window, row, is_warned):
    window.navigator.screen.receive(paint((row,)))
    window.window.repaint()
    window.settle()
    for button in ("action:2", "action:3"):
        window.click(button)
        assert ("But it has no solution" in window.texts()) == is_warned


def test_long_work_shows_signs_of_life_and_escape_stops_it(window, monkeypatch):
    def endless(level, stroke, report):
        while True:
            yield report(0.5)

    monkeypatch.setitem(editing_of("paint").fixes, "walls", endless)
    window.navigator.screen.editor.make_unique()
    window.window.repaint()
    window.until(lambda: "Working…" in window.texts() and "Stop" in window.texts())
    window.press("Escape")
    assert window.screen == "Editor" and "Several solutions" in window.texts()
