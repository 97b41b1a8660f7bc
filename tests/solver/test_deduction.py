from collections import Counter
from itertools import pairwise

import pytest

from maze_game import solve_paint
from maze_game.core.job import finish
from maze_game.play.campaign import campaign
from maze_game.solver.deduction.deduce import deduce
from maze_game.solver.deduction.lesson import next_lesson
from maze_game.solver.deduction.techniques import TECHNIQUES
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import some_strokes

import brute
from boards import paint, rows_of


def test_no_technique_ever_rules_out_a_solution():
    used = Counter()
    for seed in range(1500):
        rows = brute.random_board(seed, ("S", "SE", "S11")[seed % 3], sides=(4, 7), walls=0.12)
        board = Board(paint(rows))
        if strokes := finish(some_strokes(board, 20)):
            deduction = finish(deduce(board))
            for stroke in strokes:
                assert stroke & deduction.must == deduction.must, rows
                assert not stroke & ~(deduction.must | deduction.undecided), rows
            assert deduction.undecided or len(strokes) == 1, rows
            used.update(step.technique for step, _ in deduction.steps)
    assert set(used) == set(TECHNIQUES)


def test_what_a_lesson_calls_certain_or_ruled_out_is_so():
    taught = Counter()
    for seed in range(900):
        rows = brute.random_board(seed, sides=(3, 4))
        strokes = brute.strokes(rows)
        if strokes and strokes != [""] and (lesson := finish(next_lesson(paint(rows)))):
            assert len({moves[0] for moves in strokes}) == 1, rows
            for moves in strokes:
                joined = {tuple(sorted(pair)) for pair in pairwise(brute.route(rows, moves))}
                assert joined >= set(lesson.certain), rows
                assert joined.isdisjoint(lesson.ruled_out), rows
            taught[lesson.kind] += 1
    assert len(taught) >= 5


def test_a_room_has_the_doors_that_its_hint_counts():
    doors, seen = {"one_door": 1, "two_doors": 2}, set()
    flag_behind_a_door = ["S..###", "...###", "......", "###...", "###..E"]
    for rows in (flag_behind_a_door, *(rows_of(entry.level) for entry in campaign("paint")[60:])):
        board, route = Board(paint(rows)), brute.route(rows, solve_paint(rows))
        for step, _ in finish(deduce(board)).steps:
            if step.variant in doors:
                room, twins = board.cells(step.tiles), brute.twins(rows)
                ways = {
                    frozenset((cell, near))
                    for cell in room
                    for near in (*brute.around(cell).values(), twins.get(cell))
                    if near in route and near not in room
                } - set(map(frozenset, board.links(step.shut)))
                assert len(ways) == doors[step.variant] and route[0] not in room, rows
                assert ways <= set(map(frozenset, pairwise(route))), rows
                seen.add(step.variant)
    assert seen == set(doors)


@pytest.mark.parametrize("rows", [["S..", "...", "..."], brute.FIRST_COAT])
def test_there_is_no_lesson_where_either_move_wins(rows):
    assert finish(next_lesson(paint(rows))) is None
