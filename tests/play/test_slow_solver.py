"""The rules decide and the solver only advises, so nothing may wait for it."""

import io
import sys

import pytest

from maze_game.cli import main, terminal
from maze_game.formats import share_code
from maze_game.modes import MODES
from maze_game.play.game import Game
from maze_game.play.session import Session
from maze_game.play.status import status
from maze_game.play.verdicts import SEARCHES_KEPT
from maze_game.storage.progress import Progress

from boards import level_of, paint
from driver import KEYS

ROOM = paint(("S..", "..."))
GEM = level_of("escape", ("*.SE",))
WINS = [(ROOM, "RRDLL", 3), (GEM, "LLRRR", 2), (level_of("breach", ("S#E",)), "RR", 2)]


@pytest.fixture
def searches(monkeypatch):
    """No mode's solver ever answers. Lists the states whose search was begun."""
    begun = []

    def never(rules, state, earlier):
        begun.append(state)
        while True:
            yield

    for mode in MODES.values():
        monkeypatch.setattr(mode.rules, "verdict", never)
    return begun


@pytest.mark.parametrize(("level", "moves", "stars"), WINS)
def test_a_win_counts_at_its_last_move(searches, level, moves, stars):
    session = Session(Progress())
    session.open(level)
    assert all(map(session.game.move, moves))
    assert status(session.game).tone == "won" and session.progress.stars(level) == stars


def test_beating_the_shark_counts_at_the_last_pick(monkeypatch):
    level = level_of("blocks", ("321", "221", "1#3"))
    judged = Game(level)
    judged.job.run()
    game = Game(level)
    assert all(map(game.move, judged.position.verdict.moves)) and game.is_won


def test_a_win_gets_its_star_for_par_at_the_next_launch_if_the_solver_was_too_slow():
    progress = Progress()
    first = Session(progress)
    first.open(GEM)
    assert all(map(first.game.move, "LLRRR")) and progress.stars(GEM) == 2
    first.record()
    Session(progress).game.job.run()
    assert progress.stars(GEM) == 3


@pytest.mark.parametrize("level", [ROOM, GEM])
def test_moves_and_undos_restart_no_search(searches, level):
    game = Game(level)
    for change in (lambda: None, lambda: game.move("R"), game.undo, game.redo, game.reset):
        change()
        for _ in range(4):
            game.job.run(0)
    assert searches[0] == game.rules.start and len(searches) == len(set(searches))


def test_the_search_of_the_start_goes_on_while_the_player_moves(monkeypatch):
    rules = MODES["paint"].rules
    real = rules.verdict

    def answers_only_the_start(self, state, earlier):
        yield from [None] * 20
        while state != self.start:
            yield
        return (yield from real(self, state, earlier))

    game = Game(paint(("S...", "###.", "....")))
    monkeypatch.setattr(rules, "verdict", answers_only_the_start)
    for move in "RRR":
        for _ in range(5):
            game.job.run(0)
        game.move(move)
    for _ in range(200):
        game.job.run(0)
    assert "".join(game.position.verdict.moves) == "DDLLL"


def test_the_prompt_comes_back_and_keeps_the_win(searches, monkeypatch, capsys):
    monkeypatch.setattr(terminal, "THINKING_SECONDS", 0.01)
    monkeypatch.setattr(terminal, "ANSWERING_SECONDS", 0.01)
    typed = b"r\nhint\ncheck\nback\nr\nd\nl\nl\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
    assert main(["play", "--terminal", share_code.encode(ROOM)]) == 0
    said = capsys.readouterr().out
    assert "no answer yet" in said and "Stars: 3" in said and Progress().stars(ROOM) == 3


@pytest.mark.parametrize(("level", "moves", "stars"), WINS[:2])
def test_the_window_shows_the_win_and_the_menu_and_quits(launch, request, level, moves, stars):
    window = launch()
    request.getfixturevalue("searches")
    window.navigator.open(level)
    for key in ("h", "c", "BackSpace", *map(KEYS.get, moves)):
        window.tap(key)
    window.until(lambda: "Try again" in window.texts())
    window.tap("m")
    window.until(lambda: window.screen == "Menu")
    window.app.quit()
    assert Progress().stars(level) == stars


def test_the_prompt_waits_longer_for_an_answer_than_after_a_move(run, monkeypatch):
    monkeypatch.setattr(terminal, "THINKING_SECONDS", 0)
    monkeypatch.setattr(terminal, "BUSY_SECONDS", 0)
    said = run("--terminal", share_code.encode(ROOM), typed="check\n")[1]
    assert "Still winnable" in said and "no answer yet" not in said


def test_a_question_waits_for_its_own_position_only(searches):
    game = Game(ROOM)
    game.ask("hint")
    game.job.run(0)
    assert game.unanswered == ["hint"]
    assert game.move("R") and not game.unanswered


def test_unfinished_searches_do_not_pile_up_and_the_oldest_is_kept(searches):
    game = Game(paint(("S" + "." * (SEARCHES_KEPT + 2),)))
    for _ in range(SEARCHES_KEPT + 1):
        for _ in range(4):
            game.job.run(0)
        game.move("R")
    begun = list(searches)
    for depth in (1, 0):
        game.rewind(depth)
        for _ in range(4):
            game.job.run(0)
    assert searches == [*begun, begun[1]]
