"""Bytes to numbered lines, and the steps that every text reader shares."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import webencodings

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import InputError
from maze_game.formats.errors import LineError, too_big
from maze_game.importing.table import Table

HEAD = 4000  # characters within which a text must show what it is
_MAX_LINES = 2 * MAX_SOLVE_SIDE + 100  # the tallest board, double-spaced, under a title
_FENCE = re.compile(r" *(```|~~~)[\w -]*")
_EMPTY_ROW = re.compile(r'[\s,;"\x1a]*')
_LOOKALIKES = {"\u00a0": " ", "\u3000": " ", "\u2212": "-"}
_INVISIBLE = dict.fromkeys("\u200b\ufeff\ufe0f", "")
_NO_TITLE = ("sep=", '"sep=', "```")  # a spreadsheet's note of its separator, or a code fence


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
    for lookalike, plain in (_LOOKALIKES | _INVISIBLE).items():
        text = text.replace(lookalike, plain)
    if not text or text.isspace():
        raise InputError("files.empty")
    return text


def split_lines(text: str) -> list[Line]:
    """Every line but the fences that a chat or a README puts round a grid."""
    texts = text.split("\n", _MAX_LINES)
    if len(texts) > _MAX_LINES and texts.pop().strip():
        raise too_big(MAX_SOLVE_SIDE + 1)
    return [Line(n, text) for n, text in enumerate(texts, 1) if not _FENCE.fullmatch(text)]


def filled(lines: Sequence[Line]) -> list[Line]:
    """The lines that hold more than the separators of an empty spreadsheet row."""
    return [line for line in lines if not _EMPTY_ROW.fullmatch(line.text)]


def title_of(prose: Sequence[Line]) -> str:
    """The first line of prose that says something, without its decoration."""
    texts = (line.text for line in prose if not line.text.lower().startswith(_NO_TITLE))
    return next(filter(None, (text.strip(' \t,;"#/=-*`') for text in texts)), "")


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
    """The rows as a checked table. With `is_padded`, short rows are filled with spaces."""
    check_height(rows)
    widest = max(rows, key=lambda row: len(row.text))
    if len(widest.text) > MAX_SOLVE_SIDE:
        raise too_big(widest.number)
    if not is_padded:
        check_rectangular(rows)
    if not widest.text:
        raise LineError("board.empty", widest.number)
    return Table([text.ljust(len(widest.text)) for _, text in rows], [number for number, _ in rows])
