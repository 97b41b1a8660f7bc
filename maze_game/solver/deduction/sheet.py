"""A position with the lines and crosses that are pencilled on it, and what they plainly show."""

from typing import Literal, NamedTuple

from maze_game.core.search import Search
from maze_game.solver.deduction.arms import Arms
from maze_game.solver.paint.board import Edges, Tiles
from maze_game.solver.paint.rooms import pockets
from maze_game.solver.paint.stretches import Stretches

EndingKind = Literal["flag", "dead_end", "number", "cat", "pocket", "colour"]


class Ending(NamedTuple):
    """A reason why some tiles cannot be the last one."""

    kind: EndingKind
    barred: Tiles


class Sheet:
    """A position and its marks. It never changes: `marked` and `knowing` make a new one."""

    def __init__(
        self,
        stretches: Stretches,
        lines: Edges = 0,
        crosses: Edges = 0,
        known: tuple[Ending, ...] = (),
    ) -> None:
        """`known` holds the endings that take more than a glance, where they have been found."""
        self.stretches, self.lines, self.crosses, self.known = stretches, lines, crosses, known
        self.board = board = stretches.board
        # The flag takes one line and not two, as do the start and the portals.
        _, self.full, self.crowded = board.degrees(*board.unpack(lines)[:2], board.flag)
        self.loose = board.steps & board.edges & ~(lines | crosses | board.touching(self.full))
        self.ways = lines | self.loose
        _, two, three = board.degrees(*board.unpack(self.ways)[:2], board.flag)
        self.dead_ends: Tiles = board.floor ^ two
        self.tight: Tiles = two ^ three  # with no way to spare, unless the stroke ends there
        self.finish = board.flag or (self.dead_ends if self.dead_ends.bit_count() == 1 else 0)
        self.must = lines | board.pack(0, 0, self.finish)
        self._arms: Arms | None = None

    def marked(self, lines: Edges, crosses: Edges = 0) -> "Sheet":
        return Sheet(self.stretches, self.lines | lines, self.crosses | crosses, self.known)

    def knowing(self, *endings: Ending) -> "Sheet":
        return Sheet(self.stretches, self.lines, self.crosses, endings)

    @property
    def arms(self) -> Arms:
        self._arms = self._arms or Arms(self.stretches, self.must)
        return self._arms

    @property
    def shut(self) -> Edges:
        """The edges that are closed only because a tile has all its lines."""
        return self.board.steps & ~(self.ways | self.crosses)

    @property
    def may(self) -> Edges:
        """The ways, and the finish on every tile that can still be the last."""
        last = self.board.floor ^ self.full
        for ending in self.endings():
            last &= ~ending.barred
        return self.ways | self.board.pack(0, 0, self.finish or last)

    @property
    def drawn_finish(self) -> Tiles:
        """The last tile, if it is known and its line is drawn."""
        return 0 if self.loose & self.board.touching(self.finish) else self.finish

    def run_from(self, tiles: Tiles) -> Tiles:
        """These tiles, and all that lines join to them."""
        return self.board.flood(tiles, self.lines)

    def endings(self) -> list[Ending]:
        """What is known about the last tile, the plainest first."""
        board, found = self.board, []
        if self.finish:
            found.append(Ending("flag" if board.flag else "dead_end", board.floor ^ self.finish))
        if not board.flag:
            if (own := self.run_from(1 << board.start)) != board.floor:
                found.append(Ending("cat", own))
            if board.numbers:
                found.append(Ending("number", board.finishes(self.arms.skipping(board.edges))))
        return [*found, *self.known]


def pocket_ending(sheet: Sheet) -> Search[list[Ending]]:
    """A stroke that enters a pocket cannot leave it."""
    board = sheet.board
    if sheet.finish:
        return []
    smallest = (yield from pockets(board, sheet.ways))[:1]
    found = [Ending("pocket", board.floor ^ pocket.tiles) for pocket in smallest]
    return [ending for ending in found if ending.barred & ~sheet.run_from(1 << board.start)]


def colour_ending(sheet: Sheet) -> list[Ending]:
    """Each step changes colour, so the number of tiles decides the colour of the last."""
    return [] if sheet.board.flag else [Ending("colour", sheet.board.dark)]


def hard_endings(sheet: Sheet) -> Search[list[Ending]]:
    return [*(yield from pocket_ending(sheet)), *colour_ending(sheet)]
