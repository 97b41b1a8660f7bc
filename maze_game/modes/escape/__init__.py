"""Escape: collect the gems and reach the exit in the fewest moves."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from typing import Any

from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, MAX_PLAY_SIDE, Level
from maze_game.core.scene import Scene
from maze_game.modes.editing import WALKING_TOOLS, Editing, open_room
from maze_game.modes.escape import generator, rules
from maze_game.modes.generator import Generator
from maze_game.modes.mode import Mode
from maze_game.modes.rules import Rules
from maze_game.modes.symbol import GOAL, WALKING_SYMBOLS, Symbol

GEM = Symbol(kinds=("gem",))


def _outer_walls(level: Level) -> set[Cell]:
    """The walls that have floor on both sides neither in their row nor in their column."""

    def margins(line: bytes) -> Iterable[int]:
        return chain(range(line.find(FLOOR)), range(line.rfind(FLOOR) + 1, len(line)))

    flat, width = b"".join(level.tiles), level.width
    in_rows = {(row, c) for row, line in enumerate(level.tiles) for c in margins(line)}
    return in_rows & {(r, column) for column in range(width) for r in margins(flat[column::width])}


class Escape(Mode):
    name = "escape"

    symbols = WALKING_SYMBOLS | {"@": Symbol(kinds=("start", "goal")), "*": GEM}
    most = {"start": 1, "gem": 8}
    steps = 1, 2

    pieces = {**Mode.pieces, "gem": "gem"}
    sample = ("S.#E", "#.#.", "....", "*##."), "RD"
    watched_search = "bfs"

    def scene(self, level: Level) -> Scene:
        scene = super().scene(level)
        if max(level.height, level.width) <= MAX_PLAY_SIDE:
            scene.leave_bare(_outer_walls(level))
        return scene

    @cached_property
    def rules(self) -> type[Rules[Any]]:
        return rules.EscapeRules

    @cached_property
    def generator(self) -> Generator:
        return generator.EscapeGenerator()

    @cached_property
    def editing(self) -> Editing:
        return Editing(
            WALKING_TOOLS | {"exit": GOAL, "gem": GEM}, open_room(self.name, has_exit=True)
        )
