"""Putting a draft among "My levels", in place of its earlier version."""

from maze_game.core.level import Level
from maze_game.play.packs.kept import replace_in_own_packs
from maze_game.storage.progress import Progress


class Shelving:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._sources: dict[str, Level] = {}  # by mode: the shelved level that the draft came from

    def begin(self, draft: Level) -> None:
        """Note that a draft begins as this level, which may be a shelved one."""
        self._sources[draft.mode] = draft

    def replaced_by(self, level: Level) -> Level | None:
        """The shelved level that this would replace: one of its name, or its unnamed source."""
        others = [old for old in self._progress.shelf(level.mode) if old.board != level.board]
        namesakes = [old for old in others if old.name == level.name]
        source = self._sources.get(level.mode)
        if source in namesakes:
            return source
        return namesakes[0] if namesakes and level.name else None

    def needs_consent(self, level: Level) -> bool:
        """Whether to ask first, as the level to be replaced may be an unrelated one."""
        old = self.replaced_by(level)
        return old is not None and not (old.name and old == self._sources.get(level.mode))

    def shelve(self, level: Level) -> None:
        if old := self.replaced_by(level):
            self._progress.unshelve(old)
        self._progress.shelve(level)
        replace_in_own_packs(self._progress, old or level, level)
        if old or level.name:
            self.begin(level)
