"""A square board as its tiles in reading order, and what picking a group does to it."""

from functools import cache
from math import isqrt
from typing import NamedTuple

from maze_game.core.level import FLOOR, WALL
from maze_game.core.search import Search

GAP, BLACK, RAINBOW, COLOURS = bytes([FLOOR]), bytes([WALL]), b"\2", b"\3\4\5\6\7"


class Group(NamedTuple):
    """Touching blocks of one colour, rainbows included. The shark picks the greatest group."""

    size: int
    rainbows: int
    anchor: int  # its first coloured block
    blocks: tuple[int, ...]

    @property
    def score(self) -> int:
        return self.size**2


def groups(board: bytes) -> list[Group]:
    """Every group of two blocks or more."""
    around = _neighbours(len(board))
    (rainbow,) = RAINBOW
    taken: set[int] = set()
    found = []
    for anchor, colour in enumerate(board):
        if colour not in COLOURS or anchor in taken:
            continue
        blocks, seen, rainbows = [anchor], {anchor}, 0
        for block in blocks:
            for near in around[block]:
                if near not in seen and (board[near] == colour or board[near] == rainbow):
                    seen.add(near)
                    blocks.append(near)
                    rainbows += board[near] == rainbow
        if len(blocks) > 1:
            taken |= seen
            found.append(Group(len(blocks), rainbows, anchor, tuple(blocks)))
    return found


def pick(board: bytes, group: Group) -> bytes:
    """The board after a move: the group goes, blocks fall, the board turns and they fall again."""
    return fall(turn(fall(remove(board, group))))


def remove(board: bytes, group: Group) -> bytes:
    cells = bytearray(board)
    for block in group.blocks:
        cells[block] = FLOOR
    return bytes(cells)


def fall(board: bytes) -> bytes:
    """Blocks drop until they land on another. Black ones stay where they are."""
    side = isqrt(len(board))
    columns = []
    for column in range(side):
        stacks = board[column::side].split(BLACK)
        columns.append(BLACK.join([s.replace(GAP, b"").rjust(len(s), GAP) for s in stacks]))
    by_column = b"".join(columns)
    return b"".join([by_column[row::side] for row in range(side)])


def turn(board: bytes) -> bytes:
    """A quarter turn anticlockwise."""
    side = isqrt(len(board))
    return b"".join([board[column::side] for column in reversed(range(side))])


def shark_score(board: bytes) -> Search[int]:
    line = yield from shark_line(board)
    return sum(group.score for group in line)


def shark_line(board: bytes) -> Search[list[Group]]:
    """The groups that the shark picks, in turn."""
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
