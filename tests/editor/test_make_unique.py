import pytest

from maze_game import count_paint
from maze_game.core import grid
from maze_game.core.job import finish
from maze_game.core.level import WALL, Mark, filled
from maze_game.core.seeded import SeededRandom
from maze_game.editor.editor import Editor
from maze_game.modes import MODES
from maze_game.modes.paint.making.stroke import Stroke, add_portal, reshape
from maze_game.modes.paint.making.sweep import sweep
from maze_game.modes.paint.making.unique import review_solutions
from maze_game.storage.progress import Progress

import brute
from boards import paint, rows_of

PAINT = MODES["paint"]


def solutions(level):
    return count_paint(rows_of(level), limit=2, numbers=level.cells("number"), fences=level.fences)


def only_stroke(level):
    assert solutions(level) == 1
    return tuple(finish(PAINT.solve(level)).route)


def fixed(name, level, shares=None):
    return finish(
        PAINT.editing.fixes[name](level, (), [].append if shares is None else shares.append)
    )


def test_walls_leave_one_solution_and_most_of_the_floor():
    before = after = 0
    for seed in range(40):
        rows = brute.random_board(seed, sides=(5, 7), walls=0.08)
        walled = fixed("walls", paint(rows))
        assert solutions(walled) == 1, rows
        before, after = before + len(brute.tiles(rows)), after + len(brute.tiles(rows_of(walled)))
    assert after > 0.75 * before


@pytest.mark.parametrize("side", [4, 18])
@pytest.mark.parametrize(("name", "unwanted"), [("numbers", "fence"), ("fences", "number")])
def test_clues_of_one_kind_join_those_of_the_author(name, unwanted, side):
    level = filled("paint", side, side).with_marks([Mark((1, 1), "start")])
    level, shares = level.with_clues([(3, 0)]), []
    unique = fixed(name, level, shares)
    assert solutions(unique) == 1 and unique.tiles == level.tiles
    assert (3, 0) in unique.cells("number") and unique.cells(unwanted) == level.cells(unwanted)
    assert shares == sorted(shares) and 0 <= shares[0] < shares[-1] <= 1


@pytest.mark.parametrize("kinds", [["number"], ["fence"], ["number", "fence"]])
def test_the_sweep_forces_any_stroke(kinds):
    area = {(row, column) for row in range(6) for column in range(6)}
    for seed in range(12):
        rng, stroke = SeededRandom(seed), Stroke(((2, 2), (2, 3), (2, 4)))
        for _ in range(200):
            stroke = reshape(stroke, area, rng) or stroke
        if seed % 2 and "fence" in kinds:
            stroke = add_portal(stroke, rng) or stroke
        marks = [Mark(stroke.cells[0], "start"), *(Mark(c, "portal", 1) for c in stroke.portals)]
        level = filled("paint", 6, 6, 1).with_tiles(stroke.cells, 0).with_marks(marks)
        assert only_stroke(finish(sweep(level, stroke.cells, kinds, [].append))) == stroke.cells


def test_a_drawn_stroke_becomes_the_only_solution_and_undo_brings_it_back():
    editor, stroke = Editor(Progress(), "paint"), tuple(grid.walk((0, 0), "RDLDRRUURDDD"))
    drawn = paint(("S...", "....", "...E", "....")).with_clues([(2, 2), (0, 1)])
    editor.draft.replace(drawn, stroke)
    editor.make_unique()
    editor.job.run()
    assert "3 new walls" in str(editor.comment.note.message) and editor.level == drawn
    editor.accept()
    assert only_stroke(editor.level) == stroke and editor.level.cells("goal") == [(3, 3)]
    editor.draft.undo()
    assert editor.draft.version == (drawn, stroke)


@pytest.mark.parametrize("side", [5, 17])
@pytest.mark.parametrize("name", ["walls", "numbers", "fences"])
def test_the_fences_of_the_author_stay(name, side):
    fences = [((0, 1), (1, 1)), ((2, 2), (2, 3))]
    level = filled("paint", side, side).with_marks([Mark((0, 0), "start")]).with_clues([], fences)
    unique = fixed(name, level)
    assert solutions(unique) == 1 and set(fences) <= set(unique.fences)


@pytest.mark.parametrize(
    ("name", "side", "most"),
    [("walls", 12, 60), ("fences", 5, 4), ("numbers", 20, 33), ("fences", 20, 185)],
)
def test_an_open_board_gets_few_pieces(name, side, most):
    level = filled("paint", side, side).with_marks([Mark((side // 3, side // 3), "start")])
    unique = fixed(name, level)
    assert len(unique.marks - level.marks) + len(unique.where(WALL)) <= most


def test_walls_spare_the_pieces():
    level = paint(("S...", "....", "....", "E...")).with_clues([(0, 3), (1, 1), (3, 3)])
    walled = fixed("walls", level)
    assert solutions(walled) == 1 and WALL not in {walled.tile(mark.cell) for mark in level.marks}


@pytest.mark.parametrize("name", ["walls", "clues"])
def test_a_board_with_no_solution_gets_just_the_walls_that_mend_it(name):
    assert rows_of(fixed(name, paint(("S..#..", "####..")))) == rows_of(paint(("S..###", "######")))
    assert fixed(name, paint(("S.#E",))) is None


def test_there_is_no_proposal_if_the_kind_of_clue_is_too_weak():
    every_tile_numbered = paint(("S.", "..")).with_clues([(1, 1), (0, 1), (1, 0)])
    assert fixed("walls", every_tile_numbered) is None
    square = paint(("S.", ".."))
    assert finish(sweep(square, grid.walk((0, 0), "RDL"), [], [].append)) is None


def test_the_review_shows_where_two_solutions_differ():
    review = finish(review_solutions(paint(("S..", "#..", "#.."))))
    assert review.is_fixable and review.note.message.key == "editor.several"
    assert finish(review_solutions(paint(("S.", ".#")))) is None


def test_a_small_floor_that_only_a_portal_lets_one_stroke_cover_takes_few_steps():
    level = paint(("S#1##1", "......", "......"))
    assert solutions(fixed("fences", level)) == 1
    assert len(list(PAINT.editing.fixes["fences"](level, (), [].append))) < 1000
