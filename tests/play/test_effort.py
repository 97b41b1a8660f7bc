"""The flawless mark, and the counts of hints and steps undone."""

import pytest

from maze_game.play.effort import Effort, is_flawless
from maze_game.play.session import Session
from maze_game.storage import save_format
from maze_game.storage.progress import Progress

from boards import paint
from playing import asked, win

ROOM = paint(("S....", ".....", "....."))


def opened(level=ROOM):
    session = Session(Progress())
    session.open(level)
    session.game.job.run()
    return session


def saved(session):
    session.record()
    assert session.progress.flush()


def walk(game, moves):
    for move in moves:
        assert game.move(move)
        game.job.run()


def test_a_first_win_with_no_help_is_flawless_for_good():
    session = opened()
    walk(session.game, "RR")
    session.game.reset()
    win(session)
    session.try_again()
    asked(session.game, "hint")
    win(session)
    saved(session)
    assert is_flawless(Progress(), ROOM)


@pytest.mark.parametrize("moves, question", [("", "hint"), ("", "check"), ("RDDR", None)])
def test_help_rules_the_mark_out_through_a_reset_and_a_restart(moves, question):
    session = opened()
    walk(session.game, moves)
    asked(session.game, *filter(None, [question]))
    session.game.reset()
    saved(session)
    session = Session(Progress(), keeps_games=False)
    session.open(ROOM)
    win(session)
    session.try_again()
    win(session)
    assert session.progress.stars(ROOM) == 3
    assert not is_flawless(session.progress, ROOM)


def test_a_level_that_already_has_stars_has_had_its_first_win():
    session = opened()
    session.progress.award(ROOM, 1)
    win(session)
    assert not is_flawless(session.progress, ROOM)


@pytest.mark.parametrize("first", [True, False])
def test_merging_saves_never_loses_the_mark(first):
    saves = [save_format.empty() | {"flawless": {"board": mark}} for mark in (first, not first)]
    assert save_format.merged(*saves)["flawless"] == {"board": True}


def test_the_counts_last_through_a_reset_and_a_restart():
    session = opened()
    walk(session.game, "RRRR")
    session.game.undo()
    session.game.reset()
    asked(session.game, "hint")
    session.game.effort.add_hint("corner")
    saved(session)
    effort = Session(Progress()).game.effort
    assert str(effort.summary()) == "2 hints, 4 steps undone"
    assert effort.hints[-1] == "corner"


def test_the_technique_needed_most_is_the_commonest_named_one():
    assert Effort(["", "", "", "corner", "loop", "loop"]).most_needed(["corner", "loop"]) == "loop"
    assert Effort(["", "choice"]).most_needed(["loop"]) is None
