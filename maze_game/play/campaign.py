"""The levels that ship with the game, from `assets/campaign/`."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import groupby

from maze_game.core.level import Level
from maze_game.core.message import Message, printable
from maze_game.core.resources import ASSETS
from maze_game.formats import level_file


class Entry:
    def __init__(self, mode: str, text: str, number: int, is_classic: bool) -> None:
        self.mode = mode
        self.text = text  # a level file, read only when needed so that the window opens sooner
        self.number = number  # from 1, along the path or among the classic levels
        self.is_classic = is_classic

    @cached_property
    def record(self) -> level_file.Record:
        return level_file.read_records(self.text)[0]

    @property
    def chapter(self) -> str:
        return self.record.fields["chapter"]

    @property
    def is_teaching(self) -> bool:
        return "teaches" in self.record.fields

    @cached_property
    def level(self) -> Level:
        return self.record.level()

    @property
    def tip(self) -> str:
        """The key of the sentence that introduces it."""
        return f"tip.{self.record.fields.get('teaches') or self.chapter}"

    @property
    def series(self) -> "list[Entry]":
        return campaign(self.mode, self.is_classic)

    @property
    def following(self) -> "Entry | None":
        return self.series[self.number] if self.number < len(self.series) else None


@cache
def campaign(mode: str, is_classic: bool = False) -> list[Entry]:
    """The path that a newcomer follows, or else the classic levels that stand beside it."""
    path = ASSETS / "campaign" / f"{mode}{'-classic' * is_classic}.txt"
    if not path.exists():
        return []
    header, _, body = path.read_text(encoding="utf-8").strip().partition("\n")
    texts = (f"{header}\n{record}" for record in body.split("\n\n"))
    return [Entry(mode, text, number, is_classic) for number, text in enumerate(texts, 1)]


def chapters(mode: str) -> list[list[Entry]]:
    runs = groupby(entries(mode), lambda entry: (entry.is_classic, entry.chapter))
    return [list(run) for _, run in runs]


def entries(mode: str) -> Iterator[Entry]:
    yield from campaign(mode)
    yield from campaign(mode, True)


def entry_of(level: Level) -> Entry | None:
    rows = "\n".join(level_file.written_rows(level))
    alike = (entry for entry in entries(level.mode) if entry.text.endswith(rows))
    return next((entry for entry in alike if entry.level.board == level.board), None)


def title(level: Level, entry: Entry | None, language: str, is_solved: bool) -> str:
    """A picture's name would give it away, so it waits for the win."""
    if level.marked("colour") and not is_solved:
        return Message("play.secret").render(language)
    name = entry.record.fields.get(f"name-{language}", entry.level.name) if entry else level.name
    return printable(name)
