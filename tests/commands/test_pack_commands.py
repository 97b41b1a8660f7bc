"""Files of several levels, on the command line."""

import json

import pytest

from maze_game.formats.level_file import write_levels
from maze_game.formats.pack_text import write_pack
from maze_game.formats.share_code import encode
from maze_game.play.packs.kept import kept_packs
from maze_game.storage.progress import Progress

from boards import level_of

ROWS = [level_of("paint", ("S" + "." * length,)) for length in (1, 2, 3)]
TEXTS = write_pack("Rows", map(encode, ROWS)), write_levels((level, {}) for level in ROWS)


@pytest.mark.parametrize("text", TEXTS)
def test_solve_takes_the_first_level_or_the_one_asked_for(run, text):
    def moves(*flags):
        return json.loads(run("solve", "-", "--json", *flags, typed=text)[1])["moves"]

    assert [moves(), moves("--level", 1), moves("--level", 3)] == ["R", "R", "RRR"]
    code, _, error = run("solve", "-", "--level", 4, typed=text)
    assert code == 2 and "there is no level 4: it holds 3" in error
    assert run("solve", "-", "--level", 0, typed=text)[0] == 2


@pytest.mark.parametrize("flag", ["--l", "--le", "--leg"])
def test_legend_can_still_be_shortened(run, flag):
    assert run("solve", "-", "--level", 1, flag, "wall=~", typed="S~E")[0] == 1
    assert run("solve", "-", f"{flag}=floor=~", typed="S~E")[0] == 0


@pytest.mark.parametrize(
    ("wanted", "count", "spread"),
    [("1-3", 6, "112233"), ("1-3", 2, "13"), ("2-3", 1, "2"), ("2", 2, "22")],
)
def test_generate_rises_through_a_range_of_difficulties(run, wanted, count, spread):
    flags = "--size", 9, "--seed", 1, "--json", "--difficulty", wanted, "--count", count
    lines = run("generate", "escape", *flags)[1].splitlines()
    assert "".join(str(json.loads(line)["difficulty"]) for line in lines) == spread


@pytest.mark.parametrize("wanted", ["0", "6", "5-1", "1-6", "1-", "hard"])
def test_generate_refuses_other_difficulties(run, wanted):
    code, _, error = run("generate", "escape", "--difficulty", wanted)
    assert code == 2 and "a range such as 1-5" in error


@pytest.mark.parametrize("text", TEXTS)
def test_the_prompt_plays_a_pack_in_order_and_keeps_it(run, tmp_path, text):
    (path := tmp_path / "Rows.txt").write_text(text)
    run("play", path, "--terminal", "--level", 2, typed="r\nr\nnext\nr\nr\nr\n")
    progress = Progress()
    (pack,) = kept_packs(progress).values()
    assert pack.given_title == "Rows"
    assert [entry.stars(progress) for entry in pack.listing()] == [0, 3, 3]


def test_a_level_keeps_its_number_after_a_bad_one(run, tmp_path):
    (path := tmp_path / "Rows.txt").write_text(TEXTS[1].replace("S.\n", "..\n"))
    code, output, _ = run("play", path, "--terminal", "--level", 3)
    assert code == 0 and "line 2: " in output and "1 of 4 tiles" in output
    code, _, error = run("play", path, "--terminal", "--level", 1)
    assert code == 2 and "line 2: " in error


def test_a_kept_pack_is_listed_at_the_prompt_after_a_restart(run):
    run("play", TEXTS[0], "--terminal")
    assert "Rows" in run("play", "--terminal", typed="levels\n")[1]


def test_a_level_number_with_no_file_is_refused(run):
    for flags in ((), ("--mode", "roll")):
        code, output, error = run("play", "--terminal", "--level", 12, *flags)
        assert (code, output) == (2, "")
        assert "--level needs a FILE" in error
