"""What Roll shows the player: why a position is lost, and which tiles to aim for."""

from collections.abc import Sequence
from itertools import pairwise

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.message import Message
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.modes.rules import Verdict
from maze_game.solver.roll.graph import Graph, Roll, Tiles
from maze_game.solver.roll.parts import Parts, can_paint


def lost_verdict(graph: Graph, unpainted: Tiles) -> Search[Verdict]:
    """The reason why these tiles cannot all be painted."""
    if beyond := unpainted.difference(graph.painters):
        note = Note(Message("lost.roll.beyond", n=len(beyond)), dict.fromkeys(beyond, "trouble"))
        return Verdict(lost=note, is_plain=True)
    parts = Parts(graph)
    needs = parts.needs(unpainted)
    first, *others = [needs[need] for need in (yield from parts.conflict(needs))]
    marks = dict.fromkeys(first, "hint") | {cell: "pocket" for area in others for cell in area}
    return Verdict(lost=Note(Message("lost.roll.either", n=len(others)), marks))


def hint_note(floor: Tiles, at: Cell, unpainted: Tiles, moves: Sequence[str]) -> Search[Note]:
    """The first tiles on the best route that only one roll can paint, and any roll that loses."""
    graph = Graph(floor, at)
    note = _next_tiles(graph, unpainted, graph.follow(moves))
    traps = {}
    for roll in (graph.rolls[number] for number in graph.leaving[0]):
        if not (yield from can_paint(Graph(floor, roll.path[-1]), unpainted.difference(roll.path))):
            traps[roll.path[0]] = "avoid"
    if not traps:
        return note
    message = Message("hint.roll.trap", n=len(traps), reason=note.message)
    return note._replace(message=message, marks={**note.marks, **traps})


def _next_tiles(graph: Graph, unpainted: Tiles, route: Sequence[Roll]) -> Note:
    for before, roll in enumerate(route):
        line = {roll.move, grid.OPPOSITE[roll.move]}
        if tiles := [
            tile
            for tile in unpainted.intersection(roll.path)
            if all(graph.rolls[number].move in line for number in graph.painters[tile])
        ]:
            when = Message("hint.roll.later" if before else "hint.roll.now", n=before)
            links = [(*pair, "joined") for pair in pairwise([graph.stops[roll.start], *roll.path])]
            message = Message("hint.roll.only", n=len(tiles), when=when)
            return Note(message, dict.fromkeys(tiles, "hint"), links)
    fresh = next(filter(None, (unpainted.intersection(roll.path) for roll in route)))
    return Note(Message("hint.roll.any", n=len(fresh)), dict.fromkeys(fresh, "hint"))
