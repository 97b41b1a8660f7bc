"""One level being played, in the window or at the prompt. It never blocks: callers run `job`."""

from collections.abc import Callable, Iterable
from time import perf_counter
from typing import Literal, NamedTuple

from maze_game.core import grid
from maze_game.core.event import Event
from maze_game.core.grid import Cell, Pair
from maze_game.core.job import Job
from maze_game.core.level import Level
from maze_game.core.scene import Scene
from maze_game.core.search import Search
from maze_game.modes import MODES
from maze_game.modes.rules import Marking, PencilMarks, Verdict
from maze_game.modes.walking import Walking
from maze_game.play.clock import Clock
from maze_game.play.effort import Effort
from maze_game.play.help import Help
from maze_game.play.history import AND, REWIND, History, Position, pencil_action
from maze_game.play.verdicts import Verdicts
from maze_game.storage.saved_game import Attempt

MOST_STARS = 3
SETTLING_SECONDS = 0.05

# "back" undoes a warning that shows. "recover" goes to the last good position, shown or not.
Question = Literal["hint", "move", "check", "back", "recover"]


def _stars_left(lost: int) -> int:
    return max(1, MOST_STARS - lost)


class Finish(NamedTuple):
    """An end that the player has reached."""

    position: Position
    paid: int  # stars, for help
    seconds: float


