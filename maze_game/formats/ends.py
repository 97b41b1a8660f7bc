"""Putting the start and the goal on a board: where asked, else where they are likely meant."""

import re

from maze_game.core.grid import Cell
from maze_game.core.level import BoardError
from maze_game.core.message import InputError, Message
from maze_game.formats import notation
from maze_game.formats.notation import Rows
from maze_game.formats.table import Table

STARTS = notation.START + notation.START_ON_GOAL
GOALS = notation.GOAL + notation.START_ON_GOAL


def holds(rows: Rows, symbols: str) -> bool:
    return any(notation.find(rows, symbols))


def move_ends(table: Table, start: Cell | None, end: Cell | None) -> Table:
    """The board with the ends that the user gave, in cells, instead of its own."""
    for cell, symbol, other in (
        (start, notation.START, notation.GOAL),
        (end, notation.GOAL, notation.START),
    ):
        if cell is not None:
            rows = [
                row.replace(symbol, notation.FLOOR).replace(notation.START_ON_GOAL, other)
                for row in table.rows
            ]
            table = _put(table._replace(rows=rows), _tile_of(table, cell, symbol), symbol)
    return table


def guess_ends(table: Table) -> Table:
    """Supply whichever end is missing: gaps in the outer wall, else opposite corners."""
    start = next(notation.find(table.rows, STARTS), None)
    goal = next(notation.find(table.rows, GOALS), None)
    if start and goal:
        return table
    gaps = _gaps(table)
    if known := start or goal:
        free = [gap for gap in gaps if known not in gap]
        in_gap = len(free) == 1 and len(gaps) <= 2
        tile = _middle(table, free[0]) if in_gap else _corner_opposite(table, known)
        symbol = notation.GOAL if start else notation.START
        note = Message(
            "assumed.gap" if in_gap else "assumed.corner",
            end=name_of_end(symbol),
            cell=_written(table, tile),
        )
        return _put(table, tile, symbol)._replace(assumed=(*table.assumed, note))
    corners = _corners(table)
    start, goal = corners[0], corners[-1]
    if len(gaps) == 2:
        start, goal = sorted(_middle(table, gap) for gap in gaps)
    note = Message(
        "assumed.gaps" if len(gaps) == 2 else "assumed.corners",
        start=_written(table, start),
        goal=_written(table, goal),
    )
    table = _put(_put(table, start, notation.START), goal, notation.GOAL)
    return table._replace(assumed=(*table.assumed, note))


def name_of_end(symbol: str) -> Message:
    return Message("ends.start" if symbol == notation.START else "ends.goal")


def _written(table: Table, tile: Cell) -> str:
    return f"{tile[0] // table.step},{tile[1] // table.step}"


def _tile_of(table: Table, cell: Cell, symbol: str) -> Cell:
    step = table.step
    height, width = len(table.rows) // step, len(table.rows[0]) // step
    if not (0 <= cell[0] < height and 0 <= cell[1] < width):
        raise InputError(
            "ends.outside",
            end=name_of_end(symbol),
            cell=f"{cell[0]},{cell[1]}",
            rows=height,
            columns=width,
        )
    return cell[0] * step + step - 1, cell[1] * step + step - 1


def _put(table: Table, tile: Cell, symbol: str) -> Table:
    there = notation.at(table.rows, tile)
    if there == notation.WALL:
        values: dict[str, object] = {"end": name_of_end(symbol), "cell": _written(table, tile)}
        if table.wall_digit is None:
            raise BoardError("ends.on_wall", tile[0], **values)
        wall = table.wall_digit
        raise BoardError("ends.on_wall_digit", tile[0], wall=wall, other=1 - wall, **values)
    if there in (notation.START, notation.GOAL):
        symbol = notation.START_ON_GOAL
    return table._replace(rows=notation.put(table.rows, [tile], symbol))


def _gaps(table: Table) -> list[list[Cell]]:
    """The openings in the outer wall; none if the rim is too open to be called a wall."""
    rows = table.rows
    bottom, right = len(rows) - 1, len(rows[0]) - 1
    if min(bottom, right) < 2:
        return []
    rim = [(0, column) for column in range(right)] + [(row, right) for row in range(bottom)]
    rim += [(bottom - row, right - column) for row, column in rim]
    tiles = "".join(rows[row][column] for row, column in rim)
    open_corners = notation.WALL not in (rows[0][0], rows[-1][-1])
    if open_corners or 2 * tiles.count(notation.WALL) < len(tiles):
        return []
    turn = tiles.index(notation.WALL)  # so that no gap is cut in two
    rim, tiles = rim[turn:] + rim[:turn], tiles[turn:] + tiles[:turn]
    gaps = [rim[gap.start() : gap.end()] for gap in re.finditer("[^#]+", tiles)]
    if table.step == 2:
        return [
            [(min(max(row, 1), bottom - 1), min(max(column, 1), right - 1))]
            for (row, column), *_ in gaps
        ]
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
    corners_closed = rows[0][0] == rows[0][-1] == rows[-1][0] == rows[-1][-1] == notation.WALL
    openings = len(rim) - rim.count(notation.WALL)
    walled = min(bottom, right) > 1 and corners_closed and 8 * openings <= len(rim)
    inset = int(walled or table.step == 2)
    return [(row, column) for row in (inset, bottom - inset) for column in (inset, right - inset)]


def _corner_opposite(table: Table, known: Cell) -> Cell:
    return max(
        reversed(_corners(table)),
        key=lambda corner: abs(corner[0] - known[0]) + abs(corner[1] - known[1]),
    )
