import pytest
from PIL import Image

from maze_game import count_paint
from maze_game.core.level import MODE_NAMES, Level
from maze_game.core.message import LANGUAGES, catalogue
from maze_game.formats.load import load

TOURS = [
    *([mode, "page:2", "shelf:0"] for mode in MODE_NAMES),
    *([mode, "level:9", "chip:hint", "chip:rules"] for mode in MODE_NAMES),
    ["breach", "level:9", "chip:watch", "step", "search:0", "search:1", "search:2"],
    ["editor", "action:1", "mode:1", "mode:2", "mode:3", "mode:0", "action:4"],
    ["endless", "size:0", "difficulty:4", "mode:3"],
    ["settings", "keys", "hint"],
    ["open"],
    ["chip:quit"],
]


def tour(window):
    for names in TOURS:
        window.stage.question = None
        window.stage.show_menu()
        window.app.redraw()
        window.settle()
        yield "menu"
        for name in names:
            window.click(name)
            yield name


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_in_the_smallest_window(launch, tmp_path, language):
    window = launch(language=language, window="640x480")
    window.app.session.folder = tmp_path
    canvas = window.window.canvas
    for step in tour(window):
        assert not window.window.painter.cut_texts, step
        for item in canvas.find_all():
            if canvas.type(item) == "text" and canvas.itemcget(item, "text"):
                left, top, right, bottom = canvas.bbox(item)
                assert min(left, top, 640 - right, 480 - bottom) >= 0, step


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_verdict_and_hint_fits_the_status_line(launch, language):
    window = launch(language=language, window="640x480")
    ui = window.window.begin_frame("", "")
    numbers = dict.fromkeys(["n", "light", "dark", "best", "shark", "size", "target", "par"], 100)
    for key in catalogue(language):
        if key.startswith(("lost.", "hint.", "tip.", "status.")):
            first = ui.say(key, **numbers, direction="right", pick="10,10")
            remedy = ui.say("remedy.lost", key="Backspace") if key.startswith("lost.") else ""
            ui.status(ui.page.band(0, 46), "trouble", ui.joined(first, remedy, ui.page.width - 44))
    assert not ui.painter.cut_texts


@pytest.mark.parametrize("entry", ["paint", "editor", "endless", "settings", "open"])
def test_tab_reaches_every_button(launch, tmp_path, entry):
    window = launch()
    window.app.session.folder = tmp_path
    window.press("m")
    while window.stage.screen.focus != entry:
        window.press("Tab")
    window.press("Return")
    buttons = {target.name for target in window.stage.targets if target.takes_focus}
    reached = set()
    for _ in buttons:
        window.press("Tab")
        reached.add(window.stage.screen.focus)
    assert reached == buttons and window.screen != "Menu"
    window.press("Escape")
    assert window.screen == "Menu"


def test_settings_act_at_once_and_are_kept(launch):
    window = launch()
    window.press("m")
    for name in ("settings", "language:2", "theme:1", "keys", "down"):
        window.click(name)
    window.press("j", "m", "Return", "j")
    assert window.root.title() == "미로를 칠하는 중 · 첫 붓질 · 2/30"
    window.resize(700, 520)
    window.until(lambda: window.progress.settings.window == "700x520")
    window.app.quit()
    window = launch()
    window.press("j")
    assert window.window.size == (700, 520) and window.root.title().endswith("첫 붓질 · 3/30")
    assert window.progress.settings.theme == "light"


def test_draw_make_unique_test_shelve_and_save(launch, tmp_path):
    window = launch()
    window.app.session.folder = tmp_path
    window.press("m")
    window.click("editor")
    bench = window.stage.screen.bench
    window.drag((2, 2), (2, 5))
    assert bench.level.rows[2] == "..####."
    window.click("name")
    window.root.focus_lastfor().insert(0, "나의 미로")
    window.click("action:1")
    window.click("status")
    assert "Exactly one solution" in window.texts() and count_paint(bench.level.rows) == 1

    window.click("action:0")
    window.walk(window.game.position.outlook.moves)
    window.press("Return")
    for name in ("action:2", "action:4", "confirm", "action:5", "confirm"):
        window.click(name)
    assert window.progress.shelf() == [bench.level] == [load(str(tmp_path / "나의 미로.txt")).level]
    with Image.open(tmp_path / "나의 미로.png") as picture:
        assert picture.width > picture.height > 100

    window.until(lambda: not window.progress.has_unsaved)  # saved with no quit, as for a crash
    assert type(window.progress)().draft("paint") == bench.level


def test_the_window_opens_a_file_and_names_the_fault_in_a_bad_one(launch, tmp_path):
    folder = tmp_path / "mazes"
    folder.mkdir()
    (folder / "bad.txt").write_text("#S#\n#S#\n#E#\n")
    (folder / "good.txt").write_text("A..\n##.\nB..\n")
    window = launch()
    window.app.session.folder = folder
    for name in ("chip:menu", "open", "file:0"):
        window.click(name)
    assert "second start" in window.texts()
    window.click("file:1")
    assert window.root.title() == "Maze Game · good · 0/6"


@pytest.mark.parametrize("names", [["daily"], ["endless", "mode:2", "start"]])
def test_generated_levels_open(launch, names):
    window = launch()
    for name in ("chip:menu", *names):
        window.click(name)
    assert window.app.session.origin.kind == names[0] and window.game.verdict == "on_par"


def test_editing_a_shelved_level_asks_before_it_replaces_a_draft(launch):
    window, draft = launch(), Level("paint", ("S.#", "..."))
    window.progress.shelve(Level("paint", ("S..",)))
    window.progress.keep_draft(draft)
    window.press("m")
    for name in ("paint", "shelf:0", "edit:0", "no"):
        window.click(name)
    assert window.progress.draft("paint") == draft
    window.click("edit:0")
    window.click("yes")
    assert window.progress.draft("paint").rows == ("S..",)


def test_a_notice_stays_on_its_own_screen(launch):
    window = launch()
    window.click("chip:share")
    assert "copied" in window.texts()
    window.press("m")
    assert "copied" not in window.texts()
