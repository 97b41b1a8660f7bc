"""Putting the start and the goal on a board: where asked, else where they are likely meant."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import BoardError
from maze_game.core.message import InputError, Message
from maze_game.formats import notation
from maze_game.formats.errors import Ambiguous
from maze_game.formats.notation import FLOOR, GOAL, START, START_ON_GOAL, WALL, Rows
from maze_game.importing.table import Ends

STARTS = START + START_ON_GOAL
GOALS = GOAL + START_ON_GOAL

_WIDEST_GAP = 1 / 3  # of the longer side
_MOST_OPEN_RIM = 1 / 8  # of the outermost tiles, if they are to count as an outer wall


@dataclass
class Board:
    """A maze in the game's own symbols, whose ends are still to be placed."""

    rows: Rows
    step: int
    assumed: list[Message]
    wall_digit: int | None  # set if `--wall` may be the cure for an end that is on a wall

    @property
    def size(self) -> Cell:
        """Rows and columns, counted in cells."""
        return len(self.rows) // self.step, len(self.rows[0]) // self.step

    def holds(self, symbols: str) -> bool:
        return any(notation.find(self.rows, symbols))

    def is_wall(self, tile: Cell) -> bool:
        return notation.at(self.rows, tile) == WALL

    def tile_of(self, cell: Cell) -> Cell | None:
        """The tile that a cell of the maze stands on, or None if it is off the board."""
        if not (0 <= cell[0] < self.size[0] and 0 <= cell[1] < self.size[1]):
            return None
        return (cell[0] + 1) * self.step - 1, (cell[1] + 1) * self.step - 1

    def replace(self, symbol: str, other: str) -> None:
        self.rows = [row.replace(symbol, other) for row in self.rows]

    def put(self, end: str, tile: Cell) -> None:
        is_taken = notation.at(self.rows, tile) in (START, GOAL)
        self.rows = notation.put(self.rows, [tile], START_ON_GOAL if is_taken else end)

    def note(self, key: str, /, **values: object) -> None:
        self.assumed.append(Message(key, **values))


def move_ends(board: Board, start: Cell | None, goal: Cell | None, given: Sequence[Ends]) -> None:
    """Put the ends where the user says. If none is marked, those `given` in a header fill in."""
    if given and not (start and goal) and not board.holds(STARTS + GOALS):
        ends = _choose_reading(board, given)
        board.note("assumed.given", start=grid.written(ends[0]), goal=grid.written(ends[1]))
        start, goal = start or ends[0], goal or ends[1]
    for cell, end, other_end in ((start, START, GOAL), (goal, GOAL, START)):
        if cell is None:
            continue
        where = {"end": _name_of(end), "cell": grid.written(cell)}
        if not (tile := board.tile_of(cell)):
            raise InputError("ends.outside", **where, rows=board.size[0], columns=board.size[1])
        if board.is_wall(tile):
            if (wall := board.wall_digit) is None:
                raise BoardError("ends.on_wall", tile[0], **where)
            raise BoardError("ends.on_wall_digit", tile[0], **where, wall=wall, other=1 - wall)
        board.replace(end, FLOOR)
        board.replace(START_ON_GOAL, other_end)
        board.put(end, tile)


def _choose_reading(board: Board, given: Sequence[Ends]) -> Ends:
    """The reading that puts both ends on floor: counted from 0, else from 1, else column first."""

    def is_floor(cell: Cell) -> bool:
        tile = board.tile_of(cell)
        return tile is not None and not board.is_wall(tile)

    from_one = [((a - 1, b - 1), (c - 1, d - 1)) for (a, b), (c, d) in given]
    column_first = [((b, a), (d, c)) for (a, b), (c, d) in given]
    for readings in (given, from_one, column_first):
        possible = sorted({ends for ends in readings if all(map(is_floor, ends))})
        if len(possible) > 1:
            flags = ["--start {} --end {}".format(*map(grid.written, ends)) for ends in possible]
            raise Ambiguous("ends.ambiguous", one=flags[0], other=flags[1])
        if possible:
            return possible[0]
    return given[0]


