"""Paint: cover every floor tile in one stroke, past numbers, fences and portals."""

from collections.abc import Sequence
from typing import Any

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import CLUES, FLOOR, WALL, BoardError, Level
from maze_game.core.scene import Scene
from maze_game.core.search import Report, Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.mode import (
    GOAL,
    NARROWEST,
    WALKING_SYMBOLS,
    WALKING_TOOLS,
    Fix,
    Mode,
    Review,
    Symbol,
)
from maze_game.modes.paint import looks
from maze_game.modes.paint.rules import PaintRules
from maze_game.modes.request import EXTRAS, Made, Request

PORTALS = {str(pair): Symbol(kinds=("portal",), value=pair) for pair in (1, 2, 3, 4)}
OPEN_SIDES = 6, 6, 7, 7, 8  # by difficulty: of boards with numbers or fences
LARGEST_NUMBERED = 20  # the side of a square with the most area that gets numbers
# With no flag, most symmetric boards would have a symmetric solution too.
DESIGNED: dict[str, Any] = {"symmetric": True, "flag": True}


def _fix(kinds: Sequence[str]) -> Fix:
    def make_unique(level: Level, stroke: Sequence[Cell], report: Report) -> Search[Level | None]:
        from maze_game.modes.paint.making.unique import add_clues
        from maze_game.modes.paint.making.walls import add_walls

        return add_clues(level, stroke, kinds, report) if kinds else add_walls(level, report)

    return make_unique


class Paint(Mode):
    name = "paint"
    rules = PaintRules

    symbols = WALKING_SYMBOLS | PORTALS
    needs = ("start",)
    most = {"start": 1, "goal": 1, "portal": 2}
    clues = CLUES
    largest_side = 64

    pieces = {"start": "start", "goal": "flag", "portal": "portal{}"}
    sample = ("S...", ".#..", "....", "..#."), "RRRDL"

    default_size = 8, 8
    endless_sizes = (5, 6), (7, 8), (9, 11), (12, 15), (16, 20)
    endless_styles = {
        "plain": DESIGNED,
        "numbers": DESIGNED | {"numbers": True},
        "fences": DESIGNED | {"fences": True},
        "everything": DESIGNED | {"numbers": True, "fences": True, "portals": 1},
    }
    dailies = {
        "plain": (
            Request(name, 7, 7, 2, **DESIGNED),
            Request(name, 7, 8, 2, portals=1, **DESIGNED),
            Request(name, 7, 8, 3, **DESIGNED),
            Request(name, 8, 9, 3, **DESIGNED),
            Request(name, 8, 9, 4, **DESIGNED),
            Request(name, 8, 10, 4, portals=1, **DESIGNED),
            Request(name, 9, 10, 5, **DESIGNED),
        ),
        "numbers": (
            Request(name, 6, 6, 2, numbers=True, **DESIGNED),
            Request(name, 6, 6, 2, numbers=True, fences=True, **DESIGNED),
            Request(name, 6, 6, 3, numbers=True, **DESIGNED),
            Request(name, 7, 7, 3, numbers=True, fences=True, **DESIGNED),
            Request(name, 7, 7, 4, numbers=True, **DESIGNED),
            Request(name, 8, 8, 4, numbers=True, fences=True, **DESIGNED),
            Request(name, 8, 8, 5, numbers=True, **DESIGNED),
        ),
    }
    extras = EXTRAS
    largest_generated = 32
    smallest_squares = 3, 4, 5, 6, 6
    attempts = 60

    tools = WALKING_TOOLS | {"flag": GOAL}
    tools |= {kind: Symbol(kinds=(kind,)) for kind in ("portal", *CLUES, "stroke")}
    fixes = {
        "walls": _fix(()),
        "clues": _fix(("number", "fence")),
        "numbers": _fix(("number",)),
        "fences": _fix(("fence",)),
    }

    def check(self, level: Level) -> None:
        super().check(level)
        if len(level.marks) == 1:  # just the start
            return
        ends = level.marked("portal")
        for (row, _), _, pair in ends:
            if sum(end.value == pair for end in ends) == 1:
                raise BoardError("board.too_many.portal", row, symbol=pair)
        taken = {*level.cells("start"), *level.cells("goal"), *level.cells("portal")}
        for cell in level.cells("number"):
            if level.tile(cell) == WALL or cell in taken:
                key = "board.number_on_wall" if level.tile(cell) == WALL else "board.number_taken"
                raise BoardError(key, cell=grid.written(cell))
            taken.add(cell)

    def counted_size(self, level: Level) -> Cell:
        """An outer wall is not counted."""
        height, width = level.height, level.width
        if self.largest_side < max(height, width) <= self.largest_side + 2:
            height -= sum(FLOOR not in level.tiles[side] for side in (0, -1))
            width -= sum(all(row[side] == WALL for row in level.tiles) for side in (0, -1))
        return height, width

    def scene(self, level: Level) -> Scene:
        scene = super().scene(level)
        looks.add_colours(scene, level)
        looks.add_clues(scene, level)
        return scene

    def picture(self, level: Level) -> Scene | None:
        return looks.picture(level)

    def check_request(self, request: Request) -> None:
        super().check_request(request)
        if request.numbers and request.height * request.width > LARGEST_NUMBERED**2:
            raise request.refusal("generate.too_big_for_numbers", side=LARGEST_NUMBERED)

    def attempts_for(self, request: Request) -> int:
        """Hard symmetric boards are rare on a small floor with nothing to mark the finish."""
        is_rare = request.symmetric and not request.flag and not request.clues
        return self.attempts * (5 if is_rare else 1)

    def size_for(self, request: Request) -> Cell:
        side = max(OPEN_SIDES[request.difficulty - 1], self.room_needed(request)[0])
        return (side, side) if request.clues else self.default_size

    def room_needed(self, request: Request) -> tuple[int, int]:
        side = max(self.smallest_squares[request.difficulty - 1], 3 + request.portals)
        if request.symmetric and not request.clues:
            # Half of the board decides the rest, and more so with no flag.
            is_hard = request.difficulty > 2 + request.flag
            side = max(side, 7 * is_hard, 6 * bool(request.portals and not request.flag))
        return side, NARROWEST + (request.difficulty > 2)  # three rows hold no rooms

    def make(self, request: Request, rng: SeededRandom) -> Search[Made | None]:
        from maze_game.modes.paint.making.generator import make_paint
        from maze_game.modes.paint.making.picture import make_from_picture

        return (make_from_picture if request.from_picture else make_paint)(request, rng)

    def fixes_for(self, level: Level, stroke: Sequence[Cell]) -> list[str]:
        """Walls cannot force a stroke, and they spoil a picture."""
        walls, *clues = self.fixes
        if stroke:
            return clues
        return [*clues, walls] if any(map(level.marked, CLUES)) else [walls, *clues]

    def review(self, level: Level) -> Search[Review]:
        from maze_game.modes.paint.making.unique import review_solutions

        return (yield from review_solutions(level)) or (yield from super().review(level))
