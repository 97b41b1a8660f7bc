"""The description of a mode. The rest of the game asks it, and knows no mode by name."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from maze_game.core.clues import CLUES
from maze_game.core.grid import Cell
from maze_game.core.level import MAX_SOLVE_SIDE, BoardError, Level, MarkKind, check_cells
from maze_game.core.scene import Look, Scene
from maze_game.core.search import Search
from maze_game.modes.editing import Editing
from maze_game.modes.generator import Generator
from maze_game.modes.practice import Practice
from maze_game.modes.rules import Rules, Verdict
from maze_game.modes.symbol import Symbol
from maze_game.modes.walking import Walking


class Solution(NamedTuple):
    verdict: Verdict
    route: Sequence[Cell]  # empty if it is lost, or if nobody walks
    target: int | None  # what the count is measured against


class Mode:
    name: str

    # What a level may hold
    symbols: Mapping[str, Symbol]
    needs: Sequence[MarkKind] = ("start", "goal")
    most: Mapping[MarkKind, int] = {"start": 1}  # marks of one kind and value
    clues: Sequence[MarkKind] = ()  # which of `CLUES`
    steps: Sequence[int] = (1,)
    largest_side = MAX_SOLVE_SIDE
    is_square = False

    # How it is shown
    grounds: Sequence[str] = ("floor", "wall")  # by tile
    pieces: Mapping[MarkKind, str] = {"start": "start", "goal": "exit"}
    sample: tuple[Sequence[str], Sequence[str]]  # rows and moves, for the menu
    watched_search = ""  # the search that can be watched first, if any

    @cached_property
    def rules(self) -> type[Rules[Any]]:
        raise NotImplementedError

    # The optional parts. Like the rules, each is loaded when it is first asked for.

    @cached_property
    def generator(self) -> Generator | None:
        """What makes new levels, for `generate`, endless play and the dailies."""
        return None

    @cached_property
    def editing(self) -> Editing | None:
        """What the editor needs."""
        return None

    @cached_property
    def practice(self) -> Practice | None:
        """What sets exercises in the techniques of its hints."""
        return None

    @property
    def walks(self) -> bool:
        """Whether its moves are directions. If not, they are picks."""
        return issubclass(self.rules, Walking)

    def check(self, level: Level) -> None:
        """Raise BoardError unless this is a finished level."""
        height, width = self.counted_size(level)
        if max(height, width) > self.largest_side:
            raise BoardError("board.too_big", rows=height, columns=width, limit=self.largest_side)
        if self.is_square and height != width:
            raise BoardError("board.not_square", rows=height, columns=width)
        seen: dict[tuple[str, int], int] = {}
        for (row, _), kind, value in sorted(m for m in level.marks if m.kind in self.most):
            seen[kind, value] = seen.get((kind, value), 0) + 1
            if seen[kind, value] > self.most[kind]:
                raise BoardError(f"board.too_many.{kind}", row, symbol=value, limit=self.most[kind])
        for kind in self.needs:
            if not any(mark.kind == kind for mark in level.marks):
                raise BoardError(f"board.no_{kind}")
        for kind, clue in CLUES.items():
            if kind in self.clues:
                clue.check(level)
            elif level.marked(kind):
                raise BoardError(f"board.unwanted.{kind}")
        if level.step not in self.steps:
            raise BoardError("board.unwanted.step")
        if level.step == 2:
            check_cells(level)

    def counted_size(self, level: Level) -> Cell:
        """The size that `largest_side` limits."""
        return level.height, level.width

    def scene(self, level: Level) -> Scene:
        """The board before any move. It need not be finished."""
        scene = Scene(level.tiles, self.grounds)
        for kind, piece in self.pieces.items():
            for mark in level.marked(kind):
                scene.change(mark.cell, piece=piece.format(mark.value))
        return scene

    def picture(self, level: Level) -> Scene | None:
        """What a win uncovers, if the level hides a picture."""
        return None

    def portrait(self, level: Level, is_won: bool = True) -> Scene:
        """The level as lists show it. A hidden picture is only an outline until it is won."""
        picture = self.picture(level)
        if picture and not is_won:
            picture.special = dict.fromkeys(picture.special, Look("outline"))
        return picture or self.scene(level)

    def solve(self, level: Level) -> Search[Solution]:
        """The verdict that a game has before its first move."""
        rules = self.rules(level)
        verdict = yield from rules.verdict(rules.start, None)
        route = (
            rules.route(verdict.moves) if isinstance(rules, Walking) and not verdict.lost else ()
        )
        return Solution(verdict, route, rules.tally(rules.start, verdict.cost)[1])
