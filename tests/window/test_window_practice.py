import pytest

from maze_game.core import grid
from maze_game.core.message import LANGUAGES

from boards import paint


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("maze_game.ui.screens.exercise.getrandbits", lambda bits: 1)


def practising(window, row):
    window.press("m")
    window.click("practice")
    window.click(f"topic:{row}")
    assert window.screen == "Practice"  # the first click only shows the example
    window.click("start")
    return window.navigator.screen.drill


def test_by_mouse_alone(launch):
    window = launch()
    drill = practising(window, 3)
    (a, b), (c, d) = drill.exercise.step.pairs[0]
    window.drag((a + 0.4 * (c - a), b + 0.4 * (d - b)))
    assert "Right!" in window.texts() and "In a row: 1 · Best: 1" in window.texts()
    window.click("chip:next_exercise")
    window.drag(*drill.exercise.step.pairs[0])
    assert "Your line" in window.texts() and "In a row: 0 · Best: 1" in window.texts()
    window.click("status")
    assert "This is what follows" in window.texts()
    window.click("chip:back")
    assert window.screen == "Practice" and "Best 1" in window.texts()


def test_by_keyboard_alone_from_the_offer_after_a_win(launch):
    window = launch(paint(("S..", "...", "..E")))
    while not window.game.is_won:
        assert "Practise" not in window.texts()
        window.press("h")
    assert "Practise “Two ways” (P)" in window.texts()
    window.press("p")
    drill = window.navigator.screen.drill
    for key, outcome in (("Return", "right"), ("x", "wrong")):
        (row, column), (one, other) = drill.exercise.level.start, drill.exercise.step.pairs[0]
        down, right = one[0] - row, one[1] - column
        window.walk("UD"[down > 0] * abs(down) + "LR"[right > 0] * abs(right))
        window.press(key)
        window.walk(grid.direction_between(one, other))
        assert drill.outcome == outcome
        window.press("Return")
    window.press("Escape")
    assert window.game.is_won


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_technique_fits_the_smallest_window(launch, language):
    window = launch(language=language, window="640x480")
    window.press("m")
    window.click("practice")
    for _ in range(9):
        window.press("Down")
        assert not window.window.painter.cut_texts
    for key in ("Return", "x", "h"):
        window.press(key)
        assert not window.window.painter.cut_texts
    assert window.navigator.screen.drill.outcome == "shown"
