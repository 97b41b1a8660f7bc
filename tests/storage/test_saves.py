import errno
import json
import os
import shutil
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

import pytest

from maze_game.cli import main
from maze_game.play.packs.daily import daily_entry
from maze_game.play.session import Session
from maze_game.storage.files import data_folder, write_file
from maze_game.storage.progress import Progress
from maze_game.storage.saved_game import Origin

import brute
from boards import campaign, level_of, paint
from playing import win

FIRST_COAT = level_of("paint", brute.FIRST_COAT, "First coat")
FROZEN = Path(__file__).with_name("save_version_1.json")
AWARDER = """
import sys
from maze_game.formats.notation import read as level_of
from maze_game.storage.progress import Progress
progress = Progress()
for number in range(int(sys.argv[2])):
    progress.award(level_of("escape", ("S" + "." * (number % 250) + "E" * int(sys.argv[1]),)), 3)
    progress.change_setting("window", f"{number}x1")
    while not progress.flush():
        pass
    print(number, flush=True)
"""


def awarder(identity, times):
    command = [sys.executable, "-c", AWARDER, str(identity), str(times)]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def test_a_version_1_save_opens_whole(home):
    home.mkdir()
    shutil.copy(FROZEN, home / "save.json")
    progress = Progress()
    session = Session(progress)
    game, origin = session.game, session.entry.pack.origin(session.entry.number)
    assert (game.level, game.cat, game.help.paid) == (FIRST_COAT, (3, 1), {"hint"})
    assert origin == Origin("campaign") and game.pencil == {((5, 3), (5, 4)): "joined"}
    assert game.redo() and game.redo() and game.cat == (1, 1)
    assert progress.stars(FIRST_COAT) == 2 and progress.days == {"2026-12-25"}
    assert progress.shelf("escape") == [level_of("escape", ("S*", "#E"), "미로")]
    assert progress.draft("paint") == level_of("paint", ("..", ".1"), "half done")
    assert (progress.settings.theme, progress.settings.keys) == ("light", {"hint": "j"})
    assert not progress.notices


def test_a_version_1_game_is_still_whole_once_it_is_saved_again(home):
    home.mkdir()
    shutil.copy(FROZEN, home / "save.json")
    first = Session(Progress())
    first.game.clock.seconds = 7
    first.record()
    first.progress.flush()
    again = Session(Progress()).game
    assert (again.pencil, again.cat, again.clock.seconds) == (first.game.pencil, (3, 1), 7)


def test_a_daily_puzzle_begun_in_version_1_stays_that_days_puzzle(home):
    saved = json.loads(FROZEN.read_bytes())
    saved["playing"]["game"]["origin"] |= {"kind": "daily", "day": "2026-12-24"}
    home.mkdir()
    (home / "save.json").write_text(json.dumps(saved))
    session = Session(Progress())
    plain = daily_entry(session.progress, date(2026, 12, 24), "plain")
    assert session.entry.pack.grade(plain.number) == plain.pack.grade(plain.number)
    session.record()
    assert list(session.progress.entries("first_attempts")) == ["2026-12-24 plain"]
    session.enter(plain)
    assert not session.is_waiting and session.game.cat == (3, 1)


def test_a_level_taken_off_the_shelf_stays_off():
    for change, shelf in ((Progress.shelve, [FIRST_COAT]), (Progress.unshelve, [])):
        progress = Progress()
        change(progress, FIRST_COAT)
        assert progress.flush() and Progress().shelf("paint") == shelf


