"""A paused game. It stands in front of the board, so the clock does not run."""

from maze_game.play.clock import Clock, clock_time
from maze_game.ui.canvas.widgets import BODY, LARGE, Widgets
from maze_game.ui.input.keys import Press
from maze_game.ui.screens.screen import Host, Screen


class PauseScreen(Screen):
    def __init__(self, host: Host, clock: Clock) -> None:
        super().__init__(host, focus="resume")
        self._clock = clock
        self._lasts_while_minimised = self.window.is_minimised

    def update(self) -> None:
        if self._lasts_while_minimised and not self.window.is_minimised:
            self.leave()

    def press(self, press: Press) -> bool:
        if press.action == "pause":
            self.leave()
        return press.action == "pause"

    def draw(self, ui: Widgets) -> None:
        box = ui.page.centred(260, 320)
        x = box.centre[0]
        ui.mimi((x, box.y + 56), 112)
        ui.text((x, box.y + 144), ui.say("pause.title"), LARGE, ui.theme.text, "center")
        if self._shows_clock:
            taken = clock_time(self._clock.seconds)
            ui.text((x, box.y + 176), taken, BODY, ui.theme.faint, "center")
        ui.button("resume", box.band(210, 48), ui.say("pause.resume"), self.leave, lit=True)
        label = ui.say("pause.hide" if self._shows_clock else "pause.show")
        ui.button("clock", box.band(274, 40), label, self._toggle_clock)

    @property
    def _shows_clock(self) -> bool:
        return self.progress.settings.show_time is True

    def _toggle_clock(self) -> None:
        self.window.change_setting("show_time", "after_win" if self._shows_clock else True)
