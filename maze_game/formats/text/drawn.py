"""Mazes drawn with `+--+` or `o---o` and `|`, turned into tiles with cells at odd, odd."""

import re
from collections.abc import Sequence
from math import gcd

from maze_game.core.level import MAX_SOLVE_SIDE
from maze_game.formats import notation
from maze_game.formats.errors import LineError
from maze_game.formats.table import Table
from maze_game.formats.text.characters import MARK_OF
from maze_game.formats.text.lines import Line, check_symbols

MAX_CELLS = (MAX_SOLVE_SIDE - 1) // 2
_MARKS = "".join(MARK_OF)
_PLAIN = str.maketrans("oO." + _MARKS, "++ " + " " * len(_MARKS))
_TILES = bytes.maketrans(b"-| ", b"##.")
_MARK = re.compile(f"[{_MARKS}]")
_FIRST_ROW = re.compile(r"[+oO]-+[+oO]|-[+oO]-|^\s*[+oO](?: +[+oO])+\s*$")
_LINES_MEASURED = 40  # enough to meet every spacing; the other lines are checked against it


def has_posts(text: str) -> bool:
    return _FIRST_ROW.search(text[:200]) is not None and not re.search(r"[^\W\d]{3}", text[:200])


def is_row(text: str) -> bool:
    """Part of the drawing, even with a slip in it, or a mark that stands above its entrance."""
    drawn = sum(map(text.count, "+oO-|"))
    if not text.strip(" -"):
        return False  # the underline of a title
    mostly_drawn = 2 * drawn > len(text) - text.count(" ") and not re.search(r"[^\W\d]{3}", text)
    return has_posts(text) or mostly_drawn or (text[0] == " " and text.strip() in MARK_OF)


def read_drawn(lines: Sequence[Line]) -> Table:
    written = [line for line in lines if line.text.strip()]
    if len(written) > 2 * MAX_CELLS + 3 or max(len(line.text) for line in written) > 8 * MAX_CELLS:
        raise LineError("drawn.too_big", written[0].number, limit=MAX_CELLS)
    lines = [Line(line.number, line.text.expandtabs(4).rstrip()) for line in lines]
    plain = [Line(line.number, line.text.translate(_PLAIN).rstrip()) for line in lines]
    frame, down = _frame(plain, {line.number for line in written})
    left = min(len(line.text) - len(line.text.lstrip()) for line in frame if line.text)
    frame = [Line(line.number, line.text[left:]) for line in frame]
    across, width = _measure_columns(frame, down)
    if max(width, len(frame) // down) > MAX_CELLS:
        raise LineError("drawn.too_big", frame[0].number, limit=MAX_CELLS)
    tiles, numbers = _tiles(frame, down, across, width)
    _place_marks(tiles, lines, [line.number for line in frame], (down, across), left)
    return Table([row.decode("ascii") for row in tiles], numbers, step=2)


def _frame(lines: list[Line], written: set[int]) -> tuple[list[Line], int]:
    """The lines from the top wall to the bottom one, and how many of them make a cell."""
    for line in lines:
        check_symbols(line, "+-| ", "drawn.symbol")
    drawn = [line.number for line in lines if line.text]
    lines = [line for line in lines if drawn and drawn[0] <= line.number <= drawn[-1]]
    without_blanks = [line for line in lines if line.number in written]
    for frame in (without_blanks, lines):  # an empty line is a stray, or a row with no walls
        posts = [at for at, line in enumerate(frame) if "+" in line.text or "-" in line.text]
        spacing = gcd(*posts, len(frame) - 1)
        for down in (2, 3):
            if spacing and spacing % down == 0 and posts[:1] == [0] and posts[-1] == len(frame) - 1:
                return frame, down
    out_of_step = (
        line.number
        for at, line in enumerate(without_blanks)
        if ("+" in line.text or "-" in line.text) == (at % 2 == 1)
    )
    raise LineError("drawn.rows", next(out_of_step, max(written)))


def _measure_columns(frame: list[Line], down: int) -> tuple[int, int]:
    """Characters from post to post, and cells in a row."""
    spacings = [
        gcd(*(post.start() for post in re.finditer("[+|]", line.text)))
        for line in frame[:_LINES_MEASURED]
    ]
    # A post out of place gives a spacing of 1; it is left out here, to be blamed on its own line.
    post_spacings = [spacing for spacing in spacings[::down] if spacing > 1]
    across = gcd(*post_spacings)
    if across > 4:  # a drawing that leaves posts out
        across = gcd(across, *spacings) if gcd(across, *spacings) > 1 else across
    if across < 2:
        raise LineError("drawn.columns", frame[0].number)
    return across, max(1, (max(len(line.text) for line in frame[::down]) - 1) // across)


def _tiles(
    frame: list[Line], down: int, across: int, width: int
) -> tuple[list[bytearray], list[int]]:
    tiles: list[bytearray] = []
    numbers = []
    for at, (number, text) in enumerate(frame):
        text = text.ljust(width * across + 1)
        edges = text[::across]
        inner = {text[offset::across] for offset in range(1, across)}
        if len(text) > width * across + 1 or len(inner) > 1:
            raise LineError("drawn.columns", number)
        between = inner.pop()
        if between.strip(" -") or "+" in between or "|" in between:
            raise LineError("drawn.columns", number)
        row = bytearray(b"#." * width + b"#")
        if at % down == 0:
            row[1::2] = between.encode().translate(_TILES)
        else:
            row[::2] = edges.encode().translate(_TILES)
        if at % down < 2:
            tiles.append(row)
            numbers.append(number)
        elif row != tiles[-1]:  # the second line of a tall cell
            raise LineError("drawn.columns", number)
    return tiles, numbers


def _place_marks(
    tiles: list[bytearray], lines: list[Line], frame: list[int], cell: tuple[int, int], left: int
) -> None:
    """A mark in a gap of the outer wall, or just outside it, stands for the cell within."""
    down, across = cell
    height, width = len(tiles) // 2, len(tiles[0]) // 2
    index_of = {number: at for at, number in enumerate(frame)}
    for number, text in lines:
        for mark in _MARK.finditer(text):
            y = index_of.get(number, 0 if number < frame[0] else height * down)
            x = min(max(mark.start() - left, 0), width * across)
            on_wall = (0 < y < height * down and y % down == 0) or (
                0 < x < width * across and x % across == 0
            )
            row = 2 * min(y // down, height - 1) + 1
            column = 2 * min(x // across, width - 1) + 1
            both = {chr(tiles[row][column]), MARK_OF[mark[0]]} - {notation.FLOOR}
            if both == {notation.START, notation.GOAL}:
                both = {notation.START_ON_GOAL}
            if on_wall or len(both) > 1:
                raise LineError("drawn.mark", number, symbol=mark[0])
            tiles[row][column] = ord(both.pop())
