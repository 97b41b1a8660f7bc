import json
import subprocess
import sys

import pytest
from PIL import Image

import maze_game
from maze_game import executable, solve_paint
from maze_game.formats import share_code
from maze_game.formats.share_code import encode
from maze_game.modes import MODES
from maze_game.solver.blocks.best import best_line
from maze_game.storage.progress import Progress

import brute
from boards import campaign, level_of

FIRST_COAT = "\n".join(brute.FIRST_COAT)
WITHOUT_TKINTER = (
    "import sys; sys.modules['tkinter'] = None; from maze_game.cli import main; sys.exit(main())"
)


def test_the_public_names():
    assert sorted(maze_game.__all__) == ["count_paint", "find_path", "solve_paint"]


@pytest.mark.parametrize(
    ("board", "flags", "mode", "moves", "cost"),
    [
        ("S..", [], "paint", "RR", 2),
        ("[[1,3,1,1,1],[1,0,0,0,1],[1,0,0,0,1],[1,0,0,0,1],[1,1,1,2,1]]", [], "escape", None, 6),
        ("S#.#E", ["--mode", "breach"], "breach", "RRRR", 2),
        ("...\n##.", ["--start", "1,2", "--end", "0,0"], "escape", "ULL", 3),
        ("+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+", [], "escape", "RDL", 3),
        ("1 1\n-1 2", ["--mode", "blocks"], "blocks", [[0, 0]], 4),
    ],
)
def test_solve_as_json(run, board, flags, mode, moves, cost):
    code, out, _ = run("solve", "-", "--json", *flags, typed=board)
    answer = json.loads(out)
    assert (code, answer["mode"], answer["solvable"], answer["cost"]) == (0, mode, True, cost)
    assert moves in (None, answer["moves"])


@pytest.mark.parametrize("mode", MODES)
def test_a_picture_that_the_game_drew_opens_as_its_level(run, tmp_path, mode):
    code = share_code.encode(campaign(mode)[12].level._replace(name="미미"))
    solved = run("solve", code, "--json", "--picture", tmp_path / "out.png")
    assert solved[0] == 0 and run("solve", tmp_path / "out.png", "--json") == solved


@pytest.mark.parametrize("words", [*MODES, "paint --numbers --fences", "escape --size 71x71"])
def test_whatever_generate_prints_is_solved(run, words):
    request = ["generate", "--size", 5, *words.split(), "--difficulty", 1, "--seed", 3]
    first = json.loads(run(*request, "--json")[1])["code"]
    moves = json.loads(run("solve", first, "--json")[1])["moves"]
    for form in ([], ["--json"]):
        solved = run("solve", "-", "--json", typed=run(*request, "--count", 2, *form)[1])
        assert solved[0] == 0 and json.loads(solved[1])["moves"] == moves


def test_solve_shows_and_obeys_numbers_and_fences(run):
    file = "maze-game level 2\nmode: paint\n{}\nS.\n..\n"
    for clue, moves, shown in (
        ("fences: 0,0-0,1", "DRU", "S | "),
        ("fences: 0,0-1,0", "RDL", "--"),
        ("numbers: 1,0 0,1", "DRU", "2>"),
        ("numbers: 0,1 1,0", "RDL", "2v"),
    ):
        code, out, _ = run("solve", "-", typed=file.format(clue))
        assert code == 0 and out.endswith(moves + "\n") and shown in out


def test_the_prompt_refuses_a_file_with_two_readings(run):
    code, _, err = run("play", "-", "--terminal", typed="#S~~E#\n#....#")
    assert code == 2 and '--legend "wall=~"' in err


