"""The functions that `maze_game` exports: check the arguments, then call a solver."""

import operator
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from maze_game.core.grid import Cell
from maze_game.core.job import finish
from maze_game.core.level import MAX_SOLVE_SIDE, BoardError
from maze_game.formats import notation
from maze_game.formats.notation import FLOOR, GOAL, START, WALL
from maze_game.modes import MODES
from maze_game.solver.paint import count, stroke
from maze_game.solver.paint.board import Edges, FlatLevel, stride_for
from maze_game.solver.routes.flat_maze import FlatMaze
from maze_game.solver.routes.shortest import shortest_path

Position = Sequence[int]  # (row, column)
Item = TypeVar("Item")

TAKEN_BY = {WALL: "a wall", START: "the start", GOAL: "the flag"}
FLOOR_DIGITS = bytes(ord("0" if chr(code) == WALL else "1") for code in range(256))


def solve_paint(
    rows: Sequence[str],
    time_limit: float | None = None,
    *,
    numbers: Iterable[Position] = (),
    fences: Iterable[Sequence[Position]] = (),
) -> str | None:
    """A winning string of `UDLR` for a Paint board, or None if it is proved lost.

    `numbers` are the tiles to pass in order, after the start and before any flag. `fences` are
    pairs of neighbouring tiles that the stroke cannot step between.

    Raises ValueError for a malformed board, and TimeoutError after `time_limit` seconds.
    """
    return finish(stroke.solve(_paint_layout(rows, numbers, fences)), time_limit)


def count_paint(
    rows: Sequence[str],
    limit: int | None = None,
    *,
    numbers: Iterable[Position] = (),
    fences: Iterable[Sequence[Position]] = (),
) -> int:
    """The number of solutions of a Paint board, stopping at `limit`."""
    if limit is not None and operator.index(limit) < 0:
        raise ValueError(f"limit must not be negative, but is {limit}")
    return finish(count.count(_paint_layout(rows, numbers, fences), limit))


def find_path(
    maze: Sequence[Sequence[int]], start: Sequence[int], end: Sequence[int]
) -> list[Cell] | None:
    """A shortest path through rows of 0 (floor) and 1 (wall), with both its ends.

    Returns None if there is none or either end is a wall. A position off the grid is a ValueError.
    """
    if len(maze) == 0:
        raise ValueError("the maze is empty")
    height, width = len(maze), len(_cells(maze[0], 0))
    if max(height, width) > MAX_SOLVE_SIDE:
        raise ValueError(f"the maze is {height}x{width}; the limit is {MAX_SOLVE_SIDE} a side")
    first, last = _position("start", start, height, width), _position("end", end, height, width)
    flat = FlatMaze((_cells(row, number, width) for number, row in enumerate(maze)), width)
    path = finish(shortest_path(flat, flat.index(first), flat.index(last)))
    return None if path is None else flat.cells(path)


def _paint_layout(
    rows: Sequence[str], numbers: Iterable[Position], fences: Iterable[Sequence[Position]]
) -> FlatLevel:
    """Straight from the rows, since making a Level can take longer than solving it."""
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
    portals = []
    if not _is_ordinary(rows, text):
        level = notation.read_finished("paint", rows)  # which names the fault, if there is one
        portals = [row * stride + column for row, column in level.cells("portal")]
    return FlatLevel(
        stride,
        text.encode().translate(FLOOR_DIGITS),
        text.index(START),
        1 << text.index(GOAL) if GOAL in text else 0,
        portals,
        _number_tiles(numbers, text, height, width),
        _fence_edges(fences, height, width),
    )


def _is_ordinary(rows: Sequence[str], text: str) -> bool:
    """A rectangle that is not too large, with one start, at most one flag and no portals."""
    return (
        text.encode("ascii", "replace").translate(None, b"#.") in (b"S", b"SE", b"ES")
        and len(set(map(len, rows))) == 1
        and len(rows) <= MODES["paint"].largest_side >= len(rows[0])
    )


def _number_tiles(numbers: Iterable[Position], text: str, height: int, width: int) -> list[int]:
    stride, tiles = stride_for(width), []
    for number in _listed("numbers", numbers):
        row, column = cell = _position("number", number, height, width)
        tile = row * stride + column
        if text[tile] != FLOOR:
            raise ValueError(f"number {cell} is on {TAKEN_BY.get(text[tile], 'a portal')}")
        if tile in tiles:
            raise ValueError(f"number {cell} is repeated")
        tiles.append(tile)
    return tiles


def _fence_edges(fences: Iterable[Sequence[Position]], height: int, width: int) -> Edges:
    stride, edges = stride_for(width), 0
    for sides in _listed("fences", fences):
        try:
            first, second = sides
            one = _position("tile", first, height, width)
            other = _position("tile", second, height, width)
        except (TypeError, ValueError):
            wanted = f"two (row, column) on the {height}x{width} grid"
            raise ValueError(f"fence {sides!r} must be {wanted}") from None
        (row, column), beyond = (one, other) if one < other else (other, one)
        if beyond == (row, column + 1):
            edges |= 1 << row * stride + column
        elif beyond == (row + 1, column):
            edges |= 1 << (height + row) * stride + column
        else:
            raise ValueError(f"fence {one, other} is between tiles that do not touch")
    return edges


def _listed(name: str, values: Iterable[Item]) -> Iterator[Item]:
    try:
        return iter(values)
    except TypeError:
        raise ValueError(f"{name} must be a list, not {values!r}") from None


def _cells(row: Iterable[int], number: int, width: int | None = None) -> bytearray:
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


def _position(name: str, position: Sequence[int], height: int, width: int) -> Cell:
    try:
        row, column = position
        row, column = operator.index(row), operator.index(column)
    except (TypeError, ValueError):
        raise ValueError(f"{name} must be (row, column), not {position!r}") from None
    if not (0 <= row < height and 0 <= column < width):
        raise ValueError(f"{name} ({row}, {column}) is off the {height}x{width} grid")
    return row, column
