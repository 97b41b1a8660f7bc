"""Fences: lines between two tiles that the stroke cannot cross."""

from collections.abc import Iterable
from itertools import product

from maze_game.core import grid
from maze_game.core.clues.kind import CELL_PATTERN, Clue, Entries
from maze_game.core.grid import Cell
from maze_game.core.level import FLOOR, SIDES, WALL, BoardError, Level, Mark, between
from maze_game.core.scene import Scene


class Fences(Clue):
    kind = "fence"
    fields = {"fences": rf"{CELL_PATTERN} *[-\u2010-\u2015] *{CELL_PATTERN}"}
    layer_bits = len(SIDES)  # one bit for each side
    tool = "line"

    def write(self, level: Level) -> Iterable[tuple[str, str]]:
        yield "fences", " ".join(_written(*sides) for sides in level.fences)

    def read(self, entries: Entries, board: Level) -> Iterable[Mark]:
        for entry in entries["fences"]:
            row, column, other_row, other_column = map(int, entry)
            yield self._checked(board, (row, column), (other_row, other_column))

    def to_layer(self, level: Level) -> dict[Cell, int]:
        layer: dict[Cell, int] = {}
        for cell, _, side in level.marked(self.kind):
            layer[cell] = layer.get(cell, 0) | 1 << side
        return layer

    def from_layer(self, layer: Iterable[tuple[Cell, int]], board: Level) -> Iterable[Mark]:
        for cell, bits in layer:
            for side, direction in enumerate(SIDES):
                if bits & 1 << side:
                    yield self._checked(board, cell, grid.step(cell, direction))

    def tidied(self, draft: Level) -> Iterable[Mark]:
        kept = [sides for sides in draft.fences if WALL not in map(draft.tile, sides)]
        return [between(self.kind, *sides) for sides in kept]

    def show(self, scene: Scene, level: Level) -> None:
        ends = set()  # each is the top left corner of a cell
        for one, other in level.fences:
            if level.tile(one) == level.tile(other) == FLOOR:
                ends |= {other, (one[0] + 1, one[1] + 1)}
                for cell, beyond in ((one, other), (other, one)):
                    side = grid.direction_between(cell, beyond)
                    scene.change(cell, fences=f"{scene.look(cell).fences}{side}")
        for (row, column), corner in product(sorted(ends), product((0, 1), (0, 1))):
            if level.tile(cell := (row - corner[0], column - corner[1])) == FLOOR:
                scene.change(cell, posts=(*scene.look(cell).posts, corner))

    def _checked(self, board: Level, one: Cell, other: Cell) -> Mark:
        if not (board.inside(one) and board.inside(other)):
            size = {"rows": board.height, "columns": board.width}
            raise BoardError("board.fence_outside", fence=_written(one, other), **size)
        if not grid.direction_between(one, other):
            raise BoardError("board.fence_apart", fence=_written(one, other))
        return between(self.kind, one, other)


def _written(one: Cell, other: Cell) -> str:
    return f"{grid.written(one)}-{grid.written(other)}"
