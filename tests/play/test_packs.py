"""Packs from a file or a paste: reading them, keeping them, and the player's own."""

import json
import shutil
from pathlib import Path

import pytest

from maze_game.core.job import finish
from maze_game.core.message import InputError
from maze_game.editor.shelving import Shelving
from maze_game.formats import share_code
from maze_game.formats.level_file import write_level, write_levels
from maze_game.formats.names import file_stem
from maze_game.formats.pack_text import MOST_LEVELS, write_pack
from maze_game.importing.load import load
from maze_game.importing.packs import load_pack, open_paste
from maze_game.play.packs.kept import gather, kept_packs, remove_pack
from maze_game.play.packs.receiving import receive_pack
from maze_game.play.packs.sections import sections_of
from maze_game.play.session import Session
from maze_game.storage.progress import Progress, decoded

from boards import campaign, level_of, rows_of

TESTS = Path(__file__).parent.parent
SAMPLE = TESTS / "formats" / "pack_version_1.txt"
ROWS = [level_of("paint", ("S" + "." * length,)) for length in (1, 2, 3)]
CODES = [share_code.encode(level) for level in ROWS]


def read(text):
    return finish(open_paste(text).contents())


def levels_of(contents):
    return [found.level for found in contents.levels]


def receive(progress, text):
    return finish(receive_pack(progress, read(text)))


def test_the_frozen_pack_opens_whole_and_is_written_the_same():
    contents = load_pack(str(SAMPLE))
    levels = levels_of(contents)
    assert contents.title == "Week 1 · 첫째 주" and not contents.faults
    assert [(level.name, rows_of(level)) for level in levels] == [
        ("", ("S..",)),
        ("Cherry", ("S..", "...")),
        ("문", ("S.E",)),
    ]
    text = SAMPLE.read_text("utf-8")
    assert write_pack(contents.title, map(share_code.encode, levels)) == text
    assert levels[1].palette == [0x4CB858, 0xE5484D] and "Cherry" not in text


def test_the_frozen_save_has_its_packs_and_goes_on_in_one(home):
    home.mkdir()
    shutil.copy(TESTS / "storage" / "save_with_packs.json", home / "save.json")
    progress = Progress()
    received, own = kept_packs(progress).values()
    assert received.text() == SAMPLE.read_text("utf-8") and not received.is_own
    assert own.is_own and [level.name for level in own.levels()] == ["문", ""]
    assert [entry.stars(progress) for entry in received.listing()] == [3, 0, 0]
    (single,) = progress.levels_in("received", "paint").values()
    assert single.name == "From Jun"
    session = Session(progress)
    assert (session.entry.pack.key, session.entry.number) == (received.key, 2)
    assert session.game.position.depth == 1
    assert session.go_on() and session.game.level.name == "문"


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (" ".join(CODES), ""),
        ("Try {} and then {}, or else {}!".format(*CODES), ""),
        ("# Rows\r\n\r\n1. {}\r\n2. {}\r\n3. {}".format(*CODES), "Rows"),
        ("```\n" + write_pack("Rows", CODES).lower() + "```", "rows"),
        (write_pack("Rows", CODES).replace("\n", " "), "Rows"),
        ("title: Rows\n" + "".join(map(write_level, ROWS)), "Rows"),
        (write_levels((level, {"title": "Rows"}) for level in ROWS), "Rows"),
    ],
)
def test_the_ways_in_which_a_pack_arrives(text, title):
    contents = read(text)
    assert (contents.title, levels_of(contents), contents.faults) == (title, ROWS, [])


@pytest.mark.parametrize(
    "title",
    [CODES[2], "maze-game level 1", "a\n####\nb", "maze-game pack 9", "../../x", "{n}|[exit]"],
)
def test_a_title_stays_a_title(title, tmp_path):
    path = tmp_path / "pack.txt"
    path.write_text(write_pack(title, CODES))
    contents = load_pack(str(path))
    assert levels_of(contents) == ROWS and load(str(path)).level.board == ROWS[0]
    pack = finish(receive_pack(Progress(), contents))
    assert pack.title.render().replace(" ", "-") == title.replace("\n", "-").replace(" ", "-")


@pytest.mark.parametrize("title", ["../x", "/x", "~x", "$x", "..\\x", " . x."])
def test_a_title_chooses_no_folder(title):
    assert file_stem(title) == "x"


@pytest.mark.parametrize(
    ("bad", "line"),
    [
        ("mode: paint\nS..\n..\n...\n", 6),
        ("mode: paint\n...\n", 4),
        ("mode: chess\nS..\n", 4),
        ("mode: paint\n", 4),
        ("mode: paint\nname: a\nname: b\nS.\n", 6),
        ("maze-game level 99\nmode: paint\nS.\n", 4),
    ],
)
def test_a_bad_level_is_named_by_its_line_and_the_others_open(bad, line):
    contents = read(write_level(ROWS[0]) + bad + write_level(ROWS[1]))
    assert [(found.number, found.level) for found in contents.levels] == [
        (1, ROWS[0]),
        (3, ROWS[1]),
    ]
    (warning,) = contents.warnings()
    assert f"line {line}: " in str(warning)


