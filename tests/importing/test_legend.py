"""Other people's mazes: one maze in many sets of symbols must always give the same board."""

import re
import shlex

import pytest

from maze_game.cli.arguments import parse_arguments
from maze_game.cli.commands import options_of
from maze_game.core.message import InputError
from maze_game.formats.errors import Ambiguous
from maze_game.importing.load import load_bytes

from boards import rows_of

ROWS = ("#########", "#..S#...#", "#.###.#.#", "#.....#E#", "#########")
BARE = tuple(re.sub("[SE]", ".", row) for row in ROWS)


def read(text, flags=""):
    options = options_of(parse_arguments(["solve", "-", *shlex.split(flags)]))
    return load_bytes(text.encode(), "maze.txt", options)


def board(text, flags=""):
    return rows_of(read(text, flags).level)


def said(text, flags=""):
    return " ".join(map(str, read(text, flags).assumed))


def spelt(symbols, separator="", rows=ROWS):
    table = str.maketrans("#.SE", symbols)
    return "".join(separator.join(row.translate(table)) + "\n" for row in rows)


SYMBOLS = [
    *(wall + floor + "SE" for wall in "Xx%0*1+@W=B■o" for floor in " ."),
    *("#" + floor + "SE" for floor in "O-_o0~"),
    *("# " + ends for ends in ("SF", "RC", "P.", "S.", "MC", "BE", "@$", "o*", "AZ", "KQ", "PG")),
    *(
        "XOSE",
        "%-P.",
        "# 12",
        "OXSF",
        "x-st",
        "%_PT",
        "10SE",
        "01SE",
        "10RC",
        "WEST",
        "⬛⬜🐭🧀",
        "0 23",
        "+-SE",
    ),
]


@pytest.mark.parametrize("symbols", SYMBOLS)
def test_any_symbols_give_the_same_board(symbols):
    for separator in ("", " ", ","):
        text = spelt(symbols, separator)
        for saved in (text, "My maze 2\n\n" + text.replace("\n", "\r\n")):
            assert board(saved) == ROWS, saved


def test_only_what_is_not_convention_is_stated():
    assert '"wall=X goal=F"' in said(spelt("X SF"))
    assert '"wall=X"' in said(spelt("X SF"), "--legend goal=F")
    assert said(spelt("X SF"), "--mode escape --legend 'wall=X goal=F'") == ""


def test_the_border_may_have_several_symbols():
    assert board("=======\n|S |  |\n|    E|\n=======") == (
        "#######",
        "#S.#..#",
        "#....E#",
        "#######",
    )


def test_a_first_row_of_unusual_symbols_is_no_title():
    assert board("EX.\n.XS\n...") == board("F%-\n-%P\n---") == ("E#.", ".#S", "...")


def test_underscores_tell_the_width_of_a_cell_where_bars_are_few():
    assert board(" _ _ _\n|_ _  |\n|_ _ _|")[1:4] == ("#S....#", "#####.#", "#....E#")


def test_thick_walls_and_sparse_ones():
    assert board("XXXXXXX\nXXS EXX\nXXXXXXX") == ("#######", "##S.E##", "#######")
    assert board("SOOOOO\nOO#OOO\nOOOOOE") == ("S.....", "..#...", ".....E")


def test_without_a_border_the_ends_tell_the_floor():
    assert board("0S000\n01010\n000E1") == (".S...", ".#.#.", "...E#")
    assert board("S000\n0110\n000E") == board("S111\n1001\n111E") == ("S...", ".##.", "...E")


@pytest.mark.parametrize(
    ("symbols", "flags"),
    [
        ("XOPF", "--legend 'wall=X floor=O start=P goal=F'"),
        (".#SE", "--legend wall=."),
        (".#ES", "--legend floor=# --legend start=E"),
        ("0123", "--legend wall=0"),
        ("0123", "--legend floor=1"),
        ("X OP", "--legend 'FLOOR = space, start=O'"),
        ("# FP", "--legend start=F"),
        ("X PF", "--start 1,3 --end 3,7"),
        ("X PF", "--end 3,7"),
    ],
)
def test_a_legend_overrides_any_part(symbols, flags):
    assert board(spelt(symbols), flags) == ROWS


