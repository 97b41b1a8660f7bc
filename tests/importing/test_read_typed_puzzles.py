import pytest

from maze_game.cli import board_text
from maze_game.core.level import WALL, Mark, filled
from maze_game.core.message import InputError
from maze_game.importing.load import load_bytes
from maze_game.importing.options import Options
from maze_game.play.game import Game

ENDS = Mark((0, 0), "start"), Mark((2, 3), "goal")
NUMBERS = [(0, 1), (0, 2), (0, 3), (1, 3), (1, 2), (1, 1), (1, 0), (2, 0), (2, 1)]
FENCES = [((0, 0), (1, 0)), ((1, 2), (2, 2)), ((1, 3), (2, 3))]
OPEN = filled("paint", 3, 4).with_marks(ENDS)
PUZZLE = OPEN.with_clues(NUMBERS, FENCES)
DRAWN = """
+---+---+---+---+
| 1   2   3   4 |
+---+   +   +   +
| 8   7   6   5 |
+   +   +---+---+
| 9  10   .  11 |
+---+---+---+---+
"""
SPACED = """
1  2  3  4
-
8  7  6  5
      ----
9 10  . 11
"""


def read(text, **options):
    return load_bytes(text.encode(), "", Options(**options)).level.board


def printed(level, moves=""):
    game = Game(level)
    for move in moves:
        game.move(move)
    return board_text.draw(level, game.scene())


@pytest.mark.parametrize("text", [DRAWN, SPACED, DRAWN.replace(" 1 ", " S ").replace("11", " E")])
def test_a_puzzle_is_typed_with_its_fences(text):
    for saved in (text, f"Today's puzzle\n{text}", "\ufeff" + text.replace("\n", "\r\n")):
        assert read(saved) == PUZZLE


def test_bars_are_fences_within_a_row():
    level = read("1 | . .\n. 3 | 2")
    assert level.fences == [((0, 0), (0, 1)), ((1, 1), (1, 2))]
    assert read("+--+--+--+\n| 1|     |\n+  +  +  +\n|    3| 2|\n+--+--+--+") == level


@pytest.mark.parametrize(
    "level",
    [
        PUZZLE,
        OPEN.with_clues(NUMBERS[:2]),
        OPEN.with_clues(NUMBERS[:1]).with_tiles([(2, 0)], WALL),
        OPEN.with_clues((), [*FENCES, ((2, 0), (2, 1))]),
    ],
)
def test_the_board_that_the_game_prints_is_read_back(level):
    text = printed(level)
    assert read(text) == read(text.strip()) == level
    assert read(f"Paint - Daily\n{text}\n1 of 12 tiles\nOpen: right") == level


def test_a_stroke_on_a_printed_board_is_left_out():
    assert read(printed(PUZZLE, "RRR")) == PUZZLE
    assert read(" 1>    >   2v\n 3o    <    <") == read("1 . 2\n3 . .")


def test_a_drawing_with_only_two_ends_stays_a_maze_unless_paint_is_asked_for():
    text = "+--+--+\n|1    |\n+--+  +\n|2    |\n+--+--+"
    assert read(text).mode == "escape"
    assert read(text, mode="paint").fences == [((0, 0), (1, 0))]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (DRAWN.replace("7", " "), "number 7 is missing"),
        (DRAWN.replace("7", "6"), "line 5: '6' appears twice"),
        (SPACED.replace("2", "?"), "line 2: .*'\\?'"),
        (SPACED.replace("  3", ""), "line 2: .* 3 cells"),
        (SPACED.replace("\n-\n", "\n -\n"), "line 3: these dashes"),
    ],
)
def test_a_slip_is_named(text, complaint):
    with pytest.raises(InputError, match=complaint):
        read(text)
