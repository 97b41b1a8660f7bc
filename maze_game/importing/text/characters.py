"""Grids with one character a cell."""

import re
from collections import Counter
from collections.abc import Sequence

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.core.message import Message
from maze_game.formats import notation
from maze_game.formats.errors import LineError
from maze_game.importing.symbols import CONVENTION
from maze_game.importing.table import Table
from maze_game.importing.text.cells import read_cells
from maze_game.importing.text.lines import Line, check_height, filled, tabulate

_USUAL = "".join(CONVENTION) + ",;\t\"'"
_SPACED = re.compile(r"(?:(?:\S|[1-9][0-9]+)(?: +|$)){2,}")
_SAMPLE_WIDTH = 200
_COMMON_SHARE = 1 / 4  # of a row
_MOST_MARKS_IN_ROW = 3
_MOST_GAPS = 2  # in the outer wall
_LEAST_SPACED_WIDTH = 7  # a narrower grid may have every other column empty by chance


def has_only_usual_symbols(text: str) -> bool:
    return not text.strip(_USUAL)


def common_symbols(row: str) -> str:
    """The symbols that are too common in a row to be marks, and so are wall or floor."""
    counts = Counter(re.sub("[\\s,;\"'.]", "", row[:MAX_SOLVE_SIDE]))
    common = [s for s, n in counts.items() if n > 1 and n >= _COMMON_SHARE * counts.total()]
    return "".join(s for s in common if s not in CONVENTION or counts[s] > _MOST_MARKS_IN_ROW)


def read_characters(lines: Sequence[Line]) -> Table:
    rows = filled(lines)
    check_height(rows)
    rows = _trimmed(rows)
    texts = [row.text.strip() for row in rows]
    has_dots = any("." in text for text in texts)
    if _is_spaced_out(texts, has_dots):
        table = tabulate([read_cells(row) for row in rows])
        counts = {"".join(table.rows).count(digit) for digit in notation.PORTALS} - {0}
        are_pairs = counts == {2}
        return table._replace(assumed=(Message("assumed.not_portals"),)) if are_pairs else table
    if not any(" " in text for text in texts) and (has_dots or _has_two_kinds(texts)):
        if len({len(row.text) for row in rows}) > 1 or all(row.text[0] == " " for row in rows):
            rows = [Line(row.number, text) for row, text in zip(rows, texts, strict=True)]
        return tabulate(rows)
    return _read_with_spaces(rows, lines)


def _trimmed(rows: Sequence[Line]) -> list[Line]:
    """The rows without trailing space, and with an indent of tabs as spaces."""
    return [Line(n, re.sub("^\t+", lambda m: m[0].expandtabs(4), t.rstrip())) for n, t in rows]


def _is_spaced_out(texts: Sequence[str], has_dots: bool) -> bool:
    """Whether spaces stand between the cells, as in `# . #`, and are not floor themselves."""
    if has_dots and all(text[1::2].isspace() and " " not in text[::2] for text in texts):
        return True
    if not all(_SPACED.fullmatch(text[:_SAMPLE_WIDTH]) for text in texts):
        return False
    is_usual = all(map(has_only_usual_symbols, texts)) and re.search(
        "[SsAaEeGgBb@#█]", "".join(texts)
    )
    return (has_dots or not is_usual) and len({len(text.split()) for text in texts}) == 1


def _has_two_kinds(texts: Sequence[str]) -> bool:
    """Whether the floor has a symbol of its own, so that a short row is a slip."""
    middle = texts[len(texts) // 2]
    return not has_only_usual_symbols(middle) and len(set(middle)) > 1


def _read_with_spaces(rows: list[Line], lines: Sequence[Line]) -> Table:
    """A grid whose floor is spaces, so that an indent or an empty line may be floor too."""
    notes = []
    indent = min(len(row.text) - len(row.text.lstrip()) for row in rows)
    full_width = max(len(row.text) for row in rows)
    unindented = [Line(row.number, row.text[indent:]) for row in rows]
    if indent > 1 or (indent and _has_side_walls(unindented)):
        rows = unindented
        notes.append(Message("assumed.indent", n=indent))
    if min(len(line.text) for line in filled(lines)) > full_width and not _has_side_walls(rows):
        notes.append(Message("assumed.trailing"))
    floor_lines, blank_notes = _empty_lines_of_floor(rows, lines)
    notes += blank_notes
    is_large = len(rows) > 2 and max(len(row.text) for row in rows) >= _LEAST_SPACED_WIDTH
    if is_large and not any(row.text[1::2].strip() for row in rows):
        rows = [Line(row.number, row.text[::2]) for row in rows]
        notes.append(Message("assumed.spaced"))
    rows = sorted([*rows, *(Line(number, "") for number in floor_lines)])
    return tabulate(rows, is_padded=True)._replace(assumed=tuple(notes))


def _empty_lines_of_floor(
    rows: list[Line], lines: Sequence[Line]
) -> tuple[list[int], list[Message]]:
    """The numbers of the empty lines that are rows of floor, and what was assumed about them."""
    taken = {row.number for row in rows}
    lengths = {len(line.text) for line in lines if line.number in taken}
    floor, doubtful = [], []
    for number, text in (line for line in lines if line.number not in taken):
        if lengths == {len(text)}:  # spaces, exactly as long as every row
            floor.append(number)
        elif rows[0].number < number < rows[-1].number:
            doubtful.append(number)
    is_double_spaced = len(rows) > 2 and not any(number + 1 in taken for number in taken)
    if not doubtful or is_double_spaced:
        return floor, []
    kept_trailing_spaces = len(lengths) == 1 and len({len(row.text) for row in rows}) > 1
    if kept_trailing_spaces or _has_side_walls(rows):
        return floor, [Message("assumed.blank_skipped", line=doubtful[0])]
    if len(lengths) > 1:  # an editor has stripped other rows, so it emptied this one
        return floor + doubtful, [Message("assumed.blank_floor", line=doubtful[0])]
    raise LineError("characters.blank", doubtful[0])


def _has_side_walls(rows: Sequence[Line]) -> bool:
    width = max(len(row.text) for row in rows)
    walls = "#█" + common_symbols(rows[-1].text)
    sides = "".join(row.text[0] + row.text.ljust(width)[-1] for row in rows)
    return sum(sign not in walls for sign in sides) <= min(_MOST_GAPS, len(rows) // 2)
