"""Blocks: clear colour groups on a turning board, and outscore the shark."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from maze_game.core.grid import Cell, split_rows
from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.core.scene import Note, Scene
from maze_game.core.search import Search, finish
from maze_game.modes.rules import Verdict
from maze_game.solver.blocks import physics
from maze_game.solver.blocks.best import best_line
from maze_game.solver.blocks.physics import Group


class BlocksState(NamedTuple):
    board: str
    score: int


def pick_at(cell: Cell) -> str:
    """A move names its group's first coloured block."""
    return f"{cell[0]},{cell[1]}"


class Blocks:
    walks = False
    retracts = False
    wants_high = True

    def __init__(self, level: Level) -> None:
        self.side = level.width
        self.start = BlocksState("".join(level.rows), 0)
        self._shark_is_beatable = False

    @cached_property
    def shark(self) -> int:
        return finish(physics.shark_score(self.start.board))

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

    def position(self, state: BlocksState) -> None:
        return None

    def is_over(self, state: BlocksState) -> bool:
        return not physics.groups(state.board)

    def cost(self, state: BlocksState) -> int:
        return state.score

    def tally(self, state: BlocksState, par: int | None) -> tuple[int, int | None]:
        return state.score, self.shark

    def outlook(
        self, state: BlocksState, earlier: tuple[BlocksState, Verdict] | None
    ) -> Search[Verdict]:
        line = yield from best_line(state.board)
        total = state.score + line.score
        self._shark_is_beatable |= total > self.shark
        # Where nothing beats the shark, a draw is the win.
        falls_short = total < self.shark + self._shark_is_beatable
        lost = None
        if falls_short and line.proved:
            key = "lost.shark" if line.picks else "lost.shark_won"
            lost = Note(Message(key, best=total, shark=self.shark))
        return Verdict(tuple(map(self._move, line.picks)), total, lost, line.proved)

    def lesson(self, state: BlocksState, outlook: Verdict) -> Search[Note]:
        yield
        groups = self.groups(state)
        chosen, largest = groups[outlook.moves[0]], max(groups.values())
        if chosen == largest:
            return Note(Message("hint.like_the_shark"))
        biggest, board = 0, state
        for move in outlook.moves:
            biggest = max(biggest, self.groups(board)[move].size)
            board = self.play(board, move) or board
        key = "hint.unlike_the_shark" if biggest > largest.size else "hint.other_order"
        return Note(Message(key, size=biggest), dict.fromkeys(self.cells(largest), "hint"))

    def answer(self, state: BlocksState, move: str) -> Note:
        marks = dict.fromkeys(self.cells(self.groups(state)[move]), "hint")
        return Note(Message("hint.pick"), marks)

    def scene(self, trail: Sequence[BlocksState]) -> Scene:
        return self.scene_of(trail[-1].board)

    def scene_of(self, board: str) -> Scene:
        return Scene("blocks", split_rows(board, self.side))

    def _move(self, anchor: int) -> str:
        return pick_at(divmod(anchor, self.side))
