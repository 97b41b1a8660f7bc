from maze_game import count_paint
from maze_game.core import grid
from maze_game.core.level import Level
from maze_game.core.search import finish
from maze_game.editor.draft import Draft, blank
from maze_game.editor.files import file_name, read_draft, write_draft
from maze_game.editor.review import appraise
from maze_game.modes.paint.unique import walls_for_one_solution

import brute


def comment(mode, *rows):
    return finish(appraise(Level(mode, rows))).note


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


def test_make_unique_leaves_one_solution_and_most_of_the_floor():
    before = after = 0
    for seed in range(40):
        rows = brute.random_board(seed, sides=(5, 7), walls=0.08)
        walled = grid.put(rows, finish(walls_for_one_solution(rows)), "#")
        assert count_paint(walled, limit=2) == 1, rows
        before, after = before + len(brute.tiles(rows)), after + len(brute.tiles(walled))
    assert after > 0.75 * before


def test_a_second_start_moves_the_first_and_everything_can_be_undone():
    draft = Draft(blank("paint"))
    draft.draw((2, 2), "S")
    draft.resize(1, 0)
    assert brute.where(draft.level.rows, "S") == [(2, 2)] and draft.level.height == 7
    draft.undo()
    draft.undo()
    assert draft.level == blank("paint")


def test_an_unfinished_draft_survives_a_file(tmp_path):
    level = Level("paint", ("..1", "#.."), "a/b: 고양이?")
    path = tmp_path / file_name(level, ".txt")
    write_draft(level, path)
    assert path.parent == tmp_path and read_draft(str(path)) == level
