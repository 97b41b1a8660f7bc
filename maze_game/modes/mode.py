"""The description of a mode. The rest of the game asks it, and knows no mode by name."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.level import (
    CLUES,
    FLOOR,
    MAX_SOLVE_SIDE,
    WALL,
    BoardError,
    Level,
    Mark,
    check_cells,
    check_colours,
    filled,
)
from maze_game.core.message import Message
from maze_game.core.scene import Look, Note, Scene
from maze_game.core.search import Report, Search
from maze_game.core.seeded import SeededRandom
from maze_game.modes.request import EXTRAS, Made, Request
from maze_game.modes.rules import Rules, Verdict

NARROWEST = 3  # of generated boards


class Symbol(NamedTuple):
    """What a character of a file, or a tool of the editor, puts on a cell."""

    tile: int = FLOOR
    kinds: tuple[str, ...] = ()  # of marks
    value: int = 0


START, GOAL = Symbol(kinds=("start",)), Symbol(kinds=("goal",))
WALKING_SYMBOLS = {"#": Symbol(WALL), ".": Symbol(), "S": START, "E": GOAL}
WALKING_TOOLS = {"wall": Symbol(WALL), "floor": Symbol(), "start": START}


class Solution(NamedTuple):
    verdict: Verdict
    route: Sequence[Cell]  # empty if it is lost, or if nobody walks
    target: int | None  # what the count is measured against


class Review(NamedTuple):
    """What the editor says of a board."""

    tone: str
    note: Note
    is_fixable: bool = False  # by one of the mode's `fixes`


# Given a level, and the stroke that should win it if the author drew one.
Fix = Callable[[Level, Sequence[Cell], Report], Search[Level | None]]


class Mode(ABC):
    name: str
    rules: type[Rules[Any]]

    # What a level may hold
    symbols: Mapping[str, Symbol]
    needs: Sequence[str] = ("start", "goal")  # kinds of mark
    most: Mapping[str, int] = {"start": 1}  # marks of one kind and value
    clues: Sequence[str] = ()  # which of `CLUES`
    steps: Sequence[int] = (1,)
    largest_side = MAX_SOLVE_SIDE
    is_square = False

    # How it is shown
    grounds: Sequence[str] = ("floor", "wall")  # by tile
    pieces: Mapping[str, str] = {"start": "start", "goal": "exit"}  # by kind of mark
    sample: tuple[Sequence[str], Sequence[str]]  # rows and moves, for the menu
    watched_search = ""  # the search that can be watched first, if any

    # Generated levels
    default_size: Cell
    endless_sizes: Sequence[Cell]
    endless_styles: Mapping[str, Mapping[str, Any]] = {"": {}}  # the extras of each one's requests
    dailies: Mapping[str, Sequence[Request]] = {}  # for each style, Monday to Sunday
    extras: Sequence[str] = ()  # of a request, those that the generator understands
    largest_generated: int
    smallest_squares: Sequence[int]  # by difficulty: the side on which such levels are found
    attempts = 2000

    # The editor
    tools: Mapping[str, Symbol]  # the kind "stroke" draws the solution that `fixes` are to force
    largest_drawn = 64
    fixes: Mapping[str, Fix] = {}  # each proposes a better board, or None

    @abstractmethod
    def make(self, request: Request, rng: SeededRandom) -> Search[Made | None]:
        """One attempt at a level."""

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
        for kind in CLUES:
            if kind not in self.clues and level.marked(kind):
                raise BoardError(f"board.unwanted.{kind}")
        if level.step not in self.steps:
            raise BoardError("board.unwanted.step")
        if level.step == 2:
            check_cells(level)
        check_colours(level)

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
        route = () if verdict.lost else rules.route(verdict.moves)
        return Solution(verdict, route, rules.tally(rules.start, verdict.cost)[1])

    def generate(self, request: Request, seed: int, number: int = 0) -> Search[Made]:
        """Level `number` of the series that `seed` starts. InputError says why there is none."""
        self.check_request(request)
        rng = SeededRandom(seed, f"{number} {' '.join(map(str, request[:6]))}")
        for _ in range(self.attempts_for(request)):
            if made := (yield from self.make(request, rng)):
                return made
        raise request.refusal("generate.gave_up")

    def check_request(self, request: Request) -> None:
        height, width = request.height, request.width
        if not 1 <= request.difficulty <= len(self.smallest_squares):
            raise request.refusal("generate.difficulty")
        for extra in EXTRAS:
            if getattr(request, extra) and extra not in self.extras:
                raise request.refusal("generate.no_extra", extra=extra.replace("_", "-"))
        if max(height, width) > self.largest_generated:
            raise request.refusal("generate.too_big", limit=self.largest_generated)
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

    def blank(self) -> Level:
        """What the editor begins with."""
        ends = zip(((0, 0), (5, 6)), self.needs, strict=False)
        return filled(self.name, 6, 7).with_marks(Mark(*end) for end in ends)

    def draft_scene(self, level: Level) -> Scene:
        """The board as the editor shows it, with nothing hidden."""
        scene = self.scene(level)
        scene.leave_bare(())
        for cell, look in scene.special.items():
            if look.colour and look.ground == "floor":
                scene.change(cell, ground="tinted")
        return scene

    def fixes_for(self, level: Level, stroke: Sequence[Cell]) -> list[str]:
        """The names of the fixes that suit a draft, the best first."""
        return list(self.fixes)

    def review(self, level: Level) -> Search[Review]:
        """For a finished level."""
        verdict, _, target = yield from self.solve(level)
        if verdict.lost:
            message = Message("solved.not", reason=verdict.lost.message)
            return Review("trouble", verdict.lost._replace(message=message), bool(self.fixes))
        key = f"editor.par.{self.name}" + ("" if verdict.proved else "_found")
        return Review("good", Note(Message(key, n=verdict.cost, target=target)))
