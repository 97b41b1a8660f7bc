"""From a text to a table: find its rows, and hand them to the reader of their style."""

import re

from maze_game.core.message import InputError
from maze_game.importing.options import Options
from maze_game.importing.table import Table
from maze_game.importing.text.characters import read_characters
from maze_game.importing.text.classify import Page, classify
from maze_game.importing.text.digits import read_digits
from maze_game.importing.text.drawn import read_drawn
from maze_game.importing.text.fenced import drawn_puzzle, spaced_puzzle
from maze_game.importing.text.header import END_NUMBERS, numbers_in, with_ends
from maze_game.importing.text.lines import filled, split_lines, title_of
from maze_game.importing.text.lists import HEAD, list_start, read_list
from maze_game.importing.text.style import Style, style_of

_JSON_OBJECT = re.compile(r'[\s\[]*\{\s*"[^"]*"\s*:')


def read_text(text: str, options: Options) -> Table:
    start = list_start(text)
    if re.search(r"<svg\b", text[:HEAD]):
        raise InputError("files.svg")
    if _JSON_OBJECT.match(text[:HEAD]) and (start is None or ":" in text[start:]):
        raise InputError("files.json")
    style: Style | None = "digits" if options.mode == "blocks" else None
    if start is None:
        lines = split_lines(text)
        if options.mode in (None, "paint") and (puzzle := spaced_puzzle(lines)):
            return puzzle
        page = classify(lines, style)
    else:
        prose, rows = read_list(text, start)
        page = Page(style or style_of(rows), prose, [], rows)
    if page.style == "digits":
        table = read_digits(filled(page.rows), options, may_have_size=start is None)
    elif page.style == "drawing":
        table = read_drawn(page.rows)
        if options.mode in (None, "paint") and not (options.legend or page.headers):
            table = drawn_puzzle(table, is_paint=bool(options.mode)) or table
    else:
        table = read_characters(page.rows)
    if len(numbers_in(page.headers)) >= END_NUMBERS:
        table = with_ends(table, page.headers)
    return table._replace(title=title_of(page.prose))
