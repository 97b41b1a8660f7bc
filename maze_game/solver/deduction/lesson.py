"""The one idea that settles the player's next move."""

from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.search import Search
from maze_game.solver.deduction.deduce import deduce
from maze_game.solver.deduction.techniques import TECHNIQUES
from maze_game.solver.paint.board import Board, Edges, Tiles

CERTAIN_MOVES_SHOWN_WITHIN = 3  # tiles of what the lesson is about

Links = tuple[tuple[Cell, Cell], ...]


class Lesson(NamedTuple):
    kind: str
    tiles: frozenset[Cell]
    certain: Links = ()  # what the reasoning builds on
    supposed: Links = ()
    ruled_out: Links = ()


def next_lesson(level: Level) -> Search[Lesson | None]:
    """For a winnable position. None if no technique decides the next move."""
    board = Board(level)
    start = 1 << board.start
    ways = board.touching(start) & board.steps
    if ways.bit_count() == 1:
        return Lesson("only_way", frozenset())
    deduction = yield from deduce(board, until=ways)
    if deduction is None or not deduction.must & ways:
        return None
    if not deduction.steps:
        return _plain_lesson(board, ways, deduction.must)
    # Everything easier was stuck just before the last use of the hardest technique.
    order = list(TECHNIQUES)
    step, certain = max(reversed(deduction.steps), key=lambda use: order.index(use[0].technique))
    if step.variant == "room_count":  # a count is hard to follow without its result
        certain |= step.on
    return Lesson(
        step.variant,
        board.cells(step.tiles),
        _around(board, step.tiles | board.touched(step.supposed), certain),
        board.links(step.supposed),
        () if step.supposed else board.links(step.off | step.shut),
    )


def _plain_lesson(board: Board, ways: Edges, must: Edges) -> Lesson:
    start = 1 << board.start
    target = board.touched(ways & must) ^ start
    _, two, three = board.degrees(*board.unpack(board.edges & board.steps))
    if target & ~three:
        dead_end = board.floor ^ two
        if dead_end and target & board.light:  # by its colour, the stroke might have ended there
            return Lesson("dead_end", board.cells(target | dead_end))
        return Lesson("two_ways", board.cells(target))
    others = board.touched(ways) ^ start ^ target
    return Lesson("spoken_for", board.cells(others), _around(board, others, must & ~ways))


def _around(board: Board, tiles: Tiles, edges: Edges) -> Links:
    for _ in range(CERTAIN_MOVES_SHOWN_WITHIN - 1):
        tiles |= board.touched(board.touching(tiles))
    return board.links(edges & board.touching(tiles))
