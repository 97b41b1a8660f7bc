"""The kinds of clue: the marks that have no symbol in a board's rows."""

from maze_game.core.clues.colours import Colours
from maze_game.core.clues.fences import Fences
from maze_game.core.clues.kind import Clue
from maze_game.core.clues.numbers import Numbers
from maze_game.core.level import MarkKind

# Share codes hold their layers in this order, so a new kind needs a new version of the code.
CLUES: dict[MarkKind, Clue] = {clue.kind: clue for clue in (Numbers(), Fences(), Colours())}
