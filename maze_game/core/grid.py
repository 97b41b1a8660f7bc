"""Cells, directions, and boards written as one string a row."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

Cell = tuple[int, int]  # (row, column), from 0
Rows = Sequence[str]

STEPS: dict[str, Cell] = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
DIRECTION_OF = {offset: direction for direction, offset in STEPS.items()}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}

WALL = "#"
FLOOR = "."
START = "S"
GOAL = "E"  # Paint's finish flag, and the exit elsewhere
START_ON_GOAL = "@"
GEM = "*"
PORTALS = "1234"  # in Paint, each digit stands on both ends of its portal

# A Blocks board has WALL for a black block and FLOOR for a gap.
COLOURS = "12345"
RAINBOW = "0"


def step(cell: Cell, direction: str) -> Cell:
    down, right = STEPS[direction]
    return cell[0] + down, cell[1] + right


def walk(
    cell: Cell, moves: Iterable[str], portals: Mapping[Cell, Cell] | None = None
) -> list[Cell]:
    """Every cell stood on, from `cell` itself."""
    cells = [cell]
    for move in moves:
        cells.append(step(cells[-1], move))
        if portals and cells[-1] in portals:
            cells.append(portals[cells[-1]])
    return cells


def direction_between(cell: Cell, other: Cell) -> str | None:
    """The direction from `cell` to `other`, if they are neighbours."""
    return DIRECTION_OF.get((other[0] - cell[0], other[1] - cell[1]))


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    row, column = cell
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def inside(rows: Rows, cell: Cell) -> bool:
    return 0 <= cell[0] < len(rows) and 0 <= cell[1] < len(rows[0])


def at(rows: Rows, cell: Cell) -> str:
    """What stands on `cell`; beyond the edge is wall."""
    return rows[cell[0]][cell[1]] if inside(rows, cell) else WALL


def find(rows: Rows, symbols: str) -> Iterator[Cell]:
    """Every cell that holds one of `symbols`, symbol by symbol in reading order."""
    for symbol in symbols:
        for number, row in enumerate(rows):
            column = row.find(symbol)
            while column >= 0:
                yield number, column
                column = row.find(symbol, column + 1)


def put(rows: Rows, cells: Iterable[Cell], symbol: str) -> tuple[str, ...]:
    """A copy of the board with `symbol` on each of `cells`."""
    changed = list(rows)
    for row, column in cells:
        changed[row] = changed[row][:column] + symbol + changed[row][column + 1 :]
    return tuple(changed)


def split_rows(cells: str, width: int) -> tuple[str, ...]:
    """The board whose cells, in reading order, are these."""
    return tuple(cells[first : first + width] for first in range(0, len(cells), width))


def rim(rows: Rows) -> str:
    """The cells along the four edges, each corner twice."""
    return rows[0] + rows[-1] + "".join([row[0] + row[-1] for row in rows])


def portal_pairs(rows: Rows) -> dict[Cell, Cell]:
    """Where each portal of a Paint board leads."""
    twins: dict[Cell, Cell] = {}
    for symbol in PORTALS:
        ends = list(find(rows, symbol))
        twins.update(zip(ends, reversed(ends), strict=True))
    return twins