def test_damaged_codes_are_named_by_their_lines():
    cut = CODES[1][:-3]
    first, others = read("\n".join([CODES[0], cut, CODES[2], cut, cut])).warnings()
    assert "line 2: " in str(first) and "lines 4, 5" in str(others)
    with pytest.raises(InputError, match="line 1: "):
        read(f"{cut}\n{cut}")


@pytest.mark.parametrize("level", [CODES[0] + "\n", write_level(ROWS[0])])
def test_more_levels_than_the_limit_are_refused_before_any_is_read(level):
    assert len(open_paste(level * MOST_LEVELS).parts) == MOST_LEVELS
    with pytest.raises(InputError, match="at most 2000"):
        open_paste(level * (MOST_LEVELS + 1))


def test_a_newer_pack_is_refused():
    with pytest.raises(InputError, match="please update"):
        read(write_pack("", CODES).replace("pack 1", "pack 2"))


def test_a_pack_is_kept_once_in_whatever_form_it_comes_and_can_be_removed():
    progress = Progress()
    key = receive(progress, write_pack("Rows", CODES)).key
    receive(progress, "".join(map(write_level, ROWS)))
    progress.flush()
    assert [pack.given_title for pack in kept_packs(Progress()).values()] == ["Rows"]
    remove_pack(progress, key)
    progress.flush()
    assert not kept_packs(Progress())


def test_an_own_pack_that_comes_back_is_no_copy():
    progress = Progress()
    gather(progress, "mine", "Rows", ROWS)
    assert receive(progress, kept_packs(progress)["mine"].text()).key == "mine"
    assert list(kept_packs(progress)) == ["mine"]


def test_only_a_level_that_is_in_no_list_is_kept_as_received():
    progress = Progress()
    progress.shelve(ROWS[0])
    session = Session(progress)
    for level in (ROWS[0], campaign("paint")[3].level, ROWS[1], ROWS[1]):
        session.open(level)
    assert [*progress.levels_in("received", "paint").values()] == [ROWS[1]]


def test_an_edited_level_changes_in_own_packs_only():
    progress = Progress()
    old, new = (level._replace(name="Row") for level in (ROWS[0], ROWS[2]))
    progress.shelve(old)
    gather(progress, "mine", "", [ROWS[1], old])
    theirs = receive(progress, " ".join(CODES[:2]))
    Shelving(progress).shelve(new)
    packs = kept_packs(progress)
    assert packs["mine"].levels() == [ROWS[1], new] and packs[theirs.key].levels() == ROWS[:2]


def test_what_is_next_is_found_without_decoding_the_levels_that_are_won():
    progress = Progress()
    pack, session = receive(progress, " ".join(CODES)), Session(progress)
    for level in ROWS[:2]:
        progress.award(level, 3)
    decoded.cache_clear()
    assert session.first_unsolved(pack.listing()).number == 3
    assert decoded.cache_info().misses == 1


def test_a_level_damaged_in_the_save_is_passed_over(home):
    progress = Progress()
    receive(progress, " ".join(CODES))
    progress.flush()
    saved = json.loads(progress.path.read_text().replace(CODES[0], "MZ9-X"))
    saved["packs"]["odd"] = {"title": 5}
    progress.path.write_text(json.dumps(saved))
    progress = Progress()
    session, (pack,) = Session(progress), kept_packs(progress).values()
    assert session.first_unsolved(pack.listing()).number == 2
    session.enter(pack.listing()[0])
    session.job.run()
    assert [notice.key for notice in progress.notices] == ["pack.unreadable"]


def test_a_pack_in_an_earlier_save_is_not_kept_again(home):
    home.mkdir()
    shutil.copy(TESTS / "storage" / "save_with_packs.json", home / "save.json")
    before = set(kept_packs(progress := Progress()))
    assert receive(progress, SAMPLE.read_text("utf-8")).key in before


def test_a_pack_with_no_title_goes_by_its_size():
    assert str(receive(Progress(), "\n".join(CODES)).title) == "Pack of 3"


def test_a_nameless_maze_drawn_with_lines_stays_one_in_a_pack():
    maze = level_of("escape", ("#####", "#S.E#", "#####"), "", 2)
    gather(progress := Progress(), "key", "", [maze])
    assert kept_packs(progress)["key"].levels() == [maze]


def test_the_path_is_listed_by_chapter_with_no_level_left_out():
    groups = sections_of(Progress(), "paint")[0].groups()
    assert [n for group in groups for n in group.numbers] == [e.number for e in campaign("paint")]
    assert all(group.title.key.startswith("chapter.") for group in groups)
