"""Warnings, hints and checks: what the player is told of the verdict, and what that costs."""

from collections.abc import Callable
from typing import Literal

from maze_game.core import grid
from maze_game.core.message import Message, Tone
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.rules import Verdict
from maze_game.modes.walking import Walking
from maze_game.play.effort import Effort
from maze_game.play.history import AND, REWIND, History, Position
from maze_game.play.verdicts import Verdicts

Kind = Literal["hint", "watch", "check"]
STAR_FOR = {"hint": "hint", "watch": "hint", "check": "check"}  # each is paid once an attempt


class Help:
    def __init__(
        self, history: History, verdicts: Verdicts, effort: Effort, go: Callable[[str], None]
    ) -> None:
        """`go` makes an action on the player's behalf."""
        self.warn = "plain"  # the setting
        self.is_teaching = False  # then it warns at once, and help is free
        self.paid: set[str] = set()
        self.remark: tuple[Tone, Note] | None = None  # a tone and a note, until the next move
        self.refusal: Note | None = None  # why the last move was not made
        self._history, self._rules, self._verdicts, self._go = history, history.rules, verdicts, go
        self._effort = effort
        self._hint: Note | None = None
        self._checked: Position | None = None

    def forget_remark(self) -> None:
        self.remark = self.refusal = self._hint = None

    # What is shown

    @property
    def is_checked(self) -> bool:
        return self._position is self._checked

    @property
    def is_hopeless(self) -> bool:
        """Lost before the first move."""
        return bool(self._history.root.verdict and self._history.root.verdict.lost)

    @property
    def tells_all(self) -> bool:
        """Whether the exact verdict on this position is shown."""
        return self.warn == "at_once" or self.is_teaching or self.is_hopeless or self.is_checked

    def is_warned(self, position: Position) -> bool:
        """Whether a warning shows there, once the position is judged."""
        verdict = position.verdict
        if self.tells_all:
            return self._is_bad(position)
        if not (verdict and verdict.lost):
            return False
        is_seen = verdict.is_plain and self.warn == "plain"
        return is_seen or not self._rules.moves(position.state)

    def _is_bad(self, position: Position) -> bool:
        """Whether it is judged to be lost, or to have missed par with the game still on."""
        verdict = position.verdict
        if verdict is None or self._verdicts.is_on_track(verdict):
            return False
        return bool(verdict.lost) or (verdict.proved and not self._rules.is_over(position.state))

    # What it costs

    def is_free(self, kind: Kind) -> bool:
        """Whether a "hint", a "check" or a "watch" would leave the stars as they are."""
        if self.is_teaching or self._is_over or STAR_FOR[kind] in self.paid:
            return True
        if kind != "hint":
            return kind == "check" and self.tells_all
        return self._is_stuck or bool(self._rules.corridor(self._position.state))

    def pay(self, kind: Kind) -> None:
        self._effort.is_helped = True
        if not self.is_free(kind):
            self.paid.add(STAR_FOR[kind])

    def pay_for_warning(self, verdict: Verdict) -> None:
        """Warning at once is a check after every move, paid for when it first tells something."""
        is_free = self.is_teaching or self.is_hopeless or verdict.is_plain or self._is_over
        if self.warn == "at_once" and not is_free:
            self.paid.add("check")

    # Giving it

    def give_hint(self, verdict: Verdict) -> Search[None]:
        state, self.refusal = self._position.state, None
        if self._is_over:
            return
        if not self._is_stuck and (corridor := self._rules.corridor(state)):
            self._effort.add_hint()
            self._go(AND.join(corridor))
            self.remark = None if self._is_over else ("plain", Note(Message("hint.corridor")))
        elif verdict.lost or self._is_off_par_unawares(verdict):
            self.remark = None
            if not self._is_stuck:
                self.pay("hint")
                self._effort.add_hint()
                self._checked = self._position
        else:
            if self._hint:
                note = self._rules.answer(state, verdict.moves[0], self._hint)
                self._hint = None  # asking once more shows the reason from its beginning
            else:
                note = self._hint = yield from self._rules.hint(state, verdict)
                self._effort.add_hint()
            self.pay("hint")
            self.remark = "hint", note

    def give_check(self, wants_back: bool) -> Search[None]:
        """Give the exact verdict or, if a warning shows, go back to before it.

        Going back is free, and leads to the fatal move only if the exact verdict is shown.
        """
        was_warned = self.is_warned(self._position)
        if not (wants_back and was_warned):
            self.pay("check")
            self._checked = self._position
        self.remark = self.refusal = None
        if was_warned and not self.is_hopeless:
            fatal = yield from self._verdicts.first_bad(self._position, self.is_warned)
            yield from self._go_back_before(fatal, self.tells_all)

    def recover(self) -> Search[None]:
        """Check, and go back to the last good position. It is free if a warning led there too."""
        position = self._position
        if self.is_hopeless or not self._is_bad(position):
            return (yield from self.give_check(wants_back=False))
        fatal = yield from self._verdicts.first_bad(position, self._is_bad)
        is_seen = self.is_warned(position) and self.is_warned(fatal)
        if not is_seen:
            self.pay("check")
        return (yield from self._go_back_before(fatal, self.tells_all or not is_seen))

    def _go_back_before(self, fatal: Position, tells_why: bool) -> Search[None]:
        reason = (yield from self._verdicts.judge(fatal)).lost
        self._go(f"{REWIND}{fatal.depth - 1}")
        if tells_why:
            self._checked = self._position
            self.remark = self._what_went_wrong(fatal, reason)

    def _what_went_wrong(self, fatal: Position, reason: Note | None) -> tuple[Tone, Note] | None:
        if not (reason and isinstance(self._rules, Walking)):
            return None
        cat = self._position.state.at
        direction = Message(f"direction.{fatal.move}")
        message = Message("check.fatal", direction=direction, reason=reason.message)
        marks = {**reason.marks, grid.step(cat, fatal.move): "avoid"}
        return "hint", reason._replace(message=message, marks=marks)

    @property
    def _position(self) -> Position:
        return self._history.current.position

    @property
    def _is_over(self) -> bool:
        return self._rules.is_over(self._position.state)

    @property
    def _is_stuck(self) -> bool:
        """Lost, and the player has been told."""
        verdict = self._position.verdict
        return bool(verdict and verdict.lost) and self.is_warned(self._position)

    def _is_off_par_unawares(self, verdict: Verdict) -> bool:
        """A hint that led on from here would be paid for, and miss par all the same."""
        return verdict.proved and not (self.tells_all or self._verdicts.is_on_track(verdict))
