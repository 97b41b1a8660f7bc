"""The sentence under the board, and which of its pictures is in view."""

from functools import partial

from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.play.game import Game
from maze_game.play.status import Status, status
from maze_game.ui.canvas.widgets import Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.window import Window

CHECKING_SHOWN_AFTER = 0.15  # seconds


class StatusLine:
    def __init__(self, window: Window, game: Game, tip: Message) -> None:
        """`tip` is said when there is nothing else to say."""
        self._window, self._game, self._tip = window, game, tip
        self.shown = Status("plain", Note(tip))
        self._turned = 0  # how many of the shown note's pictures have been passed
        self._judged_at = window.now

    def note_input(self) -> None:
        if self._game.position.verdict:
            self._judged_at = self._window.now

    def update(self) -> None:
        fresh = status(self._game, self._tip)
        if fresh.tone == "checking":
            # Most verdicts come within a frame or two, and the line should not flicker meanwhile.
            wait = self._judged_at + CHECKING_SHOWN_AFTER - self._window.now
            if wait > 0 or not self._game.help.tells_all:
                stays = self.shown.tone in ("good", "plain") and not self.shown.note.marks
                fresh = self.shown if stays else Status("plain", Note(self._tip))
            if wait > 0:
                self._window.repaint(after=wait)
        if fresh.note is not self.shown.note:
            self._turned = 0
        self.shown = fresh

    @property
    def picture(self) -> Note:
        """The one in view: a picture that leads up to the shown note, or that note itself."""
        note: Note = [*self.shown.note.steps, self.shown.note][self._turned]
        return note

    @property
    def onward(self) -> str | None:
        """What `read_on` would do, as the name of its chip."""
        if self._turned < len(self.shown.note.steps):
            return "onward"
        if self._game.help.step:
            return self.shown.remedy
        return "first_picture" if self._turned else None

    def read_on(self) -> None:
        """Turn to the next picture. After the last, write the step down or begin again."""
        if self.onward in ("write", "rub_out"):
            self._game.ask("hint")
        else:
            self._turned = self._turned + 1 if self.onward == "onward" else 0

    def hint(self) -> None:
        """Turn to the next picture, or if there is none ask for a hint."""
        if self.onward == "onward":
            self.read_on()
        else:
            self._game.ask("hint")

    def draw(self, ui: Widgets, line: Box, back_key: str, check_key: str) -> None:
        tone, note, remedy = self.shown
        is_loss = remedy and not self._game.help.step
        advice = ui.say(f"remedy.{remedy}", key=back_key, check=check_key) if is_loss else ""
        sentence = ui.joined(self.picture.message.render(ui.language), advice, line.width - 44)
        action = partial(self._game.ask, "back") if is_loss else self.read_on
        ui.status(line, tone, sentence, action if is_loss or self.onward else None)
        ui.page_dots(line, self._turned, len(note.steps) + 1)
