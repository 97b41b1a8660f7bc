"""Playing at the prompt by ear: runs of moves, words for the board, and choosing a level."""

import pytest

from maze_game.cli.note_text import MOST_PLACES, describe_marks, note_text
from maze_game.cli.terminal import Terminal
from maze_game.cli.typed import COMMANDS, read_command, read_moves
from maze_game.core.job import finish
from maze_game.core.message import LANGUAGES, Message, catalogue
from maze_game.core.scene import Note
from maze_game.formats.share_code import encode
from maze_game.modes import MODES
from maze_game.play.effort import is_flawless
from maze_game.play.packs.finding import entry_for
from maze_game.storage.progress import Progress

from boards import campaign, level_of, paint

ROOM = paint(("S....", ".....", "....."))
CLUED = paint(("S..", "..#", "...")).with_clues([(2, 0), (0, 2)], [((0, 0), (1, 0))])
SENTENCE = Message("lost.exit_walled_in")


@pytest.fixture
def answers(run):
    """What the prompt says at the start, and then to each line."""

    def answers(level, *lines):
        code, out, errors = run(encode(level), "--describe", typed="\n".join(lines))
        assert (code, errors) == (0, "")
        return out.split("> \n")

    return answers


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        *(("rrd", "RRD"), ("right 3", "RRR"), ("r3d2", "RRRDD"), ("r r, d", "RRD")),
        *(("right 2 down", "RRD"), ("오른쪽 2, 위", "RRU"), ("down", "D")),
        *((line, "") for line in ("", "3", "1,2", "right 1000", "right -1", "rrx", "up undo")),
    ],
)
def test_runs_of_moves(line, moves):
    assert read_moves(line) == moves


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_is_listed_and_is_no_move(command, language):
    word = catalogue(language)[f"command.{command}"]
    assert read_command(word) == (command, "") and not read_moves(word)
    assert word in catalogue(language)["terminal.commands"]


def test_a_run_stops_at_a_refusal_and_is_undone_a_move_at_a_time(answers):
    _, stopped, undone, _ = answers(ROOM, "right 9, down", "undo")
    assert "Stopped after 4 moves.\nThe way right is not open: edge of the board." in stopped
    assert "Mimi is at row 0, column 4." in stopped and "row 0, column 3." in undone


def test_each_move_is_told_with_no_grid(answers):
    assert answers(ROOM.with_clues([(2, 0)]), "r")[1] == (
        "Mimi is at row 0, column 1.\nThe next number, 2, is at row 2, column 0.\n"
        "2 of 15 tiles\nOpen: down, right\n"
    )


@pytest.mark.parametrize(
    ("level", "typed", "why"),
    [
        (CLUED, "d", "down is not open: fence."),
        (CLUED, "rdr", "right is not open: wall."),
        (CLUED, "rr", "Not yet: 2 comes first."),
        (ROOM, "rdlu", "up is not open: painted, start."),
        (level_of("blocks", ("11", "#2")), "1,1", "row 1, column 1 (colour 2) is in no group."),
        (level_of("blocks", ("11", "#2")), "2,0", "row 2, column 0 is off the board."),
    ],
)
def test_a_refusal_says_why_once(answers, level, typed, why):
    assert "".join(answers(level, typed, "redo")).count(why) == 1


def test_where_and_look(answers):
    _, where, look, row, _ = answers(CLUED, "where", "look", "look 2")
    assert "left: edge of the board; right: floor.\nNumber 3: row 0, column 2." in where
    assert "Row 1: columns 0 to 1 floor; column 2 wall." in look
    assert "Fences: column 0, between rows 0 and 1." in look
    assert row == "Row 2: column 0 number 2; columns 1 to 2 floor.\n"


def test_an_open_way_says_what_it_leads_to(answers):
    assert "down (gem), right" in answers(level_of("escape", ("S.E", "*##")))[0]
    assert "right (wall)" in answers(level_of("breach", ("S#E",)))[0]
    assert "right (portal 1, to row 0, column 3)" in answers(paint(("S1#1.",)))[0]


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_every_ground_and_piece_has_a_name(mode):
    pieces = (piece.format(1) for piece in mode.pieces.values())
    keys = {*(f"ground.{ground}" for ground in mode.grounds), *(f"piece.{p}" for p in pieces)}
    assert not keys - set(catalogue("en"))


def test_marks_are_named_by_row_and_column():
    marks = {(1, 2): "hint 2", (0, 0): "1", **dict.fromkeys([(2, 1), (2, 2), (2, 4)], "pocket")}
    corner = [((0, 0), (0, 1), "joined"), ((0, 1), (0, 2), "joined"), ((0, 2), (1, 2), "joined")]
    note = Note(SENTENCE, marks, [*corner, ((2, 0), (1, 0), "cross")])
    places = describe_marks(note, "en", cat=(1, 2))
    assert {kind: text.partition(": ")[2] for kind, text in places.items()} == {
        "hint": "row 1, column 2.",
        "pocket": "row 2, columns 1 to 2; row 2, column 4.",
        "count": "row 0, column 0; row 1, column 2.",
        "joined": "from row 1, column 2, up to row 0, left to column 0.",
        "cross": "column 0, between rows 1 and 2.",
    }


