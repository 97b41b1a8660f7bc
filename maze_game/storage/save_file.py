"""The save on disk: `save.json`, and the files beside it that belong in it.

- `save.kept-N.json` is a save that some release could not read, and set aside. One that this
  release can read is merged in, and then renamed to `save.merged-N.json`.
- `save.recent.json` holds the latest changes to a large save, so that a move need not write it all.
  Every window shares it, and the next whole write takes it in.
- `save.pending-N.json` holds changes that were made while `save.json` could not be replaced.
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from copy import deepcopy
from itertools import count
from pathlib import Path

from maze_game.core.message import Message
from maze_game.storage import save_format
from maze_game.storage.files import locked, replace_whole
from maze_game.storage.save_format import NewerSave, Sections

SMALL_SAVE_BYTES = 32_000  # up to this size, writing the whole save takes about a millisecond


class SaveFile:
    def __init__(self, folder: Path, notices: list[Message]) -> None:
        self.path = folder / "save.json"
        self._recent = folder / "save.recent.json"
        self._folder, self._notices = folder, notices
        self._pending = folder / f"save.pending-{time.time_ns()}.json"
        self._saved = save_format.empty()  # as last read or written
        self._stamp: tuple[int, int, int] | None = None  # of `save.json` at that time

    def read(self) -> tuple[Sections, bool]:
        """All that is saved, and whether `save.json` must be written again to hold just that."""
        kept, pending = self._readable("kept-*"), self._readable("pending-*")
        recent, stamp = self._readable("recent"), self._stamp_now()
        needs_writing = bool(kept or pending or recent)
        saved = save_format.empty()
        try:
            saved = save_format.parse(self.path.read_bytes())
        except FileNotFoundError:
            pass
        except (OSError, ValueError):
            needs_writing = True
        save_format.put_all(saved, recent.get(self._recent, {}))
        self._saved, self._stamp = saved, None if needs_writing else stamp
        return save_format.merged(*kept.values(), saved, *pending.values()), needs_writing

    def locked(self) -> AbstractContextManager[object]:
        """Hold this while editing. Raises OSError, as editing does."""
        self._folder.mkdir(parents=True, exist_ok=True)
        return locked(self._folder / "save.lock")

    def has_recent(self) -> bool:
        return bool(self._readable("recent"))

    def can_edit_recent(self) -> bool:
        """Whether `save.json` is large, is as this window last saw it, and has nothing to merge."""
        if self._stamp is None or self._stamp != self._stamp_now():
            return False
        return self._stamp[0] > SMALL_SAVE_BYTES and not self._readable("pending-*")

    @contextmanager
    def editing_recent(
        self, entries: Iterable[tuple[str, str]]
    ) -> Iterator[tuple[Sections, Sections]]:
        """Let the caller change these entries of the save, and write only the recent changes.

        Yields the save and those changes, which include other windows'.
        """
        stamp, self._stamp = self._stamp, None  # after a failure, `_saved` is not what is on disk
        recent = self._read_or_set_aside(self._recent) or save_format.empty()
        save_format.put_all(self._saved, recent)
        yield self._saved, recent
        for section, key in entries:
            recent[section].pop(key, None)
            recent[section][key] = self._saved[section].get(key)
        replace_whole(self._recent, save_format.dump(recent))
        self._stamp = stamp

    @contextmanager
    def editing(self, if_lost: Sections) -> Iterator[Sections]:
        """Read the save, let the caller change it, and write it whole."""
        saved = self._read_or_set_aside(self.path) or deepcopy(if_lost)
        save_format.put_all(saved, self._read_or_set_aside(self._recent) or {})
        kept, pending = self._readable("kept-*"), self._readable("pending-*")
        saved = save_format.merged(*kept.values(), saved, *pending.values())
        yield saved
        replace_whole(self.path, save_format.dump(saved))
        for path in (self._recent, *pending):
            path.unlink(missing_ok=True)
        self._saved, self._stamp = saved, self._stamp_now()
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

    def _stamp_now(self) -> tuple[int, int, int] | None:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_size, status.st_mtime_ns, status.st_ino
        return None

    def _read_or_set_aside(self, path: Path) -> Sections | None:
        try:
            return save_format.parse(path.read_bytes())
        except FileNotFoundError:
            pass
        except ValueError as error:
            kept = path.rename(self._spare_name("kept"))
            key = "save.newer" if isinstance(error, NewerSave) else "save.damaged"
            self._notices.append(Message(key, file=kept))
        return None

    def _readable(self, label: str) -> dict[Path, Sections]:
        """The files with this label that can be read, the oldest first."""
        found = []
        with suppress(OSError):
            for path in self._folder.glob(f"save.{label}.json"):
                with suppress(OSError, ValueError):
                    found.append((path.stat().st_mtime, path, save_format.parse(path.read_bytes())))
        return {path: sections for _, path, sections in sorted(found)}

    def _spare_name(self, label: str) -> Path:
        names = (self._folder / f"save.{label}-{number}.json" for number in count(1))
        return next(name for name in names if not name.exists())
