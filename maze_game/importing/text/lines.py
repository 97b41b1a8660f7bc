"""Bytes to numbered lines, and the steps that every text reader shares."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import webencodings

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import InputError
from maze_game.formats.errors import LineError, too_big
from maze_game.importing.table import Table

MAX_TITLE_LINES = 12
_MAX_LINES = 2 * MAX_SOLVE_SIDE + 100  # the tallest board, double-spaced, under a title
_FENCE = re.compile(r" *(```|~~~)[\w -]*")
_WORDY = re.compile(r"[^\W\d_A-Z]{2}")  # small letters, or Hangul
_SIZE = re.compile("([1-9][0-9]*)[ x]([1-9][0-9]*)")
_EMPTY_ROW = re.compile(r'[\s,;"\x1a]*')
_LOOKALIKES = {"\u00a0": " ", "\u3000": " ", "\u2212": "-"} | dict.fromkeys(
    "\u200b\ufeff\ufe0f", ""
)


class Line(NamedTuple):
    number: int  # from 1
    text: str


def decode_text(raw: bytes) -> str:
    """The file as text with plain line ends and spaces."""
    text: str = webencodings.decode(raw, "utf-8")[0]
    if "\0" in text:
        raise InputError("files.binary")
    if "\r" in text:  # the first kind comes from writing Windows line ends in text mode
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for lookalike, plain in _LOOKALIKES.items():
        text = text.replace(lookalike, plain)
    if not text or text.isspace():
        raise InputError("files.empty")
    return text


def split_lines(text: str) -> list[Line]:
    """Every line but the fences that a chat or a README puts round a grid."""
    texts = text.split("\n", _MAX_LINES)
    if len(texts) > _MAX_LINES and texts.pop().strip():
        raise too_big(MAX_SOLVE_SIDE + 1)
    return [Line(*line) for line in enumerate(texts, 1) if not _FENCE.fullmatch(line[1])]


def filled(lines: Sequence[Line]) -> list[Line]:
    """The lines that hold more than the separators of an empty spreadsheet row."""
    return [line for line in lines if not _EMPTY_ROW.fullmatch(line.text)]


def split_title(
    lines: Sequence[Line], is_row: Callable[[str, str], bool]
) -> tuple[str, list[Line]]:
    """The title, and the lines below whatever stands above the first row.

    `is_row` is given a line and the last one, which shows what rows look like.
    """
    above: list[Line] = []
    written = filled(lines)
    for line in written[: MAX_TITLE_LINES + 1]:
        is_last = line is written[-1] and above and _is_row_too(len(above) - 1, written)
        if is_last or is_row(line.text, written[-1].text):
            while above and _is_row_too(len(above) - 1, written):
                above.pop()
            break
        above.append(line)
    else:
        if not above:
            raise InputError("files.empty")
        unreadable = "\ufffd" in above[0].text
        raise LineError("files.not_utf8" if unreadable else "files.no_maze", above[0].number)
    last = above[-1].number if above else 0
    return title_of([line.text for line in above]), [line for line in lines if line.number > last]


def _is_row_too(at: int, lines: Sequence[Line]) -> bool:
    """Just as long as a row, and in good part made of tiles: to be read or refused, not dropped."""
    texts = [line.text.rstrip() for line in lines[:30]]
    text, below = texts.pop(at), texts[at]
    width, size = len(below), _SIZE.fullmatch(text)
    if len(text) != width or (size and ("x" in text or str(width) in size.groups())):
        return False
    signs, grid = re.sub(r'[\s,;"]', "", text), "".join(t for t in texts if len(t) == width)
    common = sum(signs.count(sign) for sign in set(signs) if grid.count(sign) > 2)
    shared = sum(map(signs.count, set(grid)))
    least = len(signs) - 1 if _WORDY.search(signs) else len(signs) / 3
    is_akin = shared >= max(least, 1) and 1 < len(set(signs)) < 5
    return is_akin or 2 * common >= len(signs) or 3 * sum(map(signs.count, "#█.0123")) > len(signs)


def title_of(texts: Sequence[str]) -> str:
    named = (text for text in texts if not text.lower().startswith(("sep=", '"sep=', "```")))
    return next(filter(None, (text.strip(' \t,;"#/=-*`') for text in named)), "")


def check_height(lines: Sequence[Line], spare: int = 0) -> None:
    if len(lines) > MAX_SOLVE_SIDE + spare:
        raise too_big(lines[MAX_SOLVE_SIDE + spare].number)


def check_rectangular(rows: Sequence[Line]) -> None:
    """Blame the row that differs from most, which may well be the first."""
    width = Counter(len(row.text) for row in rows).most_common(1)[0][0]
    for row in rows:
        if len(row.text) != width:
            raise LineError("files.ragged", row.number, n=len(row.text), expected=width)


def tabulate(rows: Sequence[Line], is_padded: bool = False) -> Table:
    """With `is_padded`, short rows are filled with spaces."""
    check_height(rows)
    widest = max(rows, key=lambda row: len(row.text))
    if len(widest.text) > MAX_SOLVE_SIDE:
        raise too_big(widest.number)
    if not is_padded:
        check_rectangular(rows)
    if not widest.text:
        raise LineError("board.empty", widest.number)
    return Table([text.ljust(len(widest.text)) for _, text in rows], [number for number, _ in rows])
