import zlib
from datetime import date, timedelta

import pytest

from maze_game import count_paint
from maze_game.core.job import finish
from maze_game.core.message import InputError
from maze_game.formats import share_code
from maze_game.modes import MODES, generator_of
from maze_game.modes.paint.making.grading import assess
from maze_game.modes.request import Request
from maze_game.play.game import Game
from maze_game.play.packs.daily import daily_request

import brute
from boards import is_symmetric, paint, rows_of

GRADES = range(1, 6)


def generate(request, seed):
    return generator_of(request.mode).generate(request, seed)


def made(*request, seed=1):
    level, moves, par = finish(generate(Request(*request), seed))
    assert (level.height, level.width) == request[1:3]
    game = Game(level)
    assert all(game.move(move) for move in moves)
    game.job.run()
    assert game.is_won and game.verdicts.par == par
    return game


def nearest_gem_first(rows):
    floor, here, gems = brute.tiles(rows), brute.where(rows, "S")[0], brute.where(rows, "*")

    def distance(goal):
        def steps(cell):
            return [(near, 1) for near in brute.around(cell).values() if near in floor]

        return brute.cheapest(here, steps, goal.__eq__)

    walked = 0
    while gems:
        gem = min(gems, key=distance)
        walked, here = walked + distance(gem), gem
        gems.remove(gem)
    return walked + distance(brute.where(rows, "E")[0])


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("seed", [1, 2])
def test_paint_has_one_solution_found_by_deduction_and_room_to_go_wrong(grade, seed):
    rows = rows_of(made("paint", 8, 9, grade, seed=seed).level)
    floor = brute.tiles(rows)
    assert count_paint(rows) == 1
    assert finish(assess(paint(rows))).grade == grade
    assert set("".join(rows)) == set("#.S") and len(floor) >= 0.7 * 8 * 9
    assert any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= floor.keys() for r, c in floor)


def test_paint_has_a_flag_and_portals_on_request():
    rows = rows_of(made("paint", 7, 7, 2, True, 2).level)
    assert sorted("".join(rows).replace("#", "").replace(".", "")) == list("1122ES")
    assert count_paint(rows) == 1


@pytest.mark.parametrize("grade", GRADES)
def test_escape_has_loops_and_from_grade_3_punishes_greed(grade):
    for seed in range(4):
        game = made("escape", 9, 12, grade, seed=seed)
        rows, floor = rows_of(game.level), brute.tiles(rows_of(game.level))
        assert sum(((r + 1, c) in floor) + ((r, c + 1) in floor) for r, c in floor) >= len(floor)
        assert grade < 3 or nearest_gem_first(rows) > game.verdicts.par


@pytest.mark.parametrize("grade", GRADES[1:])
def test_breach_needs_a_detour(grade):
    game = made("breach", 11, 15, grade)
    assert brute.breach_par(rows_of(game.level), "RD") > game.verdicts.par > 0


@pytest.mark.parametrize("grade", GRADES)
def test_blocks_has_a_proved_par_above_the_shark(grade):
    game = made("blocks", 5, 5, grade)
    assert game.history.root.verdict.proved and game.verdicts.par > game.rules.shark


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        (Request("paint", 7, 7, 4), "MZ1-03G7C00402P50CGJ002S2ETF"),
        (Request("paint", 6, 6, 2, True, 1), "MZ1-03060AC80SC4163P5MR02V0K6P8"),
        (Request("escape", 7, 9, 3), "MZ1-83G918AMM98J15A0HC109CF55EJ00299TMZ"),
        (Request("breach", 7, 9, 3), "MZ1-G3G92MYNT2DHH15RN017W01RHJEFR"),
        (Request("blocks", 4, 4, 2), "MZ1-R204C0WHVBPQ5C2EAKS63"),
    ],
)
def test_a_seed_gives_the_same_level_everywhere(request_, code):
    assert share_code.encode(finish(generate(request_, 7)).level) == code


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        (Request("paint", 3, 3, 5), "too small"),
        (Request("escape", 1, 90, 1), "too small"),
        (Request("paint", 500, 500, 1), "too large"),
        (Request("paint", 21, 21, 1, numbers=True), "with numbers"),
        (Request("paint", 5, 5, 3, symmetric=True), "too small"),
        (Request("breach", 9, 9, 1, symmetric=True), "for Paint"),
        (Request("blocks", 4, 5, 1), "square"),
        (Request("escape", 9, 9, 1, flag=True), "for Paint"),
    ],
)
def test_an_impossible_request_is_refused_with_the_reason(request_, reason):
    with pytest.raises(InputError, match=reason):
        finish(generate(request_, 1))


@pytest.mark.parametrize("style", ["plain", "numbers"])
def test_each_day_has_its_own_symmetric_puzzles(style):
    days = [date(2027, 1, 4) + timedelta(days=number) for number in (0, 1, 2, 7)]
    levels = {finish(generate(*daily_request(day, style))).level for day in days}
    assert len(levels) == len(days) and all(map(is_symmetric, levels))
    assert {bool(level.cells("number")) for level in levels} == {style == "numbers"}


@pytest.mark.parametrize("mode", MODES)
def test_every_size_that_is_offered_suits_some_difficulty_and_the_default_suits_all(mode):
    generator = generator_of(mode)
    for size in generator.endless_sizes:
        generator.check_request(Request(mode, *size, 1))
    for grade in GRADES:
        size = generator.size_for(Request(mode, 0, 0, grade))
        generator.check_request(Request(mode, *size, grade))


@pytest.mark.parametrize(
    ("mode", "side"), [("paint", 32), ("roll", 15), ("escape", 101), ("breach", 101), ("blocks", 8)]
)
def test_levels_are_generated_up_to_the_size_in_the_manual(mode, side):
    generator_of(mode).check_request(Request(mode, side, side, 1))
    with pytest.raises(InputError, match="too large"):
        generator_of(mode).check_request(Request(mode, side + 1, side + 1, 1))


def test_everyone_is_asked_for_the_same_dailies():
    """A change to any day's request would give friends with two versions different puzzles."""
    week = [date(2027, 1, 4) + timedelta(days=number) for number in range(7)]
    asked = [daily_request(day, style) for style in ("plain", "numbers") for day in week]
    text = " ".join(f"{request.seed_text} {seed}" for request, seed in asked)
    assert zlib.crc32(text.encode()) == 0x4F66B2E5
