"""Numbers: tiles that the stroke must pass in order."""

from collections.abc import Callable, Iterable

from maze_game.core import grid
from maze_game.core.clues.kind import CELL_PATTERN, Clue, Entries
from maze_game.core.grid import Cell
from maze_game.core.level import WALL, BoardError, Level, Mark, numbered
from maze_game.core.scene import Scene


def first_misplaced(cells: Iterable[Cell], is_free: Callable[[Cell], bool]) -> Cell | None:
    """The first number that is not on free floor, or is on the tile of an earlier number."""
    seen = set()
    for cell in cells:
        if cell in seen or not is_free(cell):
            return cell
        seen.add(cell)
    return None


class Numbers(Clue):
    kind = "number"
    fields = {"numbers": CELL_PATTERN}
    layer_bits = None
    tool = "click"

    def write(self, level: Level) -> Iterable[tuple[str, str]]:
        yield "numbers", " ".join(map(grid.written, level.cells(self.kind)))

    def read(self, entries: Entries, board: Level) -> Iterable[Mark]:
        cells = [(int(row), int(column)) for row, column in entries["numbers"]]
        for cell in cells:
            if not board.inside(cell):
                raise BoardError("board.number_on_wall", cell=grid.written(cell))
        return numbered(cells)

    def from_layer(self, layer: Iterable[tuple[Cell, int]], board: Level) -> Iterable[Mark]:
        return numbered(cell for cell, _ in layer)

    def check(self, level: Level) -> None:
        taken = {mark.cell for mark in level.marks if mark.kind in ("start", "goal", "portal")}
        cells = level.cells(self.kind)
        if cell := first_misplaced(cells, lambda at: level.tile(at) != WALL and at not in taken):
            key = "board.number_on_wall" if level.tile(cell) == WALL else "board.number_taken"
            raise BoardError(key, cell=grid.written(cell))

    def tidied(self, draft: Level) -> Iterable[Mark]:
        """Taking a number away closes the gap."""
        return numbered(cell for cell in draft.cells(self.kind) if draft.tile(cell) != WALL)

    def show(self, scene: Scene, level: Level) -> None:
        """Where there are numbers, the start is 1 and the flag is the last."""
        if cells := level.cells(self.kind):
            for shown, cell in enumerate([*level.cells("start"), *cells, *level.cells("goal")], 1):
                scene.change(cell, number=shown)
