"""Where a pointer leads the cat, and where it does not."""

import pytest

from maze_game.play.game import Game
from maze_game.play.pencil import Pencil
from maze_game.play.steering import begin_gesture

from boards import level_of, paint

OPEN = level_of("escape", ("S....", ".....", ".....", "....E"))


@pytest.mark.parametrize(
    ("level", "cell", "moves"),
    [
        (OPEN, (0, 4), "RRRR"),
        (OPEN, (2, 2), "DDRR"),
        (OPEN, (2, 3), ""),  # too far round a corner
        (level_of("escape", ("S.", "#.", "E.")), (2, 1), "RDD"),
        (level_of("breach", ("S#.E",)), (0, 1), "R"),
        (level_of("breach", ("S.#.E",)), (0, 3), ""),  # only a single move breaks a wall
        (level_of("breach", ("S.E", "#..")), (1, 1), "RD"),
    ],
)
def test_a_click_walks_straight_or_round_one_near_corner(level, cell, moves):
    game = Game(level)
    begin_gesture(game, game.walking, cell, cell, is_right_button=False)
    assert "".join(game.position.moves()) == moves


def test_a_pencil_that_stays_on_its_tile_draws_nothing_and_is_not_refused():
    game = Game(paint(("S..", "...")))
    pencil = Pencil(game, game.rules.sketching, (1, 1), "joined")
    assert pencil.draw_to((1, 1)) and not game.pencil


@pytest.mark.parametrize(
    ("spot", "beyond"),
    [((0.6, 1), (0, 1)), ((1.4, 1.1), (2, 1)), ((1, 0.6), (1, 0)), ((1.1, 1.4), (1, 2))],
)
def test_a_click_near_a_side_crosses_that_side_out(spot, beyond):
    game = Game(paint(("S..", "...", "...")))
    begin_gesture(game, game.walking, spot, (1, 1), is_right_button=True).release(spot)
    assert game.pencil == {tuple(sorted([(1, 1), beyond])): "apart"}


@pytest.mark.parametrize(("cell", "moves"), [((0, 2), "R"), ((1, 0), "D"), ((1, 1), "")])
def test_a_click_rolls_over_the_tile_that_is_clicked(cell, moves):
    game = Game(level_of("roll", ("S...", ".#..", "....")))
    begin_gesture(game, game.walking, cell, cell, is_right_button=False).release(cell)
    assert "".join(game.position.moves()) == moves


def test_a_click_on_a_number_out_of_turn_is_told_why():
    game = Game(paint(("S..", "..."), numbers=[(1, 0), (0, 1)]))
    begin_gesture(game, game.walking, (0, 1), (0, 1), is_right_button=False)
    assert str(game.help.refusal.message) == "Not yet: 2 comes first."


def test_drawing_back_takes_the_line_up_again_and_the_drag_is_one_action():
    game = Game(paint(("S...", "....")))
    pencil = begin_gesture(game, game.walking, (1, 1), (1, 1), is_right_button=False)
    pencil.drag((1, 2), [(1, 2), (1, 3), (1, 2)])
    assert game.pencil == {((1, 1), (1, 2)): "joined"}
    assert game.undo() and not game.pencil


@pytest.mark.parametrize(("first", "cell", "moves"), [("R", (1, 2), "RRD"), ("D", (2, 1), "DDR")])
def test_round_a_corner_she_first_goes_straight_on(first, cell, moves):
    game = Game(OPEN)
    game.move(first)
    begin_gesture(game, game.walking, cell, cell, is_right_button=False)
    assert "".join(game.position.moves()) == moves
