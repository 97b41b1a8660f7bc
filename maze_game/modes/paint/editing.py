"""Paint in the editor: its tools, and the ways to leave a board one solution."""

from collections.abc import Sequence

from maze_game.core.grid import Cell
from maze_game.core.level import CLUES, Level
from maze_game.core.search import Report, Search
from maze_game.modes.editing import WALKING_TOOLS, Editing, Fix, Review
from maze_game.modes.paint.making.unique import add_clues, review_solutions
from maze_game.modes.paint.making.walls import add_walls
from maze_game.modes.symbol import GOAL, Symbol

TOOLS = WALKING_TOOLS | {"flag": GOAL}
TOOLS |= {kind: Symbol(kinds=(kind,)) for kind in ("portal", *CLUES, "stroke")}


def _fix(kinds: Sequence[str]) -> Fix:
    def make_unique(level: Level, stroke: Sequence[Cell], report: Report) -> Search[Level | None]:
        return add_clues(level, stroke, kinds, report) if kinds else add_walls(level, report)

    return make_unique


class PaintEditing(Editing):
    fixes = {
        "walls": _fix(()),
        "clues": _fix(("number", "fence")),
        "numbers": _fix(("number",)),
        "fences": _fix(("fence",)),
    }

    def fixes_for(self, level: Level, stroke: Sequence[Cell]) -> list[str]:
        """Walls cannot force a stroke, and they spoil a picture."""
        walls, *clues = self.fixes
        if stroke:
            return clues
        return [*clues, walls] if any(map(level.marked, CLUES)) else [walls, *clues]

    def review(self, level: Level) -> Search[Review | None]:
        return review_solutions(level)
