"""One level being played, in the window or at the prompt. It never blocks: callers run `job`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from maze_game.core import grid
from maze_game.core.grid import Cell, Pair
from maze_game.core.job import Job
from maze_game.core.level import Level
from maze_game.core.scene import Scene
from maze_game.core.search import Search
from maze_game.modes import MODES
from maze_game.play.help import Help
from maze_game.play.history import AND, REWIND, History, Position, pencil_action
from maze_game.play.verdicts import Verdicts
from maze_game.storage.save_format import Attempt

MOST_STARS = 3
PENCIL_LOOKS = {"joined": "sketch", "apart": "cross"}


def _stars(paid: int, misses_par: bool) -> int:
    return max(1, MOST_STARS - paid - misses_par)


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
        self.history = History(self.rules, saved.pencil)
        self.verdicts = Verdicts(self.rules, self.history.root)
        self.help = Help(self.history, self.verdicts, self._go)
        self.help.warn, self.help.is_teaching = warn, is_teaching
        self.help.paid.update(["hint"] * saved.hinted + ["check"] * saved.checked)
        self.seconds = saved.seconds
        self.on_win: Callable[[int, float], None] = lambda stars, seconds: None
        self.on_event: Callable[[str], None] = lambda name: None
        self._board = MODES[level.mode].scene(level)
        self._asked: list[str] = []  # "hint", "check" and "back", waiting for the verdict
        self._was_warned = False
        self._unscored: list[tuple[Position, int, float]] = []  # with its costs and its time
        if not (all(map(self.history.act, saved.actions)) and self.history.seek(saved.cursor)):
            raise ValueError("these are not actions of this level")
        self.job = Job(self._think())

    def attempt(self) -> Attempt:
        actions, cursor = list(self.history.actions), self.history.cursor
        hinted, checked = "hint" in self.help.paid, "check" in self.help.paid
        return Attempt(actions, cursor, hinted, checked, self._saved.pencil, round(self.seconds, 1))

    # What the player does

    def move(self, move: str) -> bool:
        """Play a move. Where the mode allows it, a step back along the ribbon retracts it."""
        state = self.position.state
        if (after := self.rules.play(state, move)) is not None:
            return self._act(AND.join([move, *self.history.follow(after, self._sketched)]))
        if self.is_over:
            return False
        if self.rules.retracts and move == grid.OPPOSITE.get(self.position.move):
            return self.rewind(self.position.depth - 1)
        if why := self.rules.refusal(state, move):
            self.help.remark = "hint", why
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

    def pencil_in(self, pairs: Iterable[Pair], style: str) -> bool:
        return self.history.act(pencil_action(pairs, style))

    def clear_pencil(self) -> bool:
        return bool(self.pencil) and self.pencil_in(self.pencil, "none")

    def ask(self, kind: str) -> None:
        """For a "hint", a "check" of whether the game is on track, or the way "back"."""
        self._asked.append(kind)
        self._think_again()

    def change_warning(self, warn: str) -> None:
        if warn != self.help.warn:
            self.help.warn = warn
            self._think_again()

    def settle(self) -> None:
        """Wait for the stars of any win that has not been judged yet."""
        if self._unscored:
            self.job.run()

    # What can be seen

    @property
    def position(self) -> Position:
        return self.history.current.position

    @property
    def pencil(self) -> Mapping[Pair, str]:
        return self.history.current.pencil

    @property
    def cat(self) -> Cell | None:
        return self.rules.position(self.position.state)

    @property
    def is_over(self) -> bool:
        return self.rules.is_over(self.position.state)

    @property
    def is_won(self) -> bool:
        verdict = self.position.verdict
        return verdict is not None and not verdict.lost and self.is_over

    @property
    def is_going_back(self) -> bool:
        return "back" in self._asked and self.job.is_running

    @property
    def stars(self) -> int:
        """What the level is still worth, as far as the player has been told."""
        verdict = self.position.verdict
        misses_par = verdict and self.is_won and not self.verdicts.makes_par(verdict)
        return _stars(len(self.help.paid), bool(misses_par))

    def tally(self) -> tuple[int, int | None]:
        return self.rules.tally(self.position.state, self.verdicts.par)

    def scene(self) -> Scene:
        scene = self._board.copy()
        self.rules.draw(scene, [position.state for position in self.position.line()])
        scene.link(
            (*pair, PENCIL_LOOKS[style])
            for pair, style in self.pencil.items()
            if not any(scene.look(cell).ribbon and cell != scene.cat for cell in pair)
        )
        return scene

    # Thinking, a slice at a time

    def _think_again(self) -> None:
        if not self.job.is_running:
            self.job = Job(self._think())

    def _think(self) -> Search[None]:
        while self._unscored:
            position, paid, seconds = self._unscored[0]
            verdict = yield from self.verdicts.judge(position)
            del self._unscored[0]
            if not verdict.lost:
                self.on_win(_stars(paid, not self.verdicts.makes_par(verdict)), seconds)
                self.on_event("win")
        while True:
            verdict = yield from self.verdicts.judge(self.position)
            is_warned = self.help.is_warned(self.position)
            if is_warned and not self._was_warned:
                self.on_event("warning")
                self.help.pay_for_warning(verdict)
            self._was_warned = is_warned
            if not self._asked:
                return
            if self._asked[0] == "hint":
                yield from self.help.give_hint(verdict)
            elif not self.is_won:
                yield from self.help.give_check(wants_back=self._asked[0] == "back")
            del self._asked[0]
            if self._unscored:  # the corridor led to the end
                return (yield from self._think())

    def _sketched(self, state: Any) -> list[str]:
        pairs = {way: grid.pair(state.at, grid.step(state.at, way)) for way in grid.STEPS}
        ways = [way for way, pair in pairs.items() if self.pencil.get(pair) == "joined"]
        return [way for way in ways if self.rules.play(state, way)]

    def _act(self, action: str) -> bool:
        return self._change(lambda: self.history.act(action))

    def _change(self, change: Callable[[], bool]) -> bool:
        """The player's own change drops whatever was asked of the position before it."""
        before = self.position
        if not change():
            return False
        if self.position is not before:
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
        self.verdicts.inherit(position)
        is_onward = position.depth > before.depth
        self.on_event(self.rules.event(before.state, position.state) if is_onward else "undo")
        if self.is_over:
            self._unscored.append((position, len(self.help.paid), self.seconds))
