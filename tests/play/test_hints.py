"""Paint's hints: each is one true step from the stroke and the pencil marks."""

import re
from collections import Counter

import pytest
from findings import clued_boards, fatal_moves, pairs, small_lessons, steps_taken

from maze_game.core.grid import pair
from maze_game.core.message import LANGUAGES
from maze_game.modes.paint.advice import as_step, sheet_of
from maze_game.play.game import Game
from maze_game.solver.deduction.steps import one_way

from boards import campaign, fields_of, paint
from playing import asked, played, sentence

OPEN = paint(("S...", "....", "....", "E..."))
RING = [((1, 1), (1, 2)), ((1, 2), (2, 2)), ((2, 1), (2, 2)), ((1, 1), (2, 1))]
MARKS_BY_WORD = {
    "framed": {"hint"},
    "shaded": {"pocket"},
    "chequered": {"end"},
    "“!”": {"trouble"},
    "light": {"light", "dark"},
    "stop sign": {"apart"},
    "question mark": {"guess"},
    "dotted": {"supposed"},
    "blue line": {"joined"},
}


def tiles_marked(note, mark):
    return {cell for cell, marks in note.marks.items() if mark in marks.split()}


def every_picture():
    hints = [step.note for _, steps in small_lessons() for step in steps]
    return [note for last in hints + fatal_moves() for note in (*last.steps, last)]


def test_every_step_is_true_of_every_solution_that_is_left():
    used = Counter()
    for wins, steps in small_lessons():
        left = [pairs(route) for route, _ in wins]
        for step in steps:
            is_line = step.style == "joined"
            fit = [route for route in left if all((p in route) == is_line for p in step.pairs)]
            assert 0 < len(fit) < len(left) if step.technique == "choice" else fit == left
            left = fit
            used[step.technique] += 1
    assert set(used) == {
        *("two_ways", "dead_end", "order", "loop", "pocket", "room", "colours"),
        *("leave_room", "what_if", "choice"),
    }


def test_a_step_is_one_picture_and_a_what_if_at_most_three():
    for _, steps in small_lessons():
        for step in steps:
            assert 1 + len(step.note.steps) == {"leave_room": 2, "what_if": 3}.get(
                step.technique, 1
            )


def test_a_sentence_speaks_only_of_marks_that_its_picture_has():
    for note in every_picture():
        drawn = {*" ".join(note.marks.values()).split(), *(style for *_, style in note.links)}
        english, korean = map(note.message.render, LANGUAGES)
        for word, marks in MARKS_BY_WORD.items():
            assert word not in english or marks & drawn, english
        assert not {"{", "|"} & set(english + korean)


def test_every_fatal_move_is_explained_by_steps():
    explained = [str(note.message) for note in fatal_moves()[1::2]]
    assert len(explained) > 200 and all("fatal move" in text for text in explained)
    assert not any("No technique" in text for text in explained)


@pytest.mark.parametrize("first", (1, 9))
def test_hints_alone_finish_the_path_and_never_just_give_the_answer(first):
    for entry in campaign("paint")[first::20]:
        techniques = {step.technique for step in steps_taken(Game(entry.level))}
        assert not techniques & {"beyond", "choice"}, entry.number


def test_the_first_level_has_two_solutions_and_needs_nothing_hard():
    techniques = [step.technique for step in steps_taken(Game(campaign("paint")[0].level))]
    assert techniques[0] == "choice" and set(techniques[1:]) <= {"dead_end", "two_ways", "loop"}


@pytest.mark.parametrize(
    ("lesson", "techniques"),
    [
        ("dead_ends", {"dead_end"}),
        ("loops", {"loop"}),
        ("numbers", {"order"}),
        ("bottlenecks", {"pocket", "room"}),
        ("light_and_dark", {"colours"}),
        ("elbow_room", {"leave_room"}),
        ("what_if", {"what_if"}),
    ],
)
def test_the_hints_of_a_teaching_level_use_what_it_teaches(lesson, techniques):
    entries = [entry for entry in campaign("paint") if fields_of(entry).get("teaches") == lesson]
    assert entries
    for entry in entries:
        assert techniques & {step.technique for step in steps_taken(Game(entry.level))}


