"""Which level is open, what it keeps, and what follows it."""

from datetime import date, timedelta

import pytest

from maze_game.modes import MODES
from maze_game.play.daily_history import streak
from maze_game.play.packs.daily import daily_entry, daily_styles
from maze_game.play.packs.endless import Endless
from maze_game.play.packs.finding import entry_for
from maze_game.play.packs.listed import OwnLevels
from maze_game.play.packs.pack import Entry
from maze_game.play.session import Session
from maze_game.storage.progress import Progress
from maze_game.storage.saved_game import Attempt, Origin

from boards import campaign, level_of, paint, rows_of
from playing import asked, win

ROOM = paint(("S....", ".....", "....."))
OTHER = level_of("breach", ("S#E",), "벽 🧱")
MONDAY = date(2026, 12, 21)


@pytest.fixture
def session():
    return Session(Progress())


def restarted(session):
    session.record()
    assert session.progress.flush()
    return Session(Progress())


@pytest.fixture
def today_is_monday(monkeypatch):
    class Fixed(date):
        today = staticmethod(lambda: MONDAY)

    monkeypatch.setattr("maze_game.play.packs.daily.date", Fixed)


def open_daily(session, day, style="plain"):
    session.enter(daily_entry(session.progress, day, style))
    if session.is_waiting:
        session.job.run()


def test_an_unfinished_level_keeps_its_position_marks_and_costs(session):
    session.open(ROOM)
    session.game.move("R")
    session.game.pencil_in([((2, 0), (2, 1))], "apart")
    asked(session.game, "hint")
    session.open(OTHER)
    session = restarted(session)
    assert session.game.level == OTHER
    session.open(ROOM)
    assert (session.game.cat, len(session.game.pencil), session.game.stars) == ((0, 1), 1, 2)


def test_help_that_was_taken_before_the_first_move_is_not_forgotten(session):
    session.open(ROOM)
    asked(session.game, "check")
    session.open(OTHER)
    session.open(ROOM)
    assert session.game.stars == 2


@pytest.mark.parametrize("by_way_of", [[], [OTHER]])
def test_a_won_level_opens_clean_and_keeps_its_best_stars_and_time(session, by_way_of):
    session.open(ROOM)
    for seconds, helps in ((30, ["hint"]), (20, []), (40, ["hint", "check"])):
        assert (session.game.position.depth, session.game.stars, session.game.clock.seconds) == (
            0,
            3,
            0,
        )
        session.game.clock.seconds = seconds
        asked(session.game, *helps)
        win(session)
        for level in (*by_way_of, ROOM):
            session.open(level)
    progress = restarted(session).progress
    assert (progress.stars(ROOM), progress.best_time(ROOM)) == (3, 20)


def test_leaving_at_the_winning_move_keeps_the_stars(session):
    session.open(OTHER)
    assert all(map(session.game.move, "RR"))
    session.open(ROOM)
    assert session.progress.stars(OTHER) == 3


def test_continue_leads_to_something_unsolved_to_the_very_end(session):
    first, second, third = (entry.level for entry in campaign("paint")[:3])
    session.progress.award(second, 1)
    win(session)
    session.carry_on()
    assert session.game.level == third != first
    for mode in MODES:
        for entry in (*campaign(mode), *campaign(mode, True)):
            session.progress.award(entry.level, 1)
    assert session.unsolved() is None
    session.carry_on()
    assert session.is_waiting


@pytest.mark.parametrize("style", daily_styles())
def test_either_daily_keeps_the_streak_and_reopens_at_once(session, today_is_monday, style):
    session.progress.add_day("2026-12-20")
    open_daily(session, MONDAY, style)
    level = session.game.level
    win(session)
    assert streak(session.progress.days, MONDAY) == 2
    session.open(ROOM)
    session = restarted(session)
    session.enter(daily_entry(session.progress, MONDAY, style))
    assert not session.is_waiting and session.game.level == level


def test_a_past_daily_earns_stars_but_mends_no_streak(session, today_is_monday):
    open_daily(session, MONDAY - timedelta(days=7))
    win(session)
    assert session.progress.stars(session.game.level) == 3 and not session.progress.days


def test_a_streak_stands_until_a_whole_day_is_missed():
    days = {"2026-12-17", "2026-12-19", "2026-12-20"}
    assert [streak(days, date(2026, 12, day)) for day in (20, 21, 22)] == [2, 2, 0]


