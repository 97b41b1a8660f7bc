"""Putting the start and the goal on a board: where asked, else where they are likely meant."""

import re

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import BoardError
from maze_game.core.message import InputError, Message
from maze_game.formats import notation
from maze_game.formats.errors import Ambiguous
from maze_game.formats.notation import FLOOR, GOAL, START, START_ON_GOAL, WALL, Rows
from maze_game.importing.table import Table

STARTS = START + START_ON_GOAL
GOALS = GOAL + START_ON_GOAL


def holds(rows: Rows, symbols: str) -> bool:
    return any(notation.find(rows, symbols))


def move_ends(table: Table, start: Cell | None, end: Cell | None) -> Table:
    """The board with the ends that the user gave, or else the file, instead of any marked ones."""
    if table.ends and not (start and end) and not holds(table.rows, STARTS + GOALS):
        given = _ends_given(table)
        table = table.noting("assumed.given", start=_written(given[0]), goal=_written(given[1]))
        start, end = start or given[0], end or given[1]
    for cell, symbol, other in ((start, START, GOAL), (end, GOAL, START)):
        if cell is None:
            continue
        where = {"end": name_of_end(symbol), "cell": _written(cell)}
        if not (tile := _tile_of(table, cell)):
            raise InputError("ends.outside", **where, rows=table.size[0], columns=table.size[1])
        if notation.at(table.rows, tile) == WALL:
            if (wall := table.wall_digit) is None:
                raise BoardError("ends.on_wall", tile[0], **where)
            raise BoardError("ends.on_wall_digit", tile[0], **where, wall=wall, other=1 - wall)
        rows = [row.replace(symbol, FLOOR).replace(START_ON_GOAL, other) for row in table.rows]
        table = _put(table._replace(rows=rows), tile, symbol)
    return table


def _ends_given(table: Table) -> tuple[Cell, Cell]:
    """The reading that puts both on floor, counting from 0, or else from 1, or else turned."""
    turned = [(start[::-1], goal[::-1]) for start, goal in table.ends]
    for given, first in ((table.ends, 0), (table.ends, 1), (turned, 0)):
        readings = {((a - first, b - first), (c - first, d - first)) for (a, b), (c, d) in given}
        possible = sorted(ends for ends in readings if all(_is_open(table, cell) for cell in ends))
        if len(possible) > 1:
            one, other = ("--start {} --end {}".format(*map(_written, ends)) for ends in possible)
            raise Ambiguous("ends.ambiguous", one=one, other=other)
        if possible:
            return possible[0]
    return table.ends[0]


def guess_ends(table: Table) -> Table:
    """Supply whichever end is missing: gaps in the outer wall, else opposite corners."""
    start = next(notation.find(table.rows, STARTS), None)
    goal = next(notation.find(table.rows, GOALS), None)
    if start and goal:
        return table
    gaps, corners, known = _gaps(table), _corners(table), start or goal
    if known:
        free = [gap for gap in gaps if known not in gap]
        in_gap = len(free) == 1 and len(gaps) <= 2
        far = max(reversed(corners), key=lambda corner: _distance(corner, known))
        tiles = {GOAL if start else START: _middle(table, free[0]) if in_gap else far}
    else:
        in_gap = len(gaps) == 2
        pair = sorted(_middle(table, gap) for gap in gaps) if in_gap else corners[::3]
        tiles = dict(zip(START + GOAL, pair, strict=True))
    walled = [symbol for symbol, tile in tiles.items() if notation.at(table.rows, tile) == WALL]
    if walled and table.doubt:
        raise InputError(table.doubt)
    if len(walled) == 2 and table.wall_digit is not None and corners[0] == (0, 0):
        raise Ambiguous("ends.corners_digit", 0, wall=table.wall_digit, other=1 - table.wall_digit)
    cells = [_written(tile, table.step) for tile in tiles.values()]
    key = ("assumed.gap" if in_gap else "assumed.corner") + "s" * (not known)
    table = table.noting(
        key, end=name_of_end(min(tiles)), cell=cells[0], start=cells[0], goal=cells[-1]
    )
    for symbol, tile in sorted(tiles.items(), key=lambda item: item[0] in walled):
        if symbol in walled:
            tile = _nearest_floor(table, tile, symbol)
            table = table.noting("assumed.nearest", end=name_of_end(symbol), cell=_written(tile))
        table = _put(table, tile, symbol)
    return table