def test_a_version_2_save_opens_whole(home):
    home.mkdir()
    shutil.copy(FROZEN.with_name("save_version_2.json"), home / "save.json")
    progress = Progress()
    session = Session(progress)
    game, daily = session.game, paint(("S..", "..."), [(1, 0), (0, 2)], [((0, 0), (0, 1))])
    assert (game.level, game.cat, game.help.paid, game.clock.seconds) == (
        daily,
        (1, 0),
        {"check"},
        12.5,
    )
    assert session.entry.pack.origin(session.entry.number) == Origin(
        "daily", "2026-12-25", style="numbers"
    )
    assert (game.effort.hints, game.effort.undone) == ([], 0)
    assert len(game.pencil) == 2 and game.redo() and game.cat == (0, 2)
    session.open(level_of("breach", ("S#E",)))
    assert (session.game.cat, session.game.help.paid) == ((0, 1), {"hint"})
    assert (progress.stars(FIRST_COAT), progress.best_time(FIRST_COAT)) == (2, 41.5)
    assert progress.days == {"2026-12-25"} and progress.daily("2026-12-25", "numbers") == daily
    assert progress.shelf("escape") == [level_of("escape", ("S*", "#E"), "미로")]
    assert progress.draft("paint").marked("colour") == [((0, 0), "colour", 0xE5484D)]
    assert (progress.settings.warn, progress.settings.show_time) == ("boxed_in", False)
    assert progress.wins("escape") == 1 and not progress.notices


def test_stars_belong_to_the_board_and_never_go_down():
    progress = Progress()
    progress.award(FIRST_COAT, 3)
    progress.award(FIRST_COAT, 1)
    progress.flush()
    assert Progress().stars(FIRST_COAT._replace(name="Renamed and moved")) == 3
    assert Progress().stars(campaign("paint")[1].level) == 0


@pytest.mark.parametrize(
    ("content", "word"),
    [
        (b"", "damaged"),
        (FROZEN.read_bytes()[:200], "damaged"),
        (b"\xff\x00\xfe", "damaged"),
        (b"[" * 100_000, "damaged"),
        (b'{"stars": {}}', "damaged"),
        (b'{"version": 99, "future": true}', "newer"),
    ],
    ids=range(6),
)
def test_an_unusable_save_is_kept_aside_and_reported(home, content, word):
    home.mkdir()
    (home / "save.json").write_bytes(content)
    (home / "save.kept-1.json").write_bytes(b"earlier")
    session = Session(Progress())
    win(session)
    assert session.progress.flush()
    (notice,) = map(str, session.progress.notices)
    assert word in notice and "save.kept-2.json" in notice
    assert (home / "save.kept-1.json").read_bytes() == b"earlier"
    assert (home / "save.kept-2.json").read_bytes() == content
    assert Progress().stars(FIRST_COAT) == 3


