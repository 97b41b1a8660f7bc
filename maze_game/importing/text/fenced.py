"""Numbered puzzles typed with their fences: drawn with lines, or spaced as the game prints them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from maze_game.core.grid import Cell
from maze_game.core.level import Mark, fence, numbered
from maze_game.core.message import InputError, Message
from maze_game.formats import notation
from maze_game.formats.errors import LineError, excerpt
from maze_game.formats.notation import FLOOR, GOAL, START, WALL
from maze_game.importing.symbols import CONVENTION, spelled
from maze_game.importing.table import Table
from maze_game.importing.text.lines import Line, filled, title_of

_CAT = "@"
_FEWEST_NUMBERS = 3  # 1 and 2 alone are the ends of a maze
_MOST_TILES = 100  # a side; a puzzle has far fewer
_MOST_LINES, _LONGEST_LINE = 2 * _MOST_TILES, 5 * _MOST_TILES
_FIELD = re.compile(r"[^\s|]+")
# What a tile is, and any sign of a stroke, which is not read.
_TILE = re.compile(r"(?=.)([1-9][0-9]{0,3}|[SE@#]|)[._0o<>^v]?")
_PLAYED = re.compile("[@<>^v]")
_DASHES = re.compile(r"[-\s]+")
_GAME_SPACING = 5  # characters from one tile to the next


def drawn_puzzle(maze: Table, is_paint: bool) -> Table | None:
    """A maze drawn with lines as a puzzle whose walls are fences, if it has numbers to pass."""
    if max(maze.size) > _MOST_TILES:
        return None
    tiles = [[CONVENTION.get(s, spelled(s)) for s in row[1::2]] for row in maze.rows[1::2]]
    signs = {sign for row in tiles for sign in row}
    if not (all(map(_TILE.fullmatch, signs)) and (is_paint or _has_numbers(tiles))):
        return None
    inside = [row[1:-1] for row in maze.rows[1:-1]]
    fences = [
        fence((y // 2, x // 2), ((y + 1) // 2, (x + 1) // 2))
        for y, x in notation.find(inside, WALL)
        if (y + x) % 2
    ]
    return _puzzle(tiles, fences, maze.lines[1::2])


def spaced_puzzle(lines: Sequence[Line]) -> Table | None:
    """A board with `|` between tiles and `--` between rows, or one that the game printed."""
    lines = filled(lines)
    if len(lines) > _MOST_LINES or any(len(line.text) > _LONGEST_LINE for line in lines):
        return None
    rows = [line for line in lines if _is_row(line.text)]
    if len(rows) < 2 or any(row.text.strip()[0] == "|" for row in rows):  # that is a drawing
        return None
    between = [line for line in lines if rows[0] < line < rows[-1] and line not in rows]
    fields = [list(_FIELD.finditer(row.text)) for row in rows]
    tiles = [[field[0] for field in row] for row in fields]
    is_fenced = bool(between) or any("|" in row.text for row in rows)
    is_wide = all(b.end() - a.end() == _GAME_SPACING for row in fields for a, b in pairwise(row))
    is_printed = is_wide and (is_fenced or any(_PLAYED.search(row.text) for row in rows))
    is_puzzle = (is_fenced or is_printed) if _has_numbers(tiles) else (is_fenced and is_printed)
    if not (is_puzzle and all(_DASHES.fullmatch(text) for _, text in between)):
        return None
    for (number, _), row in zip(rows, tiles, strict=True):
        if len(row) != len(tiles[-1]):
            raise LineError("files.ragged", number, n=len(row), expected=len(tiles[-1]))
    fences = [
        fence((y, x), (y, x + 1))
        for y, row in enumerate(fields)
        for x, (left, right) in enumerate(pairwise(row))
        if "|" in rows[y].text[left.end() : right.start()]
    ]
    for line in between:
        y = sum(row < line for row in rows)
        fences += [fence((y - 1, x), (y, x)) for x in _columns(line, fields[y - 1], fields[y])]
    table = _puzzle(tiles, fences, [row.number for row in rows])
    return table._replace(title=title_of([line for line in lines if line < rows[0]]))


def _is_row(text: str) -> bool:
    """Whether most fields are tiles, so that a row with a slip is refused and not passed over."""
    fields = _FIELD.findall(text)
    tiles = sum(bool(_TILE.fullmatch(field)) for field in fields)
    return tiles > max(1, len(fields) / 2) and not re.search(r"[^\W\d_]{3}", text)


def _has_numbers(tiles: Sequence[Sequence[str]]) -> bool:
    """Whether there are enough numbers for a puzzle, counting marked ends, and hardly any twice."""
    signs = [sign.rstrip("o<>^v") for row in tiles for sign in row]
    numbers = [sign for sign in signs if sign.isdecimal() and int(sign)]
    ends = {START, GOAL, _CAT}.intersection(signs)
    is_each_once = len(set(numbers)) >= max(1, len(numbers) - 1, len(numbers) * 3 / 4)
    return is_each_once and len(numbers) + len(ends) >= _FEWEST_NUMBERS


def _columns(
    dashes: Line, above: Sequence[re.Match[str]], below: Sequence[re.Match[str]]
) -> list[int]:
    """The columns that a line of dashes has fences in. The rows round it must agree."""
    lost_indent = below[0].end() - above[0].end() if above[0].start() == 0 else 0  # in a paste

    def under(run: re.Match[str], row: Sequence[re.Match[str]], shift: int = 0) -> list[int]:
        first, last = run.start() - shift, run.end() - shift
        return [x for x, tile in enumerate(row) if tile.start() < last and first < tile.end()]

    columns = []
    for run in re.finditer("-+", dashes.text):
        if not (found := under(run, below)) or found != under(run, above, lost_indent):
            raise LineError("fenced.out_of_line", dashes.number)
        columns += found
    return columns


def _puzzle(tiles: Sequence[Sequence[str]], fences: list[Mark], lines: Sequence[int]) -> Table:
    """The Paint table for these tiles. The lowest number is the start, and the highest the flag."""
    rows = [[FLOOR] * len(row) for row in tiles]
    places: dict[str, Cell] = {}
    for y, row in enumerate(tiles):
        for x, sign in enumerate(row):
            if not (tile := _TILE.fullmatch(sign)):
                raise LineError("characters.symbol", lines[y], symbol=excerpt(sign))
            if tile[1] == WALL:
                rows[y][x] = WALL
            elif tile[1] and places.setdefault(tile[1], (y, x)) != (y, x):
                raise LineError("fenced.twice", lines[y], symbol=tile[1])
    start, goal, cat = (places.pop(sign, None) for sign in (START, GOAL, _CAT))
    order = _in_order({int(sign): cell for sign, cell in places.items()}, start, cat)
    if not goal and len(order) > 1:
        goal = order.pop()
    for end, cell in ((START, order[0]), (GOAL, goal)):
        if cell:
            rows[cell[0]][cell[1]] = end
    notes = (Message("assumed.numbers"),) if places else ()
    clues = [*numbered(order[1:]), *fences]
    return Table(list(map("".join, rows)), lines, mode="paint", assumed=notes, clues=clues)


def _in_order(numbers: dict[int, Cell], start: Cell | None, cat: Cell | None) -> list[Cell]:
    """The start and the numbers. The cat stands on the one that is missing, if any."""
    if start:
        numbers = {1: start} | {n + (1 in numbers): cell for n, cell in numbers.items()}
    missing = [n for n in range(1, max(numbers, default=1) + 1) if n not in numbers]
    if cat and missing:
        numbers = numbers | {missing.pop(0): cat}
    if missing:
        raise InputError("fenced.missing", number=missing[0])
    return [numbers[n] for n in sorted(numbers)]
