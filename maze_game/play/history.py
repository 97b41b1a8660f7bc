"""A game is a level and a list of actions. Undo, redo, rewind and saving all fall out of that."""

from typing import Any

from maze_game.modes.rules import Rules, Verdict

REWIND = "<"  # "<3" goes back to the position after three moves, so "<0" is a reset


class Position:
    """A node in the tree of every line that has been tried."""

    __slots__ = ("children", "depth", "move", "outlook", "parent", "state")

    def __init__(self, state: Any, parent: "Position | None" = None, move: str = "") -> None:
        self.state = state
        self.parent = parent
        self.move = move
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: dict[str, Position] = {}
        self.outlook: Verdict | None = None

    def line(self) -> list["Position"]:
        """The positions from the start to this one."""
        line = [self]
        while parent := line[-1].parent:
            line.append(parent)
        return line[::-1]


class History:
    def __init__(self, rules: Rules[Any]) -> None:
        self._rules = rules
        self.root = Position(rules.start)
        self.actions: list[str] = []
        self.cursor = 0  # how many of the actions are in force; the rest can be redone
        self._after = [self.root]

    @property
    def current(self) -> Position:
        return self._after[self.cursor]

    def act(self, action: str) -> bool:
        """Make a move or a rewind. False if it is refused."""
        position = self._rewound(action[1:]) if action[:1] == REWIND else self._moved(action)
        if position is None:
            return False
        self.actions[self.cursor :] = [action]
        self.cursor += 1
        self._after[self.cursor :] = [position]
        return True

    def seek(self, cursor: int) -> bool:
        if not 0 <= cursor <= len(self.actions):
            return False
        self.cursor = cursor
        return True

    def _rewound(self, depth: str) -> Position | None:
        position = self.current
        if not depth.isdecimal() or int(depth) >= position.depth:
            return None
        while position.parent and position.depth > int(depth):
            position = position.parent
        return position

    def _moved(self, move: str) -> Position | None:
        here = self.current
        if move not in here.children:
            state = self._rules.play(here.state, move)
            if state is None:
                return None
            here.children[move] = Position(state, here, move)
        return here.children[move]
