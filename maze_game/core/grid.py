"""Cells and directions."""

from collections.abc import Iterable, Mapping

Cell = tuple[int, int]  # (row, column), from 0
Pair = tuple[Cell, Cell]  # two neighbours
Spot = tuple[float, float]  # (row, column), between cells too

STEPS: dict[str, Cell] = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
DIRECTION_OF = {offset: direction for direction, offset in STEPS.items()}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}


def step(cell: Cell, direction: str) -> Cell:
    down, right = STEPS[direction]
    return cell[0] + down, cell[1] + right


def walk(
    cell: Cell, moves: Iterable[str], portals: Mapping[Cell, Cell] | None = None
) -> list[Cell]:
    """The cells that these moves pass, starting with `cell`, and with both ends of each portal."""
    cells = [cell]
    for move in moves:
        cells.append(step(cells[-1], move))
        if portals and cells[-1] in portals:
            cells.append(portals[cells[-1]])
    return cells


def direction_between(cell: Cell, other: Cell) -> str | None:
    """The direction from `cell` to `other`, if they are neighbours."""
    return DIRECTION_OF.get((other[0] - cell[0], other[1] - cell[1]))


def nearest_direction(start: Spot, end: Spot) -> str:
    """The direction that comes nearest to the line from `start` to `end`."""
    down, right = end[0] - start[0], end[1] - start[1]
    if abs(down) > abs(right):
        return "D" if down > 0 else "U"
    return "R" if right > 0 else "L"


def distance(one: Cell, other: Cell) -> int:
    """The steps between two cells, if nothing is in the way."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    row, column = cell
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def pair(one: Cell, other: Cell) -> Pair:
    """Two cells in reading order, so that either order gives the same key."""
    return (one, other) if one < other else (other, one)


def written(cell: Cell) -> str:
    """A cell as files, messages and picks spell it: "row,column"."""
    return f"{cell[0]},{cell[1]}"


def read(text: str) -> Cell:
    row, column = map(int, text.split(","))
    return row, column
