"""The modes, in the order of the menu. `mode.py` says what each provides."""

from maze_game.core.message import InputError, Message
from maze_game.modes.blocks import Blocks
from maze_game.modes.breach import Breach
from maze_game.modes.editing import Editing
from maze_game.modes.escape import Escape
from maze_game.modes.generator import Generator
from maze_game.modes.mode import Mode
from maze_game.modes.paint import Paint
from maze_game.modes.roll import Roll

MODES: dict[str, Mode] = {
    mode.name: mode for mode in (Paint(), Roll(), Escape(), Breach(), Blocks())
}
MAIN_MODE = next(iter(MODES))


def generator_of(mode: str) -> Generator:
    if generator := MODES[mode].generator:
        return generator
    raise InputError("mode.no_generator", mode=Message(f"mode.{mode}"))


def editing_of(mode: str) -> Editing:
    if editing := MODES[mode].editing:
        return editing
    raise InputError("mode.no_editor", mode=Message(f"mode.{mode}"))
