"""The player's progress: changed in memory, and merged into the save file by `flush`."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.formats import level_file, share_code
from maze_game.storage import save_format
from maze_game.storage.files import data_folder
from maze_game.storage.save_file import SaveFile
from maze_game.storage.save_format import SECTIONS, Sections, board_key
from maze_game.storage.saved_game import Attempt, Origin, dump_game, is_same_play, parse_game
from maze_game.storage.settings import Settings


class Progress:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self.notices: list[Message] = []  # the window or the prompt shows these, and clears them
        self.has_failed = False  # whether the last flush left changes that are only in memory
        self._file = SaveFile(self.folder, self.notices)
        self.path = self._file.path
        self._unsaved: dict[tuple[str, str], Any] = {}  # by section and key
        self._expected: dict[tuple[str, str], Any] = {}  # what each minor change may replace
        saved, needs_writing = self._file.read()
        self._sections = save_format.usable(saved)
        if needs_writing:
            self.flush()

    def entries(self, section: str) -> Mapping[str, Any]:
        return self._sections[section]

    def put(self, section: str, key: str, value: object, is_minor: bool = False) -> None:
        """Change an entry, or delete it with None.

        A minor change is not saved if another window has changed that entry meanwhile.
        """
        entry, old = (section, key), self._sections[section].get(key)
        if value == old:
            return
        if not is_minor:
            self._expected.pop(entry, None)
        elif entry not in self._unsaved:
            self._expected[entry] = old
        save_format.put(self._sections, section, key, value)
        self._unsaved.pop(entry, None)
        self._unsaved[entry] = self._sections[section].get(key)

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def save(self, is_whole: bool) -> bool:
        """Flush, if there is anything to write."""
        is_due = self.has_unsaved or (is_whole and self._file.has_recent())
        return not is_due or self.flush(is_whole)

    def flush(self, is_whole: bool = True) -> bool:
        """Write the changes to the save. If that fails, they wait for the next try.

        Unless `is_whole`, they may go to a file beside it, at a cost that ignores the save's size.
        """
        has_pack = any(section == "packs" for section, _ in self._unsaved)  # too large to be recent
        try:
            with self._file.locked():
                if is_whole or has_pack or not self._file.can_edit_recent():
                    self._write_whole()
                else:
                    self._write_recent()
        except OSError as error:
            had_failed, self.has_failed = self.has_failed, not self._write_pending()
            if self.has_failed and not had_failed:
                cause = error.strerror or error
                self.notices.append(Message("save.failed", folder=self.folder, cause=cause))
            return False
        self._unsaved.clear()
        self._expected.clear()
        self.has_failed = False
        return True

    def _write_whole(self) -> None:
        with self._file.editing(if_lost=self._sections) as saved:
            self._put_unsaved(saved)
        for section, entries in save_format.usable(saved).items():
            if SECTIONS[section].is_shared:
                self._sections[section] = entries

    def _write_recent(self) -> None:
        with self._file.editing_recent(self._unsaved) as (saved, recent):
            self._put_unsaved(saved)
        for name, section in SECTIONS.items():
            for key, value in recent[name].items():
                if section.is_shared and (value is None or section.is_valid(key, value)):
                    save_format.put(self._sections, name, key, value)

    def _put_unsaved(self, saved: Sections) -> None:
        for (section, key), value in self._unsaved.items():
            on_disk = saved[section].get(key)
            if self._expected.get((section, key), on_disk) == on_disk:
                save_format.put(saved, section, key, value)

    def _write_pending(self) -> bool:
        changes = save_format.empty()
        for (section, key), value in self._unsaved.items():
            if (section, key) not in self._expected:
                changes[section][key] = value
        return self.has_unsaved and self._file.write_pending(changes)

    # What has been won

    def stars(self, level: Level) -> int:
        return int(self._sections["stars"].get(board_key(level), 0))

    def best_time(self, level: Level) -> float | None:
        return self._sections["times"].get(board_key(level))

    def award(self, level: Level, stars: int, seconds: float = 0) -> None:
        self.put("stars", board_key(level), stars)
        if seconds:
            self.put("times", board_key(level), round(seconds, 1))

    @property
    def days(self) -> set[str]:
        """The days that count towards a streak."""
        return set(self._sections["days"])

    def add_day(self, day: str) -> None:
        self.put("days", day, True)

    def wins(self, mode: str) -> int:
        """How many boards of this mode were won in endless play."""
        return int(self._sections["wins"].get(mode, 0))

    def add_win(self, mode: str) -> None:
        self.put("wins", mode, self.wins(mode) + 1)

    # Settings

    @property
    def settings(self) -> Settings:
        return Settings(**self._sections["settings"])

    def change_setting(self, name: str, value: object) -> None:
        self.put("settings", name, value)

    # Games under way

    def remember(self, level: Level, origin: Origin, attempt: Attempt) -> None:
        """Keep this game, as the one to open at the next launch.

        A window in which nothing was played must not undo what was played in another.
        """
        key, game = board_key(level), dump_game(level, origin, attempt)
        is_idle = is_same_play(game, self._sections["games"].get(key, {}))
        self.put("games", key, game, is_minor=is_idle)
        self.put("playing", "game", key, is_minor=is_idle and not self._sections["playing"])

    def forget(self, level: Level) -> None:
        self.put("games", board_key(level), None, is_minor=True)

    def is_begun(self, level: Level) -> bool:
        return board_key(level) in self._sections["games"]

    def saved_game(self, level: Level | None = None) -> tuple[Level, Origin, Attempt] | None:
        """The game saved for this level, or else the last one played. ValueError if damaged."""
        key = board_key(level) if level else self._sections["playing"].get("game", "")
        record = self._sections["games"].get(key)
        return None if record is None else parse_game(record)

    def keep_a_copy(self) -> None:
        """Copy the save, before a damaged game in it is written over."""
        self._file.keep_a_copy()

    # Levels

    def daily(self, day: str, style: str) -> Level | None:
        return decoded(self._sections["dailies"].get(f"{day} {style}", ""))

    def keep_daily(self, day: str, style: str, level: Level) -> None:
        self.put("dailies", f"{day} {style}", share_code.encode(level))

    def shelf(self, mode: str) -> list[Level]:
        return list(self.levels_in("shelf", mode).values())

    def levels_in(self, section: Literal["shelf", "received"], mode: str) -> dict[str, Level]:
        """A mode's levels in a section of the save, by their boards' keys."""
        levels = ((key, decoded(code)) for key, code in self._sections[section].items())
        return {key: level for key, level in levels if level and level.mode == mode}

    def is_shelved(self, level: Level) -> bool:
        return board_key(level) in self._sections["shelf"]

    def shelve(self, level: Level) -> None:
        self.put("shelf", board_key(level), share_code.encode(level))

    def unshelve(self, level: Level) -> None:
        self.put("shelf", board_key(level), None)

    def is_received(self, level: Level) -> bool:
        return board_key(level) in self._sections["received"]

    def receive(self, level: Level) -> None:
        self.put("received", board_key(level), share_code.encode(level))

    def discard(self, level: Level) -> None:
        self.put("received", board_key(level), None)

    def draft(self, mode: str) -> Level | None:
        with suppress(ValueError, LookupError):
            level = level_file.read_records(self._sections["drafts"][mode])[0].level()
            return level if level.mode == mode else None
        return None

    @property
    def drafted_modes(self) -> list[str]:
        """The modes that have a draft in the editor, with the one last edited at the end."""
        return list(self._sections["drafts"])

    def keep_draft(self, level: Level) -> None:
        self.put("drafts", level.mode, level_file.write_level(level))


@cache  # the picker asks on every frame
def decoded(code: str) -> Level | None:
    with suppress(ValueError):
        return share_code.decode(code)
    return None
