"""Stretches cannot cross, written as clauses about what each of them encloses.

A stretch and the *direct line* between its stops make a closed curve, so each corner of a tile is
inside that curve or outside it. Two closed curves cross an even number of times, and stretches
never cross each other. For two stretches, that leaves an even total of these:

- the crossings of their two direct lines,
- the stops of the one that are inside the other's curve, and the same the other way round.

    o---o---o---o
    |     3     |      The direct lines cross once, and 3 is inside the curve of 1 and 2.
    1 . . : . . 2      That is even, so 3 can reach 4 without going round 1 or 2.
          4

Guessing those few variables first decides which way round the numbers each stretch goes, before
any of its edges. A portal lets the stroke cross itself, so none of this holds where there is one.

A corner has the number of the tile to its lower right, and an edge is given by its position.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise, product
from typing import NamedTuple

from maze_game.solver.paint.board import Board
from maze_game.solver.paint.clauses import FALSE, TRUE, Clause, Clauses, Literal

MOST_STOPS = 200  # the clauses grow as the square of this


class Curve(NamedTuple):
    """A stretch, closed by its direct line."""

    stops: tuple[int, int]
    ways: dict[int, Literal]  # for each edge that the stretch may use: it does
    line: set[int]  # the edges of the direct line
    inside: dict[int, Literal]  # for each corner: the curve encloses it


def no_crossings(
    clauses: Clauses, board: Board, stops: list[int], ways: list[dict[int, Literal]]
) -> Iterator[Clause]:
    """The clauses for the stretches between these `stops`, given each one's `ways`."""
    if board.portals or len(stops) > MOST_STOPS:
        return
    curves = []
    for ends, own_ways in zip(pairwise(stops), ways, strict=False):  # the last may end anywhere
        line = _direct_line(board, *ends)
        curve = Curve(ends, own_ways, line, _corners(clauses, board, own_ways, line))
        yield from _outline(board, curve)
        curves.append(curve)
    for one, other in combinations(curves, 2):
        yield from _apart(clauses, board, one, other)


def _direct_line(board: Board, tile: int, target: int) -> set[int]:
    """The edges along a row and then a column from one tile to another, whatever is in the way."""
    bend = tile - tile % board.stride + target % board.stride
    across = range(min(tile, bend), max(tile, bend))
    down = range(min(bend, target), max(bend, target), board.stride)
    return {*across, *(board.size + upper for upper in down)}


def _corners(
    clauses: Clauses, board: Board, ways: dict[int, Literal], line: set[int]
) -> dict[int, Literal]:
    """For each corner: the curve encloses it. Those that no way can part share a variable."""
    size, stride = board.size, board.stride
    inside = dict.fromkeys(range(stride), FALSE)  # the top row
    corners = range(stride, size + stride + 1)
    for first in (*range(stride), *corners):
        if first not in inside:
            inside[first] = clauses.variable()
        elif first >= stride:
            continue
        region = [first]
        for corner in region:
            for near, edge in (
                (corner + stride, corner - 1),
                (corner - stride, corner - stride - 1),
                (corner + 1, size + corner - stride),
                (corner - 1, size + corner - stride - 1),
            ):
                if near not in inside and edge not in ways and near in corners:
                    inside[near] = inside[corner] ^ (edge in line)
                    region.append(near)
    return inside


def _outline(board: Board, curve: Curve) -> Iterator[Clause]:
    """The corners on the two sides of an edge differ just where the curve runs between them."""
    for edge, way in curve.ways.items():
        kind, tile = divmod(edge, board.size)
        if kind < 2:  # not to the hub
            one = curve.inside[tile + (board.stride if kind else 1)] ^ (edge in curve.line)
            other = curve.inside[tile + board.stride + 1]
            yield [way ^ 1, one, other]
            yield [way ^ 1, one ^ 1, other ^ 1]
            yield [way, one ^ 1, other]
            yield [way, one, other ^ 1]


def _apart(clauses: Clauses, board: Board, one: Curve, later: Curve) -> Iterator[Clause]:
    """Two curves cross an even number of times.

    So that they never merely touch, the `later` one is moved half a tile right and down.
    """
    size, stride = board.size, board.stride
    crossed = {edge + size + 1 if edge < size else edge - size + stride for edge in later.line}
    terms = [TRUE if len(crossed & one.line) % 2 else FALSE]
    terms += [one.inside[stop + stride + 1] for stop in later.stops]
    terms += [later.inside[stop] for stop in one.stops]
    stop = one.stops[1]
    if stop == later.stops[0]:
        # The move makes them cross at their shared stop if the stroke comes from below and goes
        # left, or comes from the right and goes up.
        from_below, from_right = one.ways.get(size + stop, FALSE), one.ways.get(stop, FALSE)
        left = later.ways.get(stop - 1, FALSE)
        up = later.ways.get(size + stop - stride, FALSE) if stop >= stride else FALSE
        crosses = clauses.variable()
        yield [from_below ^ 1, left ^ 1, crosses]
        yield [from_right ^ 1, up ^ 1, crosses]
        for pair in product((from_below, left), (from_right, up)):
            yield [crosses ^ 1, *pair]
        terms.append(crosses)
    else:
        clauses.guess_first(terms)
    yield from _even(terms)


def _even(literals: list[Literal]) -> Iterator[Clause]:
    """The clauses which say that an even number of these literals hold."""
    variables: set[Literal] = set()
    for literal in literals:
        variables ^= {literal & ~1}  # two of a kind cancel
    negations = sum(literal & 1 for literal in literals)
    for signs in product((0, 1), repeat=len(variables)):
        if (sum(signs) + negations) % 2:  # each clause rules out one odd choice
            yield [variable ^ sign for variable, sign in zip(variables, signs, strict=True)]
