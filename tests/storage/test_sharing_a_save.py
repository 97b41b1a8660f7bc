"""One save, used by several windows, releases and other programs."""

import errno
import json
import os
from pathlib import Path

import pytest

from maze_game.storage import save_format
from maze_game.storage.crash_log import MAX_LOG_BYTES, log_error
from maze_game.storage.files import locked
from maze_game.storage.progress import Progress
from maze_game.storage.save_format import SectionRules
from maze_game.storage.saved_game import Attempt, Origin, dump_game

from boards import level_of

ROW, OTHER = level_of("paint", ("S....",)), level_of("paint", ("S..",))
OPENED, ONE_MOVE, TWO_MOVES = (Attempt(["R"] * moves, moves, pencil=[]) for moves in range(3))


def play(level, attempt, progress=None):
    progress = progress or Progress()
    progress.remember(level, Origin(), attempt)
    assert progress.flush()
    return progress


def last_played():
    level, _, attempt = Progress().saved_game()
    return level, attempt


def set_aside(home, number=1):
    kept = (home / "save.json").rename(home / f"save.kept-{number}.json")
    os.utime(kept, (number, number))
    return kept


def edit_save(home, change):
    path = home / "save.json"
    path.write_text(json.dumps(change(json.loads(path.read_bytes()))))


def test_a_kept_save_is_merged_once_and_the_player_is_told(home):
    before = play(ROW, TWO_MOVES)
    before.award(ROW, 3, seconds=20)
    before.shelve(ROW)
    before.change_setting("theme", "light")
    before.change_setting("volume", 25)
    before.flush()
    content = set_aside(home).read_bytes()
    since = {
        "stars": {save_format.board_key(ROW): 1, save_format.board_key(OTHER): 2},
        "settings": {"volume": 50},
        "playing": {"game": dump_game(ROW, Origin(), OPENED)},
    }
    (home / "save.json").write_text(json.dumps({"version": 1, **since}))

    progress = Progress()
    assert (progress.stars(ROW), progress.stars(OTHER), progress.best_time(ROW)) == (3, 2, 20)
    assert (progress.settings.theme, progress.settings.volume) == ("light", 50)
    assert progress.shelf("paint") == [ROW] and last_played() == (ROW, TWO_MOVES)
    (notice,) = progress.notices
    assert "save.kept-1.json" in str(notice)
    assert (home / "save.merged-1.json").read_bytes() == content

    progress.unshelve(ROW)
    progress.flush()
    again = Progress()
    assert not again.shelf("paint") and not again.notices


def test_of_several_kept_saves_the_later_play_stays_and_unreadable_ones_are_left(home):
    play(ROW, ONE_MOVE)
    first = set_aside(home, 9).rename(home / "hidden")
    play(ROW, TWO_MOVES)
    second = set_aside(home, 10).rename(home / "hidden too")
    play(OTHER, OPENED)
    first.rename(home / "save.kept-9.json")
    second.rename(home / "save.kept-10.json")
    unreadable = {"save.kept-1.json": b"{", "save.kept-2.json": b'{"version": 99}'}
    for name, content in unreadable.items():
        (home / name).write_bytes(content)
    assert last_played() == (ROW, TWO_MOVES)
    assert {path.name: path.read_bytes() for path in home.glob("*kept*")} == unreadable


def test_a_save_set_aside_under_an_open_window_loses_no_stars(home):
    progress = Progress()
    progress.award(ROW, 3)
    progress.flush()
    set_aside(home)
    (home / "save.json").write_text(
        json.dumps({"version": 1, "stars": {save_format.board_key(ROW): "x"}})
    )
    assert play(ROW, ONE_MOVE, progress).stars(ROW) == 3


def test_the_copy_made_for_a_damaged_game_is_not_merged_back(home):
    progress = Progress()
    progress.shelve(ROW)
    progress.flush()
    content = progress.path.read_bytes()
    progress.keep_a_copy()
    progress.unshelve(ROW)
    progress.flush()
    assert "save.copy-1.json" in str(progress.notices[0]) and not Progress().shelf("paint")
    assert (home / "save.copy-1.json").read_bytes() == content


@pytest.mark.parametrize("is_set_aside", [False, True])
def test_unknown_sections_stay(home, is_set_aside):
    unknown = {"badges": {"first": [1]}, "history": [1, 2]}
    play(ROW, ONE_MOVE)
    edit_save(home, lambda saved: saved | unknown)
    if is_set_aside:
        set_aside(home)
    play(ROW, TWO_MOVES)
    assert json.loads((home / "save.json").read_bytes()).items() >= unknown.items()


