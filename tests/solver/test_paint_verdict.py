import pytest

from maze_game import count_paint, solve_paint
from maze_game.core.job import finish
from maze_game.play.game import Game
from maze_game.solver.paint.board import Board
from maze_game.solver.paint.count import some_strokes
from maze_game.solver.paint.frontier import count_by_frontier
from maze_game.solver.paint.propagate import opening
from maze_game.solver.paint.stroke import solve, spell

import brute
from boards import level_of, paint


@pytest.mark.parametrize("pieces", ["S", "SE", "S11", "SE11", "S1122"])
def test_verdict_witness_and_count_agree_with_brute_force(pieces):
    winnable = 0
    for seed in range(400):
        rows = brute.random_board(seed, pieces, sides=(2, 4))
        strokes, witness = brute.strokes(rows), solve_paint(rows)
        assert witness in strokes if strokes else witness is None, rows
        assert count_paint(rows) == len(strokes), rows
        assert count_paint(rows, limit=2) == min(2, len(strokes)), rows
        winnable += bool(strokes)
    assert 20 < winnable < 380


def test_listing_and_sweeping_count_alike_on_boards_too_large_for_brute_force():
    compared = 0
    for seed in range(1000):
        rows = brute.random_board(seed, sides=(6, 7), walls=0.13)
        board = Board(paint(rows))
        if (known := opening(board)) and (total := finish(count_by_frontier(board, known))) < 60:
            listed = {spell(board, stroke) for stroke in finish(some_strokes(board, 60))}
            assert len(listed) == total, rows
            assert all(brute.wins(rows, moves) for moves in listed), rows
            compared += 1
    assert compared > 20


@pytest.mark.parametrize(
    ("rows", "total"),
    [
        (["....1", "1....", "...S.", ".....", "....#", ".....", "..#.."], 80),
        (["...1..1", "....S..", ".......", "....#..", "#......", ".......", "..#...#"], 36),
    ],
)
def test_a_branch_that_forces_two_finishes_at_once_is_dropped(rows, total):
    board = Board(paint(rows))
    listed = [spell(board, stroke) for stroke in finish(some_strokes(board, 2 * total))]
    assert len(listed) == finish(count_by_frontier(board, opening(board))) == total
    assert all(brute.wins(rows, moves) for moves in listed)


def test_any_guide_leaves_the_verdict_unchanged():
    for seed in range(300):
        rows = brute.random_board(seed, sides=(4, 6), walls=0.08)
        floor = list(brute.tiles(rows))
        witness = finish(solve(paint(rows), floor[seed % 5 :]))
        assert (witness is None) == (solve_paint(rows) is None), rows
        assert witness is None or brute.wins(rows, witness), rows


def test_every_position_of_first_coat():
    solutions = brute.strokes(brute.FIRST_COAT)
    assert len(solutions) == 2 and brute.FIRST_COAT_SOLUTION in solutions
    game, seen = Game(level_of("paint", brute.FIRST_COAT)), []

    def visit(moves):
        game.job.run()
        is_winnable = any(solution.startswith(moves) for solution in solutions)
        assert (game.is_won, not game.position.verdict.lost) == (moves in solutions, is_winnable)
        *painted, here = brute.route(brute.FIRST_COAT, moves)
        rows = [list(row.replace("S", ".")) for row in brute.FIRST_COAT]
        for row, column in painted:
            rows[row][column] = "#"
        rows[here[0]][here[1]] = "S"
        assert (solve_paint(["".join(row) for row in rows]) is not None) == is_winnable
        seen.append(moves)
        for move, (row, column) in brute.around(here).items():
            if rows[row][column] == ".":
                assert game.move(move)
                visit(moves + move)
                game.undo()

    visit("")
    assert len(seen) > 500


@pytest.mark.parametrize(("side", "total"), [*enumerate([1, 2, 8, 52, 824, 22144], 1)])
def test_open_squares_from_a_corner(side, total):
    assert count_paint(["S".ljust(side, "."), *["." * side] * (side - 1)]) == total


def test_the_largest_board_meets_no_recursion_limit():
    rows = ["S".ljust(64, "."), *["." * 64] * 63]
    assert brute.wins(rows, solve_paint(rows))
    assert count_paint(rows, limit=3) == 3


def test_a_limit_is_reached_on_a_board_too_wide_to_sweep():
    assert count_paint(["S".ljust(20, "."), *["." * 20] * 19], limit=500) == 500


def test_a_lone_tile_is_already_won():
    assert solve_paint(["S"]) == ""


def test_a_time_limit_raises_and_never_guesses():
    with pytest.raises(TimeoutError):
        solve_paint(brute.FIRST_COAT, time_limit=0)
    assert brute.wins(brute.FIRST_COAT, solve_paint(brute.FIRST_COAT, time_limit=60))


@pytest.mark.parametrize("function", [solve_paint, count_paint])
@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        (["S..", ".."], "row 1"),
        (["S..", ".x."], "row 1"),
        (["S..", "...", "..S"], "row 2"),
        (["S..", None], "row 1"),
        (["..."], "start"),
        ([], "empty"),
        ("S..", "list of strings"),
        (["S".ljust(65, ".")], "64"),
    ],
)
def test_malformed_rows_are_named(function, rows, complaint):
    with pytest.raises(ValueError, match=complaint):
        function(rows)