@pytest.mark.parametrize(
    ("step", "code"), [("os.fsync", errno.ENOSPC), ("pathlib.Path.open", errno.EROFS)]
)
def test_a_full_or_read_only_disk_gives_one_notice_and_loses_nothing(monkeypatch, step, code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    progress = Progress()
    progress.award(FIRST_COAT, 1)
    progress.flush()
    with monkeypatch.context() as disk:
        disk.setattr(step, fail)
        progress.award(FIRST_COAT, 3)
        assert not progress.flush() and not progress.flush()
    (notice,) = progress.notices
    assert os.strerror(code) in str(notice) and Progress().stars(FIRST_COAT) == 1
    assert progress.flush() and Progress().stars(FIRST_COAT) == 3 and not progress.has_failed


def test_two_processes_lose_none_of_each_others_stars(home):
    for process in [awarder(identity, 30) for identity in (1, 2)]:
        process.communicate()
    assert len(json.loads((home / "save.json").read_bytes())["stars"]) == 60


@pytest.mark.parametrize("delay", [0, 0.003, 0.011, 0.03])
def test_a_kill_in_the_middle_of_saving_spoils_nothing(delay):
    with awarder(1, 99_999) as process:
        first = process.stdout.readline()
        time.sleep(delay)
        process.kill()
        last_saved = int((first + process.stdout.read()).split()[-1])
    progress = Progress()
    assert int(progress.settings.window.split("x")[0]) >= last_saved
    assert progress.flush() and not progress.notices


@pytest.mark.parametrize("version", [1, 2])
def test_a_bad_entry_costs_only_that_entry_and_stays_in_the_file(home, version):
    saved = json.loads(FROZEN.with_name(f"save_version_{version}.json").read_bytes())
    saved["settings"] |= {"from_the_future": 1, "language": [], "repeat_delay": "soon"}
    saved["stars"]["x"] = 9
    saved["shelf"] |= {"y": "not a code", "z": 7}
    saved["drafts"]["escape"] = {"rows": 3}
    home.mkdir()
    (home / "save.json").write_text(json.dumps(saved))
    progress = Progress()
    assert (progress.settings.theme, progress.settings.language) == ("light", "system")
    assert progress.stars(FIRST_COAT) == 2 and len(progress.shelf("escape")) == 1
    assert progress.draft("escape") is None and Session(progress).game.position.depth
    progress.award(FIRST_COAT, 3)
    assert progress.flush() and not progress.notices
    assert json.loads(progress.path.read_bytes())["settings"]["from_the_future"] == 1


@pytest.mark.parametrize("warn", ["at_once", "boxed_in"])
def test_a_version_1_save_keeps_its_warning_and_what_it_had_paid(home, warn):
    saved = json.loads(FROZEN.read_bytes())
    saved["settings"]["warn"] = warn
    saved["playing"]["game"]["slipped"] = True
    home.mkdir()
    (home / "save.json").write_text(json.dumps(saved))
    help_ = Session(Progress()).game.help
    assert (help_.warn, help_.paid) == (warn, {"hint", "check"})


def test_a_file_that_cannot_be_written_whole_leaves_the_old_one(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    folder = tmp_path / "pictures"
    folder.mkdir()
    picture, board = folder / "route.png", tmp_path / "board.txt"
    picture.write_bytes(b"old")
    board.write_text("S.E")
    monkeypatch.setattr("os.fsync", fail)
    assert main(["solve", str(board), "--picture", str(picture)]) == 2
    assert picture.read_bytes() == b"old" and list(folder.iterdir()) == [picture]


@pytest.mark.parametrize("damage", [{"actions": "D L R"}, {"cursor": "2"}, {"pencil": [[1]]}])
def test_a_damaged_game_is_copied_and_reported_and_costs_no_stars(home, damage):
    saved = json.loads(FROZEN.read_bytes())
    saved["playing"]["game"] |= damage
    home.mkdir()
    (home / "save.json").write_text(json.dumps(saved))
    progress = Progress()
    assert not Session(progress).game.position.depth and progress.stars(FIRST_COAT) == 2
    (notice,) = map(str, progress.notices)
    assert "damaged" in notice and json.loads((home / "save.copy-1.json").read_bytes()) == saved


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_notepad_wrote_again_opens(home, encoding):
    home.mkdir()
    text = FROZEN.read_text(encoding="utf-8").replace("\n", "\r\n")
    (home / "save.json").write_bytes(text.encode(encoding))
    progress = Progress()
    assert progress.stars(FIRST_COAT) == 2 and not progress.notices


def test_the_shelf_and_the_drafts_know_what_they_hold():
    progress, escape = Progress(), level_of("escape", ("S.E",))
    progress.shelve(FIRST_COAT)
    for level in (FIRST_COAT, escape, FIRST_COAT._replace(name="Edited")):
        progress.keep_draft(level)
    progress.flush()
    again = Progress()
    assert again.is_shelved(FIRST_COAT) and not again.is_shelved(escape)
    assert again.drafted_modes == ["escape", "paint"]


def test_without_a_home_of_its_own_the_save_is_in_the_users_data_folder(monkeypatch):
    monkeypatch.delenv("MAZE_GAME_HOME")
    assert data_folder().name == "maze-game" and data_folder().is_absolute()


@pytest.mark.skipif(sys.platform == "win32", reason="there are no named pipes among its files")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_file(pipe, b"level")
    assert os.read(reader, 99) == b"level" and pipe.is_fifo()
    os.close(reader)
