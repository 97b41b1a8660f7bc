"""Paint in the editor: its tools, and the ways to leave a board one solution."""

from collections.abc import Sequence
from functools import partial

from maze_game.core.clues import CLUES
from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.search import Search
from maze_game.modes.editing import WALKING_TOOLS, Editing, Review
from maze_game.modes.paint.making.unique import make_unique, review_solutions
from maze_game.modes.symbol import GOAL, Symbol

TOOLS: dict[str, Symbol] = {
    **WALKING_TOOLS,
    "flag": GOAL,
    "portal": Symbol(kinds=("portal",)),
    **{str(kind): Symbol(kinds=(kind,)) for kind in CLUES},
    "stroke": Symbol(is_stroke=True),
}


class PaintEditing(Editing):
    fixes = {
        "walls": partial(make_unique, ()),
        "clues": partial(make_unique, ("number", "fence")),
        "numbers": partial(make_unique, ("number",)),
        "fences": partial(make_unique, ("fence",)),
    }

    def fixes_for(self, level: Level, stroke: Sequence[Cell]) -> list[str]:
        """Walls cannot force a stroke, and they spoil a picture."""
        walls, *clues = self.fixes
        if stroke:
            return clues
        return [*clues, walls] if any(map(level.marked, CLUES)) else [walls, *clues]

    def review(self, level: Level) -> Search[Review | None]:
        return review_solutions(level)