def test_a_second_hint_writes_the_step_down_and_undo_takes_it_back():
    game = played(OPEN, "")
    assert asked(game, "hint").remedy == "write" and not game.pencil
    corners = game.help.step.pairs
    assert len(corners) == 4 and asked(game, "hint").remedy is None
    assert game.pencil == dict.fromkeys(corners, "joined") and game.stars == 2
    assert game.undo() and not game.pencil and not game.help.step


def test_a_hint_does_not_repeat_what_is_sketched():
    game = played(OPEN, "")
    game.pencil_in([((0, 2), (0, 3)), ((0, 3), (1, 3))], "joined")
    assert asked(game, "hint").note.marks == {(3, 3): "hint"}


def test_a_step_is_not_written_once_the_marks_have_changed():
    game = played(OPEN, "")
    asked(game, "hint")
    game.pencil_in([((0, 2), (0, 3))], "joined")
    assert asked(game, "hint").remedy == "write" and len(game.pencil) == 1


@pytest.mark.parametrize("question", ["hint", "check"])
def test_a_sketched_loop_is_found_and_one_of_its_lines_rubbed_out(question):
    game = played(OPEN, "")
    game.pencil_in(RING, "joined")
    assert "closed loop" in sentence(game, question) and game.stars == 2
    assert asked(game).remedy == "rub_out"
    asked(game, "hint")
    assert 0 < len(game.pencil) < len(RING)
    assert sentence(game, "check") == "Still winnable, and your marks fit."


def test_a_wrong_cross_comes_before_a_corridor():
    game = played(paint(("S..", "#..")), "")
    game.pencil_in([pair((0, 0), (0, 1))], "apart")
    assert not game.help.is_free("hint")
    assert sentence(game, "hint").startswith("Your cross") and game.cat == (0, 0)


@pytest.mark.parametrize("line", [((0, 0), (0, 1)), ((0, 0), (1, 0))])
def test_of_several_solutions_hints_follow_one_that_fits_the_marks(line):
    game = played(OPEN, "")
    game.pencil_in([line], "joined")
    assert set(asked(game, "move").note.arrows) == {line[1]}
    steps = steps_taken(game)
    assert "choice" in {step.technique for step in steps}
    assert "none" not in {step.style for step in steps}


def test_the_finish_stays_in_view_once_it_is_written_down():
    game = played(paint(("S...", "....", "##.#")), "")
    assert not game.scene().look((2, 2)).mark
    asked(game, "hint", "hint")
    assert game.scene().look((2, 2)).mark == "end"


def test_in_a_script_marks_neither_move_the_cat_nor_count_for_undo():
    game = played(OPEN, "R")
    game.history.is_scripted = True
    asked(game, "hint", "hint")
    assert game.pencil and game.move("R") and game.cat == (0, 2)
    assert game.undo() and game.undo() and game.cat == (0, 0)


def test_a_fatal_move_is_shown_step_by_step_without_the_pencil():
    game = played(paint(("S....", ".....", ".....")), "RDR")
    game.pencil_in([((0, 3), (0, 4))], "joined")
    last = asked(game, "check", "check").note
    assert str(last.steps[0].message).startswith("Going right was the fatal move. Suppose")
    assert "2 dead ends" in str(last.message) and ((1, 1), (1, 2), "apart") in last.links
    assert game.cat == (1, 1) and not game.scene().look((0, 4)).links
    assert game.move("L") and game.scene().look((0, 4)).links


def test_a_loss_pencils_in_no_line_that_it_has_not_shown_in_blue():
    for last in fatal_moves()[1::2]:
        shown = set()
        for note in (*last.steps, last):
            assert {link[:2] for link in note.links if link[2] == "sketch"} <= shown
            shown |= {link[:2] for link in note.links if link[2] == "joined"}


