"""Each reason that numbers add is checked against the position, by plain code of its own."""

from collections import defaultdict
from functools import cache
from itertools import pairwise, permutations

import pytest
from findings import fault_of

from maze_game import solve_paint
from maze_game.core.job import finish
from maze_game.modes.paint.rules import PaintRules

import brute
from boards import paint


class Position:
    def __init__(self, rows, numbers, fences):
        self.rows, self.numbers = rows, numbers
        self.stops = [*brute.where(rows, "S"), *numbers, *brute.where(rows, "E")]
        self.ways, self.portals = brute.ways(rows, fences), brute.twins(rows)
        # The checks here know of no finish but the flag.
        has_dead_end = any(len(ways) + (at in self.portals) < 2 for at, ways in self.ways.items())
        self.is_end_plain = bool(brute.where(rows, "E")) or not has_dead_end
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
    """The area is all that one of the two can reach without passing another stop."""
    sides = [
        position.reach(stop, position.stops) - set(position.stops) | {stop} for stop in reason.stops
    ]
    is_parted = reason.stops[1] not in position.reach(reason.stops[0], position.stops)
    return is_parted and position.are_next(*reason.stops) and reason.area in sides


def is_on_no_stretch(position, reason):
    """The stops are all that reach the tiles, and no two of them follow each other."""
    near = [s for s in position.stops if reason.tiles & position.reach(s, position.stops)]
    is_last_free = position.stops[-1] in near and not brute.where(position.rows, "E")
    are_apart = not any(position.are_next(*pair) for pair in pairwise(near))
    return near == list(reason.stops) and are_apart and not is_last_free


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


CHECKS = {
    "blocked": is_blocked,
    "between_two": is_on_no_stretch,
    "crossing": must_cross,
}


@cache
def lost_by_their_numbers():
    found = defaultdict(list)
    for seed in range(1200):
        rows = brute.random_board(seed, ["S", "SE", "S11"][seed % 3], sides=(3, 4), walls=0.05)
        if solve_paint(rows):
            numbers, fences = brute.random_clues(seed, rows, most=7)
            if reason := fault_of(paint(rows, numbers, fences)):
                assert solve_paint(rows, numbers=numbers, fences=fences) is None
                position = Position(rows, numbers, fences)
                if position.is_end_plain:
                    found[reason.kind].append((position, reason))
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
            "There is no way from Mimi to 3: "
            "other numbers and their lines take every exit from the shaded area.",
            [(0, 1), (2, 2)],
            True,
        ),
        (
            ["S....", ".....", ".....", "....E"],
            [(3, 2), (0, 2), (3, 0)],
            "",
            "However Mimi is joined to 2, that line walls 3 off from 4: "
            "follow the shaded rim to see their order.",
            [(0, 0), (0, 2), (3, 0), (3, 2)],
            False,
        ),
    ],
)
def test_a_sentence_names_numbers_as_shown(rows, numbers, moves, sentence, marks, is_plain):
    verdict = verdict_after(paint(rows, numbers), moves)
    framed = sorted(cell for cell, kinds in verdict.lost.marks.items() if "hint" in kinds)
    assert (str(verdict.lost.message), framed) == (sentence, marks)
    assert verdict.is_plain == is_plain


def test_forced_lines_are_preferred_to_counting_colours():
    note = verdict_after(paint(["S....", ".....", "....."]), "RDR").lost
    assert "light" not in str(note.message) and "supposed" in {style for *_, style in note.links}


def verdict_after(level, moves):
    rules = PaintRules(level)
    state = rules.start
    for move in moves:
        state = rules.play(state, move)
    return finish(rules.verdict(state, None))