def test_a_closed_loop_and_a_great_many_marks_are_told():
    ring = [(0, 0), (0, 1), (1, 1), (1, 0)]
    loop = Note(SENTENCE, links=[(ring[n - 1], ring[n], "joined") for n in range(4)])
    assert note_text(loop).endswith("to row 1, right to column 1, up to row 0, left to column 0.")
    many = Note(SENTENCE, {(row, 0): "trouble" for row in range(MOST_PLACES + 7)})
    assert note_text(many).endswith("; and 7 more.")


def test_pencil_marks_are_told_and_never_move_mimi(monkeypatch, capsys):
    terminal = Terminal(Progress(), describes=True)

    def lines():
        terminal.session.game.pencil_in([((0, 1), (0, 2))], "joined")
        yield from ("r", "look", None)

    monkeypatch.setattr(terminal, "_ask", lines().__next__)
    terminal.play(entry_for(ROOM), [])
    said = capsys.readouterr().out
    assert terminal.session.game.cat == (0, 1) and "right (sketched)" in said
    assert "from row 0, column 1, right to column 2." in said


def test_levels_are_listed_and_chosen(answers):
    said = answers(ROOM, "levels breach", "levels breach 2", "levels", "levels 999", "levels x")
    name = campaign("breach")[1].level.name
    assert "0 of 30 stars" in said[1] and said[2].startswith(f"Breach - {name}")
    assert f"2: {name}; 0 of 3 stars." in said[3]
    assert "run from 1 to" in said[4] and "paint, roll, escape" in said[5]


def test_the_daily_puzzle_is_played_and_the_prompt_stays(run, monkeypatch):
    monkeypatch.setattr("maze_game.storage.progress.Progress.daily", lambda *_: ROOM)
    said = run("--describe", typed="daily\nr4 d l4 d r4\nnext\n")[1]
    assert "Stars: 3" in said and said.count("No level follows") == 2 and Progress().days


def test_a_win_tells_what_it_took_and_help_is_remembered(answers):
    other = paint(("S..", "..."))
    assert "0 hints, 1 step undone\nFlawless" in answers(ROOM, "d", "undo", "r4 d l4 d r4")[-1]
    answers(other, "check", "quit")
    assert "Flawless" not in answers(other, "rrdll")[-1]
    assert is_flawless(Progress(), ROOM) and not is_flawless(Progress(), other)


def test_each_level_tells_its_goal_but_the_commands_are_told_again_only_if_they_change(answers):
    said = answers(ROOM, "levels breach 1", "levels blocks 1")[:3]
    for mode, text in zip(("paint", "breach", "blocks"), said, strict=True):
        assert catalogue("en")[f"goal.{mode}"] in text
        assert (catalogue("en")["terminal.commands"] in text) == (mode != "breach")


def test_where_tells_what_each_pick_would_take(answers):
    _, where = answers(level_of("blocks", ("112", "324", "555")), "where")[:2]
    lines = where.splitlines()
    assert len(lines) == 2 and lines[1].startswith("2,0 takes 3 blocks")
    assert lines[0].startswith("0,0 takes 2 blocks") and "row 0, columns 0 to 1." in lines[0]


@pytest.mark.parametrize(
    ("typed", "told"),
    [("2,2", "is in no group"), ("3,0", "off the board"), ("left", "Type a block as row,column")],
)
def test_a_pick_that_takes_nothing_says_why(answers, typed, told):
    assert told in answers(level_of("blocks", ("112", "324", "553")), typed)[1]


def test_a_won_level_takes_no_more_moves(answers):
    first = campaign("paint")[0].level
    moves = "".join(finish(MODES["paint"].solve(first)).verdict.moves)
    assert "the level is over" in answers(first, moves, "up")[2]


def test_look_at_a_row_that_is_not_there_tells_which_are(answers):
    assert answers(ROOM, "look 3")[1].startswith("Rows run from 0 at the top to 2,")


def test_a_line_through_a_portal_is_told_with_its_jump():
    links = [((0, 0), (0, 1), "joined"), ((0, 1), (2, 2), "joined")]
    told = note_text(Note(SENTENCE, links=links))
    assert told.endswith("from row 0, column 0, right to column 1, a jump to row 2, column 2.")


def test_a_mode_with_no_such_name_gets_the_list_of_modes(answers):
    assert "paint, roll, escape" in answers(ROOM, "levels chess")[1]


def test_a_notice_about_the_save_is_told_once(answers, home):
    home.mkdir()
    (home / "save.json").write_text("damaged")
    assert ["save.kept-1.json" in told for told in answers(ROOM, "r")[:2]] == [True, False]


def test_only_a_game_in_words_begins_with_the_size_of_the_board(answers, run):
    assert "Rows run from" in answers(ROOM)[0]
    assert "Rows run from" not in run(encode(ROOM), "--terminal")[1]


def test_a_hint_of_two_pictures_draws_the_board_twice(run):
    out = run(encode(level_of("escape", ["*..S*.E"])), "--terminal", typed="hint")[1]
    assert out.split("> \n")[1].count("@") == 2


def test_a_picture_is_named_only_at_the_win(answers):
    level = next(entry.level for entry in campaign("paint") if entry.level.hides_picture)
    moves = "".join(finish(MODES["paint"].solve(level)).verdict.moves)
    opening, won = answers(level, moves)[:2]
    assert level.name not in opening and level.name in won.splitlines()