@pytest.mark.parametrize(
    ("rows", "whose"), [(("S..", "#..", "#.."), "Mimi"), (("S..#", "...#", "...E"), "The flag")]
)
def test_a_last_way_is_said_to_be_that_of_the_cat_or_of_the_flag(rows, whose):
    sheet = sheet_of(level := paint(rows), {})
    (step,) = one_way(sheet)
    assert str(as_step(level, sheet, step).note.message).startswith(f"{whose} has only one way")


@pytest.mark.parametrize(
    ("mark", "one", "several"),
    [
        ("hint", "The framed tile (has|is)", "Each framed tile|The framed tiles are (light|dark)"),
        ("trouble", "[Tt]he “!” tile (is|lies)", "[Tt]he “!” tiles (are|lie)|are \\d+ dead ends"),
    ],
)
def test_a_sentence_speaks_of_one_tile_or_of_several_as_its_picture_shows(mark, one, several):
    counts = {one: set(), several: set()}
    for note in every_picture():
        for words in filter(lambda words: re.search(words, str(note.message)), counts):
            counts[words].add(len(tiles_marked(note, mark)))
    assert counts[one] == {1} and min(counts[several]) == 2


def test_a_picture_has_one_finish_at_most():
    assert {len(tiles_marked(note, "end")) for note in every_picture()} == {0, 1}


def test_a_framed_tile_shows_both_its_ways_unless_one_is_a_jump():
    levels = [level for level, wins in clued_boards()[1::2] if wins]
    for level, (_, steps) in zip(levels, small_lessons(), strict=True):
        for note in (step.note for step in steps if "only two ways" in str(step.note.message)):
            framed = tiles_marked(note, "hint")
            lines = Counter(
                cell for *ends, style in note.links if style == "joined" for cell in ends
            )
            assert all(lines[cell] + (cell in level.portals) == 2 for cell in framed)
            assert ("portal's jump" in str(note.message)) == bool(framed & set(level.portals))


def test_a_room_is_said_to_have_as_many_doors_as_its_blue_lines_use():
    rooms = [note for note in every_picture() if "shaded room has only" in str(note.message)]
    assert rooms
    for note in rooms:
        room = tiles_marked(note, "pocket")
        doors = {link for link in note.links if link[2] == "joined" and len(room & {*link}) == 1}
        assert len(doors) == (2 if "two doors" in str(note.message) else 1)


def test_the_colour_that_the_stroke_is_said_to_end_on_is_that_of_every_solution():
    seen = set()
    for wins, steps in small_lessons():
        for note in (step.note for step in steps if step.technique == "colours"):
            text = str(note.message)
            last = re.search("ends on (?:a )?(light|dark)", text)[1]
            assert {route[-1] for route, _ in wins} <= tiles_marked(note, last)
            if sums := re.match(r"(\d+) tiles left, less (\d+) .* is (\d+) changes", text):
                assert int(sums[1]) - int(sums[2]) == int(sums[3])
            seen.add((last, bool(sums)))
    assert len(seen) == 4


@pytest.mark.parametrize(
    ("rows", "is_named"), [(("S1.", "..1", "..."), True), ((".S.", "...", "..."), False)]
)
def test_a_count_of_colours_names_the_portal_that_upsets_it(rows, is_named):
    told = sentence(played(paint(rows), ""))
    assert "5 light and 4 dark" in told and ("A portal here joins" in told) == is_named


def test_in_a_script_a_hint_says_that_the_sketch_is_whole_and_leaves_the_cat():
    game = played(paint(("S.", "..")), "")
    game.history.is_scripted = True
    assert game.pencil_in([((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 0), (1, 1))], "joined")
    assert "holds the whole stroke" in sentence(game, "hint") and game.cat == (0, 0)
