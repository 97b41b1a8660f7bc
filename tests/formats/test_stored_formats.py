import random
import string
import textwrap
from pathlib import Path

import pytest

from maze_game.core.message import InputError
from maze_game.formats.level_file import read_levels, write_level, write_levels, written_rows
from maze_game.formats.load import load_bytes
from maze_game.formats.share_code import decode, encode, looks_like_code

from boards import level_of

LEVELS = [
    level_of("paint", ("######", "#S1#2#", "##1.2#", "#E...#", "######"), "첫 칠: 🐈"),
    level_of("escape", ("S.*#", "#..E", "*.#E"), "Gems"),
    level_of("breach", ("@#", "#.")),
    level_of("blocks", ("12#", "034", "55."), "سمك"),
]
CODE = encode(LEVELS[0])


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


@pytest.mark.parametrize("level", LEVELS)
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
        read_levels("maze-game level 2\nmode: paint\nS.\n")
    with pytest.raises(InputError, match="newer"):
        decode(CODE.replace("MZ1", "MZ2"))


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


def test_any_slip_in_a_code_is_refused():
    slips = set()
    for at in range(len(CODE) + 1):
        head, tail = CODE[:at], CODE[at:]
        slips |= {head, head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        for letter in string.ascii_uppercase + string.digits:
            slips |= {head + letter + tail, head + letter + tail[1:]}
    for slip in slips - {CODE}:
        with pytest.raises(InputError):
            decode(slip)
