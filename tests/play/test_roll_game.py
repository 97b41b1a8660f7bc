import pytest

from maze_game.core.level import BoardError
from maze_game.modes import MODES
from maze_game.play.game import Game
from maze_game.play.status import status

from boards import campaign, level_of

# Only a first roll to the left paints (3, 3): she never stops in that row again.
TRAP = (".......", ".#.#.#.", ".#.#.#.", ".#..S#.", "...#...")


def played(rows, moves="", *questions):
    game = Game(level_of("roll", rows))
    assert all(map(game.move, moves))
    game.job.run()
    for question in questions:
        game.ask(question)
        game.job.run()
    return game


def test_she_rolls_to_the_wall_and_may_cross_paint():
    game = played(("S..", "##."), "RLR")
    assert game.cat == (0, 2) and not game.move("R") and not game.is_won
    assert game.move("D") and game.is_won and game.tally() == (4, 2) and game.stars == 2


def test_tiles_out_of_reach_are_shown_at_once_and_a_check_finds_the_fatal_roll():
    tone, note, _ = status(played(TRAP, "D"))
    assert tone == "trouble" and note.marks == {(3, 3): "trouble"}
    game = played(TRAP, "DRUL", "check")
    assert game.position.depth == 0
    assert status(game).note.marks == {(3, 3): "trouble", (4, 4): "avoid"}


def test_two_areas_that_exclude_each_other_are_drawn_apart():
    note = status(played(("#.#", ".S.", "#.#"))).note
    areas = {frozenset(c for c in note.marks if note.marks[c] == m) for m in ("hint", "pocket")}
    assert areas == {frozenset({(0, 1), (2, 1)}), frozenset({(1, 0), (1, 2)})}


def test_a_hint_frames_what_only_one_roll_paints_and_then_gives_the_move():
    first = status(played(TRAP, "", "hint")).note
    assert first.marks == {(3, 3): "hint", (2, 4): "avoid", (4, 4): "avoid"} and not first.arrows
    assert status(played(TRAP, "", "hint", "hint")).note.arrows == {(3, 3): "L"}


def test_hints_alone_meet_par():
    for entry in campaign("roll")[3::9]:
        game = Game(entry.level)
        while not game.is_over:
            for _ in range(2):
                game.ask("hint")
                game.job.run()
            note = status(game).note
            assert note.message.render("en") != note.message.render("ko")
            assert game.move(*note.arrows.values())
        assert game.tally()[0] == game.verdicts.par


def test_a_board_may_be_as_large_as_the_manual_says():
    MODES["roll"].check(level_of("roll", ("S" + "." * 63,)))
    with pytest.raises(BoardError, match="64"):
        MODES["roll"].check(level_of("roll", ("S" + "." * 64,)))
