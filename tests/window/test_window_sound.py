import pytest

from maze_game.formats import notation
from maze_game.sound.tunes import tune
from maze_game.storage.progress import Progress


@pytest.fixture
def listen(launch):
    """Opens a level, and gives the list of what is sent to the speaker's thread."""

    def listen(mode, rows, **settings):
        window, heard = launch(notation.read(mode, rows), **settings), []
        speaker = window.window.speaker
        speaker._thread.is_alive = lambda: True
        speaker._notes = type("Ear", (), {"put": heard.extend})
        return window, heard

    return listen


def test_each_event_of_a_paint_level_is_heard(listen):
    window, heard = listen("paint", [".S.", "..."])
    window.press("Up", "Down", "z", "Left", "Down", "Right", "Right", "Up")
    assert heard == [
        *tune("refused", 0),
        *tune("step", 2 / 6),
        *tune("warning", 0),
        *tune("undo", 1 / 6),
        *(note for painted in range(2, 7) for note in tune("step", painted / 6)),
        *tune("win", 0),
    ]


def test_a_drag_over_many_tiles_is_one_note(listen):
    window, heard = listen("paint", ["S......"])
    window.drag((0, 0), (0, 5))
    assert heard == tune("step", 6 / 7)


def test_refusals_in_quick_succession_are_one_note(listen, monkeypatch):
    monkeypatch.setattr("maze_game.ui.screens.play.REFUSALS_APART", 3600)
    window, heard = listen("paint", ["S.", ".."])
    for _ in range(3):
        window.press("Up")
    assert heard == tune("refused", 0)


@pytest.mark.parametrize(
    ("mode", "row", "event"), [("escape", "S*.E", "gem"), ("breach", "S#.E", "break")]
)
def test_the_other_modes_have_their_sounds(listen, mode, row, event):
    window, heard = listen(mode, [row])
    window.press("Right")
    assert heard == tune(event, 0)


def test_mute_by_key_and_by_mouse_is_kept_and_changes_no_game(listen):
    window, heard = listen("paint", ["S...."], keys={"mute": "q"})
    window.press("q", "Right")
    window.app.save()
    assert not heard and not Progress().settings.sound and window.game.tally() == (2, 5)
    window.press("F1")
    assert "Q Unmute" in window.texts()
    window.click("chip:unmute")
    assert heard and window.window.speaker.volume == 0.75
