"""The search that learns from conflicts: on bare clauses, and on boards with numbers."""

import random
from itertools import combinations, islice, product

import pytest

from maze_game import solve_paint
from maze_game.core.job import finish
from maze_game.formats.notation import put
from maze_game.solver.paint import clauses, formula
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.clauses import Clauses
from maze_game.solver.paint.formula import learn_stroke
from maze_game.solver.paint.number_cuts import NumberCuts
from maze_game.solver.paint.propagate import blank
from maze_game.solver.paint.stroke import solve, spell

import brute
from boards import paint


def no_check():
    yield


def satisfied(variables, rules):
    """The literals that the search makes true, or None. The first variable's are 2 and 3."""
    search = Clauses()
    for _ in range(variables):
        search.variable()
    for rule in rules:
        search.add(list(rule))
    if not finish(search.satisfy(no_check)):
        return None
    return {literal for literal, holds in enumerate(search.holds) if holds}


def test_random_clauses_are_satisfied_just_when_some_values_do():
    answers, pairs = [], [(2 * variable, 2 * variable + 1) for variable in range(1, 8)]
    for seed in range(200):
        rng = random.Random(seed)
        rules = [rng.choices(range(2, 16), k=rng.choice([2, 3, 3, 4])) for _ in range(24)]
        values = satisfied(len(pairs), rules)
        tried = map(set, product(*pairs)) if values is None else [values]
        answers.append(any(not any(map(each.isdisjoint, rules)) for each in tried))
        assert answers[-1] == (values is not None), rules
    assert answers.count(True) > 40 < answers.count(False)


@pytest.mark.parametrize(("pigeons", "fit"), [(5, True), (6, False)])
def test_restarting_and_forgetting_change_no_answer(monkeypatch, pigeons, fit):
    monkeypatch.setattr(clauses, "CONFLICTS_PER_RESTART", 2)
    monkeypatch.setattr(clauses, "FIRST_MEMORY", 4)
    holes = [[2 + 2 * (5 * pigeon + hole) for hole in range(5)] for pigeon in range(pigeons)]
    sharing = [pair for hole in zip(*holes, strict=True) for pair in combinations(hole, 2)]
    rules = [*holes, *([one ^ 1, other ^ 1] for one, other in sharing)]
    assert (satisfied(5 * pigeons, rules) is not None) == fit


def test_learning_alone_agrees_with_brute_force():
    verdicts = []
    for seed, pieces in product(range(200), ["S", "SE", "S11", "SE11"]):
        rows = brute.random_board(seed, pieces, sides=(4, 4), walls=0.02)
        numbers, fences = brute.random_clues(seed, rows, most=5)
        board = Board(paint(rows, numbers, fences))
        cuts = NumberCuts(board)
        root = numbers and board.balanced and finish(cuts.settle(blank(board)))
        if root and root.may != root.must:
            stroke = finish(learn_stroke(cuts.stretches, root))
            if stroke:
                assert brute.wins(rows, spell(board, stroke), numbers, fences), seed
            else:
                assert not brute.strokes(rows, numbers, fences), seed
            verdicts.append(bool(stroke))
    assert verdicts.count(True) > 5 < verdicts.count(False)


def test_no_clause_rules_out_a_stroke_that_wins():
    checked = 0
    for seed in range(120):
        rows = brute.random_board(seed, "SE", sides=(5, 7), walls=0.03)
        if moves := solve_paint(rows):
            board = Board(paint(rows, *brute.random_clues(seed, rows, moves, most=9)))
            stroke = board.edges_along([board.tile(cell) for cell in brute.route(rows, moves)])
            cuts = NumberCuts(board)
            if board.numbers:
                root = finish(cuts.settle(blank(board)))._replace(must=stroke)
                assert finish(learn_stroke(cuts.stretches, root)) == stroke, seed
                checked += 1
    assert checked > 15


def test_a_stroke_may_end_by_jumping_through_a_portal():
    rows, numbers = ["..#1", ".S..", ".1..", "...."], [(1, 2), (3, 3), (3, 1)]
    cuts = NumberCuts(board := Board(paint(rows, numbers)))
    stroke = finish(learn_stroke(cuts.stretches, finish(cuts.settle(blank(board)))))
    assert brute.wins(rows, spell(board, stroke), numbers)


@pytest.mark.parametrize(
    ("start", "numbers", "flag", "width"),
    [
        ((0, 3), [(6, 6), (0, 8), (3, 5), (8, 5), (6, 7)], (8, 6), 9),
        ((9, 5), [(2, 5), (0, 8), (7, 3), (8, 3), (2, 4), (2, 6)], (7, 0), 10),
    ],
)
def test_an_open_board_with_no_room_to_pass_is_proved_lost_in_few_steps(
    start, numbers, flag, width
):
    rows = put(put(["." * width] * 10, [start], "S"), [flag], "E")
    assert len(list(islice(solve(paint(rows, numbers)), 1000))) < 1000
    assert solve_paint(rows, numbers=numbers) is None


def test_a_board_too_large_for_clauses_still_gets_its_verdict(monkeypatch):
    boards = [brute.random_board(seed, "SE", sides=(5, 5), walls=0) for seed in range(60)]
    cases = [(rows, brute.random_clues(rows[0], rows)[0]) for rows in boards]

    def verdicts():
        return [solve_paint(rows, numbers=numbers) is None for rows, numbers in cases]

    with_clauses = verdicts()
    monkeypatch.setattr(formula, "MOST_WAYS", 0)
    assert verdicts() == with_clauses
    assert with_clauses.count(True) > 5 < with_clauses.count(False)


def test_numbers_that_cross_round_the_rim_of_the_largest_board_lose_at_once():
    rows, numbers = ["S".ljust(64, "."), *["." * 64] * 63], [(63, 63), (0, 40), (40, 0)]
    assert len(list(islice(solve(paint(rows, numbers)), 1000))) < 1000
    assert solve_paint(rows, numbers=numbers) is None
