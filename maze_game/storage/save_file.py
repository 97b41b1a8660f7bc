"""The save on disk: `save.json`, and the files beside it that belong in it.

- `save.kept-N.json` is a save that some release could not read, and set aside. One that this
  release can read is merged in, and then renamed to `save.merged-N.json`.
- `save.pending-N.json` holds changes that were made while `save.json` could not be replaced.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from itertools import count
from pathlib import Path

from maze_game.core.message import Message
from maze_game.storage import save_format
from maze_game.storage.files import locked, replace_whole
from maze_game.storage.save_format import NewerSave, Sections


class SaveFile:
    def __init__(self, folder: Path, notices: list[Message]) -> None:
        self.path = folder / "save.json"
        self._folder, self._notices = folder, notices
        self._pending = folder / f"save.pending-{time.time_ns()}.json"

    def read(self) -> tuple[Sections, bool]:
        """All that is saved, and whether `save.json` must be written again to hold just that."""
        kept, pending = self._readable("kept"), self._readable("pending")
        needs_writing = bool(kept or pending)
        saved = save_format.empty()
        try:
            saved = save_format.parse(self.path.read_bytes())
        except FileNotFoundError:
            pass
        except (OSError, ValueError):
            needs_writing = True
        return save_format.merged(*kept.values(), saved, *pending.values()), needs_writing

    @contextmanager
    def editing(self, if_lost: Sections) -> Iterator[Sections]:
        """Lock and read the save, let the caller change it, and write it. Raises OSError."""
        self._folder.mkdir(parents=True, exist_ok=True)
        with locked(self._folder / "save.lock"):
            saved = self._read_or_set_aside() or deepcopy(if_lost)
            kept, pending = self._readable("kept"), self._readable("pending")
            saved = save_format.merged(*kept.values(), saved, *pending.values())
            yield saved
            replace_whole(self.path, save_format.dump(saved))
            for path in pending:
                path.unlink(missing_ok=True)
            for path in kept:
                path.rename(self._spare_name("merged"))
                self._notices.append(Message("save.taken_back", file=path.name))

    def write_pending(self, changes: Sections) -> bool:
        """Leave changes for the next write of any window to merge. False if that fails too."""
        with suppress(OSError):
            replace_whole(self._pending, save_format.dump(changes))
            return True
        return False

    def keep_a_copy(self) -> None:
        with suppress(OSError):
            copy = self._spare_name("copy")
            copy.write_bytes(self.path.read_bytes())
            self._notices.append(Message("save.damaged", file=copy))

    def _read_or_set_aside(self) -> Sections | None:
        try:
            return save_format.parse(self.path.read_bytes())
        except FileNotFoundError:
            pass
        except ValueError as error:
            kept = self.path.rename(self._spare_name("kept"))
            key = "save.newer" if isinstance(error, NewerSave) else "save.damaged"
            self._notices.append(Message(key, file=kept))
        return None

    def _readable(self, label: str) -> dict[Path, Sections]:
        """The files with this label that can be read, the oldest first."""
        found = []
        with suppress(OSError):
            for path in self._folder.glob(f"save.{label}-*.json"):
                with suppress(OSError, ValueError):
                    found.append((path.stat().st_mtime, path, save_format.parse(path.read_bytes())))
        return {path: sections for _, path, sections in sorted(found)}

    def _spare_name(self, label: str) -> Path:
        names = (self._folder / f"save.{label}-{number}.json" for number in count(1))
        return next(name for name in names if not name.exists())