@pytest.mark.parametrize(("show_time", "second_line"), [(True, "★★☆ 1:15"), (False, "★★☆")])
def test_the_daily_result_gives_nothing_away(session, today_is_monday, show_time, second_line):
    session.progress.change_setting("show_time", show_time)
    open_daily(session, MONDAY)
    session.game.clock.seconds = 75
    asked(session.game, "check")
    win(session)
    title, stars, run = session.entry.pack.result(
        session.entry.number, session.game, "en"
    ).splitlines()
    assert "2026-12-21" in title and stars == second_line and "1" in run


def test_endless_play_has_the_next_level_ready_even_after_a_restart(session):
    session.enter(Endless(session.progress, "escape", (7, 9), 2, "").random_entry())
    session.job.run()
    win(session)
    resumed = restarted(session)
    resumed.job.run()
    assert resumed.go_on() and not resumed.is_waiting
    assert resumed.game.level != session.game.level and len(rows_of(resumed.game.level)) == 7


def test_endless_play_counts_each_board_won_once_and_none_that_is_skipped(session):
    session.enter(Endless(session.progress, "escape", (11, 11), 2, "").random_entry())
    session.job.run()
    skipped = session.game.level
    session.game.move(session.game.rules.moves(session.game.position.state)[0])
    session.go_on()
    session.job.run()
    for _ in range(2):
        win(session)
        session.try_again()
    assert session.progress.wins("escape") == 1 and not session.progress.is_begun(skipped)


def test_a_saved_order_that_no_generator_takes_is_refused_once():
    progress = Progress()
    progress.remember(OTHER, Origin("endless", order=(9, 9, 9, 1)), Attempt())
    session = Session(progress)
    session.job.run()
    assert not session.job.is_running and not progress.notices
    assert session.go_on()
    session.job.run()
    assert not session.is_waiting and session.game.level == OTHER
    assert "difficulty" in str(*progress.notices)


def test_a_session_that_keeps_no_games_neither_resumes_nor_disturbs_one(session):
    session.open(ROOM)
    session.game.move("R")
    prompt = Session(restarted(session).progress, keeps_games=False)
    prompt.open(ROOM)
    assert prompt.game.cat == (0, 0)
    win(prompt)
    prompt.open(OTHER)
    window = restarted(prompt)
    assert window.game.cat == (0, 1) and window.progress.stars(ROOM) == 3


def test_after_a_packs_last_level_comes_one_that_was_left_out(session):
    pack = OwnLevels([ROOM, OTHER])
    session.enter(Entry(pack, 2))
    win(session)
    assert session.go_on() and session.game.level == ROOM
    win(session)
    assert session.go_on() and session.game.level == OTHER
    assert not session.go_on()


def test_a_shipped_board_is_found_under_any_name_but_not_with_other_clues():
    entry = next(entry for entry in campaign("paint") if entry.level.fences)
    assert entry_for(entry.level._replace(name="mine")) == entry
    assert entry_for(entry.level.without("fence")).pack is not entry.pack
    assert entry_for(campaign("blocks")[3].level) == campaign("blocks")[3]


def test_the_last_level_of_a_pack_that_is_all_won_has_no_next(session):
    session.enter(Entry(OwnLevels([ROOM]), 1))
    win(session)
    assert not session.go_on() and session.game.is_won


def test_after_an_endless_win_continue_means_the_next_seed(session):
    boards = Endless(session.progress, "escape", (5, 5), 1, "")
    session.enter(Entry(boards, 7))
    session.job.run()
    assert session.unsolved() == Entry(boards, 7)
    win(session)
    assert session.unsolved() == Entry(boards, 8)


def test_when_every_path_is_won_continue_leads_to_the_classic_levels(session):
    for entry in (entry for mode in MODES for entry in campaign(mode)):
        session.progress.put("stars", entry.pack.board_key(entry.number), 3)
    assert session.unsolved() in campaign("paint", is_classic=True)


def test_asking_again_for_a_level_that_is_being_made_does_not_start_it_over(session):
    entry = Entry(Endless(session.progress, "escape", (5, 5), 1, ""), 7)
    session.enter(entry)
    job = session.job
    session.enter(entry)
    assert session.job is job and session.is_waiting