class Game:
    def __init__(
        self,
        level: Level,
        saved: Attempt | None = None,
        warn: str = "plain",
        is_teaching: bool = False,
    ) -> None:
        """Raises ValueError if `saved` cannot be replayed."""
        saved = self._saved = saved or Attempt()
        self.level = level
        self.rules = MODES[level.mode].rules(level)
        self.walking = self.rules if isinstance(self.rules, Walking) else None
        self.history = History(self.rules, saved.pencil)
        self.verdicts = Verdicts(self.rules, self.history.root)
        self.effort = Effort(saved.hints, saved.undone, saved.hinted or saved.checked)
        self.help = Help(self.history, self.verdicts, self.effort, self._go)
        self.help.warn, self.help.is_teaching = warn, is_teaching
        self.help.paid.update(["hint"] * saved.hinted + ["check"] * saved.checked)
        self.clock = Clock(saved.seconds)
        # A win that comes before par is known is told twice, the second time with all its stars.
        self.on_win: Callable[[int, float], None] = lambda stars, seconds: None
        self.on_event: Callable[[Event], None] = lambda name: None
        self._board = MODES[level.mode].scene(level)
        self._asked: list[Question] = []  # waiting for the verdict
        self._was_warned = False
        self._unscored: list[Finish] = []  # waiting for par
        if not (all(map(self.history.act, saved.actions)) and self.history.seek(saved.cursor)):
            raise ValueError("these are not actions of this level")
        if self.is_over and self.position.depth and self.verdicts.lacks_par:
            self._unscored.append(self._finish())
        self.job = Job(self._think())

    def attempt(self) -> Attempt:
        actions, cursor = list(self.history.actions), self.history.cursor
        hinted, checked = "hint" in self.help.paid, "check" in self.help.paid
        seconds, hints = round(self.clock.seconds, 1), tuple(self.effort.hints)
        pencil, undone = self._saved.pencil, self.effort.undone
        return Attempt(actions, cursor, hinted, checked, pencil, seconds, hints, undone)

    # What the player does

    def move(self, move: str) -> bool:
        """Play a move. Where the mode allows it, a step back along the ribbon retracts it."""
        state = self.position.state
        if (after := self.rules.play(state, move)) is not None:
            sketching = None if self.history.is_scripted else self.rules.sketching
            onward = sketching.taken_up(after, self.pencil) if sketching else []
            return self._act(AND.join([move, *onward]))
        if self.is_over:
            return False
        if self.walking and self.walking.retracts and move == grid.OPPOSITE.get(self.position.move):
            return self.rewind(self.position.depth - 1)
        self.help.refusal = self.rules.refusal(state, move)
        self.on_event("refused")
        return False

    def undo(self) -> bool:
        return self._change(lambda: self.history.seek(self.history.cursor - 1))

    def redo(self) -> bool:
        return self._change(lambda: self.history.seek(self.history.cursor + 1))

    def rewind(self, depth: int) -> bool:
        return self._act(f"{REWIND}{depth}")

    def reset(self) -> bool:
        return self.rewind(0)

    def pencil_in(self, pairs: Iterable[Pair], style: Marking) -> bool:
        return self._act(pencil_action(pairs, style))

    def clear_pencil(self) -> bool:
        return bool(self.pencil) and self.pencil_in(self.pencil, "none")

    def ask(self, question: Question) -> None:
        """The job answers it, unless the player moves first."""
        self._asked.append(question)
        self._think_again()

    def change_warning(self, warn: str) -> None:
        if warn != self.help.warn:
            self.help.warn = warn
            self._think_again()

    def pass_time(self, seconds: float) -> None:
        """The clock stands while the game is over."""
        if not self.is_over:
            self.clock.add(seconds)

    def settle(self) -> None:
        """Before the game is left: a last moment to find par, which may add a star to a win."""
        if self._unscored:
            self.job.run(perf_counter() + SETTLING_SECONDS)

    # What can be seen

    @property
    def position(self) -> Position:
        return self.history.current.position

    @property
    def pencil(self) -> PencilMarks:
        return self.history.current.pencil

    @property
    def cat(self) -> Cell | None:
        return self.position.state.at if self.walking else None

    @property
    def is_over(self) -> bool:
        return self.rules.is_over(self.position.state)

    @property
    def is_won(self) -> bool:
        return self.rules.is_won(self.position.state)

    @property
    def unanswered(self) -> list[Question]:
        return self._asked if self.job.is_running else []

    @property
    def stars(self) -> int:
        """What the level is still worth, as far as the player has been told."""
        return self._stars(self._finish()) if self.is_won else _stars_left(len(self.help.paid))

    def tally(self) -> tuple[int, int | None]:
        return self.rules.tally(self.position.state, self.verdicts.par)

    def scene(self) -> Scene:
        scene = self._board.copy()
        self.rules.draw(scene, self.position.state, self.position.moves())
        if self.rules.sketching and not self.help.hides_pencil:
            self.rules.sketching.draw(scene, self.position.state, self.pencil)
        return scene

    # Thinking, a slice at a time

    def _think_again(self) -> None:
        if not self.job.is_running:
            self.job = Job(self._think())

    def _think(self) -> Search[None]:
        while True:
            verdict = yield from self.verdicts.judge(self.position)
            while self._unscored:
                self._award(self._unscored.pop(0))
            is_warned = self.help.is_warned(self.position)
            if is_warned and not self._was_warned:
                self.on_event("warning")
                self.effort.is_helped = True
                self.help.pay_for_warning(verdict)
            self._was_warned = is_warned
            if self._asked:
                yield from self._answer(self._asked[0], verdict)
                del self._asked[0]
            elif self.history.root.verdict:
                return
            else:
                yield from self._judge_the_start()

    def _judge_the_start(self) -> Search[None]:
        """To learn whether the level could ever be won. It gives way to a question."""
        for _ in self.verdicts.judge(self.history.root):
            yield
            if self._asked:
                return

    def _answer(self, question: Question, verdict: Verdict) -> Search[None]:
        if question == "hint":
            yield from self.help.give_hint(verdict)
        elif question == "move":
            yield from self.help.give_move(verdict)
        elif self.is_won:
            return
        elif question == "recover":
            yield from self.help.recover()
        else:
            yield from self.help.give_check(wants_back=question == "back")

    # Winning

    def _finish(self) -> Finish:
        return Finish(self.position, len(self.help.paid), self.clock.seconds)

    def _stars(self, finish: Finish) -> int:
        misses_par = not self.verdicts.meets_par(self.rules.cost(finish.position.state))
        return _stars_left(finish.paid + misses_par)

    def _award(self, finish: Finish) -> None:
        if self.rules.is_won(finish.position.state):
            self.on_win(self._stars(finish), finish.seconds)

    # Changing the position

    def _act(self, action: str) -> bool:
        return self._change(lambda: self.history.act(action))

    def _change(self, change: Callable[[], bool]) -> bool:
        """The player's own change drops whatever was asked of the position before it."""
        before = self.position
        if not change():
            return False
        self._arrive(before)
        self._asked.clear()
        self.job.cancel()
        self.job = Job(self._think())
        return True

    def _go(self, action: str) -> None:
        before = self.position
        if self.history.act(action):
            self._arrive(before)

    def _arrive(self, before: Position) -> None:
        position = self.position
        self.help.forget_remark()
        if position is before:  # only the marks have changed
            return
        self.verdicts.inherit(position)
        self.effort.undone += max(0, before.depth - position.depth)
        is_onward = position.depth > before.depth
        self.on_event(self.rules.event(before.state, position.state) if is_onward else "undo")
        if self.is_over:
            self._award(self._finish())
            if self.verdicts.lacks_par:
                self._unscored.append(self._finish())
            if self.is_won:
                self.on_event("win")
