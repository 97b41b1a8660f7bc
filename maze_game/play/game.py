"""The game that the window and the terminal both play. It never blocks: callers run `think`."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core.grid import OPPOSITE, Cell
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Link, Note, Scene
from maze_game.core.search import Search
from maze_game.modes import rules_for
from maze_game.play.history import REWIND, History, Position
from maze_game.play.verdicts import Verdicts

PENCIL_AFTER = {None: "joined", "joined": "apart", "apart": None}


class Snapshot(NamedTuple):
    """All that is needed, beside the level, to take a game up again."""

    actions: Sequence[str] = ()
    cursor: int = 0
    hinted: bool = False
    slipped: bool = False
    pencil: Sequence[Link] = ()


class Game:
    def __init__(self, level: Level, saved: Snapshot | None = None) -> None:
        saved = saved or Snapshot()
        self.level = level
        self.rules = rules_for(level)
        self.history = History(self.rules)
        self.verdicts = Verdicts(self.rules, self.history.root)
        self.verdicts.saw_a_loss = saved.slipped
        self.hinted = saved.hinted
        self.pencil = {(one, other): style for one, other, style in saved.pencil}
        self.hint: Note | None = None
        self.revision = 0  # counts changes, for whoever draws or saves
        self._hints_asked = 0
        self._wants_last_good = False
        self._abandoned: list[Position] = []
        self._work: Search[None] | None = None
        for action in saved.actions:
            if not self._act(action):
                raise ValueError(f"not a move of this game: {action!r}")
        if not self.history.seek(saved.cursor):
            raise ValueError("the cursor is outside the history")
        self._rethink()

    def snapshot(self) -> Snapshot:
        actions, cursor = list(self.history.actions), self.history.cursor
        return Snapshot(
            actions, cursor, self.hinted, self.verdicts.saw_a_loss, self._pencil_links()
        )

    # What the player does

    def move(self, move: str) -> bool:
        """Play a move. Where the mode allows it, a step back along the ribbon retracts it."""
        if self._act(move):
            return True
        is_back = self.rules.retracts and move == OPPOSITE.get(self.position.move)
        return is_back and not self.is_over and self.rewind(self.position.depth - 1)

    def undo(self) -> bool:
        return self._seek(self.history.cursor - 1)

    def redo(self) -> bool:
        return self._seek(self.history.cursor + 1)

    def rewind(self, depth: int) -> bool:
        return self._act(f"{REWIND}{depth}")

    def reset(self) -> bool:
        return self.rewind(0)

    def back_to_good(self) -> None:
        self._wants_last_good = True
        self._rethink()

    def ask_hint(self) -> None:
        if not self.is_over:
            self._hints_asked += 1
            self._rethink()

    def pencil_in(self, one: Cell, other: Cell) -> None:
        pair = min(one, other), max(one, other)
        if style := PENCIL_AFTER[self.pencil.pop(pair, None)]:
            self.pencil[pair] = style
        self.revision += 1

    # What can be seen

    @property
    def position(self) -> Position:
        return self.history.current

    @property
    def cat(self) -> Cell | None:
        return self.rules.position(self.position.state)

    @property
    def is_over(self) -> bool:
        return self.rules.is_over(self.position.state)

    @property
    def is_rewinding(self) -> bool:
        return self._wants_last_good

    @property
    def verdict(self) -> str:
        """One of "checking", "on_par", "off_par", "lost" and "won"."""
        outlook = self.position.outlook
        if outlook is None:
            earlier = self.verdicts.nearest_judged(self.position)
            return "lost" if earlier and earlier[1].lost else "checking"
        if outlook.lost:
            return "lost"
        if self.is_over:
            return "won"
        return "on_par" if self.verdicts.makes_par(outlook) else "off_par"

    @property
    def blemishes(self) -> list[str]:
        """What has cost a star so far."""
        outlook = self.position.outlook
        faults = {
            "hint": self.hinted,
            "slip": self.rules.retracts and self.verdicts.saw_a_loss,
            "par": outlook and not outlook.lost and not self.verdicts.makes_par(outlook),
        }
        return [fault for fault, happened in faults.items() if happened]

    @property
    def stars(self) -> int:
        """0 until the level is won and every abandoned line has been judged."""
        return 3 - len(self.blemishes) if self.verdict == "won" and not self.is_thinking else 0

    def tally(self) -> tuple[int, int | None]:
        return self.rules.tally(self.position.state, self.verdicts.par)

    def scene(self) -> Scene:
        scene = self.rules.scene([position.state for position in self.position.line()])
        scene.link(self._pencil_links())
        return scene

    # Thinking, a slice at a time

    @property
    def is_thinking(self) -> bool:
        return self._work is not None

    def think(self) -> None:
        if self._work and next(self._work, True):
            self._work = None
            self.revision += 1

    def think_it_through(self) -> None:
        while self.is_thinking:
            self.think()

    def _think(self) -> Search[None]:
        if self._wants_last_good:
            yield from self.verdicts.judge(self.position)
            good = yield from self.verdicts.last_good(self.position)
            self._wants_last_good = False
            if self.history.act(f"{REWIND}{good.depth}"):
                self.hint, self._hints_asked = None, 0
        outlook = yield from self.verdicts.judge(self.position)
        self.revision += 1
        if self._hints_asked:
            if outlook.lost:
                self.hint = Note(Message("hint.go_back"), outlook.lost.marks, outlook.lost.links)
            elif self._hints_asked == 1:
                self.hint = yield from self.rules.lesson(self.position.state, outlook)
            else:
                self.hint = self.rules.answer(self.position.state, outlook.moves[0])
            self.hinted |= not outlook.lost
            self.revision += 1
        # A fatal move costs its star even if it was taken back before the verdict came.
        while self._abandoned and not self.verdicts.saw_a_loss:
            yield from self.verdicts.judge(self._abandoned[-1])
            self._abandoned.pop()

    def _rethink(self) -> None:
        self._work = self._think()
        self.revision += 1

    def _act(self, action: str) -> bool:
        before = self.position
        return self.history.act(action) and self._moved_from(before)

    def _seek(self, cursor: int) -> bool:
        before = self.position
        return self.history.seek(cursor) and self._moved_from(before)

    def _moved_from(self, before: Position) -> bool:
        if self.rules.retracts and not before.outlook and self.position.parent is not before:
            self._abandoned.append(before)
        self.verdicts.inherit(self.position)
        self.hint, self._hints_asked, self._wants_last_good = None, 0, False
        self._rethink()
        return True

    def _pencil_links(self) -> list[Link]:
        return [(one, other, style) for (one, other), style in self.pencil.items()]
