"""The rules of Blocks."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from maze_game.core import grid
from maze_game.core.event import Event
from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Floating, Note, Scene
from maze_game.core.search import Search
from maze_game.modes.blocks import animation
from maze_game.modes.picking import Picking
from maze_game.modes.rules import Verdict
from maze_game.solver.blocks import physics
from maze_game.solver.blocks.best import best_line
from maze_game.solver.blocks.physics import Group


class BlocksState(NamedTuple):
    board: bytes
    score: int


def tiles_of(board: bytes) -> tuple[bytes, ...]:
    side = isqrt(len(board))
    return tuple(board[first : first + side] for first in range(0, len(board), side))


class BlocksRules(Picking[BlocksState]):
    wants_high = True

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self.side = level.width
        self.start = BlocksState(b"".join(level.tiles), 0)
        self.shark: int | None = None  # its score, known from the first verdict
        self._best_found: int | None = None
        self._shark_game: list[tuple[BlocksState, str]] = []

    def groups(self, state: BlocksState) -> dict[str, Group]:
        return {self._move(group.anchor): group for group in physics.groups(state.board)}

    def cells(self, group: Group) -> list[Cell]:
        return [divmod(block, self.side) for block in group.blocks]

    def play(self, state: BlocksState, move: str) -> BlocksState | None:
        group = self.groups(state).get(move)
        if group is None:
            return None
        return BlocksState(physics.pick(state.board, group), state.score + group.score)

    def moves(self, state: BlocksState) -> list[str]:
        return list(self.groups(state))

    def move_at(self, state: BlocksState, cell: Cell) -> str | None:
        """A rainbow may belong to several groups, and then means the largest."""
        holding = [group for group in physics.groups(state.board) if cell in self.cells(group)]
        return self._move(max(holding).anchor) if holding else None

    def event(self, before: BlocksState, after: BlocksState) -> Event:
        return "pick"

    def is_over(self, state: BlocksState) -> bool:
        return not physics.groups(state.board)

    def is_won(self, state: BlocksState) -> bool:
        if not self.is_over(state):
            return False
        for _ in self._let_the_shark_play():  # it looks at no alternatives, so this is quick
            pass
        return self._is_enough(state.score, self.shark or 0)

    def cost(self, state: BlocksState) -> int:
        return state.score

    def tally(self, state: BlocksState, par: int | None) -> tuple[int, int | None]:
        return state.score, self.shark

    def verdict(
        self, state: BlocksState, earlier: tuple[BlocksState, Verdict] | None
    ) -> Search[Verdict]:
        shark = yield from self._let_the_shark_play()
        line = yield from best_line(state.board)
        total = state.score + line.score
        self._best_found = max(total, self._best_found or 0)
        lost = None
        if line.proved and not self._is_enough(total, shark):
            key = "lost.shark" if line.picks else "lost.shark_won"
            lost = Note(Message(key, best=total, shark=shark))
        return Verdict(tuple(map(self._move, line.picks)), total, lost, line.proved, not line.picks)

    def hint(self, state: BlocksState, verdict: Verdict) -> Search[Note]:
        yield
        groups = self.groups(state)
        chosen, largest = groups[verdict.moves[0]], max(groups.values())
        if chosen == largest:
            return Note(Message("hint.like_the_shark"))
        biggest, board = 0, state
        for move in verdict.moves:
            biggest = max(biggest, self.groups(board)[move].size)
            board = self.play(board, move) or board
        key = "hint.unlike_the_shark" if biggest > largest.size else "hint.other_order"
        return Note(Message(key, size=biggest), dict.fromkeys(self.cells(largest), "hint"))

    def answer(self, state: BlocksState, move: str, hint: Note) -> Note:
        marks = dict.fromkeys(self.cells(self.groups(state)[move]), "go")
        return Note(Message("hint.pick", reason=hint.message), {**hint.marks, **marks})

    def draw(self, scene: Scene, state: BlocksState, moves: Sequence[str]) -> None:
        scene.tiles = tiles_of(state.board)

    def preview(self, state: BlocksState, move: str) -> Note:
        group = self.groups(state)[move]
        return Note(Message("play.group", n=group.size), dict.fromkeys(self.cells(group), "chosen"))

    def animate(self, state: BlocksState, move: str, elapsed: float) -> list[Floating] | None:
        return animation.frame(state.board, self.groups(state)[move], elapsed)

    def rival(self) -> Sequence[tuple[BlocksState, str]]:
        return self._shark_game

    def _is_enough(self, score: int, shark: int) -> bool:
        """Where the solver has found nothing that beats the shark, a draw is the win."""
        return score > shark or (score == shark and self._best_found == shark)

    def _let_the_shark_play(self) -> Search[int]:
        """Returns its score."""
        if self.shark is None:
            state, game = self.start, []
            for group in (yield from physics.shark_line(state.board)):
                game.append((state, self._move(group.anchor)))
                state = BlocksState(physics.pick(state.board, group), state.score + group.score)
            self._shark_game, self.shark = game, state.score
        return self.shark

    def _move(self, anchor: int) -> str:
        """A move names its group's first coloured block."""
        return grid.written(divmod(anchor, self.side))
