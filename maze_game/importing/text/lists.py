"""Boards pasted as a Python, NumPy or JSON list. The text is scanned, never evaluated."""

import re

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import InputError
from maze_game.formats.errors import LineError, excerpt, too_big
from maze_game.importing.text.lines import HEAD, Line, filled

_SPACE = r"(?:\s|(?:#|//)[^\n]*\n)*"  # comments count as space
_VALUE = r"(?:[-0-9\"']|[TtFf][a-z]{3,4}\b)"
_POSITION = r"[\[(]\s*[0-9]+,\s*[0-9]+\s*[\])]"
_NESTED = re.compile(rf"[\[({{]{_SPACE}[\[({{]{_SPACE}(?:{_VALUE}|\w+,)")
# Rows without brackets round them all. A title such as "[2178] Maze" is not followed by another.
_FLAT = re.compile(
    rf"(?m)(?:^|=|\":)[ \t]*(?!(?=\(){_POSITION})(?=([\[(]){_SPACE}(?:[\"']|{_VALUE}[^\[\]()]*"
    rf"(?:\Z|\][,;]?{_SPACE}(?:```|\Z)|[\])][,;]?{_SPACE}\1)))"
)
_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|(?:#|//)[^\n]*""")
_STRING = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_BETWEEN_ROWS = re.compile(r"(?:[\s,;`\[\](){}]|dtype=[\w.]+)*")
_OTHER_LIST = re.compile(rf"[\[{{]{_SPACE}{_VALUE}[^\[\]{{}}:]*,")


def list_start(text: str) -> int | None:
    """Where a list begins, if the text is one. Positions under a grid are only a note."""
    if nested := _NESTED.search(text[:HEAD]):
        is_route = re.match(rf".\s*{_POSITION}", text[nested.start() : HEAD])
        return None if is_route and text.count("\n", 0, nested.start()) > 2 else nested.start()
    flat = _FLAT.search(text[:HEAD])
    return flat.end() if flat else None


def read_list(text: str, start: int) -> tuple[list[Line], list[Line], list[Line]]:
    """The lines above a list, its rows, and the lines below. A row has the line it begins on."""
    above = [Line(*numbered) for numbered in enumerate(text[:start].split("\n"), 1)]
    body = text[start:]
    if "#" in body or "//" in body:
        body = _COMMENT.sub(r"\1", body)
    is_nested = bool(_NESTED.match(body))
    rows, rest = _scan(body, _INNERMOST, len(above), is_nested)
    if len(rows) == 1 and not is_nested and _STRING.search(rows[0].text):
        rows, rest = _scan(body, _STRING, len(above), is_nested=True)
    below = [Line(*numbered) for numbered in enumerate(rest.text[:HEAD].split("\n"), rest.number)]
    for side in (above, below):
        if other := _OTHER_LIST.search(outside := "\n".join(line.text for line in side)):
            raise LineError("list.second", side[outside.count("\n", 0, other.start())].number)
    if not filled(rows):
        raise InputError("files.empty")
    return above[:-1], rows, below


def _scan(
    body: str, row_pattern: re.Pattern[str], line: int, is_nested: bool
) -> tuple[list[Line], Line]:
    """What each row holds within its brackets or quotes, and all that follows the list."""
    rows: list[Line] = []
    at = depth = 0
    while True:
        match = row_pattern.search(body, at)
        gap = body[at : match.start() if match else None]
        stray = _BETWEEN_ROWS.sub("", gap[:HEAD], count=1)
        punctuation = gap[:HEAD].removesuffix(stray)
        depth -= sum(map(punctuation.count, "])}"))
        is_closed = bool(rows) and depth <= 0
        if is_closed and (is_nested or stray or not match or match[0][0] != body[0]):
            return rows, Line(line, body[at:])
        depth += sum(map(punctuation.count, "[({"))
        line += (punctuation if stray or match else punctuation.rstrip()).count("\n")
        if stray:
            raise LineError("list.stray", line, text=excerpt(stray.split("\n")[0]))
        if not match:
            raise LineError("list.unclosed", line)
        row = match[0][1:-1]
        if row_pattern is _INNERMOST:
            row = row.replace("\n", " ").replace("\t", " ").rstrip(", ")
        if not row:
            raise LineError("list.empty_row", line)
        rows.append(Line(line, row))
        if len(rows) > MAX_SOLVE_SIDE or rows[0].text.count(",") > MAX_SOLVE_SIDE:
            raise too_big(line)
        line, at = line + match[0].count("\n"), match.end()
