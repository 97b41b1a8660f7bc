from datetime import date, timedelta

import pytest

from maze_game.play.clock import clock_time, compare_to_best
from maze_game.play.daily_history import best_streak, first_attempt, solved, weekday_median
from maze_game.play.packs.daily import daily_entry
from maze_game.play.session import Session
from maze_game.storage.first_attempt import FirstAttempt
from maze_game.storage.progress import Progress

from boards import paint
from playing import asked, win

DAY = date(2026, 12, 21)
PUZZLE = paint(("S....", ".....", "....."))
OTHER = paint(("S..",))


def at_the_daily(day=DAY, level=PUZZLE):
    session = Session(Progress())
    session.progress.keep_daily(day.isoformat(), "plain", level)
    session.enter(daily_entry(session.progress, day, "plain"))
    return session


def save(session):
    session.record()
    assert session.progress.flush()


def win_after(session, seconds):
    session.game.pass_time(seconds)
    win(session)
    save(session)


def record():
    first = first_attempt(Progress(), DAY, "plain")
    return first.stars, first.seconds


def told(session):
    """Whether it is a replay, the line at the win, and the score in the shared result."""
    (pack, number), game = session.entry, session.game
    result = pack.result(number, game, "en").splitlines()[1]
    return pack.is_replay(number, game), str(pack.compare_time(number, game)), result


def test_a_replay_is_marked_and_changes_neither_the_record_nor_the_result():
    session = at_the_daily()
    asked(session.game, "check")
    win_after(session, 21)
    assert told(session) == told(Session(Progress())) == (False, "Time 0:21", "★★☆ 0:21")
    session.try_again()
    assert told(session)[0] and (session.game.stars, session.game.clock.seconds) == (3, 0)
    win_after(session, 2)
    assert told(session) == (True, "Replay 0:02 · First try 0:21", "★★☆ 0:21")
    assert record() == (2, 21)


def test_looking_leaving_resetting_and_restarting_all_belong_to_the_first_attempt():
    session = at_the_daily()
    session.game.pass_time(30)
    session.open(OTHER)
    save(session)
    session = at_the_daily()
    session.game.move("R")
    asked(session.game, "check")
    session.game.pass_time(10)
    session.game.reset()
    save(session)
    win_after(Session(Progress()), 5)
    assert record() == (2, 45)


def test_a_second_window_takes_over_the_time_and_the_help_of_the_first():
    one, other = at_the_daily(), at_the_daily()
    asked(one.game, "check")
    one.game.pass_time(100)
    save(one)
    other.game.move("R")
    save(other)
    other.record()
    win_after(other, 5)
    assert record() == (2, 105)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_of_two_windows_the_earlier_win_stays_whichever_saves_last(order, monkeypatch):
    windows = at_the_daily(), at_the_daily()
    for now, (session, seconds) in enumerate(zip(windows, (50, 3), strict=True)):
        monkeypatch.setattr("time.time", lambda now=now: 1000 + now)
        session.game.pass_time(seconds)
        win(session)
    for number in order:
        save(windows[number])
    assert record() == (3, 50)


def test_a_puzzle_that_has_only_stars_and_a_time_keeps_them_as_its_record():
    progress = Progress()
    progress.award(PUZZLE, 2, 40)
    progress.flush()
    win_after(at_the_daily(), 2)
    assert record() == (2, 40)


@pytest.mark.parametrize("entry", [3, {}, {"seconds": "1"}, FirstAttempt(stars=9)._asdict()])
def test_a_damaged_record_is_passed_over(entry):
    progress = Progress()
    progress.put("first_attempts", f"{DAY} plain", entry)
    progress.put("dailies", "no-date plain", "")
    progress.flush()
    win_after(at_the_daily(), 7)
    assert {day: first.seconds for day, first in solved(Progress(), "plain").items()} == {DAY: 7}


def test_a_win_is_set_against_the_earlier_puzzles_of_its_weekday():
    for width, (ago, seconds) in enumerate({21: 30, 14: 200, 7: 40, 1: 5, -7: 5}.items(), 2):
        win_after(at_the_daily(DAY - timedelta(days=ago), paint(("S" + "." * width,))), seconds)
    win_after(session := at_the_daily(), 25)
    assert told(session)[1:] == ("0:25 · Monday median 0:40", "★★★ 0:25 · Flawless")
    assert weekday_median(solved(session.progress, "numbers"), DAY) is None


def test_the_best_streak_is_the_longest_run_of_days():
    days = {"2026-12-01", "2026-12-30", "2026-12-31", "2027-01-01", "2027-01-03", "junk"}
    assert (best_streak(days), best_streak(set())) == (3, 0)


def test_a_time_reads_the_same_before_and_after_it_is_saved():
    times = [hundredths / 100 for hundredths in range(1400, 1600)]
    assert all(clock_time(seconds) == clock_time(round(seconds, 1)) for seconds in times)


@pytest.mark.parametrize(
    ("best", "line"),
    [(None, "Time 0:14"), (9, "Time 0:14 · Best 0:09"), (61, "New best 0:14 · Before 1:01")],
)
def test_a_best_time_is_named_only_if_there_was_an_earlier_win(best, line):
    assert str(compare_to_best(14.54, best)) == line
