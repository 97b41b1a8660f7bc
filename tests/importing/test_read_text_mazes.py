import json

import pytest

from maze_game.core.message import InputError
from maze_game.importing.load import Options, load_bytes

from boards import rows_of

ROWS = ("#####", "#S..#", "###.#", "#E..#", "#####")
DOTTED = "\n".join(ROWS) + "\n"
SPACED = DOTTED.replace(".", " ")
NUMBERS = [["#.SE".index(tile) ^ (tile in "#.") for tile in row] for row in ROWS]
DRAWN = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n"


def read(text, **options):
    return load_bytes(text.encode(), "maze.txt", Options(**options))


def table(separator, cell="{}"):
    return "\n".join(separator.join(map(cell.format, row)) for row in NUMBERS) + "\n"


SPELLINGS = [
    DOTTED,
    SPACED,
    SPACED.replace("#", "█"),
    DOTTED.lower(),
    DOTTED.replace("S", "A").replace("E", "B"),
    DOTTED.replace("E", "G"),
    "\n".join(map(" ".join, ROWS)),
    "\n".join(map(",".join, ROWS)),
    *(table(separator) for separator in ("", " ", ",", ", ", ";", "\t")),
    table(",", '"{}"'),
    table(" ", "{:.3e}"),
    json.dumps(NUMBERS),
    json.dumps(NUMBERS, indent=2),
    json.dumps(ROWS),
    f"maze = np.array({NUMBERS}, dtype=int)",
    "[\n" + "".join(f"    {row},  # a row\n" for row in NUMBERS) + "]",
    DRAWN,
    "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n",
    "+--+--+\n|s    |\n+---  |\n|e    |\n+-----+\n",
]
SAVINGS = {
    "clean": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "trailing space": lambda text: text.replace("\n", " \n"),
    "empty rows": lambda text: "\n" + text.replace("\n", "\n\n", 2) + "\n\n",
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "indented": lambda text: "    " + text.replace("\n", "\n    "),
    "fenced": lambda text: f"```text\n{text}\n```\n",
    "title": lambda text: "Maze 1\n" + text,
    "heading": lambda text: "# [2178] 미로 탐색\n\n" + text,
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("text", SPELLINGS, ids=range(len(SPELLINGS)))
def test_every_spelling_gives_the_same_board(text, saving):
    level = read(SAVINGS[saving](text)).level
    assert (level.mode, rows_of(level)) == ("escape", ROWS)


def test_utf16_is_read():
    assert rows_of(load_bytes(DOTTED.encode("utf-16"), "x").level) == ROWS


def test_the_name_is_the_title_or_else_the_stem():
    assert read("작은 미로\n" + DOTTED).level.name == "작은 미로"
    assert read(DOTTED).level.name == "maze"


@pytest.mark.parametrize(
    ("text", "options", "mode", "rows"),
    [
        ("  #B\n#\nA  #", {}, "escape", ("..#E", "#...", "S..#")),
        ("S #\n\n #E#", {}, "escape", ("S.#.", "....", ".#E#")),
        ("S..\n...", {}, "paint", ("S..", "...")),
        ("S1#\n#1E", {}, "paint", ("S1#", "#1E")),
        ("S..\n..E", {"mode": "paint"}, "paint", ("S..", "..E")),
        ("S*.\n...", {}, "escape", ("S*.", "..E")),
        ("S*E", {"mode": "breach"}, "breach", ("S.E",)),
        ("#.###\n#...#\n###.#", {}, "escape", ("#S###", "#...#", "###E#")),
        ("#####\n#S..#\n###.#", {"mode": "escape"}, "escape", ("#####", "#S..#", "###E#")),
        ("####\n#..#\n####", {}, "escape", ("####", "#SE#", "####")),
        ("S.E", {"start": (0, 1), "end": (0, 1)}, "escape", (".@.",)),
        ("2 3\n110\n011", {}, "escape", ("S.#", "#.E")),
        ("2 2\n1 0\n1 1", {}, "escape", ("S#", ".E")),
        ("2 0\n1 0\n3 0", {}, "escape", ("S.", "#.", "E.")),
        ("110\n011", {"wall": 0}, "escape", ("S.#", "#.E")),
        ("3 2\n001\n100", {"wall": 1}, "escape", ("S.#", "#.E")),
        ("+  +--+\n|     |\n+--+  +", {}, "escape", ("#.###", "#S.E#", "###.#")),
        ("+--+--+\nS     E\n+--+--+", {}, "escape", ("#####", ".S.E.", "#####")),
        (DRAWN, {"end": (1, 1)}, "escape", (*ROWS[:3], "#..E#", "#####")),
        ("2 3\n1 -1\n0 3", {}, "blocks", ("1#", "03")),
        ("2 3\n1 -1\n0 3", {"mode": "blocks"}, "blocks", ("1#", "03")),
        ("1,-1\n0,3", {"mode": "blocks"}, "blocks", ("1#", "03")),
        ("[[1, -1], [0, 3]]", {"mode": "blocks"}, "blocks", ("1#", "03")),
    ],
)
def test_mode_and_ends(text, options, mode, rows):
    level = read(text, **options).level
    assert (level.mode, rows_of(level)) == (mode, rows)


def test_what_was_assumed_is_told():
    keys = [message.key for message in read("101\n101\n101").assumed]
    assert keys == ["assumed.escape", "assumed.wall", "assumed.gaps"]
    assert read(DOTTED, mode="escape").assumed == ()


def test_only_a_drawn_maze_has_two_tiles_a_move():
    assert (read(DRAWN).level.step, read(DOTTED).level.step) == (2, 1)
    assert read(DRAWN.replace("E", " ")).level.mode == "escape"


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("", {}, "maze.txt: the file is empty"),
        ("\0\1\2", {}, "binary"),
        ("hello there\n", {}, "line 1: no maze"),
        ("##x##\n" + DOTTED, {}, "line 1: unknown character 'x'"),
        ("Title\n\n#S#\n#S#\n#E#", {}, "line 4: a second start"),
        ("####\n#S.E#\n#####", {}, "line 1: this row has 4 cells"),
        ("S####\n\n   #E", {}, "line 2: this empty line"),
        ("0,0,0\n0,0\n0,0,0", {}, "line 2: this row has 2 cells"),
        ("n/a,0,0\n0,0,0\n0,0,0", {}, "line 1: unknown value 'n/a'"),
        ("0x0\n000\n000", {}, "line 1: unknown character 'x'"),
        ("0,0,0\n0,,0\n0,0,0", {}, "line 2: a cell of this row is empty"),
        ("4 3\n111\n111", {}, "line 1: read as a 'rows columns' header"),
        ("110\n011", {}, "--wall 0"),
        ("1 -1 2\n0 3 1\n1 1 1", {}, "--mode blocks"),
        ("[[0, 0],\n [0, 0]", {}, "line 2: the list ends"),
        ("[[0, 0],\n [0, null]]", {}, "line 2: unknown value 'null'"),
        (DRAWN.replace("|E    |", "|E  | |"), {}, "line 4: the walls"),
        (DOTTED, {"start": (9, 0)}, "off the board"),
        (DOTTED, {"end": (0, 0)}, "on a wall"),
        pytest.param("0" * 4097, {}, "4096x4096", id="wide digits"),
        pytest.param("0 " * 4097, {}, "4096x4096", id="wide fields"),
        pytest.param("#.\n" * 4097, {}, "4096x4096", id="tall"),
    ],
)
def test_a_fault_is_one_line_with_its_place_and_cause(text, options, words):
    with pytest.raises(InputError) as caught:
        read(text, **options)
    assert str(caught.value).startswith("maze.txt")
    assert words in str(caught.value)
    assert "\n" not in caught.value.message.render("ko")


def test_a_last_column_of_spaces_is_not_dropped_in_silence():
    def assumed(text):
        return [message.key for message in load_bytes(text.encode(), "maze").assumed]

    assert "assumed.trailing" in assumed("A  \n## \nB  \n")
    assert "assumed.trailing" not in assumed("##### \n#A B# \n##### \n")


@pytest.mark.parametrize(
    "text", ["Xxx..\nS###E\n.###.", "0 O O O 0\n2 1 1 1 3\n0 1 1 1 0", "Title\n\f\n\u2003"]
)
def test_a_spoilt_first_row_is_blamed_and_not_taken_for_a_title(text):
    with pytest.raises(InputError, match="line 1"):
        load_bytes(text.encode(), "maze.txt")
