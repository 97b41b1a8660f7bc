"""A maze's size and ends, given as numbers above it."""

import re
from itertools import dropwhile, takewhile

from maze_game.formats.errors import LineError
from maze_game.importing.table import Table
from maze_game.importing.text.lines import MAX_TITLE_LINES, Line, filled

_START = r"\s*(?:start|begin|entr|source)"
_LABEL = rf"(?:{_START}|\s*(?:size|dim|end|goal|finish|exit|target|dest))[a-z :=]{{0,12}}"
_NUMBERS = r"[0-9]{1,4}(?:[\s,;x×]{1,3}[0-9]{1,4}){0,5}"
_HEADING = re.compile(rf"(?i)(?:{_LABEL})?[\s(]*({_NUMBERS})[\s,;)]*(?:(?://|#) ?[a-z]{{2}}.*)?")


def split_heading(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines that give the ends, if any do, and the others."""
    written = filled(lines)
    top = dropwhile(lambda line: not _numbers([line]), written[:MAX_TITLE_LINES])
    heading = list(takewhile(lambda x: _numbers([x]) and not _is_row(x, written[-1]), top))
    numbers, rest = _numbers(heading), [line for line in lines if line not in heading]
    if not heading or max(numbers) < 2:
        return [], lines
    has_height = 2 < sum(line.number > heading[-1].number for line in written) in numbers[:2]
    is_sized = len(numbers) in (5, 6) and (len(heading) > 2 or (has_height and len(numbers) == 6))
    if is_sized or (len(numbers) == 4 and re.match(_START, heading[0].text.lower())):
        return heading, rest
    is_size = has_height and len(heading) == len(numbers) == 2  # one line may be a header
    return [], rest if is_size else lines


def _numbers(lines: list[Line]) -> list[int]:
    found = filter(None, (_HEADING.fullmatch(line.text[:200]) for line in lines))
    return [int(number) for match in found for number in re.findall("[0-9]+", match[1])]


def _is_row(line: Line, last: Line) -> bool:
    """Whether it is laid out like the last line, in as many cells."""
    cells, others = (re.findall(r"[^\s,;]+", row.text[:200]) for row in (line, last))
    if len(cells) == 1:
        return len(cells[0]) == len(last.text.strip())
    is_bare = not re.search("(?i)[a-z]{3}", line.text)
    return is_bare and len(cells) == len(others) and not re.search(r"[^-\d\s,;\"]{2}", last.text)


def with_ends(table: Table, heading: list[Line]) -> Table:
    """The size stands first or last. Its order, rows or columns first, is that of the positions."""
    numbers = _numbers(heading)
    for size, (a, b, c, d) in ((numbers[:-4], numbers[-4:]), (numbers[4:], numbers[:4])):
        orders = ((table.size, ((a, b), (c, d))), (table.size[::-1], ((b, a), (d, c))))
        if ends := [ends for real, ends in orders if not size or real == (size[0], size[-1])]:
            legend = {s: meaning for s, meaning in table.legend.items() if s not in "01"}
            return table._replace(ends=ends, legend=legend, wall_digit=None)
    said, found = "x".join(map(str, numbers[:-4])), "{}x{}".format(*table.size)
    raise LineError("digits.header", heading[0].number, said=said, found=found)
