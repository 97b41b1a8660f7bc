from datetime import date, timedelta

import pytest

from maze_game import count_paint
from maze_game.core.job import finish
from maze_game.core.level import MOST_COLOURS, Mark
from maze_game.core.message import LANGUAGES
from maze_game.modes import MODES
from maze_game.play.album import album
from maze_game.play.packs.campaign import shipped
from maze_game.play.packs.kept import gather
from maze_game.play.packs.weekly import FIRST_MONDAY, Weekly, drawing, monday, weekly_entry
from maze_game.play.session import Session
from maze_game.play.strokes import kept_stroke, stroke_scene
from maze_game.storage.progress import Progress

from boards import campaign, level_of, rows_of
from playing import win


def parts(progress, today=FIRST_MONDAY):
    return {part.title.key: part for part in album(progress, today)}


def playing_week(week):
    session = Session(Progress())
    session.enter(weekly_entry(session.progress, monday(week)))
    session.job.run()
    return session


def test_a_year_has_52_new_pictures_named_in_both_languages():
    pack = Weekly(Progress())
    pictures = [entry for mode in MODES for entry in shipped(mode) if entry.level.palette]
    drawings = {tuple(drawing(week).marked("colour")) for week in range(52)}
    assert len(drawings - {tuple(entry.level.marked("colour")) for entry in pictures}) == 52
    assert all(len(drawing(week).palette) <= MOST_COLOURS for week in range(52))
    for language in LANGUAGES:
        assert len({pack.name(week, language) for week in range(52)}) == 52
    assert not any(pack.name(week, "ko").isascii() for week in range(52))


def test_a_picture_lasts_from_monday_to_sunday():
    days = (date(2027, 10, 24) + timedelta(days=later) for later in range(9))
    names = [drawing(weekly_entry(Progress(), day).number).name for day in days]
    assert names == ["Ghost", *["Pumpkin"] * 7, "Campfire"]


def test_a_picture_returns_after_a_year_with_a_new_stroke_and_clues():
    pack, week = Weekly(Progress()), 1
    for number in (week, week + 52):
        finish(pack.make(number))
    first, second = pack.level(week), pack.level(week + 52)
    assert first.marked("colour") == second.marked("colour") == drawing(week).marked("colour")
    assert (first.cells("number"), first.fences) != (second.cells("number"), second.fences)
    one, other = (finish(MODES["paint"].solve(level)).route for level in (first, second))
    assert one not in (other, other[::-1])
    for level in (first, second):
        clues = {"numbers": level.cells("number"), "fences": level.fences}
        assert count_paint(rows_of(level), limit=2, **clues) == 1


def test_the_picture_of_the_week_is_taken_up_again_and_is_no_daily():
    session = playing_week(9)
    session.game.job.run()
    session.game.move(session.game.position.verdict.moves[0])
    session.record()
    session.progress.flush()
    again = Session(Progress())
    assert isinstance(again.entry.pack, Weekly) and again.entry.number == 9
    assert again.game.position.depth == 1
    win(again)
    assert again.entry.stars(again.progress) == 3 and not again.progress.days


def test_a_won_picture_stays_in_the_album_in_later_years():
    session = playing_week(9)
    assert parts(session.progress, monday(9))["album.weekly"].won == 0
    win(session)
    for week in (9, 10, 61, 200):
        weekly = parts(session.progress, monday(week))["album.weekly"]
        assert (weekly.won, len(weekly.pictures), weekly.pictures[9].entry.number) == (1, 52, 9)


@pytest.mark.parametrize(("week", "playable"), [(-3, [-3]), (2, [0, 1, 2]), (60, range(9, 61))])
def test_missed_weeks_can_be_played_and_later_ones_say_when_they_come(week, playable):
    pictures = parts(Progress(), monday(week))["album.weekly"].pictures
    assert sorted(p.entry.number for p in pictures if not p.comes_on) == list(playable)
    assert all(p.comes_on > monday(week) for p in pictures if p.comes_on)
    assert [p.drawing for p in pictures] == list(map(drawing, range(52)))


def test_the_album_holds_every_shipped_picture_and_own_ones_once_won():
    progress, magnet = Progress(), campaign("paint")[2].level
    own = level_of("paint", ["S.."]).with_marks([Mark((0, 1), "colour", 0xFF0000)])
    progress.shelve(own)
    gather(progress, "mine", "Mine", [own, magnet])
    progress.put("dailies", "no day picture", "no code")
    assert "album.own" not in parts(progress)
    progress.award(own, 2)
    progress.award(magnet, 1)
    found = parts(progress)
    assert [(p.drawing, p.stars) for p in found["album.own"].pictures] == [(own, 2)]
    assert (found["mode.paint"].won, len(found["mode.paint"].pictures)) == (1, 67)


def test_a_win_keeps_the_players_own_stroke():
    session = Session(Progress())
    session.enter(campaign("escape")[0])
    session.game.job.run()
    best = "".join(session.game.position.verdict.moves)
    detour = best[0] + {"U": "D", "D": "U", "L": "R", "R": "L"}[best[0]] + best
    assert all(map(session.game.move, detour))
    session.progress.flush()
    level = session.game.level
    assert kept_stroke(Progress(), level) == detour
    assert not stroke_scene(level, detour).differences(session.game.scene())


@pytest.mark.parametrize("stroke", ["", "UUUU", "<1", "?"])
def test_a_missing_or_damaged_stroke_leaves_the_plain_board(stroke):
    level = campaign("paint")[0].level
    assert not stroke_scene(level, stroke).differences(MODES["paint"].scene(level))
