from collections import Counter

from findings import clued_boards, pairs

from maze_game.core.job import finish
from maze_game.modes.paint.making.grading import GRADE_TECHNIQUES, assess
from maze_game.solver.deduction.deduce import deduce
from maze_game.solver.deduction.techniques import TECHNIQUES
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import some_strokes

import brute
from boards import paint


def test_no_technique_ever_rules_out_a_solution():
    used = Counter()
    for seed in range(1000):
        rows = brute.random_board(seed, ("S", "SE", "S11")[seed % 3], sides=(4, 7), walls=0.12)
        board = Board(paint(rows))
        if strokes := finish(some_strokes(board, 20)):
            deduction = finish(deduce(board))
            for stroke in strokes:
                assert stroke & deduction.must == deduction.must, rows
                assert not stroke & ~(deduction.must | deduction.undecided), rows
            assert deduction.undecided or len(strokes) == 1, rows
            used += deduction.uses
    assert set(used) == set(TECHNIQUES) - {"order", "leave_room"}


def test_deduction_with_numbers_and_fences_agrees_with_brute_force():
    used = Counter()
    for level, wins in clued_boards():
        board = Board(level)
        for allowed in (GRADE_TECHNIQUES[1], GRADE_TECHNIQUES[5]):
            deduction = finish(deduce(board, allowed))
            if deduction is None:
                assert not wins, level
                continue
            certain = set(board.links(deduction.must))
            possible = certain | set(board.links(deduction.undecided))
            for route, _ in wins:
                assert certain <= pairs(route) - pairs_of_portals(level) <= possible, level
            assert deduction.undecided or len(wins) == 1, level
            used += deduction.uses
    assert set(used) == set(TECHNIQUES)


def pairs_of_portals(level):
    return pairs(level.cells("portal"))


def test_a_grade_is_the_first_whose_techniques_finish_the_board():
    grades = set()
    for level, wins in clued_boards():
        if len(wins) == 1 and (found := finish(assess(level))):
            first = min(
                g for g, allowed in GRADE_TECHNIQUES.items() if finish(assess(level, allowed))
            )
            assert found.grade == first or (found.grade, first) == (4, 3), level
            grades.add(found.grade)
    assert grades == {1, 2, 3, 4, 5}
