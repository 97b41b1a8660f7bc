"""A square board as one string in reading order, and what picking a group does to it."""

from functools import cache
from math import isqrt
from typing import NamedTuple

from maze_game.core.grid import COLOURS, RAINBOW
from maze_game.core.grid import FLOOR as GAP
from maze_game.core.grid import WALL as BLACK
from maze_game.core.search import Search


class Group(NamedTuple):
    """The fields are in the order of the shark's preference."""

    size: int
    rainbows: int
    anchor: int  # its first coloured block
    blocks: tuple[int, ...]

    @property
    def score(self) -> int:
        return self.size**2


def groups(board: str) -> list[Group]:
    around = _neighbours(len(board))
    taken: set[int] = set()
    found = []
    for anchor, colour in enumerate(board):
        if colour not in COLOURS or anchor in taken:
            continue
        blocks, seen, rainbows = [anchor], {anchor}, 0
        for block in blocks:
            for near in around[block]:
                if near not in seen and (board[near] == colour or board[near] == RAINBOW):
                    seen.add(near)
                    blocks.append(near)
                    rainbows += board[near] == RAINBOW
        if len(blocks) > 1:
            taken |= seen
            found.append(Group(len(blocks), rainbows, anchor, tuple(blocks)))
    return found


def pick(board: str, group: Group) -> str:
    return fall(turn(fall(remove(board, group))))


def remove(board: str, group: Group) -> str:
    cells = list(board)
    for block in group.blocks:
        cells[block] = GAP
    return "".join(cells)


def fall(board: str) -> str:
    side = isqrt(len(board))
    columns = []
    for column in range(side):
        stacks = board[column::side].split(BLACK)
        columns.append(BLACK.join([s.replace(GAP, "").rjust(len(s), GAP) for s in stacks]))
    by_column = "".join(columns)
    return "".join([by_column[row::side] for row in range(side)])


def turn(board: str) -> str:
    """A quarter turn anticlockwise."""
    side = isqrt(len(board))
    return "".join([board[column::side] for column in reversed(range(side))])


def shark_score(board: str) -> Search[int]:
    line = yield from shark_line(board)
    return sum(group.score for group in line)


def shark_line(board: str) -> Search[list[Group]]:
    line = []
    while options := groups(board):
        line.append(max(options))
        board = pick(board, line[-1])
        yield
    return line


@cache
def _neighbours(area: int) -> list[list[int]]:
    side = isqrt(area)
    return [
        [near for near in (cell - side, cell + side) if 0 <= near < area]
        + [near for near in (cell - 1, cell + 1) if near // side == cell // side]
        for cell in range(area)
    ]
