"""Warnings, hints and checks: what the player is told of the verdict, and what that costs."""

from collections.abc import Callable
from typing import Literal

from maze_game.core.message import Message, Tone
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.rules import PencilMarks, Step, Verdict
from maze_game.modes.walking import Walking
from maze_game.play.effort import Effort
from maze_game.play.history import AND, REWIND, History, Position, pencil_action
from maze_game.play.verdicts import Verdicts

Kind = Literal["hint", "move", "watch", "check"]
# The star that each kind of help costs. Each star is paid once an attempt.
STAR_FOR = {"hint": "hint", "move": "hint", "watch": "hint", "check": "check"}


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
        self.step: Step | None = None  # that the remark shows, and the next hint writes down
        self.hides_pencil = False  # while the remark draws lines that the marks would contradict
        self._history, self._rules, self._verdicts, self._go = history, history.rules, verdicts, go
        self._effort = effort
        self._hint: Note | None = None
        self._checked: Position | None = None

    def forget_remark(self) -> None:
        self.remark = self.refusal = self.step = self._hint = None
        self.hides_pencil = False

    # What is shown

    @property
    def is_checked(self) -> bool:
        return self._position is self._checked

    @property
    def is_hopeless(self) -> bool:
        """Whether the level was lost before the first move."""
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
        """Whether this kind of help would leave the stars as they are."""
        if self.is_teaching or self._is_over or STAR_FOR[kind] in self.paid:
            return True
        if kind == "check":
            return self.tells_all and (self.is_warned(self._position) or not self._marks)
        if kind != "hint":
            return kind == "move" and self._is_stuck
        if self._is_stuck:  # then it leads back to the fatal move, but not in a script
            return self.tells_all or self._history.is_scripted
        is_corridor = bool(self._rules.corridor(self._position.state))
        return bool(self.step) or (is_corridor and not self._marks)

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
        """Point at a wrong mark, walk a corridor, tell of a loss, or show the next step."""
        step, shown = self.step, self._hint
        self.forget_remark()
        if step:
            self._go(pencil_action(step.pairs, step.style))
            self.remark = "plain", Note(Message(f"hint.wrote.{step.style}"))
        elif shown:
            self.remark = "hint", self._rules.answer(self._position.state, verdict.moves[0], shown)
        elif self._is_stuck:
            if not (self._history.is_scripted or self.is_hopeless):
                self.pay("hint")
                self._effort.add_hint()
                self._checked = self._position
                yield from self.give_check(wants_back=True)
        elif not self._is_over:
            yield from self._give_new_hint(verdict)

    def give_move(self, verdict: Verdict) -> Search[None]:
        """Show the next move, with no reason."""
        self.forget_remark()
        if self._is_over or self._is_stuck:
            return
        verdict = yield from self._fitted(verdict)
        self.pay("move")
        self._effort.add_hint()
        if verdict.lost or self._is_off_par_unawares(verdict):
            self._checked = self._position
        else:
            reason = Note(Message("hint.solution"))
            self.remark = "hint", self._rules.answer(self._position.state, verdict.moves[0], reason)

    def _give_new_hint(self, verdict: Verdict) -> Search[None]:
        state, sketching = self._position.state, self._rules.sketching
        verdict = yield from self._fitted(verdict)
        step = yield from self._mistake(verdict)
        corridor = [] if step else self._rules.corridor(state)
        is_bad = verdict.lost or self._is_off_par_unawares(verdict)
        if sketching and not (step or corridor or is_bad):
            step = yield from sketching.next_step(state, verdict, self._marks)
            if not (step or self._history.is_scripted):
                corridor = list(verdict.moves)  # the sketch is whole
        if not (step or corridor or is_bad):
            self._hint = yield from self._rules.hint(state, verdict)
        self.pay("hint")
        self._effort.add_hint(step.technique if step else "")
        if step:
            self.step, self.remark = step, ("hint", step.note)
        elif corridor:
            self._go(AND.join(corridor))
            self.remark = None if self._is_over else ("plain", Note(Message("hint.corridor")))
        elif self._hint:
            self.remark = "hint", self._hint
        else:
            self._checked = self._position

    def give_check(self, wants_back: bool) -> Search[None]:
        """Give the exact verdict or, if a warning shows, go back to before it.

        Going back is free, and leads to the fatal move only if the exact verdict is shown.
        """
        was_warned = self.is_warned(self._position)
        if not (wants_back and was_warned):
            self.pay("check")
            self._checked = self._position
        self.forget_remark()
        verdict = yield from self._verdicts.judge(self._position)
        if was_warned and not self.is_hopeless:
            fatal = yield from self._verdicts.first_bad(self._position, self.is_warned)
            yield from self._go_back_before(fatal, self.tells_all)
        elif self._marks and not verdict.lost:
            self.step = yield from self._mistake((yield from self._fitted(verdict)))
            fits = Note(Message("check.marks_fit"))
            self.remark = ("trouble", self.step.note) if self.step else ("good", fits)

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
            if reason and isinstance(self._rules, Walking):
                note = yield from self._rules.why_fatal(self._position.state, fatal.move, reason)
                self.remark, self.hides_pencil = ("hint", note), True

    def _fitted(self, verdict: Verdict) -> Search[Verdict]:
        sketching, marks = self._rules.sketching, self._marks
        if not (sketching and marks) or verdict.lost:
            return verdict
        return (yield from sketching.fitted(self._position.state, verdict, marks))

    def _mistake(self, fitted: Verdict) -> Search[Step | None]:
        sketching, marks = self._rules.sketching, self._marks
        if not (sketching and marks) or fitted.lost:
            return None
        return (yield from sketching.mistake(self._position.state, fitted, marks))

    @property
    def _marks(self) -> PencilMarks:
        """The pencil marks that are in view."""
        sketching, (position, marks) = self._rules.sketching, self._history.current
        return sketching.standing(position.state, marks) if sketching else {}

    @property
    def _position(self) -> Position:
        return self._history.current.position

    @property
    def _is_over(self) -> bool:
        return self._rules.is_over(self._position.state)

    @property
    def _is_stuck(self) -> bool:
        """Whether the position is lost, and the player has been told."""
        verdict = self._position.verdict
        return bool(verdict and verdict.lost) and self.is_warned(self._position)

    def _is_off_par_unawares(self, verdict: Verdict) -> bool:
        """A hint that led on from here would be paid for, and miss par all the same."""
        return verdict.proved and not (self.tells_all or self._verdicts.is_on_track(verdict))
