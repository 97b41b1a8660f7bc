"""Mazes drawn with lines, turned into tiles with cells at odd, odd."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import gcd

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.formats import notation
from maze_game.formats.errors import LineError
from maze_game.importing.symbols import CONVENTION, spelled, symbol_of
from maze_game.importing.table import Table
from maze_game.importing.text.lines import Line

MAX_CELLS = (MAX_SOLVE_SIDE - 1) // 2
BOX_SIGNS = "".join(map(chr, range(0x2500, 0x2580)))
_SIGNS = {"+": BOX_SIGNS + "oO·", "-": "─━═=", "|": "│┃║", " ": "."}
_PLAIN = {ord(sign): plain for plain, signs in _SIGNS.items() for sign in signs}
_CORNER_OR_DASH = re.compile("[─━═┌-╋╒-╿]")  # any box-drawing sign but a straight bar
_LEADS_DOWN = "".join(c for c in BOX_SIGNS if re.search("DOWN|VERTICAL", unicodedata.name(c)))
_TILES = bytes.maketrans(b"-| ", b"##.")
_MARK = re.compile("[^-+| ]")
_NUMBER = re.compile("[1-9][0-9]{1,2}")
POSTS = re.compile(r"[+oO][-=]+[+oO]|-[+oO]-|^\s*[+oO](?: +[+oO])+\s*$")
THREE_LETTERS = re.compile(r"[^\W\d_]{3}")
EDGE = re.compile(r"\s*([^\w\s|=─-╿-]|[oO])[- ]*(?:\1[- ]+)*\1\s*")  # posts, and walls between
_MOST_LINES = 2 * MAX_CELLS + 3  # posts and cells, and a mark above and below
_LONGEST_LINE = 8 * MAX_CELLS
_CELL_HEIGHTS = (2, 3)  # lines from post to post
_CELL_WIDTHS = (4, 3, 2, 5, 6)  # characters from post to post, the likeliest first
_LINES_MEASURED = 40  # enough to meet every spacing; the other lines are checked against it


def read_drawn(lines: Sequence[Line]) -> Table:
    """Measure the drawing, read its walls, and then put each mark in its cell."""
    written = [line for line in lines if line.text.strip()]
    if len(written) > _MOST_LINES or max(len(line.text) for line in written) > _LONGEST_LINE:
        raise LineError("drawn.too_big", written[0].number, limit=MAX_CELLS)
    lines = list(_plain([Line(number, _one_sign_a_mark(text)) for number, text in lines]))
    walls = [Line(number, _MARK.sub(" ", text).rstrip()) for number, text in lines]
    places, down = _frame(walls, [at for at, line in enumerate(lines) if line.text])
    left = min(len(text) - len(text.lstrip()) for _, text in walls if text)
    frame = [Line(walls[at].number, walls[at].text[left:]) for at in places]
    across, width = _measure_columns(frame, down)
    height = len(frame) // down
    if max(width, height) > MAX_CELLS:
        raise LineError("drawn.too_big", frame[0].number, limit=MAX_CELLS)
    tiles = _tiles(frame, down, across, width)
    for at, (number, text) in enumerate(lines):
        for mark in _MARK.finditer(text):
            row = _tile_at(bisect_left(places, at), down, height)
            column = _tile_at(mark.start() - left, across, width)
            if not (row and column and (symbol := _joined(mark[0], tiles[row][column]))):
                raise LineError("drawn.mark", number, symbol=spelled(mark[0]))
            tiles[row] = tiles[row][:column] + symbol + tiles[row][column + 1 :]
    return Table(tiles, [line.number for y, line in enumerate(frame) if y % down < 2], step=2)


def _one_sign_a_mark(text: str) -> str:
    """The line with each number of several digits as one symbol, and all else in its place."""
    text = text.expandtabs(4)
    return _NUMBER.sub(lambda found: symbol_of(int(found[0])).ljust(len(found[0])), text).rstrip()


def _tile_at(place: int, spacing: int, cells: int) -> int | None:
    """The tile of the cell at a line or a column of the drawing, or None on an inner wall.

    A mark in or beyond the outer wall stands for the cell within.
    """
    if 0 < place < cells * spacing and place % spacing == 0:
        return None
    return 2 * min(max(place, 0) // spacing, cells - 1) + 1


def _joined(mark: str, there: str) -> str | None:
    """The symbol of a cell once a mark is added to what is there, or None if they clash."""
    both = {CONVENTION.get(symbol, symbol) for symbol in (mark, there)} - {notation.FLOOR}
    if both == {notation.START, notation.GOAL}:
        return notation.START_ON_GOAL
    return mark if len(both) == 1 and notation.WALL not in both else None


def _plain(lines: list[Line]) -> Iterator[Line]:
    """The drawing in `+`, `-` and `|`, with a line for each row of posts and each row of cells."""
    written = [line for line in lines if line.text]
    texts = [line.text for line in written]
    if "_" in "".join(texts[-2:]):
        yield from _without_underscores(written)
    elif all(
        _CORNER_OR_DASH.search(text) for text in texts[:2] + texts[-2:]
    ):  # every line has posts
        for number, text in written:
            yield Line(number, text.translate(_PLAIN))
            if number < written[-1].number:
                yield Line(number, "".join("|" if sign in _LEADS_DOWN else " " for sign in text))
    else:
        edges = filter(None, map(EDGE.fullmatch, (texts[0], texts[-1])))
        with_posts = _PLAIN | {ord(edge[1]): "+" for edge in edges}
        for number, text in lines:
            has_posts = "-" in text or EDGE.fullmatch(text)
            yield Line(number, text.translate(with_posts if has_posts else _PLAIN).rstrip())


def _without_underscores(lines: list[Line]) -> Iterator[Line]:
    """An underscore is the wall below its cell, so each line stands for two."""
    texts = [line.text for line in lines[:_LINES_MEASURED]]
    bars = [bar.start() for text in texts for bar in re.finditer(r"\|", text)]
    left, right = min([*bars, len(texts[-1]) - len(texts[-1].lstrip())]), max(map(len, texts)) - 1

    def spans(text: str, across: int) -> list[str]:
        return [text[x + 1 : x + across] for x in range(left, right, across)]

    def fits(across: int) -> bool:
        is_even = all({"_", " "} - set(span) for text in texts for span in spans(text, across))
        return is_even and all((bar - left) % across == 0 for bar in bars)

    across = next(filter(fits, _CELL_WIDTHS), 2)
    for number, text in lines:
        if number > lines[0].number:
            yield Line(number, re.sub("[_.]", " ", text).rstrip())
        walls = [("-" if "_" in span else " ") * (across - 1) for span in spans(text, across)]
        yield Line(number, " " * left + "+".join(["", *walls, ""]))


def _frame(walls: list[Line], written: list[int]) -> tuple[list[int], int]:
    """Which lines reach from the top wall to the bottom one, and how many of them make a cell."""
    if not (drawn := [at for at in written if walls[at].text]):
        raise LineError("files.no_maze", walls[0].number)
    whole = list(range(drawn[0], drawn[-1] + 1))
    without_blanks = [at for at in written if drawn[0] <= at <= drawn[-1]]
    has_posts = ["+" in text or "-" in text for _, text in walls]
    for places in (without_blanks, whole):  # an empty line is a stray, or a row with no walls
        spacing = gcd(*(y for y, at in enumerate(places) if has_posts[at]), len(places) - 1)
        for down in _CELL_HEIGHTS:
            if spacing and spacing % down == 0 and has_posts[places[0]] and has_posts[places[-1]]:
                return places, down
    out_of_step = (at for y, at in enumerate(without_blanks) if has_posts[at] == (y % 2 == 1))
    raise LineError("drawn.rows", walls[next(out_of_step, written[-1])].number)


def _measure_columns(frame: list[Line], down: int) -> tuple[int, int]:
    """Characters from post to post, and cells in a row."""
    spacings = [
        gcd(*(post.start() for post in re.finditer("[+|]", line.text)))
        for line in frame[:_LINES_MEASURED]
    ]
    # A post out of place gives a spacing of 1; it is left out here, to be blamed on its own line.
    across = gcd(*(spacing for spacing in spacings[::down] if spacing > 1))
    if (
        not 0 < across <= _CELL_WIDTHS[0] and gcd(across, *spacings) > 1
    ):  # a drawing that leaves posts out
        across = gcd(across, *spacings)
    if across < 2:
        raise LineError("drawn.columns", frame[0].number)
    return across, max(1, max(len(line.text) for line in frame[::down]) // across)


def _tiles(frame: list[Line], down: int, across: int, width: int) -> list[str]:
    """The rows of walls and floor. Posts are `down` lines and `across` characters apart."""
    tiles: list[str] = []
    for at, (number, text) in enumerate(frame):
        text = text.ljust(width * across + 1)
        between, *others = {text[offset::across] for offset in range(1, across)}
        row = bytearray(b"#." * width + b"#")
        if len(text) > width * across + 1 or others or "+" in between or "|" in between:
            raise LineError("drawn.columns", number)
        if at % down == 0:
            row[1::2] = between.encode().translate(_TILES)
        else:
            row[::2] = text[::across].encode().translate(_TILES)
        if at % down < 2:
            tiles.append(row.decode())
        elif row.decode() != tiles[-1]:  # the second line of a tall cell
            raise LineError("drawn.columns", number)
    return tiles