@pytest.mark.parametrize(
    "text",
    [
        "#######\n#S ~~E#\n#     #\n#######",
        "SkqqE\nqkkqk\nkqqkq",
        "#######\n#SK QJ#\n#######",
        "110\n011",
        "3 3\n0 1\n2 2\n...\n...\n...",
    ],
)
def test_two_readings_are_both_named_and_each_flag_settles_it(text):
    with pytest.raises(Ambiguous) as caught:
        read(text)
    flags = re.findall(r'--legend "[^"]*"|--wall \d|--start \S+ --end \S+', str(caught.value))
    assert len({board(text, flag) for flag in flags}) == len(flags) == 2


@pytest.mark.parametrize("symbols", ["# SE", "X.SE", "10SE", "01SE"])
@pytest.mark.parametrize(
    "heading",
    [
        "5 9\n1 3\n3 7\n",
        "9 5\n3 1\n7 3\n",
        "9 5\n1 3\n3 7\n",
        "Maze\n5,9\n\n2,4\n4,8\n",
        "1 3\n3 7\n5 9\n",
        "5 9 1 3 3 7\n",
        "5\n9\n1\n3\n3\n7\n",
        "5x9\n(1, 3)\n(3, 7)\n",
        "size: 5 9\nStart 1,3\ngoal = (3, 7)\n",
        "start: 3 1\nend: 7 3\n",
        "5 9 // size\n1 3 // from\n3 7 // to\n",
    ],
)
def test_ends_may_stand_above_the_grid(heading, symbols):
    text = heading + spelt(symbols, " " * symbols[0].isdigit(), BARE)
    assert board(text) == ROWS
    assert "1,3 and 3,7" in said(text)


def test_ends_may_be_both_numbered_and_marked():
    assert board("1 3\n3 7\n5 9\n" + spelt("%-P.")) == ROWS


@pytest.mark.parametrize("size", ["5\n9\n", "9\n5\n", "5x9\n"])
def test_a_size_may_take_two_lines(size):
    assert board(size + spelt("10SE", " ")) == board(size + spelt("X-SG")) == ROWS


@pytest.mark.parametrize("title", ["1 2 3", "No. 5", "1 2 3 4 5 6"])
def test_a_title_with_numbers_is_no_row(title):
    rows = "S#  # E\n #  #  \n#  #  #" if len(title) == 5 else "S.E"
    assert board(f"{title}\n{rows}") == board(rows)
    assert board("No. 5\n..#E.\n....S") == ("..#E.", "....S")


def test_either_order_of_the_ends_may_tell_which_digit_is_floor():
    assert board("3 3\n0 0\n2 0\n1 0 1\n1 1 1\n0 0 1") == ("S#E", "...", "##.")


@pytest.mark.parametrize("symbols", ["xose", "*OSF", "#-se", "WPRC"])
@pytest.mark.parametrize("separator", ["", " "])
def test_no_row_of_a_grid_without_a_border_is_taken_for_a_title(symbols, separator):
    rows = (".#.S.", ".....", "..#..", ".....", "##...", "#.##E")
    assert board(spelt(symbols, separator, rows)) == rows


def test_a_spaced_row_may_end_after_its_first_wall():
    assert board("# # # #\n# S   #\n#\n# E # #") == ("####", "#S.#", "#...", "#E##")


def test_a_small_grid_of_capitals_is_no_title():
    assert board("XXSX\n____\n__X_\n___E")[0] == "##S#"
    assert board("SOX\nXOX\nXOE") == ("S.#", "#.#", "#.E")


def test_a_size_as_long_as_a_row_is_no_pair_of_portals():
    assert board("3 3\nS..\n##.\nE..") == ("S..", "##.", "E..")


def test_a_first_row_of_small_letters_is_no_title():
    assert board("x0xxx\nx000x\nxxx0x") == ("#S###", "#...#", "###E#")


def test_dotted_cells_may_stand_further_apart():
    assert board(spelt("#.SE", "  ")) == ROWS


def test_a_goal_letter_beside_another_may_be_the_wall():
    assert board("S.BBB\nB.BBB\nB...G\nBB...") == ("S.###", "#.###", "#...E", "##...")


def test_a_lone_goal_stays_one_when_a_flag_moves_it():
    assert board("...\nB..", "--end 0,1") == (".E.", "..S")


