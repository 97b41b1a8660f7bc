import pytest

from maze_game.core.job import finish
from maze_game.modes import MODES
from maze_game.solver.roll.fewest import fewest_rolls
from maze_game.solver.roll.graph import Graph
from maze_game.solver.roll.parts import Parts
from maze_game.solver.roll.simplex import Program

import brute
from boards import campaign, fields_of, level_of, rows_of


def graph_of(rows):
    return Graph(brute.tiles(rows), brute.where(rows, "S")[0])


def within_reach(seed):
    """A random board, with walls in place of the tiles that no roll passes."""
    rows = brute.random_board(seed, sides=(4, 6), walls=0.25)
    reached = graph_of(rows).painters
    return [
        "".join(tile if (r, c) in reached or tile == "S" else "#" for c, tile in enumerate(row))
        for r, row in enumerate(rows)
    ]


def test_par_and_the_verdict_are_those_of_trying_everything():
    lost = 0
    shipped = [rows_of(campaign("roll")[place].level) for place in (10, 11, 12, 20, 21, 22, 23)]
    for rows in [*map(within_reach, range(80)), *shipped]:
        verdict, route, _ = finish(MODES["roll"].solve(level_of("roll", rows)))
        assert brute.fewest_rolls(rows) == (None if verdict.lost else verdict.cost), rows
        assert verdict.lost or (verdict.proved and set(route) == set(brute.tiles(rows))), rows
        lost += bool(verdict.lost)
    assert 0 < lost < 40


def test_the_areas_of_a_reason_exclude_each_other_and_none_is_spare():
    conflicts = 0
    for seed in range(250):
        rows = within_reach(seed)
        parts = Parts(graph_of(rows))
        needs = parts.needs(brute.where(rows, "."))
        if finish(parts.choose(needs)) is None:
            areas = [set(needs[need]) for need in finish(parts.conflict(needs))]
            marked = set().union(*areas)
            assert brute.fewest_rolls(rows, marked) is None
            assert all(brute.fewest_rolls(rows, marked - area) for area in areas)
            conflicts += 1
    assert conflicts > 5


def test_with_no_work_to_spare_a_winning_route_is_given_as_unproved():
    entry = campaign("roll")[-1]
    rows = rows_of(entry.level)
    graph, unpainted = graph_of(rows), set(brute.where(rows, "."))
    moves, proved = finish(fewest_rolls(graph, unpainted, work=0))
    assert not proved and len(moves) >= int(fields_of(entry)["par"])
    assert not unpainted.difference(*(roll.path for roll in graph.follow(moves)))


def test_a_linear_program_finds_fractions_and_knows_when_nothing_fits():
    program = Program([1, 1, 1])
    for one, other in (0, 1), (1, 2), (0, 2):
        program.require({one: 1, other: 1}, 1)
    while program.improve():
        pass
    assert program.cost == pytest.approx(1.5)
    twin = program.copy()
    twin.require({0: -1, 1: -1}, 0)
    twin.improve()
    assert twin.cost == float("inf") and program.values[0] == pytest.approx(0.5)