def name_of_end(symbol: str) -> Message:
    return Message("ends.start" if symbol == START else "ends.goal")


def _written(tile: Cell, step: int = 1) -> str:
    return grid.written((tile[0] // step, tile[1] // step))


def _distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _tile_of(table: Table, cell: Cell) -> Cell | None:
    row, column = (place * table.step + table.step - 1 for place in cell)
    return (row, column) if 0 <= cell[0] < table.size[0] and 0 <= cell[1] < table.size[1] else None


def _is_open(table: Table, cell: Cell) -> bool:
    return (tile := _tile_of(table, cell)) is not None and notation.at(table.rows, tile) != WALL


def _put(table: Table, tile: Cell, symbol: str) -> Table:
    symbol = START_ON_GOAL if notation.at(table.rows, tile) in (START, GOAL) else symbol
    return table._replace(rows=notation.put(table.rows, [tile], symbol))


def _nearest_floor(table: Table, corner: Cell, symbol: str) -> Cell:
    tiles = [
        (number, column)
        for number, row in enumerate(table.rows)
        for column in (row.rfind(FLOOR, 0, corner[1]), row.find(FLOOR, corner[1]))
        if column >= 0
    ]
    if not tiles:
        raise BoardError("ends.on_wall", corner[0], end=name_of_end(symbol), cell=_written(corner))
    return min(tiles, key=lambda tile: _distance(tile, corner))


def _gaps(table: Table) -> list[list[Cell]]:
    """The openings in the outer wall; none if the rim is too open to be called a wall."""
    rows = table.rows
    bottom, right = len(rows) - 1, len(rows[0]) - 1
    if min(bottom, right) < 2:
        return []
    rim = [(0, column) for column in range(right)] + [(row, right) for row in range(bottom)]
    rim += [(bottom - row, right - column) for row, column in rim]
    tiles = "".join(rows[row][column] for row, column in rim)
    open_corners = WALL not in (rows[0][0], rows[-1][-1])
    if open_corners or 2 * tiles.count(WALL) < len(tiles):
        return []
    turn = tiles.index(WALL)  # so that no gap is cut in two
    rim, tiles = rim[turn:] + rim[:turn], tiles[turn:] + tiles[:turn]
    gaps = [rim[gap.start() : gap.end()] for gap in re.finditer("[^#]+", tiles)]
    if table.step == 2:
        return [[(min(max(r, 1), bottom - 1), min(max(c, 1), right - 1))] for (r, c), *_ in gaps]
    widest = max(2, max(bottom, right) // 3)
    return gaps if all(len(gap) <= widest for gap in gaps) else []


def _middle(table: Table, gap: list[Cell]) -> Cell:
    """The cell of a gap to stand on: its corner of the board if it has one."""
    bottom, right = len(table.rows) - 1, len(table.rows[0]) - 1
    corners = [(row, column) for row, column in gap if row in (0, bottom) and column in (0, right)]
    return corners[0] if corners else sorted(gap)[(len(gap) - 1) // 2]


def _corners(table: Table) -> list[Cell]:
    """The corners in reading order: those inside the outer wall, if there is one."""
    rows = table.rows
    bottom, right = len(rows) - 1, len(rows[0]) - 1
    rim = notation.rim(rows)
    corners_closed = rows[0][0] == rows[0][-1] == rows[-1][0] == rows[-1][-1] == WALL
    openings = len(rim) - rim.count(WALL)
    walled = min(bottom, right) > 1 and corners_closed and 8 * openings <= len(rim)
    inset = int(walled or table.step == 2)
    return [(row, column) for row in (inset, bottom - inset) for column in (inset, right - inset)]
