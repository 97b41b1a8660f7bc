"""Choosing a level at the prompt: `levels` and `daily`."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby

from maze_game.cli.typed import meaning
from maze_game.core.message import InputError, Message
from maze_game.modes import MODES
from maze_game.play.effort import is_flawless
from maze_game.play.game import MOST_STARS
from maze_game.play.packs.campaign import Campaign
from maze_game.play.packs.daily import daily_entry, daily_styles
from maze_game.play.packs.listed import OwnLevels
from maze_game.play.packs.pack import Entry
from maze_game.play.packs.sections import listed_entries
from maze_game.play.session import Session
from maze_game.storage.progress import Progress


def choose_level(session: Session, typed: str, language: str) -> Entry | list[Message]:
    """The level that "[MODE] [NUMBER]" names or, with no number, the list of them."""
    words = typed.split()
    number = words.pop() if words and words[-1].isdecimal() else ""
    mode = meaning(" ".join(words), "mode", MODES) if words else session.game.level.mode
    if mode is None:
        raise InputError("choose.modes", modes=_names("mode", MODES, language))
    entries = listed_entries(session.progress, mode)
    pack = session.entry.pack
    if not (words or isinstance(pack, Campaign | OwnLevels)):  # a pack that the player opened
        entries = list(pack.listing()) or entries
    if not entries:
        raise InputError("choose.no_levels", mode=Message(f"mode.{mode}"))
    if not number:
        return [
            *_listing(session, entries, language),
            Message("choose.how", example=" ".join([*words, "1"])),
            Message("choose.modes", modes=_names("mode", MODES, language)),
        ]
    numbered = {str(place): entry for place, entry in enumerate(entries, 1)}
    if entry := numbered.get(number.lstrip("0")):
        return entry
    raise InputError("choose.no_level", last=len(entries))


def choose_daily(session: Session, typed: str, language: str) -> Entry:
    """Today's puzzle in this style or, with none, the first of the mode being played."""
    styles, mode = daily_styles(), session.game.level.mode
    usual = min(styles, key=lambda style: styles[style] != mode)
    if style := meaning(typed, "style", styles) if typed else usual:
        return daily_entry(session.progress, date.today(), style)
    raise InputError("choose.styles", styles=_names("style", styles, language))


def other_dailies(language: str) -> Message:
    return Message("choose.styles", styles=_names("style", daily_styles(), language))


def _listing(session: Session, entries: Sequence[Entry], language: str) -> list[Message]:
    """A line for each chapter or pack, and for each level in the current one or in none."""

    def heading(numbered: tuple[int, Entry]) -> tuple[str, ...]:
        pack, number = numbered[1]
        titles = filter(None, (pack.title, pack.chapter(number)))
        return tuple(title.render(language) for title in titles)

    progress, lines = session.progress, []
    for titles, run in groupby(enumerate(entries, 1), heading):
        chapter = dict(run)
        earned = sum(entry.stars(progress) for entry in chapter.values())
        stars = Message("levels.stars", n=earned, of=MOST_STARS * len(chapter))
        span = {"first": min(chapter), "last": max(chapter)}
        lines.append(Message("choose.chapter", name=", ".join(titles), stars=stars, **span))
        if session.entry in chapter.values() or isinstance(chapter[min(chapter)].pack, OwnLevels):
            lines += [
                _level(progress, number, entry, language)
                for number, entry in chapter.items()
                if entry.pack.is_ready(entry.number)
            ]
    return lines


def _level(progress: Progress, number: int, entry: Entry, language: str) -> Message:
    earned = progress.stars(entry.level)
    return Message(
        "choose.flawless" if is_flawless(progress, entry.level) else "choose.level",
        number=number,
        name=entry.name(entry.level, language, bool(earned)) or Message("play.untitled"),
        stars=Message("levels.stars", n=earned, of=MOST_STARS),
    )


def _names(prefix: str, names: Iterable[str], language: str) -> str:
    return ", ".join(Message(f"{prefix}.{name}").render(language).lower() for name in names)