def test_a_corner_that_is_a_wall_gives_way_to_the_nearest_floor():
    assert board("...#\n.###\n...#") == board("0001\n0111\n0001") == ("S..#", ".###", "..E#")
    assert "nearest floor, 2,2" in said("...#\n.###\n...#")
    assert board("##..\n..##") == ("##.E", "S.##")


LIGHT = """\
┌───────┬───────┐
│     S │       │
│   ╶───┘   ╷   │
│           │ E │
└───────────┴───┘
"""
PLAIN = LIGHT.translate(str.maketrans("┌┬┐╶┘╷└┴─│", "++++++++-|"))


@pytest.mark.parametrize(
    "text",
    [
        LIGHT,
        LIGHT.translate(str.maketrans("┌┬┐╶┘╷└┴─│", "┏┳┓╺┛╻┗┻━┃")),
        LIGHT.translate(str.maketrans("┌┬┐╶┘╷└┴─│SE", "╔╦╗═╝║╚╩═║RC")),
        PLAIN.replace("-", "="),
        *(PLAIN.replace("+", post) for post in "*#.: "),
        "┌───┬───┐\n│ ╶─┘ ╷ │\n└─────┴─┘",
        " _______\n|  _|   |\n|_ _ _|_|",
        "_________\n|  _|   |\n|_____|_|",
        ".__.__.__.__.\n|   __|     |\n|__ __ __|__|",
    ],
)
def test_other_line_drawings(text):
    flags = "" if re.search("[SR]", text) else "--start 0,1 --end 1,3"
    for saved in (text, "A maze\n\n" + text.replace("\n", " \n\n")):
        level = read(saved, flags).level
        assert (rows_of(level), level.step) == (ROWS, 2)


@pytest.mark.parametrize("blank", ".0_")
@pytest.mark.parametrize("layout", ["{} ", "{:>3}", "{},", "{}\t"])
def test_a_puzzle_from_a_newspaper(blank, layout):
    cells = [[1, 2, blank, 12], [4, 3, 10, 11], [5, blank, 9, blank], [6, 7, 8, blank]]
    text = "Zip 204\n" + "".join("".join(map(layout.format, row)) + "\n" for row in cells)
    for flags in ("--mode paint", ""):
        level = read(text, flags).level
        assert (level.mode, rows_of(level)) == ("paint", ("S..E", "....", "....", "...."))
        assert [cells[row][column] for row, column in level.cells("number")] == [*range(2, 12)]


def test_digits_keep_an_older_meaning_and_say_how_to_get_numbers():
    portals, maze = "S 1 .\n. . 1", "1 0 0\n0 2 3"
    assert read(portals, "--mode paint").level.portals
    assert "write each number once" in said(portals, "--mode paint")
    assert board(maze, "--mode paint") == ("#..", ".SE")
    assert '--legend "start=1"' in said(maze, "--mode paint")
    assert board(maze, "--mode paint --legend start=1") == ("S..", "..E")


@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        ('<?xml version="1.0"?>\n<svg width="9">\n</svg>', "", "an SVG drawing"),
        ('{"width": 2, "cells": [{"n": true}]}', "", "a JSON object"),
        ('{"grid": [[0, 1], [0, 0]], "start_row": 0}', "", "a JSON object"),
        ("9 5 1 3\n12 3 10 14\n13 4 4 7", "", "walls as bits"),
        ("9513\nC3AE\nD447", "", "walls as bits"),
        ("1 . 5\n2 5 3\n. 4 6", "--mode paint", "line 1: the number 5 appears twice"),
        ("9 9\n1 1\n3 7\n" + spelt("# SE", "", BARE), "", "says 9x9, but the grid below is 5x9"),
        ("012345678\n" + spelt("# SE"), "", "line 1"),
        ("1 2─\n.", "", "no maze"),
        ("S.E", "--legend wall=X", "'X', which is not in the maze"),
        ("S.E", "--legend door=S", "'door=S' is not part of a legend"),
        ("S.E", "--legend 'wall=. floor=.'", "two meanings"),
    ],
)
def test_what_is_not_read_is_named(text, flags, words):
    with pytest.raises(InputError, match=words):
        read(text, flags)
