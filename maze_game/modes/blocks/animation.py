"""A Blocks pick in motion: the group shrinks away, blocks fall, the board turns, blocks fall."""

from collections.abc import Iterator
from math import cos, isqrt, pi, sin

from maze_game.core.scene import Floating, Look
from maze_game.solver.blocks import physics
from maze_game.solver.blocks.physics import Group

VANISH, FALL, TURN = 0.1, 0.16, 0.3  # seconds
SECONDS = VANISH + FALL + TURN + FALL
SIZES = 8  # steps of scale, each of which costs a picture for every colour
GROUNDS = ("gap", "black", *(f"block{number}" for number in range(6)))  # by tile
LOOK = tuple(map(Look, GROUNDS))


def frame(board: bytes, group: Group, elapsed: float) -> list[Floating] | None:
    if elapsed >= SECONDS:
        return None
    side = isqrt(len(board))
    if elapsed < VANISH:
        scale = _stepped(1 - elapsed / VANISH)
        return [
            Floating(LOOK[block], divmod(at, side), scale if at in group.blocks else 1)
            for at, block in _blocks(board)
        ]
    board = physics.remove(board, group)
    if (elapsed := elapsed - VANISH) < FALL:
        return list(_falling(board, side, elapsed / FALL))
    board = physics.fall(board)
    if (elapsed := elapsed - FALL) < TURN:
        return list(_turning(board, side, elapsed / TURN))
    return list(_falling(physics.turn(board), side, min(1, (elapsed - TURN) / FALL)))


def _blocks(board: bytes) -> Iterator[tuple[int, int]]:
    return ((at, block) for at, block in enumerate(board) if block not in physics.GAP)


def _falling(board: bytes, side: int, share: float) -> Iterator[Floating]:
    fallen = physics.fall(board)
    for column in range(side):
        # Falling keeps a column's order, so the blocks before and after pair up.
        pairs = zip(_blocks(board[column::side]), _blocks(fallen[column::side]), strict=True)
        for (row, block), (landing, _) in pairs:
            yield Floating(LOOK[block], (row + (landing - row) * share**2, column))


def _turning(board: bytes, side: int, share: float) -> Iterator[Floating]:
    angle = pi / 2 * share**2 * (3 - 2 * share)
    shrink = 1 / (cos(angle) + sin(angle))  # so that the corners stay within the board's square
    middle = (side - 1) / 2
    for at, block in _blocks(board):
        down, right = at // side - middle, at % side - middle
        row, column = down * cos(angle) - right * sin(angle), down * sin(angle) + right * cos(angle)
        spot = middle + row * shrink, middle + column * shrink
        yield Floating(LOOK[block], spot, _stepped(shrink**1.5))


def _stepped(scale: float) -> float:
    return max(1, round(scale * SIZES)) / SIZES
