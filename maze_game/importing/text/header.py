"""Header lines: numbers beside a grid that give its size, its start or its goal."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.formats.errors import LineError
from maze_game.importing.table import GivenEnds, Table
from maze_game.importing.text.cells import whole_number
from maze_game.importing.text.lines import HEAD, Line

END_NUMBERS = 4  # a row and a column each for the start and the goal
_MOST_NUMBERS = END_NUMBERS + 2  # with the size
_START_WORDS = r"start|begin|entr|source|from\b|시작|출발"
END_WORD = re.compile(rf'(?i)"?\b(?:({_START_WORDS})|end|goal|finish|exit|target|dest|to\b|도착)')
_PLACE = r'(?:[a-z]{1,6} ?= ?|")?(\d{1,4})(?:\.0+)?"?'
_POSITION = rf'(?:[(\[]\s*)?{_PLACE}[ ,;\t]\s*{_PLACE}(?![ ,;\t".]*\d)(?:\s*[)\]])?'
_NAMED_END = re.compile(rf"{END_WORD.pattern}[^\d\n:=(,]{{0,12}}?[ :=,;\t]*{_POSITION}")
_SIZE_LABEL = re.compile(r"(?i)^\s*(?:size|dim)[a-z :=]{0,12}")
_COMMENT = re.compile(r"(?i)(?://|#) ?[a-z]{2}.*")
_BRACKETS_AND_TIMES = re.compile(r"(?i)^[\s(]*\(|\)[\s,;]*$|(?<=[0-9]) ?[x×] ?(?=[0-9])")


class Header(NamedTuple):
    """A line such as `5 9`, `5x9`, `size: (5, 9)` or `3 7 // goal`."""

    numbers: list[int]
    is_bare: bool  # it has only numbers and separators, as a row of digits has


def take_named_ends(text: str) -> tuple[str, list[Line]]:
    """The text less positions like `start = (1, 3)`, and those as headers, the start first."""
    found = [*_NAMED_END.finditer(text, 0, HEAD)]
    found += _NAMED_END.finditer(text, max([len(text) - HEAD, *(end.end() for end in found)]))
    ends = [
        Line(text.count("\n", 0, end.start()) + 1, f"{end[2]} {end[3]}")
        for end in sorted(found, key=lambda end: not end[1])
    ]
    for end in reversed(found):
        text = text[: end.start()] + "\n" * end[0].count("\n") + text[end.end() :]
    return text, ends


def read_header(text: str) -> Header | None:
    """The line as a header, or None if it holds anything but a few numbers and their label."""
    text = text[:MAX_SOLVE_SIDE]
    bare = _BRACKETS_AND_TIMES.sub(" ", _COMMENT.sub("", _SIZE_LABEL.sub("", text)))
    fields = re.findall(r"[^\s,;]+", bare)
    if not 0 < len(fields) <= _MOST_NUMBERS:
        return None
    numbers = [number for number in map(whole_number, fields) if number is not None]
    if len(numbers) < len(fields):
        return None
    return Header(numbers, bare == text)


def bare_size(text: str) -> list[int]:
    """The numbers of a header that is just one or two of them; otherwise none."""
    header = read_header(text)
    return header.numbers if header and header.is_bare and len(header.numbers) <= 2 else []


def numbers_in(lines: Sequence[Line]) -> list[int]:
    """All the numbers of these header lines."""
    headers = (read_header(line.text) for line in lines)
    return [number for header in headers if header for number in header.numbers]


def with_ends(table: Table, headers: Sequence[Line]) -> Table:
    """The table with the ends that its headers give.

    A size may stand before or after the ends. If it gives the columns first, so do they.
    """
    numbers = numbers_in(headers)
    size_first = numbers[:-END_NUMBERS], numbers[-END_NUMBERS:]
    size_last = numbers[END_NUMBERS:], numbers[:END_NUMBERS]
    for size, (a, b, c, d) in (size_first, size_last):
        readings = []
        if not size or (size[0], size[-1]) == table.size:
            readings.append(((a, b), (c, d)))
        if not size or (size[-1], size[0]) == table.size:
            readings.append(((b, a), (d, c)))
        if readings:  # the ends show which digit is floor, better than any custom
            suggested = {s: meaning for s, meaning in table.suggested.items() if s not in "01"}
            return table._replace(suggested=suggested, details=GivenEnds(readings))
    said, found = "x".join(map(str, size_first[0])), "{}x{}".format(*table.size)
    raise LineError("digits.header", headers[0].number, said=said, found=found)
