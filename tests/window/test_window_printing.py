from datetime import date

from PIL import Image

from maze_game.importing.load import load
from maze_game.modes import editing_of

from boards import campaign, paint
from printed import pages_of

CONTROL = 0x4


def saving_to(window, monkeypatch, path):
    monkeypatch.setattr(window.window, "choose_file", lambda to_write: path)
    return path


def test_a_chapter_or_one_of_its_levels_is_saved_from_the_picker(launch, tmp_path, monkeypatch):
    window = launch()
    path = saving_to(window, monkeypatch, tmp_path / "chapter.pdf")
    window.press("l")
    for name in ("print.pdf", "per_page:3", "paper:1", "has_answers:1", "pdf"):
        window.click(name)
    assert [page.size for page in pages_of(path)] == [(2550, 3300)] * 2
    assert f"Saved as {path}" in window.texts()

    path = saving_to(window, monkeypatch, tmp_path / "second.png")
    for name in ("levels:2", "which:1", "png"):
        window.click(name)
    assert load(str(path)).level == campaign("paint")[1].level
    with Image.open(path) as picture:
        assert picture.mode == "L"


def test_the_level_under_way_is_printed_and_blocks_says_why_not(launch, tmp_path, monkeypatch):
    window = launch()
    path = saving_to(window, monkeypatch, tmp_path / "level.pdf")
    window.press("p", state=CONTROL)
    window.press("Return")
    assert len(pages_of(path)) == 2
    window.navigator.enter(campaign("blocks")[0])
    window.press("p", state=CONTROL)
    assert window.screen == "Pick" and "cannot be played with a pencil" in window.texts()


def test_an_endless_booklet_shows_progress_and_can_be_cancelled(launch, tmp_path, monkeypatch):
    window = launch()
    path = saving_to(window, monkeypatch, tmp_path / "booklet.pdf")
    window.press("m")
    for name in ("endless", "mode:2", "size:0", "booklet", "levels:3"):
        window.click(name)
    window.navigator.screen.focus = "pdf"
    window.tap("Return")
    window.until(lambda: "of 96" in window.texts())
    window.press("Escape")
    assert window.screen == "Print" and not path.exists()
    for name in ("levels:0", "per_page:3", "has_answers:1", "pdf"):
        window.click(name)
    assert len(pages_of(path)) == 2


def test_the_editor_exports_its_draft_in_black_and_white(launch, tmp_path, monkeypatch):
    window = launch()
    path = saving_to(window, monkeypatch, tmp_path / "draft.png")
    window.press("m")
    for name in ("editor", "paper", "png"):
        window.click(name)
    assert load(str(path)).level.board == editing_of("paint").blank
    with Image.open(path) as picture:
        assert picture.mode == "L"


def test_a_daily_puzzle_is_printed_by_mouse_without_being_begun(launch, tmp_path, monkeypatch):
    window = launch()
    path = saving_to(window, monkeypatch, tmp_path / "daily.pdf")
    window.progress.keep_daily(date.today().isoformat(), "numbers", paint(("S..", "...")))
    for name in ("chip:menu", "daily", "print", "levels:1", "pdf"):
        window.click(name)
    assert len(pages_of(path)) == 2
    window.click("chip:back")
    assert window.screen == "Daily" and "Begun" not in window.texts()