def test_a_new_section_is_one_line_and_outlasts_a_release_that_drops_it(home, monkeypatch):
    monkeypatch.setitem(
        save_format.SECTIONS, "laps", SectionRules(lambda _, n: type(n) is int, max)
    )
    for progress, laps in ((Progress(), 5), (Progress(), 2)):
        progress.put("laps", "oval", laps)
        progress.flush()
    edit_save(home, lambda saved: {name: saved[name] for name in saved if name != "laps"})
    assert Progress().entries("laps") == {"oval": 5}


@pytest.mark.parametrize("start", [None, OPENED, ONE_MOVE])
@pytest.mark.parametrize("leaves_level", [False, True])
def test_an_idle_window_does_not_undo_another_windows_play(start, leaves_level):
    if start:
        play(ROW, start)
    idle = Progress()
    play(OTHER, ONE_MOVE, play(ROW, TWO_MOVES))
    for seconds in (5, 9):
        play(ROW, (start or OPENED)._replace(seconds=seconds), idle)
    if leaves_level:
        idle.forget(ROW)
        idle.flush()
    assert Progress().saved_game(ROW)[2] == TWO_MOVES and last_played()[0] == OTHER


def test_a_move_is_saved_over_another_windows_and_so_is_time_alone_in_one_window():
    window = play(ROW, OPENED)
    play(ROW, TWO_MOVES)
    window.remember(ROW, Origin(), OPENED._replace(seconds=1))
    window.remember(ROW, Origin(), ONE_MOVE)
    for seconds in (2, 3):
        play(ROW, ONE_MOVE._replace(seconds=seconds), window)
        assert last_played() == (ROW, ONE_MOVE._replace(seconds=seconds))
    window.forget(ROW)
    assert window.flush() and not Progress().is_begun(ROW)


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_drive_without_locks_still_saves(monkeypatch, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    assert not play(ROW, ONE_MOVE).notices and last_played() == (ROW, ONE_MOVE)


def test_changes_made_while_the_save_is_held_open_are_there_at_the_next_start(home, monkeypatch):
    def replace(source, target):
        if target.name == "save.json":
            raise PermissionError(errno.EACCES, "Access is denied")
        os.replace(source, target)  # noqa: PTH105

    progress = Progress()
    progress.shelve(ROW)
    play(ROW, ONE_MOVE, progress)
    with monkeypatch.context() as windows:
        windows.setattr(Path, "replace", replace)
        progress.award(ROW, 3)
        progress.unshelve(ROW)
        progress.remember(ROW, Origin(), TWO_MOVES)
        assert not progress.flush() and not progress.has_failed and not progress.notices
        assert Progress().stars(ROW) == 3
    later = Progress()
    assert (later.stars(ROW), later.shelf("paint"), last_played()) == (3, [], (ROW, TWO_MOVES))
    assert [path.name for path in home.glob("*.json")] == ["save.json"]


def test_a_lock_that_is_held_keeps_a_window_out_and_loses_nothing(home, monkeypatch):
    monkeypatch.setattr("maze_game.storage.files.LOCK_SECONDS", 0.01)
    progress = play(ROW, ONE_MOVE)
    progress.award(ROW, 2)
    with locked(home / "save.lock"):
        assert not progress.flush()
    assert Progress().stars(ROW) == 2


def test_the_error_log_keeps_its_latest_part_or_else_the_notice_names_the_error(tmp_path):
    log = tmp_path / "errors.log"
    log.write_bytes(b"oldest" + b"." * MAX_LOG_BYTES)
    assert str(log) in str(log_error(tmp_path, KeyError("mishap")))
    assert log.read_text().startswith("...") and "KeyError: 'mishap'" in log.read_text()
    assert "mishap" in str(log_error(log, KeyError("mishap")))


def test_an_unknown_section_of_the_later_save_outlasts_a_merge(home):
    play(ROW, ONE_MOVE)
    set_aside(home)
    (home / "save.json").write_text('{"version": 2, "badges": [1], "games": {"odd": 7}}')
    assert last_played() == (ROW, ONE_MOVE)
    saved = json.loads((home / "save.json").read_bytes())
    assert (saved["badges"], saved["games"]["odd"]) == ([1], 7)
