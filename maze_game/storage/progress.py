"""The player's progress: changed in memory, and merged into the save file by `flush`."""

from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.formats import level_file, share_code
from maze_game.storage import save_format
from maze_game.storage.files import data_folder, locked, replace_whole
from maze_game.storage.save_format import Attempt, NewerSave, Origin, Sections, board_key
from maze_game.storage.settings import Settings

BETTER = {"stars": max, "wins": max, "times": min}  # in these sections, the better value stays
SHARED = (*BETTER, "days", "dailies", "shelf")  # another window's changes to these show at once


class Progress:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self.path = self.folder / "save.json"
        self.notices: list[Message] = []  # for whoever shows them to take
        self.has_failed = False  # the last flush
        self._unsaved: dict[tuple[str, str], Any] = {}
        self._sections = save_format.empty()
        try:
            self._sections = save_format.usable(save_format.parse(self.path.read_bytes()))
        except FileNotFoundError:
            pass
        except (OSError, ValueError):
            self.flush()  # sets it aside under the lock, or says why it cannot

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def flush(self) -> bool:
        """Never raises: a failure is told once, and the changes wait for the next try."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with locked(self.folder / "save.lock"):
                merged = self._on_disk()
                for (section, key), value in self._unsaved.items():
                    _apply(merged, section, key, value)
                replace_whole(self.path, save_format.dump(merged))
        except OSError as error:
            if not self.has_failed:
                cause = error.strerror or error
                self.notices.append(Message("save.failed", folder=self.folder, cause=cause))
            self.has_failed = True
            return False
        self._sections |= save_format.usable({section: merged[section] for section in SHARED})
        self._unsaved.clear()
        self.has_failed = False
        return True

    # What has been won

    def stars(self, level: Level) -> int:
        return int(self._sections["stars"].get(board_key(level), 0))

    def best_time(self, level: Level) -> float | None:
        return self._sections["times"].get(board_key(level))

    def award(self, level: Level, stars: int, seconds: float = 0) -> None:
        self._set("stars", board_key(level), stars)
        if seconds:
            self._set("times", board_key(level), round(seconds, 1))

    @property
    def days(self) -> set[str]:
        """The days that count towards a streak."""
        return set(self._sections["days"])

    def add_day(self, day: str) -> None:
        self._set("days", day, True)

    def wins(self, mode: str) -> int:
        """In endless play."""
        return int(self._sections["wins"].get(mode, 0))

    def add_win(self, mode: str) -> None:
        self._set("wins", mode, self.wins(mode) + 1)

    # Settings

    @property
    def settings(self) -> Settings:
        return Settings(**self._sections["settings"])

    def change_setting(self, name: str, value: object) -> None:
        self._set("settings", name, value)

    # Games under way

    def remember(self, level: Level, origin: Origin, attempt: Attempt) -> None:
        """Keep this game, as the one to open at the next launch."""
        self._set("games", board_key(level), save_format.dump_game(level, origin, attempt))
        self._set("playing", "game", board_key(level))

    def forget(self, level: Level) -> None:
        self._set("games", board_key(level), None)

    def is_begun(self, level: Level) -> bool:
        return board_key(level) in self._sections["games"]

    def saved_game(self, level: Level | None = None) -> tuple[Level, Origin, Attempt] | None:
        """Of this level, or else the last one played. ValueError if it is damaged."""
        key = board_key(level) if level else self._sections["playing"].get("game", "")
        record = self._sections["games"].get(key)
        return None if record is None else save_format.parse_game(record)

    def keep_a_copy(self) -> None:
        """Before a damaged game is written over."""
        with suppress(OSError):
            kept = self._spare_name()
            kept.write_bytes(self.path.read_bytes())
            self.notices.append(Message("save.damaged", file=kept))

    # Levels

    def daily(self, day: str, style: str) -> Level | None:
        return _decoded(self._sections["dailies"].get(f"{day} {style}", ""))

    def keep_daily(self, day: str, style: str, level: Level) -> None:
        self._set("dailies", f"{day} {style}", share_code.encode(level))

    def shelf(self, mode: str) -> list[Level]:
        levels = map(_decoded, self._sections["shelf"].values())
        return [level for level in levels if level and level.mode == mode]

    def is_shelved(self, level: Level) -> bool:
        return board_key(level) in self._sections["shelf"]

    def shelve(self, level: Level) -> None:
        self._set("shelf", board_key(level), share_code.encode(level))

    def unshelve(self, level: Level) -> None:
        self._set("shelf", board_key(level), None)

    def draft(self, mode: str) -> Level | None:
        with suppress(ValueError, LookupError):
            level = level_file.read_records(self._sections["drafts"][mode])[0].level()
            return level if level.mode == mode else None
        return None

    @property
    def drafted_modes(self) -> list[str]:
        """The latest last."""
        return list(self._sections["drafts"])

    def keep_draft(self, level: Level) -> None:
        self._set("drafts", level.mode, level_file.write_level(level))

    def _set(self, section: str, key: str, value: object) -> None:
        if self._sections[section].get(key) != value:
            _apply(self._sections, section, key, value)
            self._unsaved.pop((section, key), None)
            self._unsaved[section, key] = self._sections[section].get(key)

    def _on_disk(self) -> Sections:
        try:
            return save_format.parse(self.path.read_bytes())
        except FileNotFoundError:
            pass
        except ValueError as error:
            kept = self.path.rename(self._spare_name())
            key = "save.newer" if isinstance(error, NewerSave) else "save.damaged"
            self.notices.append(Message(key, file=kept))
        return {name: entries.copy() for name, entries in self._sections.items()}

    def _spare_name(self) -> Path:
        names = (self.folder / f"save.kept-{number}.json" for number in count(1))
        return next(name for name in names if not name.exists())


@cache  # the picker asks on every frame
def _decoded(code: str) -> Level | None:
    with suppress(ValueError):
        return share_code.decode(code)
    return None


def _apply(sections: Sections, section: str, key: str, value: Any) -> None:
    """Entries stay in the order of their last change, and None deletes."""
    old = sections[section].pop(key, None)
    if section in BETTER and save_format.IS_VALID[section](key, old):
        value = BETTER[section](value, old)
    if value is not None:
        sections[section][key] = value
