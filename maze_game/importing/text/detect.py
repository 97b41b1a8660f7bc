"""From a text to a table: find its rows, and hand them to the reader of their style."""

import re

from maze_game.core.message import InputError, Message
from maze_game.formats import notation
from maze_game.formats.errors import LineError
from maze_game.importing.options import Options
from maze_game.importing.table import Table
from maze_game.importing.text import header
from maze_game.importing.text.characters import read_characters
from maze_game.importing.text.classify import Page, classify, find_headers
from maze_game.importing.text.digits import DIGIT_ENDS, read_digits
from maze_game.importing.text.drawn import read_drawn
from maze_game.importing.text.fenced import drawn_puzzle, spaced_puzzle
from maze_game.importing.text.lines import HEAD, filled, split_lines, title_of
from maze_game.importing.text.lists import list_start, read_list
from maze_game.importing.text.sheet import read_sheet
from maze_game.importing.text.style import Style, style_of

_JSON_OBJECT = re.compile(r'[\s\[]*\{\s*"[^"]*"\s*:')
_ZERO = re.compile(r"(?i)(?<![0-9.+])0|false")
_STARTS = "SsAa@2"


def read_text(text: str, options: Options) -> Table:
    if re.search(r"<svg\b", text[:HEAD]):
        raise InputError("files.svg")
    is_json = _JSON_OBJECT.match(text[:HEAD])
    text, ends = header.take_named_ends(text)
    start = list_start(text)
    says_more = text.count("{", 0, HEAD) > 1 or header.END_WORD.search(text[:HEAD] + text[-HEAD:])
    if is_json and (start is None or says_more):
        raise InputError("files.json")
    style: Style | None = "characters" if " " in options.legend else None
    style = "digits" if options.mode == "blocks" else style
    if start is None:
        lines = split_lines(text)
        if options.mode in (None, "paint") and (puzzle := spaced_puzzle(lines)):
            return puzzle
        page = classify(lines, style, ends)
    else:
        above, rows, below = read_list(text, start)
        headers = find_headers(above, ends, below, len(rows))
        page = Page(style or style_of(rows), above, headers, rows)
    table = _read_rows(page, options, is_list=start is not None)
    if len(ends) in (0, 2) and len(header.numbers_in(page.headers)) >= header.END_NUMBERS:
        table = header.with_ends(table, page.headers)
    elif ends and not (options.start or options.end or any(notation.find(table.rows, _STARTS))):
        raise LineError("header.not_both", ends[0].number)
    for number, title in page.prose[-1:]:  # say so if it could have been the first row
        if "\ufffd" in title or len(re.sub("(?<=[0-9,]) |,", "", title)) == len(table.rows[0]):
            table = table._replace(assumed=(Message("assumed.title", line=number), *table.assumed))
    return table._replace(title=title_of(page.prose))


def _read_rows(page: Page, options: Options, is_list: bool) -> Table:
    if spoilt := next((row for row in page.rows if "\ufffd" in row.text), None):
        raise LineError("files.not_utf8", spoilt.number)
    if page.style == "drawing":
        table = read_drawn(page.rows)
        if options.mode in (None, "paint") and not (options.legend or page.headers):
            return drawn_puzzle(table, is_paint=bool(options.mode)) or table
        return table
    if page.style == "characters":
        return read_sheet(page.rows, bool(page.prose)) or read_characters(page.rows)
    rows = filled(page.rows)
    has_zero = options.mode == "blocks" or any(_ZERO.search(row.text) for row in rows)
    has_size = re.fullmatch("[0-9]+ +[0-9]+", rows[0].text.strip())
    sheet = None if has_zero or has_size else read_sheet(page.rows, bool(page.prose))
    if sheet and any(" " in row for row in sheet.rows[1:]):
        return sheet._replace(suggested={"1": notation.WALL, **DIGIT_ENDS})
    return read_digits(rows, options, may_have_size=not is_list)
