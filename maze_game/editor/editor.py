"""The drafts of all four modes, kept in the save, with the solver's running comment."""

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import MODE_NAMES, Level
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.editor.draft import Draft, blank
from maze_game.editor.review import appraise
from maze_game.modes.paint.unique import walls_for_one_solution
from maze_game.play.status import Status
from maze_game.storage.progress import Progress

CHECKING = Status("plain", Note(Message("status.checking")))


class Editor:
    def __init__(self, progress: Progress, mode: str) -> None:
        self._progress = progress
        self._drafts = {name: Draft(progress.draft(name) or blank(name)) for name in MODE_NAMES}
        self.mode = mode
        self.comment = CHECKING
        self.proposal: list[Cell] = []
        self._seen = self.level
        self._work: Search[None] | None = self._appraise()

    @property
    def draft(self) -> Draft:
        return self._drafts[self.mode]

    @property
    def level(self) -> Level:
        return self.draft.level

    @property
    def is_thinking(self) -> bool:
        return self._work is not None

    def take_stock(self) -> None:
        """After any edit: keep the draft, and if the board changed, think again."""
        if self.level != self._seen:
            self._progress.keep_draft(self.level)
            if self.level[:2] != self._seen[:2]:
                self.comment, self.proposal, self._work = CHECKING, [], self._appraise()
            self._seen = self.level

    def think(self) -> None:
        if self._work and next(self._work, True):
            self._work = None

    def make_unique(self) -> None:
        """The first call proposes walls, and the second builds them."""
        self.take_stock()
        if self.proposal:
            rows = grid.put(self.level.rows, self.proposal, grid.WALL)
            self.draft.replace(self.level._replace(rows=rows))
        else:
            self.comment, self._work = CHECKING, self._propose()

    def _appraise(self) -> Search[None]:
        self.comment = yield from appraise(self.level)

    def _propose(self) -> Search[None]:
        comment = yield from appraise(self.level)
        if comment.note.message.key in ("editor.several", "solved.not"):
            self.proposal = (yield from walls_for_one_solution(self.level.rows)) or []
            key = "editor.proposal" if self.proposal else "editor.no_proposal"
            note = Note(
                Message(key, n=len(self.proposal)), dict.fromkeys(self.proposal, "new_wall")
            )
            comment = Status("hint", note)
        self.comment = comment
