"""Grids with one character a cell."""

import re
from collections import Counter
from collections.abc import Sequence

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import Message
from maze_game.formats import notation
from maze_game.formats.errors import LineError
from maze_game.importing.legend import CONVENTION
from maze_game.importing.table import Table
from maze_game.importing.text.cells import are_numbered_rows, read_cells, read_header, separator_of
from maze_game.importing.text.lines import Line, check_height, filled, tabulate

_USUAL = "".join(CONVENTION) + ",;\t\"'"
# A word stands free, where a slip of the finger is joined to the walls around it.
_WORD = re.compile(r"(?<![\w#█.])(?:[A-Za-z]{3,}|[^\W\d_A-Za-z]{2,})(?![#█]|\.[#█.])")
_SPACED = re.compile(r"(?:(?:\S|[1-9][0-9]+)(?: +|$)){2,}")


def is_clean_row(text: str) -> bool:
    return not text.strip(_USUAL)


def is_row(text: str, last: str) -> bool:
    """A row with a slip in it is still a row: it is to be refused, not dropped as a title."""
    if are_numbered_rows(text, last) and not re.fullmatch(" *[0-9]+ +[0-9]+ *", text):
        return True
    if len(read_header(Line(0, text))) == 2 and len(text) < len(last.strip()) and text[0] != " ":
        return False  # its size
    text = text[: MAX_SOLVE_SIDE + 1].translate(dict.fromkeys(map(ord, _tiles_of(last)), "#"))
    if _WORD.search(text):
        return False
    letters = re.sub("[\\s,;\"']", "", text)
    tiles = sum(map(letters.count, "#█.*"))
    marks = len(re.findall(r"(?i)(?<![^\W\d])[SEGAB@]{1,2}(?![^\W\d])", text))
    is_clean = is_clean_row(text) and not letters.isdigit()
    is_one_cell = len(letters) == 1 and letters not in "56789"
    return is_clean or is_one_cell or 2 * (tiles + marks) >= len(letters)


def _tiles_of(row: str) -> str:
    """The symbols that are too common in a row to be marks."""
    counts = Counter(re.sub("[\\s,;\"'.]", "", row[:MAX_SOLVE_SIDE]))
    common = [symbol for symbol, n in counts.items() if n > 1 and 4 * n >= counts.total()]
    return "".join(s for s in common if s not in CONVENTION or counts[s] > 3)


def read_characters(lines: Sequence[Line]) -> Table:
    rows = filled(lines)
    check_height(rows)
    separators = [separator for row in rows if (separator := separator_of(row.text))]
    if 2 * len(separators) > len(rows):  # from a spreadsheet, where an empty cell is floor
        rows = _trimmed([read_cells(row, separators[0]) for row in rows])
        return tabulate(rows, is_padded=not any("." in row.text for row in rows))
    rows = _trimmed(rows)
    texts = [row.text.strip() for row in rows]
    has_dots = any("." in text for text in texts)
    if _is_spaced_out(texts, has_dots):
        table = tabulate([read_cells(row) for row in rows])
        counts = {"".join(table.rows).count(digit) for digit in notation.PORTALS} - {0}
        return table.noting("assumed.not_portals") if counts == {2} else table
    if not any(" " in text for text in texts) and (has_dots or _has_two_kinds(texts)):
        if len({len(row.text) for row in rows}) > 1 or all(row.text[0] == " " for row in rows):
            rows = [Line(row.number, text) for row, text in zip(rows, texts, strict=True)]
        return tabulate(rows)
    return _read_with_spaces(rows, lines)


def _trimmed(rows: Sequence[Line]) -> list[Line]:
    """Without trailing space, and with an indent of tabs as spaces."""
    return [Line(n, re.sub("^\t+", lambda m: m[0].expandtabs(4), t.rstrip())) for n, t in rows]


def _is_spaced_out(texts: Sequence[str], has_dots: bool) -> bool:
    """Whether spaces stand between the cells, as in `# . #`, and are not floor themselves."""
    if has_dots and all(text[1::2].isspace() and " " not in text[::2] for text in texts):
        return True
    if not all(_SPACED.fullmatch(text[:200]) for text in texts):
        return False
    is_usual = all(map(is_clean_row, texts)) and re.search("[SsAaEeGgBb@#█]", "".join(texts))
    return (has_dots or not is_usual) and len({len(text.split()) for text in texts}) == 1


def _has_two_kinds(texts: Sequence[str]) -> bool:
    """Whether the floor has a symbol of its own, so that a short row is a slip."""
    middle = texts[len(texts) // 2]
    return not is_clean_row(middle) and len(set(middle)) > 1


def _read_with_spaces(rows: list[Line], lines: Sequence[Line]) -> Table:
    """Where space is floor, an indent or an empty line may be floor too."""
    notes = []
    indent = min(len(row.text) - len(row.text.lstrip()) for row in rows)
    if indent > 1 or (indent and _has_side_walls([row.text[indent:] for row in rows])):
        rows = [Line(row.number, row.text[indent:]) for row in rows]
        notes.append(Message("assumed.indent", n=indent))
    width, has_sides = max(len(r.text) for r in rows), _has_side_walls([r.text for r in rows])
    taken = {row.number for row in rows}
    blanks = [line for line in lines if line.number not in taken]
    lengths = {len(line.text) for line in lines if line.number in taken}
    if min(lengths) > width + indent * len(notes) and not has_sides:
        notes.append(Message("assumed.trailing"))
    # A line of spaces exactly as long as every other was written as a row.
    floor = [line for line in blanks if lengths == {len(line.text)}]
    inner = [line for line in blanks if rows[0].number < line.number < rows[-1].number]
    doubtful = [line for line in inner if lengths != {len(line.text)}]
    double_spaced = len(rows) > 2 and not any(number + 1 in taken for number in taken)
    if doubtful and not double_spaced:
        if has_sides or (len(lengths) == 1 and any(len(row.text) < width for row in rows)):
            notes.append(Message("assumed.blank_skipped", line=doubtful[0].number))
        elif len(lengths) > 1:  # an editor has stripped other rows, so it emptied this one
            floor += doubtful
            notes.append(Message("assumed.blank_floor", line=doubtful[0].number))
        else:
            raise LineError("characters.blank", doubtful[0].number)
    if width > 6 and len(rows) > 2 and not any(row.text[1::2].strip() for row in rows):
        rows = [Line(row.number, row.text[::2]) for row in rows]
        notes.append(Message("assumed.spaced"))
    rows = sorted([*rows, *(Line(line.number, "") for line in floor)])
    return tabulate(rows, is_padded=True)._replace(assumed=tuple(notes))


def _has_side_walls(texts: Sequence[str]) -> bool:
    width, walls = max(map(len, texts)), set("#█" + _tiles_of(texts[-1]))
    sides = "".join(text[0] + text.ljust(width)[-1] for text in texts)
    return len(sides) - sum(map(sides.count, walls)) <= min(2, len(texts) // 2)
