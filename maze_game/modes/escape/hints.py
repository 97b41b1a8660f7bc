"""Which gem to take next, or which way at a fork, and what the other ways would cost."""

from collections.abc import Collection, Iterable, Sequence

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import WALL, Level
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.walking import route_note
from maze_game.solver.routes.flat_maze import SOLID, FlatMaze
from maze_game.solver.routes.flood import Flood


def gems_note(
    level: Level, best: Sequence[Cell], others: Iterable[Sequence[Cell]], gems: Collection[Cell]
) -> Search[Note]:
    """The `best` route as far as its first gem, against the first of the `others` that differs.

    Of the rest of either route, only the length is told.
    """

    def first_gem(route: Sequence[Cell]) -> Cell:
        return min(gems, key=route.index)

    def first_leg(key: str, route: Sequence[Cell], style: str, **values: object) -> Note:
        leg = route[: route.index(first_gem(route)) + 1]
        now, moves = ((len(tiles) - 1) // level.step for tiles in (leg, route))
        message = Message(key, now=now, rest=moves - now, moves=moves, **values)
        return route_note(message, leg, leg[-1:], style)

    for other in others:
        yield
        if first_gem(other) != first_gem(best):
            extra = (len(other) - len(best)) // level.step
            key = "hint.gem.shorter" if extra else "hint.gem.equal"
            note = first_leg(key, best, "joined", n=extra)
            return note._replace(steps=[first_leg("hint.gem.other", other, "supposed")])
    return first_leg("hint.gem.on_the_way", best, "joined")


def fork_note(
    level: Level, route: Sequence[Cell], targets: Collection[Cell], name: Message
) -> Search[Note]:
    """`route` is a shortest one to the nearest of the `targets`, which are called `name`."""
    for place, fork in enumerate(route[:-1]):
        ways = [near for near in grid.neighbours(fork) if level.tile(near) != WALL]
        # Mimi knows the way she came, unless she is still on the start.
        if len(ways) < (2 if fork == level.start else 3):
            continue
        best = len(route) - 1 - place
        lengths = yield from _lengths(level, fork, set(ways) - {*route[place - 1 : place]}, targets)
        worse = {way: length for way, length in lengths.items() if length is None or length > best}
        if not worse:
            continue
        longer = [length for length in worse.values() if length]
        message = Message("hint.fork.dead_end", n=len(worse), target=name)
        if longer:
            moves = {"best": best // level.step, "other": min(longer) // level.step}
            message = Message("hint.fork.longer", n=len(worse), target=name, **moves)
        return Note(message, {**dict.fromkeys(worse, "avoid"), route[place + 1]: "hint"})
    return Note(Message("hint.no_fork", target=name), {route[-1]: "hint"})


def _lengths(
    level: Level, fork: Cell, ways: Collection[Cell], targets: Collection[Cell]
) -> Search[dict[Cell, int | None]]:
    """The tiles from the fork to a target by each way, never turning back. None for a dead end."""
    maze = FlatMaze(level.tiles, level.width)
    maze.terrain[maze.index(fork)] = SOLID
    flood = Flood(maze, list(map(maze.index, targets)))
    lengths = {}
    for way in sorted(ways):
        yield from flood.spread(until=(at := maze.index(way)))
        lengths[way] = len(flood.way_back(at)) if flood.reached(at) else None
    return lengths