def test_solve_draws_the_route_as_text_and_as_a_picture(run, tmp_path):
    code, out, _ = run("solve", "-", "--picture", tmp_path / "out.png", typed="S..\n##.\nE..")
    assert code == 0 and "S>v\n##v\nE<<\n" in out and "read as Escape" in out
    with Image.open(tmp_path / "out.png") as picture:
        assert picture.getpixel((picture.width * 3 // 4, picture.height // 2)) == (0xD6, 0x33, 0x6C)


def test_no_solution_is_status_1_with_the_reason(run):
    code, out, _ = run("solve", "-", typed="S.#.")
    assert code == 1 and "S.#!" in out and "cut off" in out


@pytest.mark.parametrize(
    ("arguments", "typed", "status", "words"),
    [
        (["solve", "-"], "S.\n.S", 2, "line 2"),
        (["solve", "-"], "", 2, "empty"),
        (["solve", "no\x1b[2Jfile"], "", 2, "\\x1b"),
        (["solve", "-", "--start", "x"], "", 2, "ROW,COLUMN"),
        (["solve", "-", "--picture", "no/such/folder.png"], "S.", 2, "cannot be written"),
        (["solve", "-", "--picture", "no/such/route.pdf"], "S.", 2, "not as .pdf"),
        (["solve", "-", "--time-limit", "0"], FIRST_COAT, 3, "within"),
        (["generate", "paint", "--size", "3x3", "--difficulty", "5"], "", 2, "too small"),
        (["judge", "2178"], "2 2\n10\n01", 1, "no path"),
    ],
)
def test_a_failure_is_one_line_and_a_status(run, arguments, typed, status, words):
    code, out, err = run(*arguments, typed=typed)
    assert (code, out, err.count("\n")) == (status, "", 1)
    assert words in err and "\x1b" not in err


@pytest.mark.parametrize(
    ("problem", "typed", "answer"),
    [
        ("2178", "2 3\n111\n001", 4),
        ("2665", "3\n100\n000\n011", 2),
        ("1261", "3 2\n011\n110", 2),
        ("21609", "2 2\n1 0\n2 2", 9),
    ],
)
def test_judge(run, problem, typed, answer):
    assert run("judge", problem, typed=typed) == (0, f"{answer}\n", "")


@pytest.mark.parametrize("mode", MODES)
def test_what_is_generated_can_be_solved_from_its_rows_code_or_text(run, mode):
    request = "generate", mode, "--size", "5x5", "--seed", 3
    first, second = map(json.loads, run(*request, "--count", 2, "--json")[1].splitlines())
    assert set(first) == {"mode", "rows", "moves", "difficulty", "code"} and first != second
    answers = [
        run("solve", first["code"], "--json"),
        run("solve", "-", "--json", "--mode", mode, typed="\n".join(first["rows"])),
        run("solve", "-", "--json", typed=run(*request)[1]),
    ]
    (cost,) = {json.loads(out)["cost"] for _, out, _ in answers}
    assert f"par: {cost}\n" in run(*request)[1]


def test_the_flag_may_still_be_shortened_to_one_letter(run):
    asked = "generate", "paint", "--size", "4x4", "--seed", 1
    assert run(*asked, "--f") == run(*asked, "--flag") != run(*asked)


def test_generated_clues_are_in_the_json_and_solve_reads_them_back(run):
    request = "generate", "paint", "--numbers", "--fences", "--symmetric", "--seed", 3
    made = json.loads(run(*request, "--json")[1])
    rows, clues = made["rows"], {key: made[key] for key in ("numbers", "fences")}
    assert 6 <= len(rows) == len(rows[0]) <= 8 and all(clues.values())
    assert solve_paint(rows, **clues) == made["moves"]
    assert (
        json.loads(run("solve", "-", "--json", typed=run(*request)[1])[1])["moves"] == made["moves"]
    )
    assert run(*request, "--time-limit", 0)[:2] == (3, "")


def test_the_terminal_asks_again_explains_goes_back_and_keeps_the_stars(run):
    moves = "\n".join(brute.FIRST_COAT_SOLUTION[2:].lower())
    typed = f"dance\nup\nDOWN\nd\nd\nback\nhint\nundo\nreset\nd\nd\n{moves}\nnext\n"
    code, out, _ = run("play", "--terminal", typed=typed)
    for words in (
        "Open: down, right",
        "not open",
        "dead ends",
        "must end there",
        "Stars: 3",
        "First strokes 2",
    ):
        assert words in out
    assert code == 0 and Progress().stars(campaign("paint")[0].level) == 3


def test_a_hint_at_the_prompt_draws_its_lines_and_names_its_signs(run):
    code = encode(level_of("paint", ("S..", "..E")))
    out = run("play", code, "--terminal", typed="hint\nhint\nmove\n")[1]
    assert "  @    . =  %\n  =         =\n  % =  .    E\n" in out
    assert "% Framed: row 0, column 2; row 1, column 0.\n= Blue line: from row 0, column 0," in out
    assert "Type hint to write that down" in out and "Sketched in pencil" in out
    assert "Go down." in out


@pytest.mark.parametrize(
    ("level", "typed"),
    [
        (level_of("escape", ("*SE",)), "left\nright\nright\n"),
        (level_of("breach", ("S#E",)), "r\nr"),
        (level_of("blocks", ("11", "#2")), "9,9\n0 1\n"),
    ],
)
def test_the_terminal_plays_every_mode(run, level, typed):
    assert "You win" in run(share_code.encode(level), "--terminal", typed=typed)[1]


def test_the_terminal_speaks_korean(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert "30칸 중 2칸" in run("--terminal", typed="아래\n")[1]


@pytest.mark.parametrize("word", ["무르기", "취소"])
def test_the_terminal_takes_either_korean_word_for_undo(run, word):
    assert run("--terminal", typed=f"d\n{word}\n")[1].count("1 of 30") == 2


def test_without_tkinter_one_line_says_so_and_the_game_runs_in_the_terminal():
    command = [sys.executable, "-c", WITHOUT_TKINTER]
    result = subprocess.run(command, input="d\n", capture_output=True, text=True, check=True)
    assert "python3-tk" in result.stderr and result.stderr.count("\n") == 1
    assert "2 of 30" in result.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_game_runs_in_the_terminal(run, monkeypatch):
    pytest.importorskip("tkinter")
    monkeypatch.delenv("DISPLAY", raising=False)
    code, out, err = run(typed="quit\n")
    assert code == 0 and "No display" in err and "First coat" in out


def test_a_crash_in_the_executable_is_logged_and_shown(monkeypatch, home):
    last_words, shown = pytest.importorskip("maze_game.ui.error_window"), []
    monkeypatch.setattr(last_words, "show_error_window", lambda notice, _: shown.append(notice))
    monkeypatch.setattr(executable, "main", lambda: 1 / 0)
    assert executable.run() == executable.CRASHED
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")
    assert str(home / "errors.log") in shown[0]


@pytest.mark.parametrize("back", ["back\n", "back\nback\n", "check\nback\n"])
def test_back_at_the_prompt_returns_to_the_fatal_move_however_often_it_is_typed(run, back):
    code = encode(level_of("paint", ("S....", ".....", ".....")))
    out = run("play", code, "--terminal", typed=f"r\nd\nr\nu\n{back}")[1]
    assert out.split(" of 15 tiles")[-2].endswith("\n3")


def test_the_json_says_when_a_score_is_only_the_best_found(run, monkeypatch):
    monkeypatch.setattr("maze_game.modes.blocks.rules.best_line", lambda board: best_line(board, 1))
    code = encode(campaign("blocks")[-1].level)
    assert json.loads(run("solve", code, "--json")[1])["proved"] is False
