"""The functions that `maze_game` exports: check the arguments, then call a solver."""

import operator
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from maze_game.core import grid
from maze_game.core.clues.numbers import first_misplaced
from maze_game.core.grid import Cell
from maze_game.core.job import finish
from maze_game.core.level import MAX_SOLVE_SIDE, BoardError
from maze_game.formats import notation
from maze_game.formats.notation import FLOOR, GOAL, PORTALS, START, WALL
from maze_game.modes import MODES
from maze_game.solver.paint import count, stroke
from maze_game.solver.paint.board import Edges, FlatLevel, stride_for
from maze_game.solver.routes.flat_maze import FlatMaze
from maze_game.solver.routes.shortest import shortest_path

RowAndColumn = Sequence[int]  # a cell as a caller gives it
Item = TypeVar("Item")

PAINT = MODES["paint"]
GROUND = (WALL + FLOOR).encode()
TAKEN_BY = {WALL: "a wall", START: "the start", GOAL: "the flag"}
FLOOR_DIGITS = bytes(ord("0" if chr(code) == WALL else "1") for code in range(256))


def solve_paint(
    rows: Sequence[str],
    time_limit: float | None = None,
    *,
    numbers: Iterable[RowAndColumn] = (),
    fences: Iterable[Sequence[RowAndColumn]] = (),
) -> str | None:
    """A winning string of `UDLR` for a Paint board, or None if it is proved lost.

    `numbers` are the tiles to pass in order, after the start and before any flag. `fences` are
    pairs of neighbouring tiles that the stroke cannot step between.

    Raises ValueError for a malformed board, and TimeoutError after `time_limit` seconds.
    """
    return finish(stroke.solve(_flat_level(rows, numbers, fences)), time_limit)


def count_paint(
    rows: Sequence[str],
    limit: int | None = None,
    *,
    numbers: Iterable[RowAndColumn] = (),
    fences: Iterable[Sequence[RowAndColumn]] = (),
) -> int:
    """The number of solutions of a Paint board, stopping at `limit`."""
    if limit is not None and operator.index(limit) < 0:
        raise ValueError(f"limit must not be negative, but is {limit}")
    return finish(count.count(_flat_level(rows, numbers, fences), limit))


def find_path(
    maze: Sequence[Sequence[int]], start: Sequence[int], end: Sequence[int]
) -> list[Cell] | None:
    """A shortest path through rows of 0 (floor) and 1 (wall), with both its ends.

    Returns None if there is none or either end is a wall. A position off the grid is a ValueError.
    """
    if len(maze) == 0:
        raise ValueError("the maze is empty")
    height, width = len(maze), len(_maze_row(maze[0], 0))
    if max(height, width) > MAX_SOLVE_SIDE:
        raise ValueError(f"the maze is {height}x{width}; the limit is {MAX_SOLVE_SIDE} a side")
    first, last = _cell("start", start, height, width), _cell("end", end, height, width)
    flat = FlatMaze((_maze_row(row, number, width) for number, row in enumerate(maze)), width)
    path = finish(shortest_path(flat, flat.index(first), flat.index(last)))
    return None if path is None else flat.cells(path)


def _flat_level(
    rows: Sequence[str], numbers: Iterable[RowAndColumn], fences: Iterable[Sequence[RowAndColumn]]
) -> FlatLevel:
    """The solver's input, straight from the rows: making a Level can take longer than solving."""
    if isinstance(rows, str):
        raise ValueError("rows must be a list of strings, one a row")
    rows = list(rows)
    for number, row in enumerate(rows):
        if not isinstance(row, str):
            raise BoardError("board.not_text", number)
    height, width = len(rows), len(rows[0]) if rows else 0
    stride = stride_for(width)
    gap = WALL * (stride - width)
    text = gap.join(rows) + gap
    pieces = text.encode("ascii", "replace").translate(None, GROUND).decode()
    is_rectangle = len(set(map(len, rows))) == 1
    if not (is_rectangle and max(height, width) <= PAINT.largest_side and _are_allowed(pieces)):
        notation.read_finished(PAINT.name, rows)  # raises the error that names any fault
    pairs = [pair for pair in PORTALS if pair in pieces]
    return FlatLevel(
        stride,
        text.encode().translate(FLOOR_DIGITS),
        text.index(START),
        1 << text.index(GOAL) if GOAL in text else 0,
        [end for pair in pairs for end in (text.index(pair), text.rindex(pair))],
        _number_tiles(numbers, rows, stride),
        _fence_edges(fences, height, width),
    )


@lru_cache(maxsize=64)
def _are_allowed(pieces: str) -> bool:
    """Whether a board may hold these pieces. Paint itself checks them, as a level of one row."""
    try:
        notation.read_finished(PAINT.name, [pieces])
    except BoardError:
        return False
    return True


def _number_tiles(numbers: Iterable[RowAndColumn], rows: Sequence[str], stride: int) -> list[int]:
    height, width = len(rows), len(rows[0])
    cells = [_cell("number", number, height, width) for number in _listed("numbers", numbers)]
    if cell := first_misplaced(cells, lambda at: rows[at[0]][at[1]] == FLOOR):
        if (symbol := notation.at(rows, cell)) == FLOOR:
            raise ValueError(f"number {cell} is repeated")
        raise ValueError(f"number {cell} is on {TAKEN_BY.get(symbol, 'a portal')}")
    return [row * stride + column for row, column in cells]


def _fence_edges(fences: Iterable[Sequence[RowAndColumn]], height: int, width: int) -> Edges:
    stride, edges = stride_for(width), 0
    for sides in _listed("fences", fences):
        try:
            first, second = sides
            one, other = _cell("tile", first, height, width), _cell("tile", second, height, width)
        except (TypeError, ValueError):
            wanted = f"two (row, column) on the {height}x{width} grid"
            raise ValueError(f"fence {sides!r} must be {wanted}") from None
        if not grid.direction_between(one, other):
            raise ValueError(f"fence {one, other} is between tiles that do not touch")
        row, column = one if one < other else other
        if one[0] != other[0]:
            row += height  # the downward edges come after all the rightward ones
        edges |= 1 << row * stride + column
    return edges


def _listed(name: str, values: Iterable[Item]) -> Iterator[Item]:
    try:
        return iter(values)
    except TypeError:
        raise ValueError(f"{name} must be a list, not {values!r}") from None


def _maze_row(row: Iterable[int], number: int, width: int | None = None) -> bytearray:
    try:
        values = row.tolist() if hasattr(row, "tolist") else row  # NumPy's bytes are not its values
        try:
            cells = bytearray(values if isinstance(values, list) else list(values))
        except TypeError:  # floats, as numpy.zeros makes
            cells = bytearray([(0, 1).index(value) for value in values])
    except (TypeError, ValueError):
        cells = None
    if cells is None or cells.translate(None, b"\0\1"):
        raise ValueError(f"row {number}: expected a row of 0 (floor) and 1 (wall)")
    if width is not None and len(cells) != width:
        raise ValueError(f"row {number}: has {len(cells)} cells, but the first has {width}")
    return cells


def _cell(name: str, position: Sequence[int], height: int, width: int) -> Cell:
    try:
        row, column = position
        row, column = operator.index(row), operator.index(column)
    except (TypeError, ValueError):
        raise ValueError(f"{name} must be (row, column), not {position!r}") from None
    if not (0 <= row < height and 0 <= column < width):
        raise ValueError(f"{name} ({row}, {column}) is off the {height}x{width} grid")
    return row, column
