"""The drafts of all the modes, kept in the save, with the solver's running comment."""

from maze_game.core.grid import Cell
from maze_game.core.job import Job
from maze_game.core.level import FLOOR, BoardError, Level
from maze_game.core.message import InputError, Message
from maze_game.core.scene import Note, Scene
from maze_game.core.search import Search
from maze_game.editor.draft import Draft
from maze_game.editor.edits import draft_scene
from maze_game.editor.offers import Offer, Option, Proposal, fixes_offer
from maze_game.modes import MODES, editing_of
from maze_game.modes.editing import Review
from maze_game.storage.progress import Progress

CHECKING = Review("plain", Note(Message("status.checking")))


def review(level: Level) -> Search[Review]:
    """What the solver has to say about a board, finished or not."""
    try:
        MODES[level.mode].check(level)
    except BoardError as error:
        return Review("plain", Note(Message("editor.unfinished", cause=error.message)))
    editing = editing_of(level.mode)
    if own := (yield from editing.review(level)):
        return own
    verdict, _, target = yield from MODES[level.mode].solve(level)
    if verdict.lost:
        message = Message("solved.not", reason=verdict.lost.message)
        return Review("trouble", verdict.lost._replace(message=message), bool(editing.fixes))
    key = f"editor.par.{level.mode}" + ("" if verdict.proved else "_found")
    return Review("good", Note(Message(key, n=verdict.cost, target=target)))


class Editor:
    def __init__(self, progress: Progress, mode: str) -> None:
        self._progress = progress
        self._drafts = {
            name: Draft(progress.draft(name) or mode.editing.blank)
            for name, mode in MODES.items()
            if mode.editing
        }
        self.mode = mode
        self.comment = CHECKING
        self.offer: Offer | None = None
        self.proposal: Proposal | None = None
        self.share_done = 0.0  # of the work on a proposal
        self._seen = self.draft.version
        self.job = Job(self._review())

    @property
    def draft(self) -> Draft:
        return self._drafts[self.mode]

    @property
    def level(self) -> Level:
        return self.draft.level

    @property
    def stroke(self) -> tuple[Cell, ...]:
        """The stroke that the author drew, or nothing while it is only the start."""
        return self.draft.stroke if len(self.draft.stroke) > 1 else ()

    @property
    def cautions(self) -> list[Message]:
        """What the author should be told on keeping or sharing the draft."""
        if self.job.is_running:
            return [Message("editor.unchecked")]
        return [Message("editor.unsolvable")] if self.comment.tone == "trouble" else []

    def scene(self) -> Scene:
        shown = self.proposal.shown if self.proposal else self.level
        scene = draft_scene(shown)
        if shown.tiles == self.level.tiles:
            scene.lay_ribbon(self.stroke)
        scene.annotate(self.comment.note)
        return scene

    def after_edit(self) -> None:
        """Save the draft, and check it again if the board changed."""
        (level, stroke), self._seen = self._seen, self.draft.version
        if level != self.level:
            self._progress.keep_draft(self.level)
        if (level.board, stroke) != (self.level.board, self.draft.stroke):
            self.decline()

    def make_unique(self) -> None:
        self.propose(fixes_offer(self.level, self.stroke))

    def propose(self, offer: Offer) -> None:
        """Begin work on the option that is chosen."""
        self.offer, self.proposal, self.comment, self.share_done = offer, None, CHECKING, 0
        self.job = Job(self._work_out(offer.options[offer.chosen]))

    def accept(self) -> None:
        if self.proposal:
            self.draft.replace(self.proposal.level._replace(name=self.level.name))
            self.decline()

    def decline(self) -> None:
        """Drop any offer, worked out or not, and go back to commenting on the draft."""
        self.offer, self.proposal, self.comment, self.share_done = None, None, CHECKING, 0
        self.job = Job(self._review())

    def _review(self) -> Search[None]:
        if self.stroke:
            missed = sum(row.count(FLOOR) for row in self.level.tiles) - len(self.stroke)
            message = Message("editor.stroke_short" if missed else "editor.stroke_whole", n=missed)
            self.comment = Review("hint", Note(message), is_fixable=True)
        else:
            self.comment = yield from review(self.level)

    def _work_out(self, option: Option) -> Search[None]:
        try:
            self.proposal = yield from option.work(lambda share: setattr(self, "share_done", share))
            self.comment = Review("hint", self.proposal.note)
        except InputError as error:
            self.comment = Review("trouble", Note(error.message))
