"""Telling what each line of a text is: a row of the grid, a header or prose.

A line is judged against the last line, which shows what rows look like. A row with a slip in it is
still a row, so that it is refused rather than dropped as a title.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import InputError
from maze_game.formats.errors import LineError
from maze_game.importing.text.cells import separator_of, whole_number
from maze_game.importing.text.characters import common_symbols, has_only_usual_symbols
from maze_game.importing.text.drawn import BOX_SIGNS, POSTS, THREE_LETTERS
from maze_game.importing.text.header import END_NUMBERS, bare_size, numbers_in, read_header
from maze_game.importing.text.lines import Line, filled
from maze_game.importing.text.style import Style, style_of

MOST_LINES_ABOVE = 12
_LINES_COMPARED = 30
_MOST_SYMBOLS = 4  # in a row: wall, floor, start and goal
_CELL_VALUES = range(-1, 6)  # in a grid of digits, Blocks included
_FIELD = re.compile(r"[^\s,;\"']+")
# Sizes and positions have no empty first cell, quote, decimal point, sign, fifth digit or wide gap.
_ONLY_IN_ROWS = re.compile(r"""\s*[,;"']|[^#/]*[0-9](?:\.|[0-9]{4}|[\s,;]{4,}[0-9])|[^#/]*-""")
_TIMES = re.compile("[1-9][0-9]?x[1-9][0-9]?")  # a size, though it may look like a row
_NUMBERED_CELL = re.compile("[0-9]+|[._#XxSE]")
_PACKED_DIGITS = re.compile(r"(?!-1$|-?[0-9]\.[0-9]*$)(?:[0-9#.]|-1)+")
# A word stands free, where a slip of the finger is joined to the walls around it.
_WORD = re.compile(r"(?<![\w#█.])(?:[A-Za-z]{3,}|[^\W\d_A-Za-z]{2,})(?![#█]|\.[#█.])")
_SMALL_LETTERS = re.compile(r"[^\W\d_A-Z]{2}")  # or Hangul
_END_LETTERS = re.compile(r"(?i)(?<![^\W\d])[SEGAB@]{1,2}(?![^\W\d])")


class Page(NamedTuple):
    """The lines of a text, sorted by kind."""

    style: Style
    prose: list[Line]
    headers: list[Line]
    rows: list[Line]  # with the empty lines among and around them, which may be floor


def classify(lines: Sequence[Line], style: Style | None = None) -> Page:
    """Sort the lines. A size above digits counts as a row: only its reader can tell them apart."""
    headers = _find_headers(filled(lines))
    lines = [line for line in lines if line not in headers]
    style = style or style_of(lines)
    prose = prose_above(filled(lines), style)
    last_above = prose[-1].number if prose else 0
    return Page(style, prose, headers, [line for line in lines if line.number > last_above])


def _find_headers(lines: Sequence[Line]) -> list[Line]:
    """The first run of header lines, if together they give the ends, or a size on two lines."""
    below_title = dropwhile(lambda line: not _is_numbers(line.text), lines[:MOST_LINES_ABOVE])
    run = list(takewhile(lambda line: _is_header(line.text, lines[-1].text), below_title))
    numbers = numbers_in(run)
    if not run or max(numbers) <= 1:
        return []
    height = sum(line.number > run[-1].number for line in lines)
    has_height = height > 2 and height in numbers[:2]
    first, size_numbers = read_header(run[0].text), len(numbers) - END_NUMBERS
    is_labelled_ends = size_numbers == 0 and first is not None and first.is_start
    is_square_and_ends = size_numbers == 1 and len(run) > 2
    is_size_and_ends = size_numbers == 2 and (len(run) > 2 or has_height)
    is_size = len(run) == len(numbers) == 2 and has_height
    return run if is_labelled_ends or is_square_and_ends or is_size_and_ends or is_size else []


def _is_numbers(text: str) -> bool:
    return read_header(text) is not None and not _ONLY_IN_ROWS.match(text)


def _is_header(text: str, last: str) -> bool:
    """Whether the line is a few numbers that are not laid out like the last line."""
    if not _is_numbers(text):
        return False
    fields = _fields(text)
    if len(fields) == 1:
        return len(fields[0]) != len(last.strip())
    has_label = THREE_LETTERS.search(text)
    is_last_packed = re.search(r"[^-\d\s,;\"]{2}", last)
    return bool(has_label or is_last_packed) or len(fields) != len(_fields(last))


