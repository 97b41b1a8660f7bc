"""The packs that ship with the game, from `assets/campaign/`."""

from functools import cache, cached_property
from pathlib import Path

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.resources import ASSETS
from maze_game.formats import level_file, notation
from maze_game.play.packs.listed import ListedPack
from maze_game.play.packs.pack import Entry
from maze_game.storage.saved_game import Origin

# A mode's file is named after it, with one of these endings. A newcomer follows the first.
TITLES = {".txt": Message("levels.path"), "-classic.txt": Message("levels.classic")}


class Campaign(ListedPack):
    """A shipped pack. It reads its file, and each level, only when they are needed."""

    def __init__(self, path: Path, title: Message, is_first: bool) -> None:
        self.title = title
        self._path, self._is_first = path, is_first
        self._levels: dict[int, Level] = {}

    @cached_property
    def records(self) -> list[level_file.Record]:
        return level_file.read_records(self._path.read_text(encoding="utf-8"))

    @property
    def size(self) -> int:
        return len(self.records)

    def level(self, number: int) -> Level:
        if number not in self._levels:
            self._levels[number] = self.records[number - 1].level()
        return self._levels[number]

    def find(self, level: Level) -> Entry | None:
        """The place of this board, whatever it is called."""
        rows = list(notation.write(level))
        for number, record in enumerate(self.records, 1):
            if record.rows == rows and self.level(number).board == level.board:
                return Entry(self, number)
        return None

    def origin(self, number: int) -> Origin:
        return Origin("campaign")

    def label(self, number: int, language: str) -> str:
        return str(number) if self._is_first else f"{self.title.render(language)} · {number}"

    def name(self, number: int, language: str) -> str:
        return self.fields(number).get(f"name-{language}") or super().name(number, language)

    def chapter(self, number: int) -> Message:
        return Message(f"chapter.{self.fields(number)['chapter']}")

    def grade(self, number: int) -> int | None:
        return level_file.stated_difficulty(self.fields(number))

    def tip(self, number: int) -> Message:
        fields = self.fields(number)
        return Message(f"tip.{fields.get('teaches') or fields['chapter']}")

    def is_teaching(self, number: int) -> bool:
        return "teaches" in self.fields(number)

    def fields(self, number: int) -> dict[str, str]:
        return self.records[number - 1].fields


@cache
def campaigns(mode: str) -> list[Campaign]:
    """A mode's shipped packs, the path first. It may have none."""
    paths = {ASSETS / "campaign" / f"{mode}{ending}": title for ending, title in TITLES.items()}
    found = (path for path in paths if path.exists())
    return [Campaign(path, paths[path], is_first=not place) for place, path in enumerate(found)]


def shipped(mode: str) -> list[Entry]:
    """Every level of a mode's shipped packs."""
    return [entry for campaign in campaigns(mode) for entry in campaign.listing()]
