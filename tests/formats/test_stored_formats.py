import random
import string
import textwrap
from pathlib import Path

import pytest

from maze_game.core.level import Mark
from maze_game.core.message import InputError
from maze_game.formats.level_file import read_levels, write_level, write_levels, written_rows
from maze_game.formats.share_code import decode, encode, looks_like_code
from maze_game.importing.load import load_bytes
from maze_game.modes import MODES
from maze_game.modes.escape import Escape

from boards import level_of

LEVELS = [
    level_of("paint", ("######", "#S1#2#", "##1.2#", "#E...#", "######"), "첫 칠: 🐈"),
    level_of("escape", ("S.*#", "#..E", "*.#E"), "Gems"),
    level_of("breach", ("@#", "#.")),
    level_of("blocks", ("12#", "034", "55."), "سمك"),
]
CODE = encode(LEVELS[0])
RED, GREEN = 0xE5484D, 0x4CB858
LATER_LEVELS = [
    level_of("paint", ("S...", ".1#.", "1..E"), "Clues").with_clues(
        [(2, 1), (0, 2)], [((0, 1), (1, 1)), ((0, 1), (0, 2))]
    ),
    level_of("paint", ("#S.", "#.."), "딸기").with_marks(
        [Mark((0, 0), "colour", GREEN), *(Mark((1, at), "colour", RED) for at in (1, 2))]
    ),
    level_of("escape", ("#####", "#S..#", "###.#", "#E..#", "#####"), step=2),
]


def frozen(name):
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def test_the_frozen_level_file_opens_whole():
    records = read_levels(frozen("levels_version_1.txt"))
    assert [level for level, _ in records] == LEVELS
    assert records[1][1] == {"mode": "escape", "name": "Gems", "par": "1"}
    assert write_levels(records) == frozen("levels_version_1.txt")


def test_the_frozen_codes_open_whole_and_are_still_written():
    codes = frozen("codes_version_1.txt").split()
    assert list(map(decode, codes)) == LEVELS
    assert list(map(encode, LEVELS)) == codes


@pytest.mark.parametrize("level", LEVELS + LATER_LEVELS)
def test_a_saved_level_loads(level):
    raw = write_level(level).replace("\n", " \r\n\r\n").encode("utf-8-sig")
    assert load_bytes(raw, "").level == level


def test_blocks_are_written_as_numbers():
    assert written_rows(LEVELS[3]) == ["1 2 -1", "0 3 4", "5 5 ."]


def test_an_unfinished_board_is_kept_but_does_not_load():
    draft = level_of("escape", ("S.", ".."))
    assert read_levels(write_level(draft))[0][0] == draft
    with pytest.raises(InputError, match="no row has an exit"):
        load_bytes(write_level(draft).encode(), "x")


def test_newer_versions_say_so():
    with pytest.raises(InputError, match="newer"):
        read_levels("maze-game level 3\nmode: paint\nS.\n")
    with pytest.raises(InputError, match="newer"):
        decode(CODE.replace("MZ1", "MZ3"))


def test_codes_are_short_and_carry_the_largest_playable_board():
    assert len(encode(level_of("paint", ("S" + "." * 9, *["." * 10] * 9)))) <= 40
    chance = random.Random(1)
    rows = ["".join(chance.choices("#.", k=301)) for _ in range(300)]
    level = level_of("escape", ("S" + "E" * 300, *rows))
    assert decode(encode(level)) == level
    with pytest.raises(InputError, match="limit"):
        encode(level_of("escape", ("S" + "E" * 301,)))


@pytest.mark.parametrize(
    "text",
    [
        f"  {CODE.lower()}\n",
        f'"`{CODE}`"',
        "\u200b".join(CODE),
        "\r\n> ".join(textwrap.wrap(CODE, 7)),
        f"try {CODE} and tell me",
        f"이거 {CODE}를 해 봐요!",
    ],
)
def test_a_code_survives_a_chat(text):
    assert looks_like_code(text)
    assert decode(text) == LEVELS[0]


