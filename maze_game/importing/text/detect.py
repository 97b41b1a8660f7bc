"""Telling which kind of text a file holds, and handing it to that reader."""

import re
from collections.abc import Sequence

from maze_game.core.message import InputError
from maze_game.importing.options import Options
from maze_game.importing.table import Table
from maze_game.importing.text import characters, digits, drawn
from maze_game.importing.text.heading import split_heading, with_ends
from maze_game.importing.text.lines import Line, filled, split_lines, split_title
from maze_game.importing.text.lists import list_start, read_list

_HEAD = 4000  # characters in which SVG or JSON must show itself
_NUMBER = r"(?:[-+]?[0-9]+(?:\.[0-9]*)?(?:e[-+]?[0-9]+)?|true|false)"
_NUMBERS = re.compile(rf"(?i)[\s,;\"']*{_NUMBER}(?:[\s,;\"']+{_NUMBER})*[\s,;\"'.e+-]*")
_DECIMAL = re.compile(r"(?<![0-9])[0-9]\.")
_PORTAL = re.compile(r"\.[1-9.]")  # "1.2" and "1..1" are rows of a Paint board
_NO_OPTIONS = Options()


def read_text(text: str, options: Options = _NO_OPTIONS) -> Table:
    head = text[:_HEAD]
    start = list_start(text)
    if re.search(r"<svg\b", head):
        raise InputError("files.svg")
    if re.match(r'[\s\[]*\{\s*"[^"]*"\s*:', head) and (start is None or ":" in text[start:]):
        raise InputError("files.json")
    if start is not None:
        title, lines = read_list(text, start)
        return _read_lines(lines, options, is_list=True)._replace(title=title)
    heading, lines = split_heading(split_lines(text))
    table = _read_lines(lines, options)
    return with_ends(table, heading) if heading else table


def _read_lines(lines: Sequence[Line], options: Options, is_list: bool = False) -> Table:
    # The last lines vote, since they are furthest from any title.
    sample = [line.text.strip()[:120] for line in filled(lines)[-30:]]
    if not sample:
        raise InputError("files.empty")
    numbers = [text for text in sample if _NUMBERS.fullmatch(text) and not _PORTAL.search(text)]
    tiles = sum(text not in numbers and characters.is_clean_row(text) for text in sample)
    is_drawn = drawn.is_drawing(sample, other_rows=max(tiles, len(numbers)))
    is_digits = not is_drawn and _are_digits(sample, len(numbers) > tiles)
    is_digits |= options.mode == "blocks"
    is_row = (digits if is_digits else drawn if is_drawn else characters).is_row
    title, lines = ("", lines) if is_list else split_title(lines, is_row)
    if is_digits:
        table = digits.read_digits(filled(lines), options, may_have_header=not is_list)
    else:
        table = drawn.read_drawn(lines) if is_drawn else characters.read_characters(lines)
    return table._replace(title=title)


def _are_digits(sample: list[str], most_are_numbers: bool) -> bool:
    last = sample[-1]
    alike = [text for text in sample if len(text) == len(last) > 4 and text[0] == last[0]]
    others = re.sub(r"\D", "", "".join(alike).replace(last[0], ""))
    has_floor = len({len(text.split()) for text in alike}) > 1 or "." in "".join(alike)
    if has_floor and others in ("", "2", "3", "23", "32") and not _DECIMAL.search(last):
        return False  # one digit is the wall, and a space or a dot the floor
    text = "".join(sample[-2:])  # rows that are all spoilt in some way were still meant as numbers
    is_spoilt = "0" in text and not re.search("[#█.|]", text)
    return most_are_numbers or (is_spoilt and 3 * len(re.findall("[0-3]", text)) > len(text))
