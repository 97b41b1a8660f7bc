"""A Roll board as a graph: the places where the ball can stop, and the rolls between them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from maze_game.core.grid import STEPS, Cell

Tiles = frozenset[Cell]


class Roll(NamedTuple):
    start: int  # stops, by number
    end: int
    move: str
    path: Sequence[Cell]  # the tiles that it paints


def rolled_over(floor: Collection[Cell], cell: Cell, move: str) -> list[Cell]:
    """The tiles that a roll from this cell passes, up to the one that it stops on."""
    (row, column), (down, right), path = cell, STEPS[move], []
    while (cell := (row := row + down, column := column + right)) in floor:
        path.append(cell)
    return path


class Graph:
    """All that the ball can reach. It lies on stop 0."""

    def __init__(self, floor: Collection[Cell], ball: Cell) -> None:
        self.stops = [ball]
        self.rolls: list[Roll] = []
        self.leaving: list[list[int]] = []  # for each stop, the numbers of its rolls
        self.entering: list[list[int]] = [[]]
        self.painters: dict[Cell, list[int]] = {}  # for each tile, the rolls that paint it
        numbers = {ball: 0}
        for start, cell in enumerate(self.stops):  # grows as it is read
            self.leaving.append([])
            for move in STEPS:
                if not (path := rolled_over(floor, cell, move)):
                    continue
                end = numbers.setdefault(path[-1], len(numbers))
                if end == len(self.stops):
                    self.stops.append(path[-1])
                    self.entering.append([])
                number = len(self.rolls)
                self.rolls.append(Roll(start, end, move, path))
                self.leaving[start].append(number)
                self.entering[end].append(number)
                for tile in path:
                    self.painters.setdefault(tile, []).append(number)

    def follow(self, moves: Iterable[str]) -> list[Roll]:
        """The rolls that these moves make."""
        route: list[Roll] = []
        for move in moves:
            rolls = (self.rolls[number] for number in self.leaving[route[-1].end if route else 0])
            route.append(next(roll for roll in rolls if roll.move == move))
        return route

    def ways_from(self, stop: int) -> Iterator[list[Roll]]:
        """A shortest way from this stop through each roll that can follow, the nearest first."""
        ways: list[list[Roll]] = [[]]
        seen = {stop}
        for way in ways:  # grows as it is read
            for number in self.leaving[way[-1].end if way else stop]:
                roll = self.rolls[number]
                yield (longer := [*way, roll])
                if roll.end not in seen:
                    seen.add(roll.end)
                    ways.append(longer)


def spell(rolls: Iterable[Roll]) -> str:
    return "".join(roll.move for roll in rolls)
