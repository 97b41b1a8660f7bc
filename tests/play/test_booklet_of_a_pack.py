"""Which levels of a pack are printed, and under what numbers and names."""

import pytest

from maze_game.core.job import finish
from maze_game.formats.booklet import Format
from maze_game.play import printing
from maze_game.play.packs.endless import Endless
from maze_game.play.packs.kept import KeptLevel, KeptPack
from maze_game.storage.progress import Progress

from boards import campaign, fields_of, level_of


@pytest.fixture
def puzzles_of(monkeypatch):
    def collect(title, puzzles, form, report):
        yield
        return puzzles

    def puzzles_of(pack, numbers):
        selection, form = (
            printing.Selection(pack.title, "", pack, numbers),
            Format(4, "a4", True, "ko"),
        )
        return finish(printing.booklet_of(selection, form, lambda stage, share: None))

    monkeypatch.setattr(printing, "make_booklet", collect)
    return puzzles_of


def test_shipped_levels_keep_their_numbers_and_are_named_in_the_language(puzzles_of):
    entries = campaign("paint")[3:5]
    puzzles = puzzles_of(entries[0].pack, range(4, 6))
    assert [puzzle.number for puzzle in puzzles] == [4, 5]
    assert [puzzle.level.name for puzzle in puzzles] == [fields_of(e)["name-ko"] for e in entries]


def test_generated_levels_are_numbered_from_1_and_have_no_names(puzzles_of):
    puzzles = puzzles_of(Endless(Progress(), "escape", (5, 5), 1, ""), range(70, 72))
    assert [(puzzle.number, puzzle.level.name) for puzzle in puzzles] == [(1, ""), (2, "")]


def test_a_level_of_a_kept_pack_goes_by_its_name_or_else_by_its_number(puzzles_of):
    kept = [KeptLevel.of(level_of("paint", ("S..",), name)) for name in ("Row", "")]
    pack = KeptPack("key", "", False, ["paint"], kept)
    assert [pack.name(number, "en") for number in (1, 2)] == ["Row", "Level 2"]
    assert [puzzle.level.name for puzzle in puzzles_of(pack, range(1, 3))] == ["Row", ""]
