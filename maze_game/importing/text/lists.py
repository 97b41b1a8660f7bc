"""Boards pasted as a Python, NumPy or JSON list. The text is scanned, never evaluated."""

import re

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import InputError
from maze_game.formats.errors import LineError, excerpt, too_big
from maze_game.importing.text.lines import Line, filled

_SPACE = r"(?:\s|(?:#|//)[^\n]*\n)*"  # comments count as space
_VALUE = r"(?:[-0-9\"']|[TtFf][a-z]{3,4}\b)"
_NESTED = re.compile(rf"[\[({{]{_SPACE}[\[({{]{_SPACE}(?:{_VALUE}|\w+,)")
_FLAT = re.compile(rf"(?m)(?:^|=)[ \t]*(?=[\[(]{_SPACE}{_VALUE})")
_LAST_LINE = re.compile(r"[\])][,;]?\s*(?:```\s*)?$")
_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|(?:#|//)[^\n]*""")
_STRING = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_PUNCTUATION = re.compile(r"(?:[\s,;`\[\](){}]|dtype=[\w.]+)*")
HEAD = 4000  # characters within which a text must show what it is
_TAIL = 200  # characters within which a list must be closed


def list_start(text: str) -> int | None:
    """Where a list begins, if the text is one."""
    head = text[:HEAD]
    if nested := _NESTED.search(head):
        return nested.start()
    flat = _FLAT.search(head)  # also a title such as "[2178] Maze", so the end must agree
    return flat.end() if flat and _LAST_LINE.search(text[-_TAIL:]) else None


def read_list(text: str, start: int) -> tuple[list[Line], list[Line]]:
    """The prose above a list, and its rows, each with the line on which it begins."""
    *above, _ = text[:start].split("\n")
    body = text[start:]
    if "#" in body or "//" in body:
        body = _COMMENT.sub(r"\1", body)
    first_line = len(above) + 1
    rows = _scan(body, _INNERMOST, first_line)
    if len(rows) == 1 and not _NESTED.match(body) and _STRING.search(rows[0].text):
        rows = _scan(body, _STRING, first_line)
    else:
        rows = [Line(row.number, row.text.replace("\n", " ").replace("\t", " ")) for row in rows]
    for row in rows:
        if not row.text:
            raise LineError("list.empty_row", row.number)
    if not filled(rows):
        raise InputError("files.empty")
    return [Line(number, text) for number, text in enumerate(above, 1)], rows


def _scan(body: str, row_pattern: re.Pattern[str], line: int) -> list[Line]:
    """What each match holds within its brackets or quotes; `body` begins on `line`."""
    rows: list[Line] = []
    between = []
    at = 0
    for match in row_pattern.finditer(body):
        between.append(Line(line, body[at : match.start()]))
        line += between[-1].text.count("\n")
        rows.append(Line(line, match[0][1:-1]))
        if len(rows) > MAX_SOLVE_SIDE or rows[0].text.count(",") > MAX_SOLVE_SIDE:
            raise too_big(line)
        line += match[0].count("\n")
        at = match.end()
    between.append(Line(line, body[at:]))
    _check_between(between)
    return rows


def _check_between(gaps: list[Line]) -> None:
    """Only punctuation may stand between rows, and every bracket must be closed."""
    punctuation = "".join(gap.text for gap in gaps)
    if sum(map(punctuation.count, "[({")) > sum(map(punctuation.count, "])}")):
        raise LineError("list.unclosed", gaps[-1].number + gaps[-1].text.rstrip().count("\n"))
    for gap in gaps:
        if stray := _PUNCTUATION.sub("", gap.text[:HEAD], count=1):
            line = gap.number + gap.text[:HEAD].count("\n") - stray.count("\n")
            raise LineError("list.stray", line, text=excerpt(stray.split("\n")[0]))
