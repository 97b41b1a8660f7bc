from itertools import groupby

import pytest

from maze_game import count_paint
from maze_game.core.job import finish
from maze_game.modes import MODES
from maze_game.modes.paint.grading import assess
from maze_game.play.campaign import campaign
from maze_game.play.game import Game

import brute
from boards import level_of, rows_of


def shape(rows):
    turns = [rows]
    for _ in range(3):
        turns.append(tuple(map("".join, zip(*turns[-1][::-1], strict=True))))
    return min(*turns, *(turn[::-1] for turn in turns))


def test_sizes_and_the_first_level():
    assert [len(campaign(mode)) for mode in MODES] == [150, 30, 30, 30]
    assert campaign("paint")[0].level == level_of("paint", brute.FIRST_COAT, "First coat")


@pytest.mark.parametrize("mode", MODES)
def test_every_level_is_won_at_its_proved_par(mode):
    for entry in campaign(mode):
        game = Game(entry.level)
        game.job.run()
        verdict = game.position.verdict
        assert verdict.proved and verdict.cost == int(entry.record.fields["par"]), entry
        assert all(game.move(move) for move in verdict.moves), entry
        game.job.run()
        assert game.is_won and game.stars == 3, entry
        if mode == "paint":
            assert brute.wins(rows_of(entry.level), verdict.moves)
        elif mode == "blocks":
            assert verdict.cost > game.rules.shark
        else:
            assert verdict.cost == getattr(brute, f"{mode}_par")(rows_of(entry.level))


def test_paint_levels_have_one_solution_and_the_grade_that_they_claim():
    for entry in campaign("paint")[1:]:
        assert count_paint(rows_of(entry.level), limit=2) == 1, entry
        assert finish(assess(entry.level)).grade == int(entry.record.fields["grade"]), entry


def test_breach_levels_above_grade_1_need_a_detour():
    for entry in campaign("breach"):
        if entry.record.fields["grade"] != "1":
            assert brute.breach_par(rows_of(entry.level), "RD") > int(entry.record.fields["par"]), (
                entry
            )


@pytest.mark.parametrize("mode", MODES)
def test_no_two_levels_are_alike(mode):
    assert len({shape(rows_of(entry.level)) for entry in campaign(mode)}) == len(campaign(mode))


@pytest.mark.parametrize("mode", MODES)
def test_grades_never_fall_within_a_chapter(mode):
    for _, entries in groupby(campaign(mode), lambda entry: entry.chapter):
        grades = [entry.record.fields["grade"] for entry in entries]
        assert grades == sorted(grades)


def test_hints_alone_win_every_paint_level_with_a_reason_for_each_move():
    for entry in campaign("paint")[1::3]:
        game = Game(entry.level)
        while not game.is_over:
            game.ask("hint")
            game.job.run()
            if game.help.remark and game.help.remark[0] == "hint":  # or else a corridor was walked
                assert game.help.remark[1].message.key != "hint.no_technique", entry.number
                assert game.help.remark[1].message.render("ko")
                game.ask("hint")
                game.job.run()
                assert game.move(*game.help.remark[1].arrows.values())
