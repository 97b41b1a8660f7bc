"""The part of a mode that makes new levels."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from maze_game.core.grid import Cell
from maze_game.core.level import BoardError, Level
from maze_game.core.search import Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.request import EXTRAS, Made, Request

NARROWEST = 3  # tiles, of any generated board


class Generator(ABC):
    default_size: Cell
    largest_side: int
    smallest_squares: Sequence[int]  # by difficulty: the side on which such levels are found
    is_square = False
    extras: Sequence[str] = ()  # of a request, those that it understands
    attempts = 2000

    endless_sizes: Sequence[Cell]
    endless_styles: Mapping[str, Mapping[str, Any]] = {"": {}}  # the extras of each one's requests
    dailies: Mapping[str, Sequence[Request]] = {}  # for each style, Monday to Sunday

    @abstractmethod
    def make(self, request: Request, rng: SeededRandom) -> Search[Made | None]:
        """One attempt at a level."""

    def generate(self, request: Request, seed: int, number: int = 0) -> Search[Made]:
        """Level `number` of the series that `seed` starts. InputError says why there is none."""
        self.check_request(request)
        rng = SeededRandom(seed, f"{number} {request.seed_text}")
        for _ in range(self.attempts_for(request)):
            if made := (yield from self.make(request, rng)):
                return made
        raise request.refusal("generate.gave_up")

    def grade(self, level: Level, par: int) -> Search[int | None]:
        """The difficulty of any level that can be won, if it can be said."""
        yield
        return None

    def check_request(self, request: Request) -> None:
        height, width = request.height, request.width
        if not 1 <= request.difficulty <= len(self.smallest_squares):
            raise request.refusal("generate.difficulty")
        for extra in EXTRAS:
            if getattr(request, extra) and extra not in self.extras:
                raise request.refusal("generate.no_extra", extra=extra.replace("_", "-"))
        if max(height, width) > self.largest_side:
            raise request.refusal("generate.too_big", limit=self.largest_side)
        if self.is_square and height != width:
            raise BoardError("board.not_square", rows=height, columns=width)
        side, least = self.room_needed(request)
        if min(height, width) < least or height * width < side * side:
            raise request.refusal("generate.too_small", side=side, least=least)

    def attempts_for(self, request: Request) -> int:
        return self.attempts

    def size_for(self, request: Request) -> Cell:
        """When no size is asked for."""
        return self.default_size

    def room_needed(self, request: Request) -> tuple[int, int]:
        """The side of a square with enough area, and the fewest tiles each way."""
        return self.smallest_squares[request.difficulty - 1], NARROWEST
