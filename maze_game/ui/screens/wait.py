"""The wait while a level is generated."""

from maze_game.ui.canvas.focus import Action
from maze_game.ui.canvas.widgets import BODY, Chip, Widgets
from maze_game.ui.screens.screen import Screen


class WaitScreen(Screen):
    def update(self) -> None:
        if not self.session.is_waiting:
            self.host.show_game()

    def draw(self, ui: Widgets) -> None:
        draw_waiting(ui, ui.say("play.making"), self.leave)


def draw_waiting(ui: Widgets, sentence: str, leave: Action) -> None:
    x, y = ui.window.centre
    ui.mimi((x, y - 40), 96)
    ui.text((x, y + 40), sentence, BODY, ui.theme.faint, "center")
    ui.chips([Chip("Esc", "back", leave)])
