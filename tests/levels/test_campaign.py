import runpy
import zlib
from itertools import groupby, pairwise
from pathlib import Path

import pytest

from maze_game import count_paint
from maze_game.core.job import finish
from maze_game.core.message import LANGUAGES
from maze_game.modes import MODES
from maze_game.modes.paint.making.figures import lone_fences
from maze_game.modes.paint.making.grading import assess
from maze_game.modes.paint.making.stroke import turn_share
from maze_game.play.game import Game
from maze_game.play.packs.campaign import campaigns, shipped
from maze_game.play.packs.pack import chapters
from maze_game.solver.deduction.techniques import TECHNIQUES
from maze_game.solver.paint.count import count
from maze_game.solver.paint.stroke import solve
from maze_game.storage.save_format import board_key

import brute
from boards import campaign, chapters_of, fields_of, is_symmetric, level_of, rows_of

PATH = campaign("paint")


def clues_of(level):
    return {"numbers": level.cells("number"), "fences": level.fences}


def kind_of(level):
    return "picture" if level.palette else tuple(map(bool, clues_of(level).values()))


def shape(rows):
    turns = [rows]
    for _ in range(3):
        turns.append(tuple(map("".join, zip(*turns[-1][::-1], strict=True))))
    return min(*turns, *(turn[::-1] for turn in turns))


def test_sizes_and_the_first_level():
    assert len(PATH) == 144 and all(len(campaign(mode)) >= 30 for mode in MODES)
    assert campaign("paint")[0].level == level_of("paint", brute.FIRST_COAT, "First coat")


def test_every_released_board_is_still_shipped_so_that_its_stars_stay():
    """The file holds the CRC-32 of the key under which each board's stars are saved."""
    released = Path(__file__).with_name("released_boards.txt").read_text().split()
    keys = (board_key(entry.level) for mode in MODES for entry in shipped(mode))
    assert released and {f"{zlib.crc32(key.encode()):08x}" for key in keys} >= set(released)


@pytest.mark.parametrize("mode", MODES)
def test_every_level_is_won_at_its_proved_par(mode):
    for entry in campaign(mode):
        game = Game(entry.level)
        game.job.run()
        verdict = game.position.verdict
        assert verdict.proved and verdict.cost == int(fields_of(entry)["par"]), entry
        assert all(game.move(move) for move in verdict.moves), entry
        game.job.run()
        assert game.is_won and game.stars == 3, entry
        if mode == "paint":
            assert brute.wins(rows_of(entry.level), verdict.moves, **clues_of(entry.level))
        elif mode == "blocks":
            assert verdict.cost > game.rules.shark
        elif par_of := getattr(brute, f"{mode}_par", None):
            assert verdict.cost == par_of(rows_of(entry.level))


def test_paint_levels_have_one_solution_and_the_grade_that_they_claim():
    with_clues = [one for one in campaign("paint", True) if any(clues_of(one.level).values())]
    for entry in (*PATH[1:], *with_clues):  # the first has two, to be kind
        assert count_paint(rows_of(entry.level), limit=2, **clues_of(entry.level)) == 1, entry
        assert finish(assess(entry.level)).grade == int(fields_of(entry)["grade"]), entry


def test_the_path_is_varied_and_its_boards_are_symmetric():
    levels = [entry.level for entry in PATH]
    assert max(len(list(run)) for _, run in groupby(levels, kind_of)) <= 11
    assert all(is_symmetric(level) for level in levels[1:] if not level.palette)
    assert sum(bool(level.palette) for level in levels) == 67
    sizes = [int(fields_of(entry)["par"]) for entry in PATH[:8]]
    assert all(2 / 3 <= size / before <= 3 / 2 for before, size in pairwise(sizes))


def test_any_four_of_the_first_24_levels_hold_a_picture():
    for first in range(21):
        assert any(entry.level.palette for entry in PATH[first : first + 4]), first + 1


@pytest.mark.parametrize("kind", ["number", "fence", "goal", "portal", "colour"])
def test_a_small_board_teaches_each_new_thing(kind):
    first = next(entry for entry in PATH if entry.level.marked(kind))
    assert first.pack.is_teaching(first.number) and int(fields_of(first)["par"]) < 30


def teaching(tip):
    return next(entry.level for entry in PATH if fields_of(entry).get("teaches") == tip)


@pytest.mark.parametrize(
    ("tip", "kind"),
    [
        ("flags", "goal"),
        ("numbers", "number"),
        ("fences", "fence"),
        ("everything", "number"),
        ("everything", "fence"),
    ],
)
def test_a_board_that_teaches_a_mark_has_several_solutions_without_it(tip, kind):
    assert finish(count(teaching(tip).without(kind), 2)) == 2


@pytest.mark.parametrize(
    ("tip", "technique"),
    [("bottlenecks", "bottleneck"), ("light_and_dark", "colours"), ("elbow_room", "leave_room")],
)
def test_a_board_that_teaches_a_technique_needs_a_what_if_without_it(tip, technique):
    found = finish(assess(teaching(tip), set(TECHNIQUES) - {technique}))
    assert found is None or found.uses["what_if"]


def test_generated_strokes_wind_and_their_fences_join_up():
    for entry in PATH:
        if not entry.level.palette:
            assert turn_share(finish(solve(entry.level))) >= 0.4, entry.number
            assert len(lone_fences(entry.level.fences)) <= len(entry.level.fences) / 4, entry.number


def test_chapters_fit_a_page_and_have_their_sentences():
    assert max(map(len, chapters_of("paint"))) <= 15
    for entry in shipped("paint"):
        assert fields_of(entry)["name-ko"]
        for language in LANGUAGES:
            assert entry.pack.tip(entry.number).render(language)
            assert entry.pack.chapter(entry.number).render(language)


def test_the_pictures_are_rebuilt_from_their_sources_as_they_are():
    script = runpy.run_path(Path(__file__).parents[2] / "scripts" / "make_pictures.py")
    assert script["rebuilt_campaign"]() == script["CAMPAIGN"].read_text(encoding="utf-8")


def test_breach_levels_above_grade_1_need_a_detour():
    for entry in campaign("breach"):
        if fields_of(entry)["grade"] != "1":
            assert brute.breach_par(rows_of(entry.level), "RD") > int(fields_of(entry)["par"]), (
                entry
            )


@pytest.mark.parametrize("mode", MODES)
def test_no_two_levels_are_alike(mode):
    levels = [entry.level for entry in campaign(mode)]
    boards = {(shape(rows_of(level)), str(clues_of(level))) for level in levels}
    assert len(boards) == len(levels)


@pytest.mark.parametrize("mode", MODES)
def test_grades_never_fall_within_a_chapter(mode):
    for run in chapters(campaigns(mode)[0]):
        grades = [fields_of(entry)["grade"] for entry in run]
        assert grades == sorted(grades)
