import pytest

from maze_game.core.level import Level
from maze_game.modes.paint import rules as paint
from maze_game.play.game import Game
from maze_game.play.status import status
from maze_game.play.steering import follow_pointer, may_repeat

import brute

FIRST_COAT = Level("paint", brute.FIRST_COAT)


def played(level, moves, thinks=True):
    game = Game(level)
    for move in moves:
        assert game.move(move)
        if thinks:
            game.think_it_through()
    return game


def sentence(game, warn_at_once=True):
    game.think_it_through()
    return str(status(game, warn_at_once).note.message)


def test_the_last_tile_is_a_win_though_no_move_is_left():
    game = played(FIRST_COAT, brute.FIRST_COAT_SOLUTION)
    assert (game.verdict, game.stars, game.tally()) == ("won", 3, (30, 30))


def test_walls_and_paint_refuse_a_move_and_a_step_back_retracts():
    game = played(FIRST_COAT, "DDRDL")
    assert not game.move("L") and not game.move("U")
    assert game.move("R") and game.tally() == (5, 30)


def test_undo_and_redo_reach_across_a_reset():
    game = played(FIRST_COAT, "DDR")
    assert game.reset() and game.cat == (1, 1)
    assert game.undo() and game.cat == (3, 2)
    assert game.undo() and game.redo() and game.redo() and game.cat == (1, 1)
    assert not game.redo()


@pytest.mark.parametrize("thinks", [True, False], ids=["judged", "outran the solver"])
def test_backspace_finds_the_last_winnable_position(thinks):
    game = played(FIRST_COAT, "DDDDRRRRRR", thinks)
    game.back_to_good()
    game.think_it_through()
    assert (game.cat, game.verdict) == ((3, 1), "on_par")


def test_no_search_is_run_along_the_witness_or_after_a_loss(monkeypatch):
    lost, game = played(FIRST_COAT, "DDD"), played(FIRST_COAT, "D")
    monkeypatch.delattr(paint, "solve")
    assert lost.move("D") and lost.verdict == "lost"
    assert sentence(lost).startswith("There are 2 dead ends")
    for move in game.position.outlook.moves:
        assert game.move(move) and game.verdict in ("on_par", "won")


def test_a_fatal_move_costs_a_star_even_if_taken_back_before_the_verdict():
    game = played(FIRST_COAT, "DDD", thinks=False)
    game.reset()
    assert all(game.move(move) for move in brute.FIRST_COAT_SOLUTION)
    game.think_it_through()
    assert (game.stars, game.blemishes) == (2, ["slip"])


def test_the_first_hint_gives_the_reason_and_the_second_the_move():
    game = played(FIRST_COAT, "DD")
    game.ask_hint()
    assert "dead end must be the finish" in sentence(game)
    assert game.hint.marks == {(1, 2): "hint", (3, 2): "hint"}
    game.ask_hint()
    assert sentence(game) == "Go right." and game.blemishes == ["hint"]


def test_a_hint_says_when_it_falls_back_on_the_exact_solver():
    game = Game(Level("paint", ("S..", "...", "...")))
    game.ask_hint()
    assert "exact solver" in sentence(game)


def test_the_late_warning_waits_until_the_cat_is_boxed_in():
    assert sentence(played(FIRST_COAT, "DDD"), False) == "Paint every tile in one stroke."
    assert "boxed in" in sentence(played(FIRST_COAT, "DDDDRUU"), False)


def test_the_flag_comes_last_and_a_portal_paints_both_ends():
    assert not Game(Level("paint", ("SE", ".."))).move("R")
    assert played(Level("paint", ("S1#1E",)), "RR").stars == 3


def test_escape_needs_the_gems_and_backspace_returns_to_par():
    level = Level("escape", ("*.SE",))
    game = played(level, "R")
    assert game.verdict == "off_par" and not game.is_over
    game.back_to_good()
    game.think_it_through()
    assert game.cat == (0, 2)
    assert (played(level, "LLRRR").stars, played(level, "RLLLRRR").stars) == (3, 2)


def test_a_broken_wall_stays_broken_and_the_edge_cannot_be_broken():
    game = played(Level("breach", ("S#.E",)), "RLR")
    assert game.tally() == (1, 1) and game.verdict == "on_par" and not game.move("U")


def test_blocks_is_lost_once_the_shark_cannot_be_beaten():
    level = Level("blocks", ("321", "221", "1#3"))
    assert played(level, ["0,1"]).verdict == "lost"
    assert played(level, ["0,2"]).verdict == "on_par"


def test_a_held_key_stops_at_a_choice_and_never_breaks_a_wall():
    assert may_repeat(played(FIRST_COAT, "RR"), "R")
    assert not may_repeat(played(FIRST_COAT, "RRR"), "R")
    assert not may_repeat(played(Level("breach", ("S.#E",)), "R"), "R")


def test_the_pointer_is_followed_only_where_the_way_is_plain():
    game = Game(FIRST_COAT)
    follow_pointer(game, (5, 8))
    assert game.cat == (1, 1)
    follow_pointer(game, (1, 5))
    assert game.tally() == (5, 30)
