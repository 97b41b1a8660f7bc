import pytest

from maze_game.core.level import Mark
from maze_game.editor.draft import Draft
from maze_game.editor.editor import Editor
from maze_game.editor.edits import fitted
from maze_game.modes import MODES, editing_of
from maze_game.storage.progress import Progress

from boards import paint, rows_of


def editor_with(level, stroke=()):
    editor = Editor(Progress(), "paint")
    editor.draft.replace(level, stroke)
    editor.after_edit()
    return editor


def test_a_board_fitted_to_a_stroke_loses_its_clues_and_ends_at_the_flag():
    level = paint(("S..", "..E"), numbers=[(0, 1)], fences=[((0, 1), (1, 1))])
    assert fitted(level, [(0, 0), (0, 1), (1, 1)]) == paint(("S.#", "#E#"))


def test_a_proposal_counts_what_it_adds_and_keeps_the_name():
    editor = editor_with(paint(("S..",))._replace(name="Mine"), [(0, 0), (0, 1)])
    editor.make_unique()
    editor.job.run()
    assert "with 1 new wall" in str(editor.comment.note.message)
    assert editor.scene().look((0, 2)).mark == "new_wall"
    editor.accept()
    assert (rows_of(editor.level), editor.level.name, editor.offer) == (("S.#",), "Mine", None)


def test_an_unfinished_board_gets_no_proposal():
    editor = editor_with(paint(("...",)))
    editor.make_unique()
    editor.job.run()
    assert editor.proposal is None and "Not finished" in str(editor.comment.note.message)


def test_a_draft_is_not_called_sound_before_it_is_checked():
    editor = editor_with(paint(("S..",)))
    assert "not finished" in str(*editor.cautions)
    editor.job.run()
    assert editor.cautions == []


@pytest.mark.parametrize("change", [(1, 0), (0, 1), (-1, 0), (0, -1)])
def test_a_draft_stays_within_the_sizes_of_the_editor(change):
    side = editing_of("paint").largest_side if sum(change) > 0 else 2
    draft = Draft(level := paint(("." * side,) * side))
    draft.resize(*change)
    assert draft.level == level


def test_a_board_that_has_one_solution_needs_nothing_added():
    editor = editor_with(paint(("S..",)))
    editor.make_unique()
    editor.job.run()
    assert editor.comment.note.message.key == "editor.nothing_needed"


@pytest.mark.parametrize(
    ("length", "key"), [(2, "editor.stroke_short"), (3, "editor.stroke_whole")]
)
def test_a_drawn_stroke_is_shown_and_can_be_made_the_solution(length, key):
    editor = editor_with(paint(("S..",)), [(0, column) for column in range(length)])
    editor.job.run()
    assert editor.comment.note.message.key == key and editor.comment.is_fixable
    assert editor.scene().look((0, 1)).ribbon


def test_a_fitted_board_keeps_the_colours_of_its_new_walls_but_not_their_portals():
    colour = Mark((0, 2), "colour", 0xFF0000)
    level = paint(("S.1", "..1")).with_marks([colour])
    assert fitted(level, [(0, 0), (0, 1), (1, 1)]) == paint(("S.#", "#.#")).with_marks([colour])


@pytest.mark.parametrize("change", [(1, 0), (0, 1)])
def test_a_square_board_grows_both_ways(change):
    draft = Draft(editing_of("blocks").blank)
    side = draft.level.height + 1
    draft.resize(*change)
    assert (draft.level.height, draft.level.width) == (side, side)


@pytest.mark.parametrize("mode", MODES)
def test_the_blank_board_is_a_finished_level_with_only_the_pieces_that_it_needs(mode):
    blank = editing_of(mode).blank
    MODES[mode].check(blank)
    assert {mark.kind for mark in blank.marks} == set(MODES[mode].needs)


def test_the_editor_shows_the_walls_that_play_leaves_out():
    level = paint(("S.###", "#####", "#####"))
    assert MODES["paint"].scene(level).look((2, 4)).ground != "wall"
    assert editor_with(level).scene().look((2, 4)).ground == "wall"
