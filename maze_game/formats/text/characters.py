"""Grids with one character a cell."""

import re
from collections.abc import Sequence

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import Message
from maze_game.formats import notation
from maze_game.formats.errors import LineError, excerpt, too_big
from maze_game.formats.table import Table
from maze_game.formats.text.fields import bare, separator_of
from maze_game.formats.text.lines import (
    Line,
    check_height,
    check_rectangular,
    check_symbols,
    filled,
)

MARK_OF = {
    **dict.fromkeys("SsAa", notation.START),
    **dict.fromkeys("EeGgBb", notation.GOAL),
    notation.START_ON_GOAL: notation.START_ON_GOAL,
    notation.GEM: notation.GEM,
}
_BLOCK = "█"
_SYMBOLS = "#. " + notation.PORTALS + "".join(MARK_OF)
_TILES = str.maketrans({**MARK_OF, " ": notation.FLOOR})
# A word stands free, where a slip of the finger is joined to the walls around it.
_WORD = re.compile(r"(?<![\w#█.])(?:[A-Za-z]{3,}|[^\W\d_A-Za-z]{2,})(?![#█]|\.[#█.])")


def is_clean_row(text: str) -> bool:
    return not text.strip(_SYMBOLS + _BLOCK + ",;\t\"'")


def is_row(text: str) -> bool:
    """A row with a slip in it is still a row: it is to be refused, not dropped as a title."""
    text = text[: MAX_SOLVE_SIDE + 1]
    if _WORD.search(text):
        return False
    letters = re.sub("[\\s,;\"']", "", text)
    tiles = sum(map(letters.count, "#█.*"))
    marks = len(re.findall(r"(?i)(?<![^\W\d])[SEGAB@]{1,2}(?![^\W\d])", text))
    if len(letters) == 1 or (is_clean_row(text) and not letters.isdigit()):
        return True
    return 2 * (tiles + marks) >= len(letters)


def read_characters(lines: Sequence[Line]) -> Table:
    rows = filled(lines)
    check_height(rows)
    if _is_table(rows):
        return _sketch(_checked(_join_table(rows)), [])
    rows = _checked(rows)
    if _is_spaced_out(rows):
        rows = [Line(row.number, row.text.strip()[::2]) for row in rows]
    texts = [row.text.strip() for row in rows]
    if any("." in text for text in texts) and not any(" " in text for text in texts):
        if len({len(row.text) for row in rows}) > 1 or all(row.text[0] == " " for row in rows):
            rows = [Line(row.number, text) for row, text in zip(rows, texts, strict=True)]
        check_rectangular(rows)
        return _sketch(rows, [])
    return _read_with_spaces(rows, lines)


def _checked(rows: Sequence[Line]) -> list[Line]:
    """The rows without trailing space, holding known characters only."""
    checked = []
    for number, text in rows:
        text = text.rstrip()
        if len(text) > MAX_SOLVE_SIDE and len(text) - text.count(" ") > MAX_SOLVE_SIDE:
            raise too_big(number)
        text = text.replace(_BLOCK, notation.WALL)
        indent = len(text) - len(text.lstrip("\t"))
        checked.append(Line(number, "    " * indent + text[indent:]))
        check_symbols(checked[-1], _SYMBOLS, "characters.symbol")
    return checked


def _is_table(rows: Sequence[Line]) -> bool:
    return 2 * sum(separator_of(row.text) is not None for row in rows) > len(rows)


def _join_table(rows: Sequence[Line]) -> list[Line]:
    """Rows saved from a spreadsheet, where an empty cell is floor."""
    separator = next(filter(None, (separator_of(row.text) for row in rows)))
    joined = []
    for number, text in rows:
        if text.count(separator) > MAX_SOLVE_SIDE:
            raise too_big(number)
        fields = text.split(separator)
        cell_of = {field: bare(field) or " " for field in fields}
        if long := [cell for cell in cell_of.values() if len(cell) > 1]:
            raise LineError("characters.symbol", number, symbol=excerpt(long[0]))
        joined.append(Line(number, "".join(map(cell_of.__getitem__, fields))))
    if any("." in row.text for row in joined):
        check_rectangular([Line(row.number, row.text.rstrip()) for row in joined])
    return joined


def _is_spaced_out(rows: Sequence[Line]) -> bool:
    """Whether there is a space between all cells, as in `# . #`."""
    texts = (row.text.strip() for row in rows)
    spaced = all(len(text) > 2 and " " not in text[::2] and text[1::2].isspace() for text in texts)
    return spaced and any("." in row.text for row in rows)


def _read_with_spaces(rows: list[Line], lines: Sequence[Line]) -> Table:
    """Where space is floor, an indent or an empty line may be floor too."""
    notes = []
    indent = min(len(row.text) - len(row.text.lstrip()) for row in rows)
    if indent > 1 or (indent and _has_side_walls([row.text[indent:] for row in rows])):
        rows = [Line(row.number, row.text[indent:]) for row in rows]
        notes.append(Message("assumed.indent", n=indent))
    width = max(len(row.text) for row in rows)
    taken = {row.number for row in rows}
    blanks = [line for line in lines if line.number not in taken]
    lengths = {len(line.text) for line in lines if line.number in taken}
    if min(lengths) > width + indent * len(notes) and not _has_side_walls([r.text for r in rows]):
        notes.append(Message("assumed.trailing"))
    # A line of spaces exactly as long as every other was written as a row.
    floor = [line for line in blanks if lengths == {len(line.text)}]
    inner = [line for line in blanks if rows[0].number < line.number < rows[-1].number]
    doubtful = [line for line in inner if lengths != {len(line.text)}]
    double_spaced = len(rows) > 2 and not any(number + 1 in taken for number in taken)
    if doubtful and not double_spaced:
        kept_spaces = len(lengths) == 1 and any(len(row.text) < width for row in rows)
        if kept_spaces or _has_side_walls([row.text for row in rows]):
            notes.append(Message("assumed.blank_skipped", line=doubtful[0].number))
        elif len(lengths) > 1:  # an editor has stripped other rows, so it emptied this one
            floor += doubtful
            notes.append(Message("assumed.blank_floor", line=doubtful[0].number))
        else:
            raise LineError("characters.blank", doubtful[0].number)
    return _sketch(sorted([*rows, *(Line(line.number, "") for line in floor)]), notes)


def _has_side_walls(texts: Sequence[str]) -> bool:
    width = max(map(len, texts))
    sides = "".join(text[0] + text.ljust(width)[-1] for text in texts)
    return len(sides) - sides.count(notation.WALL) <= min(2, len(texts) // 2)


def _sketch(rows: Sequence[Line], notes: list[Message]) -> Table:
    check_height(rows)
    widest = max(rows, key=lambda row: len(row.text))
    if len(widest.text) > MAX_SOLVE_SIDE:
        raise too_big(widest.number)
    return Table(
        [row.text.ljust(len(widest.text)).translate(_TILES) for row in rows],
        [row.number for row in rows],
        assumed=tuple(notes),
    )
