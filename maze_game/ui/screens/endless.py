"""Choose a mode, a size and a difficulty, and play generated levels without end."""

from functools import partial
from typing import TYPE_CHECKING

from maze_game.core.level import MODE_NAMES
from maze_game.core.message import InputError
from maze_game.core.seeded import fresh_seed
from maze_game.modes.generate import check_request
from maze_game.modes.request import Request
from maze_game.ui.canvas.widgets import BODY, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.screens.screen import Screen

if TYPE_CHECKING:
    from maze_game.ui.app import App

MAZE_SIZES = ((7, 9), (11, 15), (15, 21), (21, 31), (31, 45))
SIZES = {
    "paint": ((5, 6), (7, 8), (9, 11), (12, 15), (16, 20)),
    "escape": MAZE_SIZES,
    "breach": MAZE_SIZES,
    "blocks": ((4, 4), (5, 5), (6, 6), (7, 7), (8, 8)),
}


class EndlessScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app, focus="start")
        self._chosen = {"mode": 0, "size": 1, "difficulty": 1}
        mode, origin = app.session.game.level.mode, app.session.origin
        if origin.kind == "endless" and origin.order[:2] in SIZES[mode]:
            size = SIZES[mode].index(origin.order[:2])
            self._chosen = {
                "mode": MODE_NAMES.index(mode),
                "size": size,
                "difficulty": origin.order[2] - 1,
            }

    @property
    def mode(self) -> str:
        return MODE_NAMES[self._chosen["mode"]]

    def draw(self, ui: Widgets) -> None:
        ui.heading(ui.say("menu.endless"), ui.say("endless.about"))
        labels = {
            "mode": [ui.say(f"mode.{mode}") for mode in MODE_NAMES],
            "size": [f"{rows} × {columns}" for rows, columns in SIZES[self.mode]],
            "difficulty": [ui.say(f"difficulty.{grade}") for grade in range(1, 6)],
        }
        for number, (name, options) in enumerate(labels.items()):
            row = ui.page.band(126 + 102 * number, 52)
            ui.text((row.x, row.y - 18), ui.say(f"endless.{name}"), BODY, ui.theme.faint)
            choices = [
                (label, place == self._chosen[name], partial(self._chosen.__setitem__, name, place))
                for place, label in enumerate(options)
            ]
            ui.choices(name, row, choices)
        start = Box(ui.page.centre[0] - 130, ui.page.y + 432, 260, 56)
        try:
            check_request(self._request())
        except InputError:
            ui.status(ui.page.band(436, 46), "trouble", ui.say("endless.too_small"))
        else:
            ui.button("start", start, ui.say("endless.start"), self._start, lit=True)
        self.menu_chips(ui)

    def _request(self) -> Request:
        height, width = SIZES[self.mode][self._chosen["size"]]
        return Request(self.mode, height, width, self._chosen["difficulty"] + 1)

    def _start(self) -> None:
        self.app.session.open_endless(self._request(), fresh_seed())
        self.stage.show_game()
