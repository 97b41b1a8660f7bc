"""The drafts of all the modes, kept in the save, with the solver's running comment."""

from maze_game.core.job import Job
from maze_game.core.level import BoardError, Level
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.editor.draft import Draft
from maze_game.modes import MODES
from maze_game.modes.mode import Review
from maze_game.storage.progress import Progress

CHECKING = Review("plain", Note(Message("status.checking")))


def review(level: Level) -> Search[Review]:
    """What the solver has to say about a board, finished or not."""
    try:
        MODES[level.mode].check(level)
    except BoardError as error:
        return Review("plain", Note(Message("editor.unfinished", cause=error.message)))
    return (yield from MODES[level.mode].review(level))


class Editor:
    def __init__(self, progress: Progress, mode: str) -> None:
        self._progress = progress
        self._drafts = {name: Draft(progress.draft(name) or m.blank()) for name, m in MODES.items()}
        self.mode = mode
        self.comment = CHECKING
        self.proposal: Level | None = None
        self._seen = self.level
        self.job = Job(self._review())

    @property
    def draft(self) -> Draft:
        return self._drafts[self.mode]

    @property
    def level(self) -> Level:
        return self.draft.level

    def after_edit(self) -> None:
        """Keep the draft, and if the board changed, think again."""
        if self.level != self._seen:
            self._progress.keep_draft(self.level)
            if self.level.board != self._seen.board:
                self.comment, self.proposal, self.job = CHECKING, None, Job(self._review())
            self._seen = self.level

    def fix(self, name: str) -> None:
        """The first call proposes a change, and the second makes it."""
        if self.proposal:
            self.draft.replace(self.proposal._replace(name=self.level.name))
        else:
            self.comment, self.job = CHECKING, Job(self._propose(name))

    def _review(self) -> Search[None]:
        self.comment = yield from review(self.level)

    def _propose(self, name: str) -> Search[None]:
        level = self.level
        comment = yield from review(level)
        if comment.is_fixable:
            self.proposal = yield from MODES[self.mode].fixes[name](level)
            scene = MODES[self.mode].scene
            changed = scene(self.proposal or level).differences(scene(level))
            key = "editor.proposal" if self.proposal else "editor.no_proposal"
            note = Note(Message(key, n=len(changed)), dict.fromkeys(changed, "new_wall"))
            comment = Review("hint", note)
        self.comment = comment
