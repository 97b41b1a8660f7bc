"""A game is a level and a list of actions. Undo, redo, rewind and saving all fall out of that.

R+R+D                    moves, made together
<3                       back to the position after three moves, so <0 is a reset
=joined:1,2,1,3;1,3,2,3  pencil marks between these cells: joined, apart, or none to rub out
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple, cast

from maze_game.core import grid
from maze_game.core.grid import Pair
from maze_game.core.scene import Link
from maze_game.modes.rules import Marking, PencilMarks, PencilStyle, Rules, Verdict

AND, REWIND = "+", "<"
_PENCIL = re.compile(r"=(joined|apart|none):((?:\d{1,4},){3}\d{1,4}(?:;(?:\d{1,4},){3}\d{1,4})*)")


def pencil_action(pairs: Iterable[Pair], style: Marking) -> str:
    return f"={style}:" + ";".join("{},{},{},{}".format(*one, *other) for one, other in pairs)


class Position:
    """A node in the tree of every line that has been tried."""

    __slots__ = ("children", "depth", "move", "parent", "state", "verdict")

    def __init__(self, state: Any, parent: "Position | None" = None, move: str = "") -> None:
        self.state = state
        self.parent = parent
        self.move = move
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: dict[str, Position] = {}
        self.verdict: Verdict | None = None

    def line(self) -> list["Position"]:
        """The positions from the start to this one."""
        line = [self]
        while parent := line[-1].parent:
            line.append(parent)
        return line[::-1]

    def moves(self) -> list[str]:
        """The moves from the start to this position."""
        return [position.move for position in self.line()[1:]]


class Moment(NamedTuple):
    """The game after some number of actions."""

    position: Position
    pencil: PencilMarks


class History:
    def __init__(self, rules: Rules[Any], pencil: Iterable[Link] = ()) -> None:
        self.rules = rules
        self.root = Position(rules.start)
        self.actions: list[str] = []
        self.cursor = 0  # how many of the actions are in force; the rest can be redone
        # A script's moves must land where they say. So there, marks never lead the cat, and
        # writing them is no action for undo to take back.
        self.is_scripted = False
        marks = {
            (one, other): cast(PencilStyle, style)
            for one, other, style in pencil
            if self._is_pair(one, other)
        }
        self._after = [Moment(self.root, marks)]

    @property
    def current(self) -> Moment:
        return self._after[self.cursor]

    def act(self, action: str) -> bool:
        """Add an action. False if it is refused."""
        position, pencil = self.current
        if marks := _PENCIL.fullmatch(action):
            moment = self._pencilled(cast(Marking, marks[1]), marks[2])
        else:
            reached = self._rewound(action[1:]) if action[:1] == REWIND else self._moved(action)
            moment = Moment(reached, pencil) if reached else None
        if moment is None or moment == (position, pencil):
            return False
        if marks and self.is_scripted:
            self._after[self.cursor] = moment
            return True
        self.actions[self.cursor :] = [action]
        self.cursor += 1
        self._after[self.cursor :] = [moment]
        return True

    def seek(self, cursor: int) -> bool:
        if not 0 <= cursor <= len(self.actions):
            return False
        self.cursor = cursor
        return True

    def _rewound(self, depth: str) -> Position | None:
        if not depth.isdecimal():
            return None
        position = self.current.position
        while position.parent and position.depth > int(depth):
            position = position.parent
        return position

    def _moved(self, moves: str) -> Position | None:
        here = self.current.position
        for move in moves.split(AND):
            if move not in here.children:
                state = self.rules.play(here.state, move)
                if state is None:
                    return None
                here.children[move] = Position(state, here, move)
            here = here.children[move]
        return here

    def _pencilled(self, style: Marking, places: str) -> Moment | None:
        pencil = dict(self.current.pencil)
        for place in places.split(";"):
            a, b, c, d = map(int, place.split(","))
            if not self._is_pair((a, b), (c, d)):
                return None
            if style == "none":
                pencil.pop(grid.pair((a, b), (c, d)), None)
            else:
                pencil[grid.pair((a, b), (c, d))] = style
        return self.current._replace(pencil=pencil)

    def _is_pair(self, one: grid.Cell, other: grid.Cell) -> bool:
        inside = self.rules.level.inside
        return inside(one) and inside(other) and bool(grid.direction_between(one, other))
