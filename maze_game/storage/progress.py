"""The player's progress: changed in memory, and merged into the save file by `flush`."""

from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.formats import share_code
from maze_game.play.game import Game
from maze_game.storage import save_format
from maze_game.storage.files import data_folder, locked, replace_whole
from maze_game.storage.save_format import NewerSave, Origin, Sections
from maze_game.storage.settings import Settings


@lru_cache(maxsize=1024)
def board_key(level: Level) -> str:
    """Names the board itself, whatever it is called and wherever it stands in the campaign."""
    return share_code.encode(level._replace(name=""))


_shelved_level = lru_cache(maxsize=1024)(share_code.decode)  # the picker asks on every frame


class Progress:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self.path = self.folder / "save.json"
        self.notices: list[Message] = []
        self._unsaved: dict[tuple[str, str], Any] = {}
        self.has_failed = False
        self._sections = save_format.empty()
        try:
            self._sections = save_format.parse(self.path.read_bytes())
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
                self.notices.append(
                    Message("save.failed", folder=self.folder, cause=error.strerror)
                )
            self.has_failed = True
            return False
        # Another window's settings and drafts wait for the next launch.
        for section in ("stars", "days", "shelf"):
            self._sections[section] = merged[section]
        self._unsaved.clear()
        return True

    def stars(self, level: Level) -> int:
        stars: int = self._sections["stars"].get(board_key(level), 0)
        return stars

    def award(self, level: Level, stars: int, day: str = "") -> None:
        self._set("stars", board_key(level), max(stars, self.stars(level)))
        if day:
            self._set("days", day, True)

    @property
    def days(self) -> set[str]:
        return set(self._sections["days"])

    @property
    def settings(self) -> Settings:
        return Settings(**self._sections["settings"])

    def change_setting(self, name: str, value: object) -> None:
        self._set("settings", name, value)

    def remember(self, game: Game, origin: Origin) -> None:
        self._set("playing", "game", save_format.dump_game(game, origin))

    def resume(self) -> tuple[Game, Origin] | None:
        record = self._sections["playing"].get("game")
        try:
            return None if record is None else save_format.parse_game(record)
        except ValueError:
            with suppress(OSError):
                kept = self._spare_name()
                kept.write_bytes(self.path.read_bytes())
                self.notices.append(Message("save.damaged", file=kept))
            return None

    def shelf(self) -> list[Level]:
        levels = []
        for code in self._sections["shelf"].values():
            with suppress(ValueError):  # a spoiled code stays in the file, where it can be mended
                levels.append(_shelved_level(code))
        return levels

    def shelve(self, level: Level) -> None:
        self._set("shelf", board_key(level), share_code.encode(level))

    def unshelve(self, level: Level) -> None:
        self._set("shelf", board_key(level), None)

    def draft(self, mode: str) -> Level | None:
        draft = self._sections["drafts"].get(mode)
        return Level(mode, tuple(draft["rows"]), draft["name"]) if draft else None

    @property
    def last_drafted_mode(self) -> str:
        return next(reversed(self._sections["drafts"]), "paint")

    def keep_draft(self, level: Level) -> None:
        self._set("drafts", level.mode, {"name": level.name, "rows": list(level.rows)})

    def _set(self, section: str, key: str, value: object) -> None:
        if self._sections[section].get(key) != value:
            _apply(self._sections, section, key, value)
            self._unsaved.pop((section, key), None)
            self._unsaved[section, key] = value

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


def _apply(sections: Sections, section: str, key: str, value: Any) -> None:
    """Entries stay in the order of their last change. None deletes, and stars never go down."""
    old = sections[section].pop(key, None)
    if value is not None:
        sections[section][key] = max(value, old or 0) if section == "stars" else value
