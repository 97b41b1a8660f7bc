"""What can happen in a game. The modes name these, and each has a sound."""

from typing import Literal

Event = Literal[
    "step", "roll", "number", "gem", "break", "pick", "undo", "refused", "warning", "win"
]
