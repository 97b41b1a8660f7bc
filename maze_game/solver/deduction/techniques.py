"""The techniques that grade a level, beyond "a tile with two ways out uses both", easiest first.

Each looks at what is known and returns the step nearest the player, or None.
"""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Literal, NamedTuple

from maze_game.core import grid
from maze_game.core.search import Search
from maze_game.solver.deduction.arms import Arms, check_numbers
from maze_game.solver.deduction.forcing import fails_within
from maze_game.solver.paint.board import Board, Edges, Tiles, members
from maze_game.solver.paint.cover import Cover
from maze_game.solver.paint.propagate import Knowledge
from maze_game.solver.paint.rooms import pockets, two_door_rooms
from maze_game.solver.paint.stretches import Stretches

LARGEST_ROOM_COUNTED = 6  # undecided tiles; more than this nobody counts at a glance
WHAT_IF_ROUNDS = 5
WHAT_IF_ROUNDS_WITH_NUMBERS = 8  # a round gets less done where there are few walls


TechniqueName = Literal["order", "early_loop", "bottleneck", "colours", "leave_room", "what_if"]


class Decided(NamedTuple):
    """The edges that one use of a technique makes certain (`on`) and rules out (`off`)."""

    on: Edges = 0
    off: Edges = 0


class Puzzle:
    """A board that is being reasoned about, and what the techniques keep between steps."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.stretches = Stretches(board)
        self.left_room: Edges = 0  # passed `leave_room` before, so it tries them last

    def forget_passed_numbers(self, must: Edges) -> None:
        """A number with both its stretches drawn says nothing more, but slows every check."""
        if self.board.numbers:
            self.board = copy(self.board)
            self.board.numbers = Arms(self.stretches, must).open_numbers()
            self.stretches = Stretches(self.board)


Technique = Callable[[Puzzle, Knowledge], Search[Decided | None]]


def in_order(puzzle: Puzzle, known: Knowledge) -> Search[Decided | None]:
    """No line joins two numbers that are not consecutive."""
    yield
    if not puzzle.board.numbers:
        return None
    skipping = Arms(puzzle.stretches, known.must).skipping(known.may)
    return Decided(off=skipping) if skipping else None


def no_early_loop(puzzle: Puzzle, known: Knowledge) -> Search[Decided | None]:
    """No line joins the two ends of a run, unless it is the last line of all."""
    board = puzzle.board
    if board.stroke_edges - known.must.bit_count() <= 1:
        return None
    yield
    one, two, _ = board.degrees(*board.unpack(known.must))
    loose = known.may ^ known.must
    closing = {end: board.edge(end, known.far_end[end]) & loose for end in members(one ^ two)}
    ends = [end for end, edge in closing.items() if edge]
    if not ends:
        return None
    return Decided(off=closing[min(ends, key=lambda tile: _distance(board, tile))])


def bottleneck(puzzle: Puzzle, known: Knowledge) -> Search[Decided | None]:
    """The stroke ends in a pocket with one way in, and uses both doors of a room that has two."""
    board = puzzle.board
    finishes = known.may & ~board.steps
    if finishes.bit_count() > 1:
        for _, pocket in (yield from pockets(board, known.may)):
            if outside := finishes & ~board.pack(0, 0, pocket):
                return Decided(off=outside)
    rooms = yield from two_door_rooms(board, known.may, known.must)
    if not rooms:
        return None
    _, doors = min(rooms, key=lambda found: _nearest(board, board.touched(found[1])))
    return Decided(on=doors)


def light_and_dark(puzzle: Puzzle, known: Knowledge) -> Search[Decided | None]:
    """Every line joins a light tile to a dark one, so the two colours can be counted."""
    board = puzzle.board
    if dark_finishes := known.may & board.pack(0, 0, board.dark):
        return Decided(off=dark_finishes)
    cover = Cover(board, known.may, known.must, 0)
    cover.fill_greedily()
    if (yield from cover.complete()):
        return None
    # If no arrow leaves a room (or none enters), every cover uses its doors as this one does.
    loose = known.may ^ known.must
    for tile in sorted(members(board.touched(loose)), key=lambda tile: _distance(board, tile)):
        yield
        for backwards in (False, True):
            room = cover.reach(1 << tile, backwards, LARGEST_ROOM_COUNTED)
            doors = room and board.leaving(room) & loose
            if doors and not room & cover.loose_finish:
                return Decided(on=doors & cover.edges, off=doors & ~cover.edges)
    return None


def leave_room(puzzle: Puzzle, known: Knowledge) -> Search[Decided | None]:
    """A line from a number may not take the last way between two others, nor strand tiles."""
    board = puzzle.board
    if not board.numbers:
        return None
    may, must = known.may, known.must
    claimed = board.flood(puzzle.stretches.stop_tiles | board.touched(must & ~board.steps), must)
    ways = (may ^ must) & board.touching(claimed)
    arms = Arms(puzzle.stretches, must)
    untried, tried = ways & ~puzzle.left_room, ways & puzzle.left_room
    for edge in nearest_first(board, untried) + nearest_first(board, tried):
        yield
        lines = must | edge
        full = board.degrees(*board.unpack(lines))[1]
        still_open = may & (lines | ~board.touching(full))
        if check_numbers(puzzle.stretches, still_open, lines, arms) is None:
            return Decided(off=edge)
        puzzle.left_room |= edge
    return None


def what_if(puzzle: Puzzle, known: Knowledge) -> Search[Decided | None]:
    """Rule out an edge if a few rounds of forced moves fail after it."""
    board, rule, rounds = puzzle.board, None, WHAT_IF_ROUNDS
    if board.numbers:
        rule = partial(check_numbers, puzzle.stretches, shorter=Arms(puzzle.stretches, known.must))
        rounds = WHAT_IF_ROUNDS_WITH_NUMBERS
    for edge in nearest_first(board, known.may ^ known.must):
        if (yield from fails_within(board, known, known.may, known.must | edge, rounds, rule)):
            return Decided(off=edge)
    return None


TECHNIQUES: dict[TechniqueName, Technique] = {
    "order": in_order,
    "early_loop": no_early_loop,
    "bottleneck": bottleneck,
    "colours": light_and_dark,
    "leave_room": leave_room,
    "what_if": what_if,
}


def nearest_first(board: Board, edges: Edges) -> list[Edges]:
    """These edges one by one, those nearest the start first."""
    positions = members(edges & board.steps)
    return [1 << at for at in sorted(positions, key=lambda at: _distance(board, at % board.size))]


def _distance(board: Board, tile: int) -> int:
    return grid.distance(board.cell(tile), board.cell(board.start))


def _nearest(board: Board, tiles: Tiles) -> int:
    return min(_distance(board, tile) for tile in members(tiles))
