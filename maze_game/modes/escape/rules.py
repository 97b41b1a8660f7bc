"""The rules of Escape."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core.event import Event
from maze_game.core.grid import Cell
from maze_game.core.level import WALL, Level
from maze_game.core.message import Message
from maze_game.core.scene import Note, Scene
from maze_game.core.search import Search
from maze_game.modes.escape.hints import fork_note, gems_note
from maze_game.modes.rules import Verdict
from maze_game.modes.walking import Walking
from maze_game.solver.routes.flat_maze import FlatMaze
from maze_game.solver.routes.gems import GemTours


class EscapeState(NamedTuple):
    at: Cell
    wanted: int  # a bit for each gem not yet taken
    moves: int


class EscapeRules(Walking[EscapeState]):
    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self._gems = {cell: 1 << n for n, cell in enumerate(level.cells("gem"))}
        self._exits = set(level.cells("goal"))
        self._maze = maze = FlatMaze(level.tiles, level.width)
        gems, exits = map(maze.index, self._gems), map(maze.index, level.cells("goal"))
        self._tours = GemTours(maze, list(gems), list(exits))
        self.start = EscapeState(level.start, sum(self._gems.values()), 0)

    def cover(self, state: EscapeState, path: Sequence[Cell]) -> EscapeState | None:
        if WALL in map(self.level.tile, path):
            return None
        return EscapeState(path[-1], state.wanted & ~self._gems.get(path[-1], 0), state.moves + 1)

    def is_over(self, state: EscapeState) -> bool:
        return state.at in self._exits and not state.wanted

    def cost(self, state: EscapeState) -> int:
        return state.moves

    def aside(self, state: EscapeState) -> Message | None:
        taken = len(self._gems) - state.wanted.bit_count()
        return Message("counter.gems", taken=taken, all=len(self._gems)) if self._gems else None

    def event(self, before: EscapeState, after: EscapeState) -> Event:
        return "gem" if after.wanted != before.wanted else "step"

    def verdict(
        self, state: EscapeState, earlier: tuple[EscapeState, Verdict] | None
    ) -> Search[Verdict]:
        start = self._maze.index(state.at)
        path = yield from self._tours.best(start, state.wanted)
        if path is None:
            gems = self._maze.cells((yield from self._tours.out_of_reach(start)))
            message = Message("lost.gem_walled_in" if gems else "lost.exit_walled_in")
            marks = dict.fromkeys(gems or self._exits, "trouble")
            return Verdict(lost=Note(message, marks), is_plain=True)
        moves = self._maze.spell(path)[:: self.level.step]
        return Verdict(moves, self.cost(state) + len(moves))

    def hint(self, state: EscapeState, verdict: Verdict) -> Search[Note]:
        route = self.walk(state.at, verdict.moves)
        if not state.wanted:
            return (yield from fork_note(self.level, route, self._exits, Message("hint.name.exit")))
        gems = [cell for cell, gem in self._gems.items() if gem & state.wanted]
        if len(gems) == 1:
            route = route[: route.index(gems[0]) + 1]
            return (yield from fork_note(self.level, route, gems, Message("hint.name.gem")))
        tours = yield from self._tours.by_first_gem(self._maze.index(state.at), state.wanted)
        others = ([*map(self._maze.cell, tour)] for tour in tours)
        return (yield from gems_note(self.level, route, others, gems))

    def draw(self, scene: Scene, state: EscapeState, moves: Sequence[str]) -> None:
        super().draw(scene, state, moves)
        wanted = state.wanted
        pieces = {cell: "" for cell, gem in self._gems.items() if not wanted & gem}
        if wanted:
            pieces |= dict.fromkeys(self._exits, "shut_exit")
        for cell, piece in pieces.items():
            scene.change(cell, piece=piece)
