"""The modes, in the order of the menu. `mode.py` says what each provides.

A mode imports its generator, hints and editor tools when they are first used, so that the window
opens sooner.
"""

from maze_game.modes.blocks import Blocks
from maze_game.modes.breach import Breach
from maze_game.modes.escape import Escape
from maze_game.modes.mode import Mode
from maze_game.modes.paint import Paint

MODES: dict[str, Mode] = {mode.name: mode for mode in (Paint(), Escape(), Breach(), Blocks())}
MAIN_MODE = next(iter(MODES))
