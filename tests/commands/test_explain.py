"""`maze-game explain`."""

import json

import pytest
from findings import pairs

from maze_game.formats.share_code import encode

import brute
from boards import campaign, level_of, paint, rows_of


def joined(answer, key="joined"):
    return [tuple(map(tuple, pair)) for step in answer["steps"] for pair in step[key]]


@pytest.mark.parametrize("number", [10, 24, 80])
def test_the_joined_pairs_are_the_stroke_and_the_crossed_are_not(run, number):
    level = campaign("paint")[number - 1].level
    status, out, _ = run("explain", encode(level), "--json")
    answer, moves = json.loads(out), json.loads(run("solve", encode(level), "--json")[1])["moves"]
    stroke = pairs(brute.route(rows_of(level), moves))
    assert (status, set(answer), answer["solved"]) == (0, {"solved", "steps"}, True)
    assert sorted(joined(answer)) == sorted(stroke) and not stroke & set(joined(answer, "crossed"))
    for step in answer["steps"]:
        assert set(step) == {"technique", "sentence", "pictures", "joined", "crossed"}
        assert 1 <= step["pictures"] <= 3 and "row" in step["sentence"]


def test_a_board_with_several_solutions_is_finished_but_not_called_solved(run):
    status, out, _ = run("explain", "-", "--json", typed="S..\n...\n...\n")
    answer = json.loads(out)
    assert (status, answer["solved"], len(joined(answer))) == (0, False, 8)
    assert "taken from a solution" in run("explain", "-", typed="S..\n...\n...\n")[1]


def test_it_exits_as_solve_does(run):
    lost = encode(paint(("S..", "...", ".#.")))
    status, out, errors = run("explain", lost, "--json")
    assert (status, json.loads(out)) == (1, {"solved": False, "steps": []})
    assert "2 dead ends" in errors and "2 dead ends" in run("explain", lost)[1]
    assert run("explain", "no such file")[0] == 2
    assert run("explain", encode(campaign("paint")[-1].level), "--time-limit", "0")[0] == 3


def test_another_mode_is_refused_by_name(run):
    status, _, errors = run("explain", encode(level_of("escape", ("S.E",))))
    assert status == 2 and "Escape" in errors


def test_a_level_of_a_pack_can_be_chosen(run):
    pack = "\n".join(encode(paint(("S" + "." * length,))) for length in (2, 3))
    assert len(joined(json.loads(run("explain", "-", "--level", 2, "--json", typed=pack)[1]))) == 3


def test_each_step_has_a_numbered_title_and_its_sentence_below(run):
    title, told, *_ = run("explain", encode(paint(("S..",))))[1].splitlines()
    assert title == "1. Dead end" and told.startswith("   The chequered tile")
