"""Each reason is checked against the position itself, by plain code of its own."""

from collections import defaultdict
from functools import cache

import pytest
from findings import fault_of

from maze_game import solve_paint

import brute
from boards import paint

HUB = "hub"  # stands beside every tile on which the stroke may end


class Position:
    def __init__(self, rows):
        self.floor = set(brute.tiles(rows))
        (self.start,) = brute.where(rows, "S")
        self.flag = next(iter(brute.where(rows, "E")), None)
        last_colour = (sum(self.start) + len(self.floor) - 1) % 2
        ends = {self.flag} if self.flag else self.floor - {self.start}
        ends = ends if self.flag else dead_ends(self) or ends
        self.ends = {cell for cell in ends if sum(cell) % 2 == last_colour}

    def ways(self, cell):
        return self.floor.intersection(brute.around(cell).values())

    def behind(self, gate):
        return self.floor - {gate} - brute.reachable(self.floor - {gate}, self.start)

    def needs(self, node):
        return 1 if node in (self.start, HUB) else 2

    def options(self):
        ways = {
            cell: self.ways(cell) | ({HUB} if cell in self.ends else set()) for cell in self.floor
        }
        return ways | {HUB: set(self.ends)}


def is_cut_off(position, reason):
    return reason.tiles == position.floor - brute.reachable(position.floor, position.start) != set()


def is_boxed_in(position, reason):
    return not position.ways(position.start) and is_cut_off(position, reason)


def dead_ends(position):
    return {cell for cell in position.floor - {position.start} if len(position.ways(cell)) == 1}


def are_dead_ends(position, reason, least=2):
    return reason.tiles == dead_ends(position) and len(reason.tiles) >= least


def is_dead_end_off_the_flag(position, reason):
    return reason.tiles == dead_ends(position) - {position.flag} != set()


def is_split(position, reason):
    rest = position.floor - {position.start}
    sides = [brute.reachable(rest, min(side)) for side in (reason.tiles, reason.area)]
    return sides == [reason.tiles, reason.area] and reason.tiles != reason.area


def is_behind_flag(position, reason):
    return reason.tiles and reason.tiles <= position.behind(position.flag)


def is_bottleneck(position, reason):
    """The area is two pockets, each shut in by a gate, and neither is on the way to the other."""
    pockets = []
    for gate in reason.tiles:
        behind = position.behind(gate)
        pockets += [frozenset(brute.reachable(behind, cell)) for cell in behind]
    return any(a | b == reason.area and not a & b for a in set(pockets) for b in set(pockets))


def is_bottleneck_before_the_end(position, reason):
    (gate,) = reason.tiles
    pocket = brute.reachable(position.behind(gate), min(reason.area))
    (end,) = [position.flag] if position.flag else dead_ends(position)
    return reason.area == pocket <= position.behind(gate) and end not in pocket


def is_unbalanced(position, reason):
    alike = sum(sum(cell) % 2 == sum(position.start) % 2 for cell in position.floor)
    is_even = alike == (len(position.floor) + 1) // 2
    return reason.area == position.floor and not (is_even and position.ends)


def is_dead_end_of_the_wrong_colour(position, reason):
    return are_dead_ends(position, reason, 1) and reason.tiles.isdisjoint(position.ends)


def is_unbalanced_room(position, reason):
    """One colour needs more edges than the other colour and all its own doors can give."""
    room, options = reason.area, position.options()
    assert {sum(cell) % 2 for cell in room} == {0, 1}
    for colour in (0, 1):
        many = {cell for cell in room if sum(cell) % 2 == colour}
        doors = sum(len(options[cell] - room - {HUB}) for cell in many) + bool(many & position.ends)
        if sum(map(position.needs, many)) > sum(map(position.needs, room - many)) + doors:
            return True
    return False


def is_false_end(position, reason):
    check = is_dead_end_off_the_flag if position.flag else is_dead_end_of_the_wrong_colour
    return check(position, reason)


CHECKS = {
    "boxed_in": is_boxed_in,
    "cut_off": is_cut_off,
    "behind_flag": is_behind_flag,
    "dead_ends": are_dead_ends,
    "false_end": is_false_end,
    "split": is_split,
    "two_pockets": is_bottleneck,
    "false_pocket": is_bottleneck_before_the_end,
    "imbalance": is_unbalanced,
    "room_imbalance": is_unbalanced_room,
}


@cache
def lost_positions():
    found = defaultdict(list)
    for seed in range(5000):
        rows = brute.random_board(seed, "SE"[: 1 + seed % 2], sides=(3, 8), walls=0.13)
        if reason := fault_of(paint(rows)):
            assert solve_paint(rows) is None, rows
            found[reason.kind].append((rows, reason))
    return found


@pytest.mark.parametrize("kind", CHECKS)
def test_the_reason_is_true_of_the_position(kind):
    assert lost_positions()[kind]
    for rows, reason in lost_positions()[kind][:60]:
        assert CHECKS[kind](Position(rows), reason), rows


def test_no_reason_goes_unchecked():
    assert set(lost_positions()) == set(CHECKS)


def test_a_subtle_reason_is_given_only_where_no_plain_one_holds():
    for kind in list(CHECKS)[5:]:
        for rows, _ in lost_positions()[kind][:60]:
            position = Position(rows)
            assert brute.reachable(position.floor, position.start) == position.floor, rows
            assert sum(len(position.ways(c)) == 1 for c in position.floor - {position.start}) < 2
