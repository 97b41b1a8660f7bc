"""Warnings, hints and checks: what the player is told of the verdict, and what that costs."""

from collections.abc import Callable
from typing import Any

from maze_game.core import grid
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.rules import Verdict
from maze_game.play.history import AND, REWIND, History, Position
from maze_game.play.verdicts import Verdicts

STAR_FOR = {"hint": "hint", "watch": "hint", "check": "check"}  # each is paid once an attempt


class Help:
    def __init__(self, history: History, verdicts: Verdicts, go: Callable[[str], None]) -> None:
        """`go` makes an action on the player's behalf."""
        self.warn = "plain"  # the setting
        self.is_teaching = False  # then it warns at once, and help is free
        self.paid: set[str] = set()
        self.remark: tuple[str, Note] | None = None  # a tone and a note, until the next move
        self._history, self._rules, self._verdicts, self._go = history, history.rules, verdicts, go
        self._hint: Note | None = None
        self._checked: Position | None = None

    def forget_remark(self) -> None:
        self.remark = self._hint = None

    # What is shown

    @property
    def is_checked(self) -> bool:
        return self._position is self._checked

    @property
    def tells_all(self) -> bool:
        """Whether the exact verdict on this position is shown."""
        return self.warn == "at_once" or self.is_teaching or self._is_hopeless or self.is_checked

    def is_warned(self, position: Position) -> bool:
        """Whether a warning shows there, once the position is judged."""
        verdict = position.verdict
        if verdict is None or self._verdicts.makes_par(verdict):
            return False
        if not verdict.lost:
            return self.tells_all and verdict.proved and not self._rules.is_over(position.state)
        is_seen = self.tells_all or (verdict.is_plain and self.warn == "plain")
        return is_seen or not self._rules.moves(position.state)

    # What it costs

    def is_free(self, kind: str) -> bool:
        """Whether a "hint", a "check" or a "watch" would leave the stars as they are."""
        if self.is_teaching or self._is_over or STAR_FOR[kind] in self.paid:
            return True
        if kind != "hint":
            return kind == "check" and self.tells_all
        return self._is_stuck or bool(self._only_way(self._position.state))

    def pay(self, kind: str) -> None:
        if not self.is_free(kind):
            self.paid.add(STAR_FOR[kind])

    def pay_for_warning(self, verdict: Verdict) -> None:
        """Warning at once is a check after every move, paid for when it first tells something."""
        is_free = self.is_teaching or self._is_hopeless or verdict.is_plain or self._is_over
        if self.warn == "at_once" and not is_free:
            self.paid.add("check")

    # Giving it

    def give_hint(self, verdict: Verdict) -> Search[None]:
        state = self._position.state
        if self._is_over:
            return
        if not self._is_stuck and (corridor := self._history.follow(state, self._only_way)):
            self._go(AND.join(corridor))
            self.remark = None if self._is_over else ("plain", Note(Message("hint.corridor")))
        elif verdict.lost or self._is_off_par_unawares(verdict):
            self.remark = None
            if not self._is_stuck:
                self.pay("hint")
                self._checked = self._position
        else:
            if self._hint:
                note = self._rules.answer(state, verdict.moves[0], self._hint)
                self._hint = None  # asking once more shows the reason from its beginning
            else:
                note = self._hint = yield from self._rules.hint(state, verdict)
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
        self.remark = None
        if was_warned and not self._is_hopeless:
            is_exact = self.tells_all
            fatal = yield from self._verdicts.first_bad(self._position, self.is_warned)
            reason = (yield from self._verdicts.judge(fatal)).lost
            self._go(f"{REWIND}{fatal.depth - 1}")
            if is_exact:
                self._checked = self._position
                self.remark = self._what_went_wrong(fatal, reason)

    def _what_went_wrong(self, fatal: Position, reason: Note | None) -> tuple[str, Note] | None:
        cat = self._rules.position(self._position.state)
        if not (cat and reason):
            return None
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
    def _is_hopeless(self) -> bool:
        """Lost before the first move."""
        return bool(self._history.root.verdict and self._history.root.verdict.lost)

    @property
    def _is_stuck(self) -> bool:
        """Lost, and the player has been told."""
        verdict = self._position.verdict
        return bool(verdict and verdict.lost) and self.is_warned(self._position)

    def _is_off_par_unawares(self, verdict: Verdict) -> bool:
        """A hint that led on from here would be paid for, and miss par all the same."""
        return verdict.proved and not (self.tells_all or self._verdicts.makes_par(verdict))

    def _only_way(self, state: Any) -> list[str]:
        moves = self._rules.moves(state) if self._rules.retracts else []
        return moves if len(moves) == 1 else []
