from maze_game.core.level import FLOOR

from boards import campaign, chapters_of


def test_a_gap_leads_to_its_level_and_is_named_once_won(launch):
    window = launch()
    window.press("m")
    window.click("album")
    assert "Magnet" not in window.texts() and "Paint 0/67" in window.texts()
    window.press("Return")
    assert window.screen == "Picture" and "Magnet" not in window.texts()
    window.press("Return")
    assert window.game.level == campaign("paint")[2].level
    window.walk(window.game.position.verdict.moves)
    window.press("m")
    window.click("album")
    assert "Magnet" in window.texts() and "Paint 1/67" in window.texts()


def test_the_picture_of_the_week_opens_from_the_dailies_and_leads_back(launch):
    window = launch()
    window.press("m")
    window.click("daily")
    window.click("weekly")
    window.until(lambda: window.screen == "Walk")
    window.settle()
    name = window.game.level.name
    assert window.game.level.palette and name not in window.texts()
    window.walk(window.game.position.verdict.moves)
    window.press("Return")
    assert window.screen == "Daily" and name in window.texts()


def test_a_chapters_last_screen_draws_the_strokes(launch, monkeypatch):
    from maze_game.ui.screens import finished

    drawn, draw = {}, finished.stroke_scene
    monkeypatch.setattr(
        finished, "stroke_scene", lambda level, stroke: drawn.setdefault(level, draw(level, stroke))
    )
    first, *others = chapters_of("paint")[1]
    window = launch(first.level)
    for entry in others:
        window.progress.award(entry.level, 3)
    window.walk(window.game.position.verdict.moves)
    window.press("Return")
    assert window.screen == "Finished"
    assert all(drawn[first.level].look(cell).ribbon for cell in first.level.where(FLOOR))
