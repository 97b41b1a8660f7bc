"""Which gem to take next, or which way at a fork, and what the other ways would cost."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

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
    """Compares the `best` route with the first of the `others` that begins with another gem."""

    def tour(key: str, route: Sequence[Cell], style: str, **values: object) -> Note:
        places = sorted(map(route.index, gems))
        legs = [
            (end - start) // level.step for start, end in pairwise([0, *places, len(route) - 1])
        ]
        message = Message(key, legs="+".join(map(str, legs)), moves=sum(legs), **values)
        return route_note(message, route, [route[place] for place in places], style)

    for other in others:
        yield
        if min(gems, key=other.index) != min(gems, key=best.index):
            extra = (len(other) - len(best)) // level.step
            note = tour("hint.gem.shorter" if extra else "hint.gem.equal", best, "joined", n=extra)
            return note._replace(steps=[tour("hint.gem.other", other, "supposed")])
    return tour("hint.gem.on_the_way", best, "joined")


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
