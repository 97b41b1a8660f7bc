"""What stands round a grid is read or refused, and never changes the maze in silence."""

import json

import pytest

from maze_game.core.message import InputError
from maze_game.importing.load import Options, load_bytes

from boards import rows_of

ROWS = ("#S.#", "##.#", "#E.#")
BARE = "1 0 0 1\n1 1 0 1\n1 0 0 1\n"
NUMBERS = [[int(digit) for digit in row.split()] for row in BARE.splitlines()]


def read(text, **options):
    return load_bytes(
        text if isinstance(text, bytes) else text.encode(), "maze", Options(**options)
    )


@pytest.mark.parametrize(
    "note",
    ["\nBy Ann, 2024", "S = start\n# = wall", "\n쉬운 미로", "Size: 3x4", "Way: [(0, 1), (0, 2)]"],
)
@pytest.mark.parametrize(
    "maze",
    [
        "#S.#\n##.#\n#E.#\n",
        "1,2,0,1\n1,1,0,1\n1,3,0,1\n",
        "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n",
    ],
)
def test_a_note_below_a_maze_changes_nothing(maze, note):
    assert read(maze + note).level == read(maze).level


@pytest.mark.parametrize(
    "text",
    [
        BARE + "0,1\n2,1",
        "3 4\n" + BARE + "0 1\n2 1",
        BARE + "\ngoal: 2,1\nstart: 0,1",
        "Start at (0, 1), finish at (2, 1).\n" + BARE,
        f"maze = {NUMBERS}\nstart = (0, 1)\nend = (2, 1)\nprint(solve(maze))",
        json.dumps({"start": [0, 1], "grid": NUMBERS, "goal": [2, 1]}, indent=2),
        "(3, 4)\n[1, 2, 0, 1]\n[1, 1, 0, 1]\n[1, 3, 0, 1]",
        "#S.#\n##.#\n#E.#\n3 4",
    ],
)
def test_sizes_and_ends_may_stand_on_either_side(text):
    assert rows_of(read(text).level) == ROWS


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    ("sheet", "rows"),
    [
        ("S,,/,,/,,E", ("S..", "...", "..E")),
        ("S,,/#,#,/E,,", ("S..", "##.", "E..")),
        (",,/S,#,E", ("...", "S#E")),
        ("2,,1,/,1,,/,,,3", ("S.#.", ".#..", "...E")),
        ("Mine,,/,,/S,,#/#,,E/,,/by hand,,", ("S.#", "#.E", "...")),
        (",,,,,/,X,X,X,X,X/,X,S,,E,X/,X,X,X,X,X", ("#####", "#S.E#", "#####")),
        ("2.0,,1.0/,1.0,/,,3.0", ("S.#", ".#.", "..E")),
        ("S,.,/#,E,/,,", ("S.", "#E")),
    ],
)
def test_empty_cells_of_a_spreadsheet_are_floor(sheet, rows, separator):
    assert rows_of(read(sheet.replace(",", separator).replace("/", "\n")).level) == rows


def test_numbers_among_empty_cells_are_a_puzzle():
    level = read("1,,\n,2,\n,,3").level
    assert (level.mode, level.width, level.cells("number")) == ("paint", 3, [(1, 1)])


def test_a_first_or_last_row_of_odd_letters_is_a_row():
    assert rows_of(read("sxe\noxo\nooo").level) == ("S#E", ".#.", "...")
    assert rows_of(read("Mine\nS XX\nX   X\nX X F").level) == ("S.##.", "#...#", "#.#.E")
    assert rows_of(read("ooo\noxo\nsxe").level) == ("...", ".#.", "S#E")


def test_a_space_in_the_legend_is_a_cell():
    level = read("  000\n0   0\n000  ", legend={"0": "#", " ": "."}).level
    assert rows_of(level) == ("S.###", "#...#", "###.E")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("S******\n.#####.\n***...E", "more than 8 gems"),
        ("%%%%%%%\n%P G .%\n%%%%%%%", "goal=."),
        ("0,1,2,3\n0,0,1,0\n1,0,0,0", "line 1: this line seems to number the columns"),
        (json.dumps({"order": [0, 4], "grid": NUMBERS}), "more than one list"),
        (f"{NUMBERS}\n\n{NUMBERS}", "line 3: there is more than one list"),
        ("start: 0,1\n" + BARE, "one start and one goal"),
        ("S,.,#\n#,.,#\n#,.,Exit", "line 3: unknown value 'Exit'"),
        ("n/a,,1,\n,1,,\n,,,3", "line 1: unknown value 'n/a'"),
        ("S,,,\n#,#,,first\nE,#,#,second", "line 2: unknown value 'first'"),
        ("S..\n#.#\n#.E oops", "line 3"),
        ("■■■■\nS..■\n■■.E".encode("cp949"), "not UTF-8"),
        ("2 1 0 0\n0 1 0 1\n0 1 1 3", 'add --legend "wall=0 floor=1"'),
        ("0", "the same cell"),
        ("maze-game level 2\nmode: paint\nfence: 0,0-0,1\nS..", "line 3: 'fence' is not a key"),
        ("maze-game level 2\nmode: paint\ncolors: aaa\nS..", "very like 'colours'"),
    ],
)
def test_a_doubtful_file_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError) as caught:
        read(text)
    assert cause in str(caught.value)


def test_a_guess_that_leaves_no_route_is_doubted_unless_a_flag_settles_it():
    assert read("3 3\n110\n000\n011").assumed[-1].key == "assumed.no_route"
    assert rows_of(read("2 1 3", wall=1).level) == ("S#E",)
    assert [note.key for note in read("S#E").assumed] == ["assumed.escape"]


def test_other_keys_of_a_level_file_still_open():
    keys = "".join(f"{key}: 1\n" for key in ("code", "seed", "par", "difficulty", "note", "date"))
    assert rows_of(read(f"maze-game level 2\nmode: paint\n{keys}S..").level) == ("S..",)
