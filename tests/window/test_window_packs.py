from maze_game.formats.pack_text import write_pack
from maze_game.formats.share_code import encode
from maze_game.importing.packs import load_pack
from maze_game.play.packs.kept import kept_packs

from boards import campaign, level_of, rows_of

ROWS = [level_of("paint", ("S" + "." * n,), f"Row {n}") for n in range(1, 15)]
CONTROL = 0x4


def paste(window, levels):
    window.window.copy(write_pack("Rows", map(encode, levels)))
    window.press("v", state=CONTROL)


def test_a_pasted_pack_is_played_in_order_listed_and_removed(launch):
    window = launch()
    picture = next(entry.level for entry in campaign("paint") if entry.level.palette)
    paste(window, [*ROWS, picture])
    window.walk("R")
    window.click("next")
    assert window.game.level == ROWS[1]
    window.press("l")
    assert "3/45 Rows" in window.texts()
    assert window.navigator.screen.focus == "level:1"
    window.press("Next")
    assert "Row 14" in window.texts() and picture.name not in window.texts()
    window.click("pack.remove")
    window.click("yes")
    assert not kept_packs(window.progress) and window.progress.stars(ROWS[0]) == 3


def test_own_levels_are_gathered_named_ordered_and_sent(launch, tmp_path, monkeypatch):
    window, path = launch(), tmp_path / "sent.txt"
    for level in ROWS[:4]:
        window.progress.shelve(level)
    window.press("m")
    for name in ("paint", "section:2", "pack.new"):
        window.click(name)
    window.press("h", "i", "Return", "Return")
    for name in ("add_all", "out:1", "later:0", "done", "pack.copy"):
        window.click(name)
    monkeypatch.setattr(window.window, "choose_file", lambda to_write: path)
    window.click("pack.save")
    contents = load_pack(str(path))
    assert contents.title == "hi" and window.window.pasted() == path.read_text()
    assert [found.level for found in contents.levels] == [ROWS[2], ROWS[0], ROWS[3]]


def test_the_editor_takes_the_first_level_of_a_pack(launch):
    window = launch()
    window.press("m")
    window.click("editor")
    paste(window, ROWS[2:5])
    assert rows_of(window.progress.draft("paint")) == ("S...",)
    assert not kept_packs(window.progress)


def test_a_single_level_that_was_received_can_be_removed(launch):
    window = launch(ROWS[0])
    assert window.progress.is_received(ROWS[0])
    window.press("l")
    window.click("remove:0")
    window.click("yes")
    assert not window.progress.is_received(ROWS[0])
