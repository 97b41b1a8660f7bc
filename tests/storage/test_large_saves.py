"""A large save, whose latest changes are written beside it."""

import json
import random

import pytest

from maze_game.storage import save_file
from maze_game.storage.progress import Progress
from maze_game.storage.save_format import SECTIONS, board_key
from maze_game.storage.saved_game import Attempt, Origin

from boards import level_of

LEVELS = [level_of("paint", ("S" + "." * length,)) for length in (3, 4, 5)]
PACK = {"title": "", "own": True, "modes": ["paint"], "levels": board_key(LEVELS[0])}


@pytest.fixture
def large():
    progress = Progress()
    progress.put("strokes", "long", "R" * save_file.SMALL_SAVE_BYTES)
    progress.flush()
    return progress


def stars_in(path):
    return list(json.loads(path.read_bytes())["stars"].values())


def test_a_win_leaves_the_save_alone_and_outlasts_a_crash(large, home):
    before = large.path.read_bytes()
    large.award(LEVELS[0], 3)
    assert large.save(is_whole=False) and large.path.read_bytes() == before
    assert (home / "save.recent.json").stat().st_size < 1000
    assert Progress().stars(LEVELS[0]) == 3 and stars_in(large.path) == [3]
    assert [path.name for path in home.glob("*.json")] == ["save.json"]


def test_a_pack_is_written_whole_so_that_later_moves_stay_cheap(large, home):
    large.put("packs", "mine", PACK)
    assert large.save(is_whole=False) and not (home / "save.recent.json").exists()


def test_what_an_older_release_writes_meanwhile_is_merged(large):
    large.award(LEVELS[0], 3)
    large.save(is_whole=False)
    saved = json.loads(large.path.read_bytes())
    large.path.write_text(json.dumps(saved | {"stars": {board_key(LEVELS[1]): 1}}))
    large.award(LEVELS[2], 2)
    large.save(is_whole=False)
    assert stars_in(large.path) == [1, 3, 2] and large.stars(LEVELS[1]) == 1


def test_damaged_recent_changes_are_set_aside(large, home):
    (home / "save.recent.json").write_text("{")
    large.award(LEVELS[0], 3)
    assert large.save(is_whole=False) and "save.kept-1.json" in str(large.notices[0])
    assert Progress().stars(LEVELS[0]) == 3 and Progress().entries("strokes")


def test_closing_the_window_or_the_prompt_leaves_one_file(large, home, launch, run):
    window = launch()
    window.walk("DD")
    window.until((home / "save.recent.json").exists)
    window.app.quit()
    assert b'"D D"' in large.path.read_bytes()
    run("--terminal", board_key(LEVELS[0]), typed="right\n" * 3)
    assert stars_in(large.path) == [3]
    assert [path.name for path in home.glob("*.json")] == ["save.json"]


@pytest.mark.parametrize("seed", range(5))
def test_two_windows_see_the_same_as_if_every_write_were_whole(tmp_path, monkeypatch, seed):
    def views(is_whole):
        rng, folder = random.Random(seed), tmp_path / str(is_whole)
        windows = [Progress(folder), Progress(folder)]
        for step in range(60):
            window, level, number = rng.choice(windows), rng.choice(LEVELS), rng.randrange(3)
            attempt = Attempt(["R"] * number, number, seconds=step)
            change, *arguments = rng.choice(
                [
                    (window.award, number + 1, rng.randrange(9)),
                    (window.remember, Origin(), attempt),
                    (window.remember, Origin(), attempt),
                    (window.forget,),
                    (window.shelve,),
                    (window.unshelve,),
                ]
            )
            change(level, *arguments)
            assert window.flush(is_whole or step % 20 == 10)
            yield {name: dict(window.entries(name)) for name in SECTIONS}
        yield {name: dict(Progress(folder).entries(name)) for name in SECTIONS}

    monkeypatch.setattr(save_file, "SMALL_SAVE_BYTES", 0)
    monkeypatch.setattr("os.fsync", lambda _: None)
    assert list(views(is_whole=False)) == list(views(is_whole=True))


def test_a_large_save_is_not_written_again_by_the_first_win_after_a_launch(large):
    before, progress = large.path.read_bytes(), Progress()
    progress.award(LEVELS[0], 3)
    assert progress.save(is_whole=False) and progress.path.read_bytes() == before


def test_a_window_that_saves_fewer_stars_does_not_lower_another_windows(large):
    other = Progress()
    for progress, stars in (large, 3), (other, 1):
        progress.award(LEVELS[0], stars)
        progress.save(is_whole=False)
    assert other.stars(LEVELS[0]) == Progress().stars(LEVELS[0]) == 3
