"""The rules of each mode, behind the protocol in `rules.py`."""

from typing import Any

from maze_game.core.level import Level
from maze_game.modes.paint.rules import Paint
from maze_game.modes.rules import Rules


def rules_for(level: Level) -> Rules[Any]:
    """The other modes are imported when first played, so that the window opens sooner."""
    if level.mode == "escape":
        from maze_game.modes.escape.rules import Escape

        return Escape(level)
    if level.mode == "breach":
        from maze_game.modes.breach.rules import Breach

        return Breach(level)
    if level.mode == "blocks":
        from maze_game.modes.blocks.rules import Blocks

        return Blocks(level)
    return Paint(level)
