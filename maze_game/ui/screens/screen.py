"""What every screen can do, and what it does unless it says otherwise."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from maze_game.core.level import Level
from maze_game.ui.canvas.widgets import Chip, Widgets
from maze_game.ui.geometry import Pointer
from maze_game.ui.input.keys import Press

if TYPE_CHECKING:
    from maze_game.ui.app import App


class Screen:
    def __init__(self, app: "App", focus: str = "") -> None:
        self.app = app
        self.stage = app.stage
        self.focus = focus

    def draw(self, ui: Widgets) -> None:
        raise NotImplementedError

    def title(self, ui: Widgets) -> str:
        return ui.say("app.name")

    def press(self, press: Press) -> bool:
        """False leaves the key to move the focus, or to go back."""
        return False

    def point(self, pointer: Pointer) -> bool:
        """For the pointer off the buttons. True if the picture needs to change."""
        return False

    def takes_input(self, deadline: float) -> bool:
        return True

    def advance(self, deadline: float) -> bool:
        """Work until the deadline. True asks for another tick."""
        return False

    def has_changed(self) -> bool:
        """Whether it looks different since it was drawn, with no input to cause it."""
        return False

    def leave(self) -> None:
        self.stage.pop()

    def receive(self, level: Level) -> None:
        """A level was pasted."""
        self.stage.open(level)

    @property
    def mode(self) -> str:
        return self.app.session.game.level.mode

    def show_help(self) -> None:
        from maze_game.ui.screens.help import HelpScreen

        self.stage.push(HelpScreen(self.app, self.mode))

    def key_for(self, action: str) -> str:
        return self.app.inputs.keyboard.bindings[action].replace("_", " ").title()

    def menu_chips(self, ui: Widgets, *more: Chip) -> None:
        usual = Chip(ui.say("key.arrows"), "choose"), Chip("Enter", "open")
        ui.chips([*usual, *more, Chip("Esc", "back", self.leave)])


def work_until(deadline: float, is_busy: Callable[[], bool], step: Callable[[], None]) -> bool:
    """At least one step, so that slow frames cannot starve the work. True if there is more."""
    while is_busy():
        step()
        if time.perf_counter() >= deadline:
            break
    return is_busy()
