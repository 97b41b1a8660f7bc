"""Figures of fences, winding strokes, and the quick way to a grade."""

from itertools import pairwise
from statistics import median

import pytest

from maze_game.core import grid
from maze_game.core.job import finish
from maze_game.core.seeded import SeededRandom
from maze_game.modes import generator_of
from maze_game.modes.paint.making.figures import draw_figure, lone_fences
from maze_game.modes.paint.making.grading import assess, grade_of
from maze_game.modes.paint.making.stir import zigzag
from maze_game.modes.paint.making.stroke import turn_share
from maze_game.modes.request import Request
from maze_game.modes.symmetry import NO_MIRROR, mirrors


def made(side, grade, seed, **extras):
    request = Request("paint", side, side, grade, flag=True, symmetric=True, **extras)
    return finish(generator_of("paint").generate(request, seed))


def test_turns_and_lone_fences_are_counted():
    assert turn_share("RRDLL") == 0.5
    corner, apart = [((0, 0), (0, 1)), ((0, 0), (1, 0))], ((2, 2), (2, 3))
    side_by_side = ((2, 1), (2, 2))
    assert lone_fences([*corner, apart, side_by_side]) == [apart, side_by_side]


@pytest.mark.parametrize("is_twinned", [False, True])
@pytest.mark.parametrize(("side", "place"), [(8, 0), (8, 1), (7, 2)])
def test_a_figure_is_symmetric_and_the_stroke_goes_round_it(side, place, is_twinned):
    mirror = mirrors(side, side)[place]
    stroke_mirror = mirror if is_twinned else NO_MIRROR
    first, figures = zigzag(side, side, stroke_mirror), set()
    for seed in range(6):
        fences, cells = finish(draw_figure(first, 8, mirror, stroke_mirror, SeededRandom(seed)))
        assert set(map(mirror.twin_pair, fences)) == fences and not lone_fences(list(fences))
        assert sorted(cells) == sorted(first)
        for step in pairwise(cells):
            assert grid.direction_between(*step) and grid.pair(*step) not in fences
        assert not is_twinned or list(map(mirror.twin, cells)) == cells[::-1]
        figures.add(frozenset(fences))
    assert len(figures) >= 5


def test_a_board_with_both_has_many_fences_and_few_numbers():
    boards = [made(7, 2, seed, numbers=True, fences=True) for seed in range(15)]
    assert min(len(one.level.fences) for one in boards) >= 8
    assert median(len(one.level.cells("number")) + 2 for one in boards) <= 11
    assert min(turn_share(one.solution) for one in boards) >= 0.4
    assert not any(lone_fences(one.level.fences) for one in boards)


def test_fences_that_force_a_stroke_are_joined_up():
    fences = [made(8, 2, seed, fences=True).level.fences for seed in range(6)]
    assert sum(len(lone_fences(each)) for each in fences) < 0.1 * sum(map(len, fences))


def test_the_quick_way_gives_the_grade_of_deduction_or_none():
    for seed, extras in enumerate([{"numbers": True}, {"fences": True, "portals": 1}] * 2):
        level, moves, _ = made(6, 2, seed, **extras)
        stroke = grid.walk(level.start, moves, level.portals)
        for clue in (*level.marked("number"), *level.marked("fence")):
            fewer = level._replace(marks=level.marks - {clue})
            found = finish(assess(fewer))
            for most in range(1, 6):
                grade = found.grade if found and found.grade <= most else None
                assert finish(grade_of(fewer, stroke, most)) == grade
