import pytest

from maze_game.core.message import InputError
from maze_game.importing.load import load_bytes
from maze_game.importing.text.classify import classify
from maze_game.importing.text.header import read_header
from maze_game.importing.text.lines import split_lines


@pytest.mark.parametrize(
    ("style", "grid"),
    [
        ("characters", ["S..#", "##..", "E..."]),
        ("digits", ["2 0 0 1", "1 1 0 0", "3 0 0 0"]),
        ("drawing", ["+--+--+", "|S   E|", "+--+--+"]),
    ],
)
def test_each_line_is_prose_a_header_or_a_row(style, grid):
    prose, headers = ["My maze", "the second try"], ["3 4", "(0, 0)", "2,0 // goal"]
    page = classify(split_lines("\n".join(prose + headers + grid)))
    found = [[line.text for line in kind] for kind in (page.prose, page.headers, page.rows)]
    assert (page.style, found) == (style, [prose, headers, grid])


@pytest.mark.parametrize(
    ("text", "header"),
    [
        ("5 9", ([5, 9], True)),
        ('"5","9",,', ([5, 9], True)),
        ("5x9", ([5, 9], False)),
        ("Size = (5, 9)", ([5, 9], False)),
        ("3 7 // goal", ([3, 7], False)),
        ("Maze 5", None),
        ("1 2 3 4 5 6 7", None),
    ],
)
def test_a_header_is_a_few_numbers_and_their_label(text, header):
    assert read_header(text) == header


def test_the_first_bad_cell_of_a_row_is_the_one_named():
    with pytest.raises(InputError, match="'aa'"):
        load_bytes(b"0,0,0,0,0,0\naa,bb,cc,dd,ee,ff\n0,0,0,0,0,0\n0,0,0,0,0,0", "maze")


def test_a_row_of_digits_with_an_x_in_it_is_no_size():
    page = classify(split_lines("111x1\n0110\n1121\n1131"))
    assert (page.prose, len(page.rows)) == ([], 4)
