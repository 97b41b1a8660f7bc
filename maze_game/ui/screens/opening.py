"""Choosing the screen for a game, and the wait while a level is generated."""

from typing import TYPE_CHECKING

from maze_game.play.game import Game
from maze_game.ui.canvas.widgets import BODY, Chip, Widgets
from maze_game.ui.screens.screen import Screen
from maze_game.ui.screens.walk import WalkScreen

if TYPE_CHECKING:
    from maze_game.ui.app import App


def play_screen(app: "App", trial: Game | None = None) -> Screen:
    """For the session's game, or for a `trial` from the editor."""
    if trial is None and app.session.is_waiting:
        return WaitScreen(app)
    game = trial or app.session.game
    if game.rules.walks:
        return WalkScreen(app, game)
    from maze_game.ui.screens.pick import PickScreen

    return PickScreen(app, game)


class WaitScreen(Screen):
    def draw(self, ui: Widgets) -> None:
        x, y = ui.window.centre
        ui.mimi((x, y - 40), 96)
        ui.text((x, y + 40), ui.say("play.making"), BODY, ui.theme.faint, "center")
        ui.chips([Chip("Esc", "back", self.leave)])

    def advance(self, deadline: float) -> bool:
        if not self.app.session.is_waiting:
            self.stage.show_game()
            self.app.redraw()
        return True
