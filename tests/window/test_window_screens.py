import re

import pytest
from findings import fatal_moves, small_lessons
from PIL import Image

from maze_game import count_paint
from maze_game.core.message import LANGUAGES, catalogue
from maze_game.importing.load import load
from maze_game.modes import MODES

from boards import level_of, rows_of

TOURS = [
    *([mode, "page:2", "section:1"] for mode in MODES),
    *([mode, "page:1", "level:7", "chip:hint", "chip:rules"] for mode in MODES),
    ["paint", "section:2", "section:3"],
    ["breach", "level:9", "chip:watch", "step", "search:0", "search:1", "search:2"],
    ["editor", "action:1", "mode:1", "mode:2", "mode:3", "mode:0"],
    ["endless", "size:0", "difficulty:4", "mode:3"],
    ["endless", "booklet"],
    ["paint", "print.pdf", "levels:2"],
    ["settings", "keys", "hint"],
    ["open"],
    ["album", "earlier", "picture:0"],
    ["daily", "earlier", "day:3"],
    ["chip:quit"],
]


def tour(window):
    for names in TOURS:
        window.navigator.question = None
        window.navigator.show_menu()
        window.app.window.repaint()
        window.settle()
        yield "menu"
        for name in names:
            window.click(name)
            yield name


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_in_the_smallest_window(launch, language):
    window = launch(language=language, window="640x480")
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
    sentences = catalogue(language)

    def say(key, **values):
        return ui.say(
            key, **dict.fromkeys(re.findall(r"{(\w+)}", f"{{n}}{sentences[key]}"), 100) | values
        )

    def every(*prefixes, **values):
        return [say(key, **values) for key in sentences if key.startswith(prefixes)]

    def shown(notes):
        return {each.message.render(language) for note in notes for each in (*note.steps, note)}

    room, way = ui.frame.width - 44, ui.say("towards.R")
    remedy = ui.say("remedy.lost", key="Backspace", check="C")
    losses = [*every("lost."), *shown(fatal_moves()[::2])]
    others = every("hint.gem", "hint.fork", "hint.wall", legs="+".join(["100"] * 8))
    for sentence in (
        *every("tip.", "status.", "hint."),
        *(ui.joined(reason, remedy, room) for reason in losses),
        *shown(fatal_moves()),
        *shown(step.note for _, steps in small_lessons() for step in steps),
        *(say("hint.move", reason=hint, direction=way) for hint in others),
    ):
        ui.status(ui.frame.band(0, 46), "hint", sentence)
    assert not ui.painter.cut_texts


@pytest.mark.parametrize("entry", ["paint", "editor", "endless", "settings", "open"])
def test_tab_reaches_every_button(launch, entry):
    window = launch()
    window.press("m")
    while window.navigator.screen.focus != entry:
        window.press("Tab")
    window.press("Return")
    buttons = {target.name for target in window.navigator.targets if target.takes_focus}
    reached = set()
    for _ in buttons:
        window.press("Tab")
        reached.add(window.navigator.screen.focus)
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


def test_draw_make_unique_test_shelve_and_save(launch, tmp_path, monkeypatch):
    def save_dialog(initialfile, confirmoverwrite, **_):
        assert confirmoverwrite
        return str(tmp_path / initialfile)

    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", save_dialog)
    window = launch()
    window.press("m")
    window.click("editor")
    editor = window.navigator.screen.editor
    window.drag((2, 2), (2, 5))
    assert rows_of(editor.level)[2] == "..####."
    window.click("name")
    window.root.focus_lastfor().insert(0, "나의 미로")
    window.click("action:1")
    window.click("status")
    assert "Exactly one solution" in window.texts() and count_paint(rows_of(editor.level)) == 1

    window.click("action:0")
    window.walk(window.game.position.verdict.moves)
    window.press("Return")
    for name in ("action:2", "action:4", "action:5"):
        window.click(name)
    assert window.progress.shelf("paint") == [editor.level]
    assert [editor.level] == [load(str(tmp_path / "나의 미로.txt")).level]
    with Image.open(tmp_path / "나의 미로.png") as picture:
        assert picture.width > picture.height > 100

    window.until(lambda: not window.progress.has_unsaved)  # saved with no quit, as for a crash
    assert type(window.progress)().draft("paint") == editor.level


def test_the_window_opens_a_file_and_names_the_fault_in_a_bad_one(launch, tmp_path, monkeypatch):
    folder = tmp_path / "mazes"
    folder.mkdir()
    (folder / "bad.txt").write_text("#S#\n#.\n#E#\n")
    (folder / "good.txt").write_text("A..\n##.\nB..\n")
    window = launch()
    chosen = iter(map(str, [folder / "bad.txt", folder / "good.txt"]))
    monkeypatch.setattr("tkinter.filedialog.askopenfilename", lambda **_: next(chosen))
    for name in ("chip:menu", "open", "file"):
        window.click(name)
    assert "this row has 2 cells" in window.texts()
    window.click("file")
    window.click("play")
    assert window.root.title() == "Maze Game · good · 0/6"


@pytest.mark.parametrize("names", [["daily", "daily:plain"], ["endless", "mode:2", "start"]])
def test_generated_levels_open(launch, names):
    window = launch()
    for name in ("chip:menu", *names):
        window.click(name)
    assert (
        type(window.app.session.entry.pack).__name__.lower() == names[0]
        and window.game.verdicts.par
    )


def test_editing_a_shelved_level_asks_before_it_replaces_a_draft(launch):
    window, draft = launch(), level_of("paint", ("S.#", "..."))
    window.progress.shelve(level_of("paint", ("S..",)))
    window.progress.keep_draft(draft)
    window.press("m")
    for name in ("paint", "section:2", "edit:0", "no"):
        window.click(name)
    assert window.progress.draft("paint") == draft
    window.click("edit:0")
    window.click("yes")
    assert rows_of(window.progress.draft("paint")) == ("S..",)


def test_a_notice_stays_on_its_own_screen(launch):
    window = launch()
    window.click("chip:share")
    assert "copied" in window.texts()
    window.press("m")
    assert "copied" not in window.texts()