def guess_ends(board: Board, refusal: str | None) -> None:
    """Supply whichever end is missing: gaps in the outer wall, else opposite corners.

    An end that falls on a wall moves to the nearest floor, unless the key of a `refusal` is given.
    """
    start = next(notation.find(board.rows, STARTS), None)
    goal = next(notation.find(board.rows, GOALS), None)
    if start and goal:
        return
    if known := start or goal:
        tiles = _guess_one(board, GOAL if start else START, known)
    else:
        tiles = _guess_both(board)
    if len(set(tiles.values()) - set(notation.find(board.rows, STARTS + GOALS))) < len(tiles):
        raise Ambiguous("ends.no_moves")
    walled = [end for end, tile in tiles.items() if board.is_wall(tile)]
    if walled and refusal:
        raise InputError(refusal)
    if len(walled) == 2 and board.wall_digit is not None and tiles[START] == (0, 0):
        raise Ambiguous("ends.corners_digit", 0, wall=board.wall_digit, other=1 - board.wall_digit)
    for end, tile in tiles.items():
        if end not in walled:
            board.put(end, tile)
    for end in walled:
        tile = _nearest_floor(board, tiles[end], end)
        board.note("assumed.nearest", end=_name_of(end), cell=grid.written(tile))
        board.put(end, tile)


def _guess_one(board: Board, end: str, known: Cell) -> dict[str, Cell]:
    """The one gap that the `known` end is not in, else the corner farthest from it."""
    gaps = _gaps(board)
    free = [gap for gap in gaps if known not in gap]
    if len(free) == 1 and len(gaps) <= 2:
        key, tile = "assumed.gap", _middle(board, free[0])
    else:
        key = "assumed.corner"
        tile = max(reversed(_corners(board)), key=lambda corner: grid.distance(corner, known))
    board.note(key, end=_name_of(end), cell=_written(board, tile))
    return {end: tile}


def _guess_both(board: Board) -> dict[str, Cell]:
    gaps = _gaps(board)
    if len(gaps) == 2:
        key = "assumed.gaps"
        start, goal = sorted(_middle(board, gap) for gap in gaps)
    else:
        key = "assumed.corners"
        start, *_, goal = _corners(board)
    board.note(key, start=_written(board, start), goal=_written(board, goal))
    return {START: start, GOAL: goal}


def _name_of(end: str) -> Message:
    return Message("ends.start" if end == START else "ends.goal")


def _written(board: Board, tile: Cell) -> str:
    return grid.written((tile[0] // board.step, tile[1] // board.step))


def _nearest_floor(board: Board, corner: Cell, end: str) -> Cell:
    tiles = [
        (number, column)
        for number, row in enumerate(board.rows)
        for column in (row.rfind(FLOOR, 0, corner[1]), row.find(FLOOR, corner[1]))
        if column >= 0
    ]
    if not tiles:
        raise BoardError("ends.on_wall", corner[0], end=_name_of(end), cell=grid.written(corner))
    return min(tiles, key=lambda tile: grid.distance(tile, corner))


def _gaps(board: Board) -> list[list[Cell]]:
    """The openings in the outer wall; none if the rim is too open to be called a wall."""
    rows = board.rows
    bottom, right = len(rows) - 1, len(rows[0]) - 1
    if min(bottom, right) < 2:
        return []
    rim = [(0, column) for column in range(right)] + [(row, right) for row in range(bottom)]
    rim += [(bottom - row, right - column) for row, column in rim]
    tiles = "".join(rows[row][column] for row, column in rim)
    open_corners = WALL not in (rows[0][0], rows[-1][-1])
    if open_corners or tiles.count(WALL) < len(tiles) / 2:
        return []
    turn = tiles.index(WALL)  # so that no gap is cut in two
    rim, tiles = rim[turn:] + rim[:turn], tiles[turn:] + tiles[:turn]
    gaps = [rim[gap.start() : gap.end()] for gap in re.finditer("[^#]+", tiles)]
    if board.step == 2:  # a gap in a drawing stands for the cell within
        return [[(min(max(r, 1), bottom - 1), min(max(c, 1), right - 1))] for (r, c), *_ in gaps]
    widest = max(2, _WIDEST_GAP * max(bottom, right))
    return gaps if all(len(gap) <= widest for gap in gaps) else []


def _middle(board: Board, gap: list[Cell]) -> Cell:
    """The cell of a gap to stand on: its corner of the board if it has one."""
    bottom, right = len(board.rows) - 1, len(board.rows[0]) - 1
    corners = [(row, column) for row, column in gap if row in (0, bottom) and column in (0, right)]
    return corners[0] if corners else sorted(gap)[(len(gap) - 1) // 2]


def _corners(board: Board) -> list[Cell]:
    """The corners in reading order: those inside the outer wall, if there is one."""
    rows = board.rows
    bottom, right = len(rows) - 1, len(rows[0]) - 1
    rim = notation.rim(rows)
    corners_closed = rows[0][0] == rows[0][-1] == rows[-1][0] == rows[-1][-1] == WALL
    openings = len(rim) - rim.count(WALL)
    walled = min(bottom, right) > 1 and corners_closed and openings <= _MOST_OPEN_RIM * len(rim)
    inset = 1 if walled or board.step == 2 else 0
    return [(row, column) for row in (inset, bottom - inset) for column in (inset, right - inset)]
