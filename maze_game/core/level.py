"""A level, and what makes one well formed."""

from itertools import islice
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.grid import Cell, Rows
from maze_game.core.message import InputError

SYMBOLS = {
    "paint": grid.WALL + grid.FLOOR + grid.START + grid.GOAL + grid.PORTALS,
    "escape": grid.WALL + grid.FLOOR + grid.START + grid.GOAL + grid.START_ON_GOAL + grid.GEM,
    "breach": grid.WALL + grid.FLOOR + grid.START + grid.GOAL + grid.START_ON_GOAL,
    "blocks": grid.WALL + grid.FLOOR + grid.RAINBOW + grid.COLOURS,
}
MODE_NAMES = tuple(SYMBOLS)

MAX_SOLVE_SIDE = 4096
MAX_PLAY_SIDE = 301
MAX_PAINT_SIDE = 64  # an outer wall is not counted
MAX_BLOCKS_SIDE = 20
MAX_GEMS = 8
MAX_NAME_LENGTH = 60

_WITHOUT_GROUND = str.maketrans("", "", grid.WALL + grid.FLOOR)


class Level(NamedTuple):
    mode: str
    rows: tuple[str, ...]
    name: str = ""

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def start(self) -> Cell:
        return next(grid.find(self.rows, grid.START + grid.START_ON_GOAL))

    @property
    def goals(self) -> list[Cell]:
        return list(grid.find(self.rows, grid.GOAL + grid.START_ON_GOAL))


class BoardError(InputError):
    """A fault in a board; `row` counts from 0, and is None if no one row is to blame."""

    def __init__(self, key: str, row: int | None = None, /, **values: object) -> None:
        super().__init__(key, **values)
        self.row = row

    def __str__(self) -> str:
        cause = super().__str__()
        return cause if self.row is None else f"row {self.row}: {cause}"


def check_board(mode: str, rows: Rows) -> None:
    """Raise BoardError unless `rows` is a board of this mode."""
    if not rows or not any(rows):
        raise BoardError("board.empty")
    _check_size(mode, rows)
    symbols = SYMBOLS[mode]
    pieces = "".join(rows).translate(_WITHOUT_GROUND)
    if len(set(map(len, rows))) > 1 or pieces.lstrip(symbols):
        _blame_a_row(rows, symbols)
    if mode == "blocks":
        if len(rows) != len(rows[0]):
            raise BoardError("board.not_square", rows=len(rows), columns=len(rows[0]))
    elif mode != "paint" or pieces != grid.START:  # a plain Paint board needs no more
        _check_pieces(mode, rows)


def is_drawable(mode: str, rows: Rows) -> bool:
    """Whether this is a rectangle of the mode's symbols, finished or not."""
    return bool(mode in SYMBOLS and rows and rows[0]) and all(
        len(row) == len(rows[0]) and not row.strip(SYMBOLS[mode]) for row in rows
    )


def check_playable(level: Level) -> None:
    if max(level.height, level.width) > MAX_PLAY_SIDE:
        raise BoardError(
            "board.too_big_to_play", rows=level.height, columns=level.width, limit=MAX_PLAY_SIDE
        )


def _check_size(mode: str, rows: Rows) -> None:
    limit = {"paint": MAX_PAINT_SIDE, "blocks": MAX_BLOCKS_SIDE}.get(mode, MAX_SOLVE_SIDE)
    height, width = len(rows), len(rows[0])
    if mode == "paint" and limit < max(height, width) <= limit + 2:
        height -= sum(not rows[side].strip(grid.WALL) for side in (0, -1))
        width -= sum(all(row[side:][:1] == grid.WALL for row in rows) for side in (0, -1))
    if max(height, width) > limit:
        raise BoardError("board.too_big", rows=height, columns=width, limit=limit)


def _blame_a_row(rows: Rows, symbols: str) -> None:
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise BoardError("board.ragged", number, found=len(row), expected=len(rows[0]))
        if strangers := row.lstrip(symbols):
            raise BoardError("board.symbol", number, symbol=strangers[0], known=" ".join(symbols))


def _check_pieces(mode: str, rows: Rows) -> None:
    if not _count(rows, grid.START + grid.START_ON_GOAL, 1, "board.two_starts"):
        raise BoardError("board.no_start")
    if mode == "paint":
        _count(rows, grid.GOAL, 1, "board.two_flags")
        for portal in grid.PORTALS:
            if _count(rows, portal, 2, "board.portal") == 1:
                raise BoardError("board.portal", next(grid.find(rows, portal))[0], symbol=portal)
    else:
        _count(rows, grid.GEM, MAX_GEMS, "board.gems")
        if not any(grid.find(rows, grid.GOAL + grid.START_ON_GOAL)):
            raise BoardError("board.no_exit")


def _count(rows: Rows, symbols: str, most: int, complaint: str) -> int:
    cells = list(islice(grid.find(rows, symbols), most + 1))
    if len(cells) > most:
        raise BoardError(complaint, cells[-1][0], symbol=symbols[0], limit=most)
    return len(cells)
