"""Telling what each line of a text is: a row of the grid, a header or prose.

A line above or below the grid is judged against a sure row. A row with a slip in it is still a row,
so that it is refused rather than dropped as prose.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import InputError
from maze_game.formats.errors import LineError
from maze_game.importing.text.cells import separator_of, whole_number
from maze_game.importing.text.characters import common_symbols, has_only_usual_symbols
from maze_game.importing.text.drawn import BOX_SIGNS, POSTS, THREE_LETTERS
from maze_game.importing.text.header import END_NUMBERS, bare_size, numbers_in, read_header
from maze_game.importing.text.lines import HEAD, Line, filled
from maze_game.importing.text.style import Style, style_of

_MOST_LINES_BESIDE = 12  # above the grid, and below it
_LINES_COMPARED = 30
_MOST_SYMBOLS = 4  # in a row: wall, floor, start and goal
_CELL_VALUES = range(-1, 6)  # in a grid of digits, Blocks included
_FIELD = re.compile(r"[^\s,;\"']+")
# Sizes and positions have no empty cell, quote, decimal point, sign, fifth digit or wide gap.
_ONLY_IN_ROWS = re.compile(r"""\t|\s*[,;"']|[^#/]*[0-9](?:\.|[0-9]{4}|[\s,;]{4,}[0-9])|[^#/]*-""")
_EMPTY_CELL = re.compile(r"[^,;\t][,;\t]{2,}[^,;\t]")
_DIGITS_ONLY = re.compile(r"[0-9\s,;]+")
_NO_ROW = re.compile("[-=_0-9]+")  # an underline or a number, if its length is not a row's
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


def classify(lines: Sequence[Line], style: Style | None = None, ends: Sequence[Line] = ()) -> Page:
    """Sort the lines. A size above digits counts as a row: only its reader can tell them apart."""
    if not (written := filled(lines)):
        raise InputError("files.empty")
    below = _lines_below(written[::-1][:_LINES_COMPARED], style)
    body = written[: len(written) - len(below)]
    under_title = dropwhile(lambda line: not _is_numbers(line.text), body[:_MOST_LINES_BESIDE])
    above = list(takewhile(lambda line: _is_header(line.text, body[-1].text), under_title))
    height = sum(line > above[-1] for line in body) if above else len(body)
    headers = find_headers(above, ends, below, height)
    short_rows = [line for line in below if _DIGITS_ONLY.fullmatch(line.text)]
    body = [line for line in body + short_rows if line not in headers]
    style = style or style_of(body)
    prose = prose_above(body, style)
    first = prose[-1].number if prose else 0
    last = min((line.number for line in below if line > body[-1]), default=lines[-1].number + 1)
    rows = [line for line in lines if first < line.number < last and line not in headers]
    return Page(style, prose, headers, rows)


def _lines_below(upward: Sequence[Line], style: Style | None) -> list[Line]:
    """The prose and the numbers that end a text, given its last lines from the bottom up."""
    plain = [line for line in upward if not _is_sentence(line.text)] or upward
    lengths = [len(line.text) for line in plain]
    row = max((line.text for line in plain), key=lambda text: len(text) * lengths.count(len(text)))
    style, below = style or style_of(plain[::-1]), []
    has_empty_cells = any(_EMPTY_CELL.search(line.text[:HEAD]) for line in plain)
    for (number, text), above in pairwise(upward[: _MOST_LINES_BESIDE + 1]):
        continues = above.number == number - 1 and len(text) == len(above.text) == len(row)
        is_prose = _is_words(text, row) and not (continues or _is_row(text, row, style))
        if not (is_prose or (_is_header(text, row) and not has_empty_cells)):
            break
        below.append(Line(number, text))
    return below[::-1]


def find_headers(
    above: Sequence[Line], ends: Sequence[Line], below: Sequence[Line], height: int
) -> list[Line]:
    """The lines of numbers round a grid of that height, if together they give its ends or size."""
    above, below = ([line for line in side if _is_numbers(line.text)] for side in (above, below))
    for run in ([*above, *ends, *below], [*above, *ends], [*ends, *below]):
        numbers = numbers_in(run)
        has_height, size_numbers = height > 2 and height in numbers[:2], len(numbers) - END_NUMBERS
        is_ends = size_numbers == 0 and run == below and len(run) == 2
        is_square_and_ends = size_numbers == 1 and len(run) > 2
        is_size_and_ends = size_numbers == 2 and (len(run) > 2 or has_height)
        is_size = len(numbers) == 2 and has_height and (len(run) == 2 or run == below)
        if (is_ends or is_square_and_ends or is_size_and_ends or is_size) and max(numbers) > 1:
            return run
    return list(ends)


def _is_words(text: str, row: str) -> bool:
    """Whether the line has a word that is not made of the row's walls and floor."""
    text = text[: MAX_SOLVE_SIDE + 1].translate(dict.fromkeys(map(ord, common_symbols(row)), "#"))
    return bool(_WORD.search(text))


def _is_sentence(text: str) -> bool:
    return _is_words(text, "") and len(set("".join(_fields(text)))) > _MOST_SYMBOLS


def _is_numbers(text: str) -> bool:
    return bool(read_header(text)) and not (_ONLY_IN_ROWS.match(text) or _EMPTY_CELL.search(text))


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
    for first, line in enumerate(lines[: _MOST_LINES_BESIDE + 1]):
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
    if "0" not in last and (separator := separator_of(last)):  # few cells may be filled
        cells = text.split(separator)
        walls = {*_fields(last), "1" if style == "digits" else "#"}
        if len(cells) > last.count(separator) and any(len(c) == 1 and c in walls for c in cells):
            return True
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
    if _is_words(text, last):  # they may follow a whole row
        first = _fields(text)[0]
        return len(first) == len(last) and "." in first and has_only_usual_symbols(first)
    text = text.translate(dict.fromkeys(map(ord, common_symbols(last)), "#"))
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
    """Whether a line is made of the symbols of the rows below it, however unusual they are."""
    others = [line.text.rstrip() for line in lines[:_LINES_COMPARED]]
    text = others.pop(index)
    signs, width = "".join(_fields(text)), len(others[index])
    grid = "".join(other for at, other in enumerate(others) if at >= index or len(other) == width)
    if _TIMES.fullmatch(text) or _gives_width(text, width):
        return False
    shared = sum(sign in grid for sign in signs)
    has_only_ends_more = len(signs) - shared <= 2 and shared > 0
    if len(text) != width:  # where spaces are floor, rows differ in length
        return has_only_ends_more and shared >= len(signs) / 2 and not _NO_ROW.fullmatch(signs)
    is_rule = len(set(signs)) == 1 and not signs.isalpha()
    is_alike = has_only_ends_more if _SMALL_LETTERS.search(signs) else shared >= len(signs) / 3
    if is_alike and len(set(signs)) <= _MOST_SYMBOLS and not is_rule:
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