def prose_above(lines: Sequence[Line], style: Style) -> list[Line]:
    """The lines above the first row."""
    if not lines:
        raise InputError("files.empty")
    last = lines[-1]
    for first, line in enumerate(lines[: MOST_LINES_ABOVE + 1]):
        ends_odd_grid = line is last and first > 0 and _resembles_next(first - 1, lines)
        if ends_odd_grid or _is_row(line.text, last.text, style):
            while first > 0 and _resembles_next(first - 1, lines):
                first -= 1
            return list(lines[:first])
    unreadable = "\ufffd" in lines[0].text
    raise LineError("files.not_utf8" if unreadable else "files.no_maze", lines[0].number)


def _is_row(text: str, last: str, style: Style) -> bool:
    """Whether the line is mostly made of what a grid of this style is made of."""
    text, last = text[: MAX_SOLVE_SIDE + 1], last[:MAX_SOLVE_SIDE]
    if style == "drawing":
        return _is_mostly_strokes(text, last)
    if style == "digits":
        return _are_numbered_alike(text, last) or _is_mostly_digits(text, last)
    if len(bare_size(text)) == 2:
        if separator_of(text) and _are_numbered_alike(text, last):
            return True
        if len(text) < len(last.strip()) and text[0] != " ":
            return False
    elif _are_numbered_alike(text, last):
        return True
    return _is_mostly_tiles(text, last)


def _is_mostly_strokes(text: str, last: str) -> bool:
    is_underline = last.strip(" -") and not text.strip(" -=")
    if is_underline or THREE_LETTERS.search(text):
        return False
    strokes = {*"+oO-=|", *BOX_SIGNS, *last.strip()[:1], *({"_"} & set(last))}
    signs = text.replace(" ", "")
    is_mark_above_gap = text[0] == " " and len(signs) == 1 and not signs.isdigit()
    is_mostly = sum(sign in strokes for sign in signs) > len(signs) / 2
    return is_mostly or is_mark_above_gap or bool(POSTS.search(text))


def _is_mostly_digits(text: str, last: str) -> bool:
    numbers = [whole_number(cell) for cell in _digit_cells(text)]
    if None not in numbers or _PACKED_DIGITS.fullmatch(text.strip()):
        return True
    valid = sum(number in _CELL_VALUES for number in numbers)
    cells_off = abs(len(numbers) - len(_digit_cells(last)))
    if cells_off == 0 or (cells_off == 1 and valid > 1):
        return valid >= len(numbers) / 2
    return valid > 2 and valid >= len(numbers) - 1 and not _TIMES.fullmatch(text)


def _is_mostly_tiles(text: str, last: str) -> bool:
    text = text.translate(dict.fromkeys(map(ord, common_symbols(last)), "#"))
    if _WORD.search(text):
        return False
    signs = "".join(_fields(text))
    tiles = sum(map(signs.count, "#█.*")) + len(_END_LETTERS.findall(text))
    is_usual = has_only_usual_symbols(text) and not signs.isdigit()
    is_one_cell = len(signs) == 1 and signs not in "56789"  # those are no portals, but a size
    return is_usual or is_one_cell or tiles >= len(signs) / 2


def _are_numbered_alike(text: str, last: str) -> bool:
    """Whether these are two rows of one number puzzle, such as `1 . 12` and `. 7 .`."""
    cells, others = _fields(text), _fields(last)
    is_alike = len(cells) == len(others) > 1 and separator_of(text) == separator_of(last)
    has_numbers = bool(re.search("[0-9._]", last))
    return is_alike and has_numbers and all(map(_NUMBERED_CELL.fullmatch, cells + others))


def _resembles_next(index: int, lines: Sequence[Line]) -> bool:
    """Whether a line is as long as the next and shares its symbols, however unusual they are."""
    others = [line.text.rstrip() for line in lines[:_LINES_COMPARED]]
    text = others.pop(index)
    width = len(others[index])
    is_size = _TIMES.fullmatch(text) or _gives_width(text, width)
    if len(text) != width or is_size:
        return False
    signs = "".join(_fields(text))
    grid = "".join(other for other in others if len(other) == width)
    shared = sum(sign in grid for sign in signs)
    needed = len(signs) - 1 if _SMALL_LETTERS.search(signs) else len(signs) / 3
    if shared >= max(needed, 1) and 1 < len(set(signs)) <= _MOST_SYMBOLS:
        return True
    common = sum(signs.count(sign) for sign in set(signs) if grid.count(sign) > 2)
    usual = sum(map(signs.count, "#█.0123"))
    return common >= len(signs) / 2 or usual > len(signs) / 3


def _gives_width(text: str, width: int) -> bool:
    size = bare_size(text)
    return len(size) == 2 and width in size and 0 not in size and text == "{} {}".format(*size)


def _fields(text: str) -> list[str]:
    return _FIELD.findall(text[: MAX_SOLVE_SIDE + 1])


def _digit_cells(text: str) -> list[str]:
    """The fields of a line, or its characters if nothing separates them."""
    fields = _fields(text)
    return list(fields[0]) if len(fields) == 1 else fields
