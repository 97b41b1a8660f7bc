import pytest
from PIL import ImageGrab

from maze_game.core.level import Mark, filled
from maze_game.core.message import LANGUAGES
from maze_game.ui.screens.editor import EditorScreen

from zip_pictures import NUMBERS, PUZZLE, picture_of

CONTROL = 0x4


@pytest.fixture
def paste(launch, monkeypatch):
    def paste(grab, **settings):
        monkeypatch.setattr(ImageGrab, "grabclipboard", grab)
        window = launch(**settings)
        window.root.clipboard_clear()
        window.press("v", state=CONTROL)
        return window

    return paste


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_doubtful_screenshot_is_corrected_by_keys(paste, language):
    window = paste(lambda: picture_of(labels={11: ""}), language=language, window="640x480")
    assert window.screen == "Screenshot" and not window.window.painter.cut_texts
    window.press("1", "1", "space", "Up", "Left", "3", "z", "Return")
    assert window.game.level == PUZZLE.with_fence_toggled((4, 4), (3, 4)).level


def test_clicks_correct_numbers_and_fences(paste):
    window = paste(lambda: picture_of(labels={1: "2", 2: "1"}))
    assert "no solution" in window.texts()
    window.drag(NUMBERS[0])
    window.click("number:1")
    assert "It has a solution" in window.texts()
    window.drag((0.45, 1))
    window.drag(NUMBERS[4])
    window.click("number:0")
    window.click("play")
    expected = PUZZLE._replace(numbers=NUMBERS[:4] + NUMBERS[5:], fences=PUZZLE.fences[1:])
    assert window.game.level == expected.level


def test_a_missing_program_is_named_and_text_needs_none(paste):
    def grab():
        raise NotImplementedError

    window = paste(grab)
    assert "xclip" in window.texts()
    window.window.copy("1 | . .\n. 3 | 2")
    window.press("v", state=CONTROL)
    assert len(window.game.level.fences) == 2


def test_in_the_editor_one_key_makes_the_last_number_the_finish(launch):
    window, board = launch(), filled("paint", 2, 3).with_marks([Mark((0, 0), "start")])
    window.navigator.push(screen := EditorScreen(window.navigator, "paint"))
    screen.receive(board.with_clues([(0, 2), (1, 0)]))
    window.press("f", "f")
    assert screen.editor.level == board.with_clues([(0, 2)]).with_marks([Mark((1, 0), "goal")])
