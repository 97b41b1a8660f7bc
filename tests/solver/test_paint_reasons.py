"""Each reason is checked against the position itself, by plain code of its own."""

from collections import Counter, defaultdict
from functools import cache

import pytest

from maze_game import solve_paint
from maze_game.core.job import finish
from maze_game.solver.paint.reasons import explain

import brute
from boards import paint

SEEDS_WITH_A_COLLISION = (34241, 42879, 49215, 56119, 66129, 98922, 100799, 146182)  # it is rare
HUB = "hub"  # stands beside every tile on which the stroke may end


class Position:
    def __init__(self, rows):
        self.floor = set(brute.tiles(rows))
        (self.start,) = brute.where(rows, "S")
        self.flag = next(iter(brute.where(rows, "E")), None)
        last_colour = (sum(self.start) + len(self.floor) - 1) % 2
        ends = {self.flag} if self.flag else self.floor - {self.start}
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


def are_dead_ends(position, reason, least=2):
    dead = {cell for cell in position.floor - {position.start} if len(position.ways(cell)) == 1}
    return reason.tiles == dead and len(dead) >= least


def is_dead_end_off_the_flag(position, reason):
    return are_dead_ends(position, reason, 1) and position.flag not in {None, *reason.tiles}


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


def is_bottleneck_before_flag(position, reason):
    (gate,) = reason.tiles
    pocket = brute.reachable(position.behind(gate), min(reason.area))
    return reason.area == pocket <= position.behind(gate) and position.flag not in pocket


def is_unbalanced(position, reason):
    alike = sum(sum(cell) % 2 == sum(position.start) % 2 for cell in position.floor)
    is_even = alike == (len(position.floor) + 1) // 2
    return reason.area == position.floor and not (is_even and position.ends)


def is_dead_end_of_the_wrong_colour(position, reason):
    is_wrong = are_dead_ends(position, reason, 1) and reason.tiles.isdisjoint(position.ends)
    return is_wrong and reason.area == position.floor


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


def forced_moves_fail(position, reason):
    """Follow forced moves to a contradiction, which must involve the tiles that are marked."""
    may, must = position.options(), defaultdict(set)

    def run_from(node):
        run = [node]
        for member in run:
            tied = {position.start: HUB, HUB: position.start}.get(member)
            run += (must[member] | {tied} if tied else must[member]) - set(run)
        return set(run)

    def is_broken(node):
        run = run_from(node)
        is_loop = len(run) < len(may) and all(len(must[n]) >= position.needs(n) for n in run)
        return is_loop or not len(must[node]) <= position.needs(node) <= len(may[node])

    while not any(map(is_broken, may)):
        tight = [node for node in may if len(may[node]) == position.needs(node) > len(must[node])]
        for node in tight:
            for other in may[node]:
                must[node].add(other)
                must[other].add(node)
        spare = [] if tight else [(node, other) for node in may for other in may[node] - must[node]]
        barred = [
            (node, other)
            for node, other in spare
            if len(must[node]) == position.needs(node) or other in run_from(node) != set(may)
        ]
        for node, other in barred:
            may[node].discard(other)
            may[other].discard(node)
        if not (tight or barred):
            return False
    return bool(reason.tiles)


def linked(reason):
    return Counter(cell for link in reason.links for cell in link if set(link) <= reason.tiles)


def is_forced_loop(position, reason):
    return linked(reason) == dict.fromkeys(reason.tiles, 2) and forced_moves_fail(position, reason)


def ends_early(position, reason):
    is_short = position.start in reason.tiles and reason.tiles < position.floor
    return is_short and linked(reason)[position.start] == 1 and forced_moves_fail(position, reason)


def every_way_fails(position, reason):
    return reason.tiles == position.ways(position.start) and not forced_moves_fail(position, reason)


CHECKS = {
    "boxed_in": is_boxed_in,
    "cut_off": is_cut_off,
    "behind_flag": is_behind_flag,
    "dead_ends": are_dead_ends,
    "dead_end_flag": is_dead_end_off_the_flag,
    "split": is_split,
    "bottleneck": is_bottleneck,
    "bottleneck_flag": is_bottleneck_before_flag,
    "imbalance_all": is_unbalanced,
    "dead_end_colour": is_dead_end_of_the_wrong_colour,
    "imbalance": is_unbalanced_room,
    "loop": is_forced_loop,
    "early_end": ends_early,
    "collision": forced_moves_fail,
    "exhausted": every_way_fails,
}


@cache
def lost_positions():
    found = defaultdict(list)
    for seed in (*range(12_000), *SEEDS_WITH_A_COLLISION):
        rows = brute.random_board(seed, "SE"[: 1 + seed % 2], sides=(3, 8), walls=0.13)
        if solve_paint(rows) is None:
            reason = finish(explain(paint(rows)))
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
    for kind in list(CHECKS)[4:]:
        for rows, _ in lost_positions()[kind][:60]:
            position = Position(rows)
            assert brute.reachable(position.floor, position.start) == position.floor, rows
            assert sum(len(position.ways(c)) == 1 for c in position.floor - {position.start}) < 2