@pytest.mark.parametrize("code", [CODE, encode(LATER_LEVELS[0]._replace(name=""))])
def test_any_slip_in_a_code_is_refused(code):
    slips = set()
    for at in range(len(code) + 1):
        head, tail = code[:at], code[at:]
        slips |= {head, head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        for letter in string.ascii_uppercase + string.digits:
            slips |= {head + letter + tail, head + letter + tail[1:]}
    for slip in slips - {code}:
        with pytest.raises(InputError):
            decode(slip)


def test_the_frozen_samples_of_version_2_open_whole_and_are_still_written():
    records = read_levels(frozen("levels_version_2.txt"))
    assert [level for level, _ in records] == LATER_LEVELS
    assert write_levels(records) == frozen("levels_version_2.txt")
    codes = frozen("codes_version_2.txt").split()
    assert list(map(decode, codes)) == LATER_LEVELS
    assert list(map(encode, LATER_LEVELS)) == codes


def test_any_mix_of_clues_survives_and_a_typical_puzzle_has_a_short_code():
    chance = random.Random(2)
    cells = [(row, column) for row in range(7) for column in range(7)]
    edges = [(a, b) for a in cells for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in cells]
    board = level_of("paint", ("S......", *["......."] * 5, "......E"))
    for _ in range(40):
        fences = chance.sample(edges, chance.randrange(25))
        level = board.with_clues(chance.sample(cells[1:-1], 12), fences)
        assert len(encode(level)) < 70
        palette = chance.sample(range(2**24), chance.randint(1, 8))
        level = level.with_marks(Mark(cell, "colour", chance.choice(palette)) for cell in cells[3:])
        assert decode(encode(level)) == level == read_levels(write_level(level))[0][0]


def test_a_code_has_room_for_another_mode(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(MODES, "toy", Escape())
        level = level_of("toy", ("S#", "*E"))
        code = encode(level)
        assert decode(code) == level
    with pytest.raises(InputError, match="a mode that this version"):
        decode(code)


def test_a_draft_keeps_clues_that_a_level_may_not_have():
    draft = level_of("paint", ("#.", "..")).with_clues([(0, 0)], [((0, 0), (0, 1))])
    assert read_levels(write_level(draft))[0][0] == draft


def test_joined_files_are_read_each_in_its_own_version():
    levels = [LEVELS[0], *LATER_LEVELS, LEVELS[3]]
    assert [level for level, _ in read_levels("\n".join(map(write_level, levels)))] == levels


def test_version_1_has_no_clues_and_says_so():
    level, assumed = load_bytes(b"maze-game level 1\nmode: paint\nnumbers: 0,1\nS..", "")
    assert not level.marked("number")
    assert "level 2" in str(assumed[0])


NINE_COLOURS = " ".join(f"{n}=00000{n}" for n in range(9))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("paint\nnumbers: 1,1", "number at 1,1 is on a wall"),
        ("paint\nnumbers: 0,7", "number at 0,7 .* off the board"),
        ("paint\nnumbers: 0,1 0,1", "already has a number"),
        ("paint\nnumbers: 0,1 2", "'2' is not a position"),
        ("paint\nfences: 0,0-1,1", "0,0-1,1 is between tiles that do not touch"),
        ("paint\nfences: 0,2-0,3", "0,2-0,3 is off the board"),
        ("paint\npalette: a=red", "'a=red' is not a colour"),
        ("paint\ncolours: ...", "needs 3 'colours:' lines"),
        ("paint" + "\ncolours: ..z" * 3, "'z' is not in the palette"),
        (f"paint\npalette: {NINE_COLOURS}\ncolours: 012\ncolours: 345\ncolours: 678", "than 8"),
        ("escape\nnumbers: 0,1", "this mode has no numbers"),
        ("paint\nstep: 2", "drawn with lines"),
        ("escape\nstep: 2", "with a step of 2"),
        ("escape\nstep: 3", "1 or 2"),
    ],
)
def test_a_bad_clue_is_named(fields, cause):
    with pytest.raises(InputError, match=cause):
        load_bytes(f"maze-game level 2\nmode: {fields}\nS..\n.#.\n..E".encode(), "x")
