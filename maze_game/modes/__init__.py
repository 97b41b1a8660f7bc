"""The rules of each mode, behind the protocol in `rules.py`."""

from collections.abc import Callable
from typing import Any

from maze_game.level import Level
from maze_game.modes.blocks import Blocks
from maze_game.modes.breach import Breach
from maze_game.modes.escape import Escape
from maze_game.modes.paint import Paint
from maze_game.modes.rules import Rules

MODES: dict[str, Callable[[Level], Rules[Any]]] = {
    "paint": Paint,
    "escape": Escape,
    "breach": Breach,
    "blocks": Blocks,
}


def rules_for(level: Level) -> Rules[Any]:
    return MODES[level.mode](level)
