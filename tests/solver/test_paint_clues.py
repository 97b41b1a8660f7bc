"""The verdict and the count on boards with numbers and fences."""

import random

import pytest

from maze_game import count_paint, solve_paint
from maze_game.core.job import finish
from maze_game.modes.paint.rules import PaintRules
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import some_strokes
from maze_game.solver.paint.stroke import spell

import brute
from boards import paint

MIXES = ["S", "SE", "S11", "SE11", "S1122"]


def puzzles(pieces, seeds, sides=(2, 4)):
    """Boards that can be won without their clues. Every other one can with them, too."""
    for seed in seeds:
        rows = brute.random_board(seed, pieces, sides, walls=0.08)
        if moves := solve_paint(rows):
            yield rows, *brute.random_clues(seed, rows, moves if seed % 2 else None)


@pytest.mark.parametrize("pieces", MIXES)
def test_verdict_witness_and_count_agree_with_brute_force(pieces):
    verdicts = []
    for rows, numbers, fences in puzzles(pieces, range(250)):
        clues = {"numbers": numbers, "fences": fences}
        strokes, witness = brute.strokes(rows, **clues), solve_paint(rows, **clues)
        assert witness in strokes if strokes else witness is None, (rows, clues)
        assert count_paint(rows, **clues) == len(strokes), (rows, clues)
        assert count_paint(rows, 2, **clues) == min(2, len(strokes)), (rows, clues)
        verdicts.append(bool(strokes))
    assert verdicts.count(True) > 10 < verdicts.count(False)


@pytest.mark.parametrize("pieces", MIXES)
def test_the_verdict_after_every_move_agrees_with_brute_force(pieces):
    rng, verdicts = random.Random(pieces), []
    for rows, numbers, fences in puzzles(pieces, range(1, 200, 2)):
        strokes, rules = (
            brute.strokes(rows, numbers, fences),
            PaintRules(paint(rows, numbers, fences)),
        )
        state, made, earlier = rules.start, "", None
        while not rules.is_over(state):
            verdict = finish(rules.verdict(state, earlier))
            if verdict.lost:
                assert not any(stroke.startswith(made) for stroke in strokes), (rows, made)
                assert verdict.lost.message.render("en") != verdict.lost.message.render("ko")
            else:
                assert made + verdict.moves in strokes, (rows, made)
            verdicts.append(bool(verdict.lost))
            onward = {move: rules.play(state, move) for move in brute.around(state.at)}
            if not (moves := [move for move in onward if onward[move]]):
                break
            move = rng.choice(moves)
            state, made, earlier = onward[move], made + move, (state, verdict)
    assert verdicts.count(True) > 20 < verdicts.count(False)


def test_clues_keep_just_the_strokes_that_obey_them_on_boards_too_large_for_brute_force():
    compared = 0
    for seed in range(150):
        rows = brute.random_board(seed, MIXES[seed % 3], sides=(6, 7), walls=0.12)
        board = Board(paint(rows))
        strokes = [spell(board, stroke) for stroke in finish(some_strokes(board, 60))]
        for moves in strokes[:3] if len(strokes) < 60 else ():
            numbers, fences = brute.random_clues(moves, rows, moves, most=8)
            kept = sum(brute.wins(rows, stroke, numbers, fences) for stroke in strokes)
            assert count_paint(rows, numbers=numbers, fences=fences) == kept, (rows, moves)
            compared += 1
    assert compared > 10


def test_the_largest_board_takes_numbers():
    rows, numbers = ["S".ljust(64, "."), *["." * 64] * 63], [(5, 60), (50, 40), (30, 3)]
    assert brute.wins(rows, solve_paint(rows, numbers=numbers), numbers)


def test_lists_serve_as_well_as_tuples():
    rows = ["S..", "...", "..E"]
    assert solve_paint(rows, numbers=[[2, 0], [0, 2]]) == "DDRUURDD"
    assert solve_paint(rows, numbers=((0, 2), (2, 0))) == "RRDLLDRR"
    assert solve_paint(rows, fences=[[[0, 1], [0, 0]]]) == "DDRUURDD"
    assert count_paint(rows, fences=[((0, 0), (1, 0)), ((1, 0), (0, 0))]) == 1


def test_a_fence_beside_a_wall_changes_nothing():
    assert solve_paint(["S.", "#."], fences=[((0, 0), (1, 0))]) == "RD"


@pytest.mark.parametrize("function", [solve_paint, count_paint])
@pytest.mark.parametrize(
    ("clues", "complaint"),
    [
        ({"numbers": [(0, 1), (1, 1)]}, "number (1, 1) is on a wall"),
        ({"numbers": [(0, 1), (0, 2), [0, 1]]}, "number (0, 1) is repeated"),
        ({"numbers": [(0, 0)]}, "number (0, 0) is on the start"),
        ({"numbers": [(2, 2)]}, "number (2, 2) is on the flag"),
        ({"numbers": [(2, 0)]}, "number (2, 0) is on a portal"),
        ({"numbers": [(3, 0)]}, "number (3, 0) is off the 3x3 grid"),
        ({"numbers": [(0, -1)]}, "number (0, -1) is off"),
        ({"numbers": (0, 1)}, "must be (row, column), not 0"),
        ({"numbers": [(0, 1.5)]}, "not (0, 1.5)"),
        ({"numbers": None}, "numbers must be a list"),
        ({"fences": [((0, 0), (1, 1))]}, "fence ((0, 0), (1, 1)) is between tiles that do not"),
        ({"fences": [((0, 0), (0, 0))]}, "fence ((0, 0), (0, 0)) is between"),
        ({"fences": [((0, 2), (0, 3))]}, "fence ((0, 2), (0, 3)) must be two"),
        ({"fences": [(0, 1)]}, "fence (0, 1) must be two"),
        ({"fences": 3}, "fences must be a list"),
    ],
)
def test_a_faulty_clue_is_named(function, clues, complaint):
    with pytest.raises(ValueError) as raised:
        function(["S..", "1#.", "1.E"], **clues)
    assert complaint in str(raised.value)
