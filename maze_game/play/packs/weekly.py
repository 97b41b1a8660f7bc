"""The picture of the week. The drawings come round each year, with a new stroke and clues."""

from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.resources import ASSETS
from maze_game.core.search import Search
from maze_game.formats import level_file
from maze_game.modes import generator_of
from maze_game.modes.request import Request
from maze_game.play.packs.pack import Entry, Pack
from maze_game.storage.progress import Progress
from maze_game.storage.saved_game import Origin

FIRST_MONDAY = date(2026, 12, 28)  # the week of the first drawing; the others follow the seasons
STYLE = "picture"  # under which the save keeps these levels among the dailies


class Weekly(Pack):
    """The pictures of the weeks. A level's number is its week, counted from `FIRST_MONDAY`."""

    title = Message("weekly.title")

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def is_ready(self, number: int) -> bool:
        return self._kept(number) is not None

    def make(self, number: int) -> Search[None]:
        picture = drawing(number)
        colours = {cell: colour for cell, _, colour in picture.marked("colour")}
        size = picture.height, picture.width
        pixels = [[colours.get((r, c)) for c in range(size[1])] for r in range(size[0])]
        grade = int(_record(number).fields["grade"])  # one that this shape nearly always reaches
        request = Request(picture.mode, *size, grade, flag=True, from_picture=pixels)
        made = yield from generator_of(picture.mode).generate(request, monday(number).toordinal())
        level = made.level._replace(name=picture.name)
        self._progress.keep_daily(monday(number).isoformat(), STYLE, level)

    def level(self, number: int) -> Level:
        if level := self._kept(number):
            return level
        raise LookupError("this picture's level has not been made")

    def origin(self, number: int) -> Origin:
        return Origin("weekly", monday(number).isoformat())

    def caption(self, number: int, mode: str, language: str) -> str:
        return f"{self.title.render(language)} · {monday(number)}"

    def name(self, number: int, language: str) -> str:
        fields = _record(number).fields
        return fields.get(f"name-{language}", fields["name"])

    def board_key(self, number: int) -> str:
        """The key of the week's board. It is empty until the level is made, and so has no stars."""
        return super().board_key(number) if self.is_ready(number) else ""

    def weeks_made(self) -> list[int]:
        weeks = []
        for key in self._progress.entries("dailies"):
            day, _, style = key.partition(" ")
            if style == STYLE:
                with suppress(ValueError):
                    weeks.append(week_of(date.fromisoformat(day)))
        return weeks

    def _kept(self, number: int) -> Level | None:
        return self._progress.daily(monday(number).isoformat(), STYLE)


def weekly_entry(progress: Progress, day: date) -> Entry:
    return Entry(Weekly(progress), week_of(day))


def week_of(day: date) -> int:
    return (day - FIRST_MONDAY).days // 7


def monday(week: int) -> date:
    return FIRST_MONDAY + timedelta(weeks=week)


def drawing_count() -> int:
    return len(_records())


@cache
def drawing(week: int) -> Level:
    """The week's picture, with no start, flag or clues."""
    return _record(week).level()


def _record(week: int) -> level_file.Record:
    return _records()[week % drawing_count()]


@cache
def _records() -> list[level_file.Record]:
    return level_file.read_records((ASSETS / "weekly-pictures.txt").read_text(encoding="utf-8"))
