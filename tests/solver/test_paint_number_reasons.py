"""Each reason that numbers add is checked against the position, by plain code of its own."""

from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise, permutations

import pytest

from maze_game import solve_paint
from maze_game.core.job import finish
from maze_game.modes.paint.rules import PaintRules
from maze_game.solver.paint.reasons import explain

import brute
from boards import paint


class Position:
    def __init__(self, rows, numbers, fences):
        self.rows, self.numbers = rows, numbers
        self.stops = [*brute.where(rows, "S"), *numbers, *brute.where(rows, "E")]
        self.ways, self.portals = brute.ways(rows, fences), brute.twins(rows)
        skipping = [(a, b) for a, b in permutations(self.stops, 2) if not self.are_next(a, b)]
        self.fences = [*fences, *skipping]

    def are_next(self, one, other):
        return abs(self.stops.index(one) - self.stops.index(other)) == 1

    def reach(self, cell, blocked, ways=None):
        seen = [cell]
        for at in seen:
            if at == cell or at not in blocked:
                beyond = {*(ways or self.ways)[at].values(), self.portals.get(at, at)}
                seen += beyond.difference(seen)
        return set(seen)


def is_blocked(position, reason):
    one, other = reason.stops
    blockers = reason.area | {position.stops[0]}
    is_parted = other not in position.reach(one, blockers)
    return is_parted and position.are_next(one, other) and reason.area < set(position.stops)


def is_next_number_blocked(position, reason):
    return reason.stops == tuple(position.stops[:2]) and is_blocked(position, reason)


def is_early_dead_end(position, reason):
    (number,) = reason.tiles
    return len(position.ways[number]) == 1 and number in position.stops[1:-1]


def is_on_no_stretch(position, reason):
    near = [position.reach(stop, position.stops) for stop in position.stops]
    served = [one & other for one, other in pairwise(near)]
    served += [] if brute.where(position.rows, "E") else near[-1:]
    return reason.tiles == set(position.ways).difference(position.stops, *served) != set()


def has_one_way(position, reason):
    (number,) = reason.tiles
    ways = brute.ways(position.rows, position.fences)[number]
    return len(ways) == 1 and number in position.stops[1:-1]


def must_cross(position, reason):
    """Whichever way the first two are joined, the last two are parted."""
    first, second, third, fourth = reason.stops
    ways = brute.ways(position.rows, position.fences)

    def leaves_room(path):
        if fourth in path or third in path or fourth not in position.reach(third, path, ways):
            return False
        onward = (near for near in ways[path[-1]].values() if near not in path)
        return path[-1] == second or any(leaves_room([*path, near]) for near in onward)

    in_order = sorted(set(reason.stops), key=position.stops.index) == list(reason.stops)
    return in_order and not leaves_room([first])


def skips_a_number(position, reason):
    """The links join the two, and every stroke that ends no sooner than it may has them all."""
    degrees = Counter(cell for link in reason.links for cell in link)
    ends = {cell for cell, links in degrees.items() if links == 1} - set(position.portals)
    for moves in brute.strokes(position.rows, fences=position.fences):
        route = brute.route(position.rows, moves)
        steps = [set(step) for step in pairwise(route)]
        assert route[-1] in position.stops[:-1] or all(set(link) in steps for link in reason.links)
    return ends == set(reason.stops) and not position.are_next(*ends)


CHECKS = {
    "number_cut_off": is_next_number_blocked,
    "dead_end_number": is_early_dead_end,
    "stretch_cut_off": is_blocked,
    "no_stretch": is_on_no_stretch,
    "number_one_way": has_one_way,
    "crossing": must_cross,
    "skipped": skips_a_number,
}


@cache
def lost_by_their_numbers():
    found = defaultdict(list)
    for seed in range(1200):
        rows = brute.random_board(seed, ["S", "SE", "S11"][seed % 3], sides=(3, 4), walls=0.05)
        if solve_paint(rows):
            numbers, fences = brute.random_clues(seed, rows, most=7)
            if solve_paint(rows, numbers=numbers, fences=fences) is None:
                reason = finish(explain(paint(rows, numbers, fences)))
                found[reason.kind].append((Position(rows, numbers, fences), reason))
    return found


@pytest.mark.parametrize("kind", CHECKS)
def test_the_reason_is_true_of_the_position(kind):
    assert lost_by_their_numbers()[kind]
    for position, reason in lost_by_their_numbers()[kind][:25]:
        assert CHECKS[kind](position, reason), (position.rows, position.numbers, reason)


@pytest.mark.parametrize(
    ("rows", "numbers", "moves", "sentence", "marks", "is_plain"),
    [
        (
            ["S..", "...", "..."],
            [(0, 1), (2, 2), (1, 2), (2, 1)],
            "R",
            "The next number, 3, is cut off by later numbers.",
            {(2, 2): "trouble", (1, 2): "avoid", (2, 1): "avoid"},
            True,
        ),
        (
            ["S....", ".....", ".....", "....E"],
            [(3, 2), (0, 2), (3, 0)],
            "",
            "The way from Mimi to 2 would have to cross the way from 3 to 4.",
            {(3, 2): "trouble", (0, 2): "trouble", (3, 0): "trouble"},
            False,
        ),
    ],
)
def test_a_sentence_names_numbers_as_shown(rows, numbers, moves, sentence, marks, is_plain):
    verdict = verdict_after(paint(rows, numbers), moves)
    assert (str(verdict.lost.message), verdict.lost.marks) == (sentence, marks)
    assert verdict.is_plain == is_plain


def test_a_dead_end_of_the_wrong_colour_is_not_called_a_room():
    note = verdict_after(paint(["S....", ".....", "....."]), "RDR").lost
    assert str(note.message).endswith("must be light, but this dead end is dark.")
    assert note.marks[1, 0] == "dark trouble"


def verdict_after(level, moves):
    rules = PaintRules(level)
    state = rules.start
    for move in moves:
        state = rules.play(state, move)
    return finish(rules.verdict(state, None))
