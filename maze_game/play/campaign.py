"""The levels that ship with the game, from `assets/campaign/`."""

from functools import cache
from typing import NamedTuple

from maze_game.core.level import Level
from maze_game.core.resources import ASSETS
from maze_game.formats.level_file import read_levels


class Entry(NamedTuple):
    number: int  # from 1, within its mode
    level: Level
    fields: dict[str, str]

    @property
    def chapter(self) -> str:
        return self.fields["chapter"]

    def name(self, language: str) -> str:
        return self.fields.get(f"name-{language}", self.level.name)


@cache
def campaign(mode: str) -> list[Entry]:
    text = (ASSETS / "campaign" / f"{mode}.txt").read_text(encoding="utf-8")
    return [Entry(number, *record) for number, record in enumerate(read_levels(text), 1)]


def entry_of(level: Level) -> Entry | None:
    return next((entry for entry in campaign(level.mode) if entry.level.rows == level.rows), None)


def entry_after(entry: Entry) -> Entry | None:
    entries = campaign(entry.level.mode)
    return entries[entry.number] if entry.number < len(entries) else None
