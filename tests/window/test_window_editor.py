import pytest
from PIL import Image, ImageDraw

from maze_game.core.level import Mark
from maze_game.formats import share_code
from maze_game.modes import editing_of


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
    picture.save(path := tmp_path / "sun.png")
    monkeypatch.setattr("tkinter.filedialog.askopenfilename", lambda **_: str(path))
    for name in ("action:8", "option:0", "accept", "action:3"):
        window.click(name)
    sent = share_code.decode(window.window.pasted())
    assert (sent.height, sent.palette, sent.name) == (8, [0xFFD700], "")
    assert "Exactly one solution" in window.texts()

    Image.new("RGB", (9, 9)).save(path)
    window.click("action:8")
    assert "the picture is blank" in window.texts()
    assert window.navigator.screen.editor.level == sent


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
