"""The Paint levels that can be asked for. `making` makes them."""

from typing import Any

from maze_game.core.grid import Cell
from maze_game.core.level import Level
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.generator import NARROWEST, Generator
from maze_game.modes.paint.making.generator import make_paint
from maze_game.modes.paint.making.grading import assess
from maze_game.modes.paint.making.picture import make_from_picture
from maze_game.modes.request import EXTRAS, Made, Request

OPEN_SIDES = 6, 6, 7, 7, 8  # by difficulty: of boards with numbers or fences
LARGEST_NUMBERED = 20  # the side of a square with the most area that gets numbers
# With no flag, most symmetric boards would have a symmetric solution too.
DESIGNED: dict[str, Any] = {"symmetric": True, "flag": True}


class PaintGenerator(Generator):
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
            Request("paint", 7, 7, 2, **DESIGNED),
            Request("paint", 7, 8, 2, portals=1, **DESIGNED),
            Request("paint", 7, 8, 3, **DESIGNED),
            Request("paint", 8, 9, 3, **DESIGNED),
            Request("paint", 8, 9, 4, **DESIGNED),
            Request("paint", 8, 10, 4, portals=1, **DESIGNED),
            Request("paint", 9, 10, 5, **DESIGNED),
        ),
        "numbers": (
            Request("paint", 6, 6, 2, numbers=True, **DESIGNED),
            Request("paint", 6, 6, 2, numbers=True, fences=True, **DESIGNED),
            Request("paint", 6, 6, 3, numbers=True, **DESIGNED),
            Request("paint", 7, 7, 3, numbers=True, fences=True, **DESIGNED),
            Request("paint", 7, 7, 4, numbers=True, **DESIGNED),
            Request("paint", 8, 8, 4, numbers=True, fences=True, **DESIGNED),
            Request("paint", 8, 8, 5, numbers=True, fences=True, **DESIGNED),
        ),
    }
    extras = EXTRAS
    largest_side = 32
    smallest_squares = 3, 4, 5, 6, 6
    attempts = 60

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
        return (make_from_picture if request.from_picture else make_paint)(request, rng)

    def grade(self, level: Level, par: int) -> Search[int | None]:
        """A board with several solutions has none."""
        found = yield from assess(level)
        return found.grade if found else None
