"""Telling how a grid is written: in characters, in digits, or as a drawing of lines."""

import re
from collections.abc import Sequence
from typing import Literal

from maze_game.core.message import InputError
from maze_game.importing.text.characters import has_only_usual_symbols
from maze_game.importing.text.drawn import EDGE, POSTS, THREE_LETTERS
from maze_game.importing.text.lines import Line, filled

Style = Literal["characters", "digits", "drawing"]

_SAMPLE_LINES, _SAMPLE_WIDTH = 30, 120
_SHORTEST_TELLING_ROW = 5
_NUMBER = r"(?:[-+]?[0-9]+(?:\.[0-9]*)?(?:e[-+]?[0-9]+)?|true|false)"
_NUMBERS = re.compile(rf"(?i)[\s,;\"']*{_NUMBER}(?:[\s,;\"']+{_NUMBER})*[\s,;\"'.e+-]*")
_DECIMAL = re.compile(r"(?<![0-9])[0-9]\.")
_PORTAL = re.compile(r"\.[1-9.]")  # "1.2" and "1..1" are rows of a Paint board


def style_of(lines: Sequence[Line]) -> Style:
    """The style that most of the last lines have. They are the furthest from any title."""
    sample = [line.text.strip()[:_SAMPLE_WIDTH] for line in filled(lines)[-_SAMPLE_LINES:]]
    if not sample:
        raise InputError("files.empty")
    numeric = [text for text in sample if _NUMBERS.fullmatch(text) and not _PORTAL.search(text)]
    usual = [text for text in sample if text not in numeric and has_only_usual_symbols(text)]
    if _is_drawing(sample, grid_rows=max(len(usual), len(numeric))):
        return "drawing"
    if _has_digit_walls_round_blanks(sample):
        return "characters"
    if len(numeric) > len(usual) or _is_spoilt_digits("".join(sample[-2:])):
        return "digits"
    return "characters"


def _is_drawing(sample: Sequence[str], grid_rows: int) -> bool:
    """Whether these lines are a drawing, although `grid_rows` of them could be rows of a grid."""
    text, last = "".join(sample), sample[-1]
    if re.search("[─━═]", "".join(sample[-2:])):
        return True
    is_edge = "-" in last and (EDGE.fullmatch(last) or set(last) == {"-", " "})
    if "|" in text and ("_" in last or is_edge):
        return True
    posts = [line for line in sample if POSTS.search(line) and not THREE_LETTERS.search(line)]
    # Without bars, `+` or `o` may be the wall of a grid, and `-` its floor.
    has_walls = "|" in text or (EDGE.fullmatch(last) and re.search("[+oO]-", text))
    return bool(has_walls) and len(posts) >= max(grid_rows, 1)


def _has_digit_walls_round_blanks(sample: Sequence[str]) -> bool:
    """Whether one digit is the wall and a space or a dot the floor, as in `0  0.0`."""
    last = sample[-1]
    if len(last) < _SHORTEST_TELLING_ROW or _DECIMAL.search(last):
        return False
    wall = last[0]
    rows = [text for text in sample if len(text) == len(last) and text[0] == wall]
    other_digits = re.sub(r"\D", "", "".join(rows).replace(wall, ""))
    has_blanks = len({len(row.split()) for row in rows}) > 1 or "." in "".join(rows)
    return has_blanks and other_digits in ("", "2", "3", "23", "32")  # at most a start and a goal


def _is_spoilt_digits(text: str) -> bool:
    """Whether rows with slips in them were meant as digits: over a third of the text is 0 to 3."""
    has_tiles = re.search("[#█.|]", text)
    return "0" in text and not has_tiles and len(re.findall("[0-3]", text)) > len(text) / 3
