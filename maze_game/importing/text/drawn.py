"""Mazes drawn with lines, turned into tiles with cells at odd, odd."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import gcd

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.formats import notation
from maze_game.formats.errors import LineError
from maze_game.importing.legend import CONVENTION
from maze_game.importing.table import Table
from maze_game.importing.text.lines import Line

MAX_CELLS = (MAX_SOLVE_SIDE - 1) // 2
_BOX = "".join(map(chr, range(0x2500, 0x2580)))
_SIGNS = {"+": _BOX + "oO·", "-": "─━═=", "|": "│┃║", " ": "."}
_PLAIN = {ord(sign): plain for plain, signs in _SIGNS.items() for sign in signs}
_BOX_WALL = re.compile("[─━═┌-╋╒-╿]")  # any box-drawing sign but a straight bar
_LEADS_DOWN = "".join(c for c in _BOX if re.search("DOWN|VERTICAL", unicodedata.name(c)))
_TILES = bytes.maketrans(b"-| ", b"##.")
_MARK = re.compile("[^-+| ]")
_POSTS = re.compile(r"[+oO][-=]+[+oO]|-[+oO]-|^\s*[+oO](?: +[+oO])+\s*$")
_WORD = re.compile(r"[^\W\d_]{3}")
_EDGE = re.compile(r"\s*([^\w\s|=─-╿-]|[oO])[- ]*(?:\1[- ]+)*\1\s*")  # posts, and walls between
_LINES_MEASURED = 40  # enough to meet every spacing; the other lines are checked against it


def is_drawing(sample: Sequence[str], other_rows: int) -> bool:
    """Whether these last lines are of a drawing, though `other_rows` could be of a grid."""
    text, last = "".join(sample), sample[-1]
    if re.search("[─━═]", "".join(sample[-2:])):
        return True
    is_edge = "-" in last and (_EDGE.fullmatch(last) or set(last) == {"-", " "})
    if "|" in text and ("_" in last or is_edge):
        return True
    posts = [line for line in sample if _POSTS.search(line) and not _WORD.search(line)]
    # Without bars, `+` or `o` may be the wall of a grid, and `-` its floor.
    has_walls = "|" in text or (_EDGE.fullmatch(last) and re.search("[+oO]-", text))
    return bool(has_walls) and len(posts) >= max(other_rows, 1)


def is_row(text: str, last: str) -> bool:
    """Part of the drawing, even with a slip in it, or a mark that stands above its entrance."""
    if (last.strip(" -") and not text.strip(" -=")) or _WORD.search(text[:200]):
        return False  # a title, or its underline
    drawn = sum(map(text.count, {*"+oO-=|", *_BOX, *last.strip()[:1], *"_" * ("_" in last)}))
    is_mark = text[0] == " " and len(text.strip()) == 1 and not text.strip().isdigit()
    return is_mark or 2 * drawn > len(text) - text.count(" ") or bool(_POSTS.search(text[:200]))


def read_drawn(lines: Sequence[Line]) -> Table:
    written = [line for line in lines if line.text.strip()]
    if len(written) > 2 * MAX_CELLS + 3 or max(len(line.text) for line in written) > 8 * MAX_CELLS:
        raise LineError("drawn.too_big", written[0].number, limit=MAX_CELLS)
    lines = list(_plain([Line(number, text.expandtabs(4).rstrip()) for number, text in lines]))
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
                raise LineError("drawn.mark", number, symbol=mark[0])
            tiles[row] = tiles[row][:column] + symbol + tiles[row][column + 1 :]
    return Table(tiles, [line.number for y, line in enumerate(frame) if y % down < 2], step=2)


def _tile_at(place: int, spacing: int, cells: int) -> int | None:
    """None on an inner wall. A mark in or beyond the outer wall stands for the cell within."""
    if 0 < place < cells * spacing and place % spacing == 0:
        return None
    return 2 * min(max(place, 0) // spacing, cells - 1) + 1


def _joined(mark: str, there: str) -> str | None:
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
    elif all(_BOX_WALL.search(text) for text in texts[:2] + texts[-2:]):  # every line has posts
        for number, text in written:
            yield Line(number, text.translate(_PLAIN))
            if number < written[-1].number:
                yield Line(number, "".join("|" if sign in _LEADS_DOWN else " " for sign in text))
    else:
        edges = filter(None, map(_EDGE.fullmatch, (texts[0], texts[-1])))
        with_posts = _PLAIN | {ord(edge[1]): "+" for edge in edges}
        for number, text in lines:
            has_posts = "-" in text or _EDGE.fullmatch(text)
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

    across = next(filter(fits, (4, 3, 2, 5, 6)), 2)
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
        for down in (2, 3):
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
    if not 0 < across <= 4 and gcd(across, *spacings) > 1:  # a drawing that leaves posts out
        across = gcd(across, *spacings)
    if across < 2:
        raise LineError("drawn.columns", frame[0].number)
    return across, max(1, max(len(line.text) for line in frame[::down]) // across)


def _tiles(frame: list[Line], down: int, across: int, width: int) -> list[str]:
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
