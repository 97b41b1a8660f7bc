import pytest

from maze_game.core.message import InputError
from maze_game.importing.text.judge import read_judge


@pytest.mark.parametrize(
    ("problem", "text", "rows"),
    [
        ("2178", "2 3\n110\n011\n", ("..#", "#..")),
        ("2178", "\ufeffSample input\r\n2 3 \r\n\r\n1 1 0\r\n0 1 1", ("..#", "#..")),
        ("2665", "2\n10\n01\n", (".#", "#.")),
        ("2665", "1\n1\n", (".",)),
        ("1261", "3 2\n001\n100\n", ("..#", "#..")),
        ("1261", "1 3\n0\n1\n0\n", (".", "#", ".")),
        ("21609", "2 3\n1 -1\n0 3\n", ("1#", "03")),
        ("21609", "1 1\n-1\n", ("#",)),
    ],
)
def test_the_board_is_read(problem, text, rows):
    assert read_judge(problem, text.encode(), "in.txt") == rows


@pytest.mark.parametrize(
    ("problem", "text", "words"),
    [
        ("2178", "1 2\n11\n", "line 1: the number of rows is 1"),
        ("2178", "2 2\n11\n", "the grid has 1 row,"),
        ("2178", "2 2\n11\n111\n", "line 3: this row has 3 cells"),
        ("2178", "2 2\n01\n11\n", "line 2: in problem 2178"),
        ("2665", "2 2\n11\n11\n", "one number"),
        ("1261", "2 1\n02\n", "line 2: unknown value '2'"),
        ("21609", "2 2\n1 1\n1 3\n", "line 3: unknown value '3'"),
        ("21609", "", "empty"),
    ],
)
def test_input_beyond_the_statement_is_refused(problem, text, words):
    with pytest.raises(InputError, match=words):
        read_judge(problem, text.encode(), "in.txt")
