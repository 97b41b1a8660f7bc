import pytest

from maze_game.core.job import finish
from maze_game.editor.draft import Draft
from maze_game.editor.editor import review
from maze_game.formats.export import picture_file
from maze_game.formats.level_file import write_level
from maze_game.formats.names import file_name
from maze_game.importing.load import load_draft
from maze_game.modes import editing_of
from maze_game.modes.symbol import GOAL, START

from boards import level_of, paint, rows_of


def comment(mode, *rows):
    return finish(review(level_of(mode, rows))).note


def test_the_solver_answers_for_every_kind_of_board():
    assert "cut off" in str(comment("paint", "S.#.").message)
    assert "grade: 1" in str(comment("paint", "S..").message)
    assert "Not finished" in str(comment("escape", "S..").message)
    assert str(comment("escape", "*SE").message) == "Par is 3 moves."
    assert str(comment("breach", "S#E").message) == "Par is 1 wall."
    assert str(comment("blocks", "11", "22").message).startswith("Par is 8")


def test_several_solutions_are_shown_where_two_differ():
    links = {link[:2] for link in comment("paint", "S.", "..").links}
    assert links == {((0, 0), (0, 1)), ((0, 0), (1, 0))}


def test_a_second_start_moves_the_first_and_everything_can_be_undone():
    draft = Draft(editing_of("paint").blank)
    draft.draw((2, 2), START)
    draft.resize(1, 0)
    assert draft.level.cells("start") == [(2, 2)] and draft.level.height == 7
    draft.undo()
    draft.undo()
    assert draft.level == editing_of("paint").blank


def test_undo_and_redo_leave_the_name_alone():
    draft = Draft(editing_of("paint").blank)
    draft.draw((2, 2), START)
    draft.rename("Mine")
    draft.undo()
    assert (draft.level.name, draft.level.start) == ("Mine", (0, 0))
    draft.redo()
    assert (draft.level.name, draft.level.start) == ("Mine", (2, 2))


def test_a_new_edit_leaves_nothing_to_redo():
    draft = Draft(paint(("S..",)))
    draft.draw((0, 1), START)
    draft.undo()
    draft.draw((0, 2), START)
    draft.redo()
    assert rows_of(draft.level) == ("..S",)


def test_a_new_exit_leaves_the_others():
    draft = Draft(level_of("escape", ("S.E", "E..")))
    draft.draw((1, 2), GOAL)
    assert rows_of(draft.level) == ("S.E", "E.E")


def test_a_start_moves_off_a_tile_that_is_an_exit_too():
    draft = Draft(level_of("escape", ("@..",)))
    draft.draw((0, 2), START)
    assert rows_of(draft.level) == ("E.S",)


@pytest.mark.parametrize("suffix", [".txt", ".png"])
def test_an_unfinished_draft_survives_a_file(tmp_path, suffix):
    level = paint(("..1", "#.."))._replace(name="a/b: 고양이?")
    path = tmp_path / file_name(level, suffix)
    path.write_bytes(picture_file(level) if suffix == ".png" else write_level(level).encode())
    assert path.parent == tmp_path and load_draft(str(path)) == level
