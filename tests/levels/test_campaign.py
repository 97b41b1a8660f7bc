from itertools import groupby

import pytest

from maze_game import count_paint
from maze_game.core.level import MODE_NAMES
from maze_game.core.search import finish
from maze_game.modes.paint.grading import assess
from maze_game.play.campaign import campaign
from maze_game.play.game import Game

import brute


def shape(rows):
    turns = [rows]
    for _ in range(3):
        turns.append(tuple(map("".join, zip(*turns[-1][::-1], strict=True))))
    return min(*turns, *(turn[::-1] for turn in turns))


def test_sizes_and_the_first_level():
    assert [len(campaign(mode)) for mode in MODE_NAMES] == [150, 30, 30, 30]
    assert campaign("paint")[0].level == ("paint", brute.FIRST_COAT, "First coat")


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_every_level_is_won_at_its_proved_par(mode):
    for entry in campaign(mode):
        game = Game(entry.level)
        game.think_it_through()
        outlook = game.position.outlook
        assert outlook.proved and outlook.cost == int(entry.fields["par"]), entry
        assert all(game.move(move) for move in outlook.moves), entry
        game.think_it_through()
        assert game.stars == 3, entry
        if mode == "paint":
            assert brute.wins(entry.level.rows, outlook.moves)
        elif mode == "blocks":
            assert outlook.cost > game.rules.shark
        else:
            assert outlook.cost == getattr(brute, f"{mode}_par")(entry.level.rows)


def test_paint_levels_have_one_solution_and_the_grade_that_they_claim():
    for entry in campaign("paint")[1:]:
        assert count_paint(entry.level.rows, limit=2) == 1, entry
        assert finish(assess(entry.level.rows)).grade == int(entry.fields["grade"]), entry


def test_breach_levels_above_grade_1_need_a_detour():
    for entry in campaign("breach"):
        if entry.fields["grade"] != "1":
            assert brute.breach_par(entry.level.rows, "RD") > int(entry.fields["par"]), entry


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_no_two_levels_are_alike(mode):
    assert len({shape(entry.level.rows) for entry in campaign(mode)}) == len(campaign(mode))


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_grades_never_fall_within_a_chapter(mode):
    for _, entries in groupby(campaign(mode), lambda entry: entry.chapter):
        grades = [entry.fields["grade"] for entry in entries]
        assert grades == sorted(grades)


def test_hints_alone_win_every_paint_level_with_a_reason_for_each_move():
    for entry in campaign("paint")[1::3]:
        game = Game(entry.level)
        while not game.is_over:
            game.ask_hint()
            game.think_it_through()
            assert game.hint.message.key != "hint.no_technique", entry
            assert game.hint.message.render("ko")
            game.ask_hint()
            game.think_it_through()
            (arrow,) = game.hint.marks.values()
            assert game.move(arrow[-1])
