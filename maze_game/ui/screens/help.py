"""The rules of a mode, with a picture."""

from functools import partial

from maze_game.core.message import catalogue
from maze_game.core.scene import Scene
from maze_game.formats import notation
from maze_game.modes import MODES
from maze_game.play.game import Game
from maze_game.storage.saved_game import Attempt
from maze_game.ui.canvas.widgets import BODY, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.input.keys import Press
from maze_game.ui.screens.screen import Host, Screen

PICTURE = 250


def sample_scene(mode: str) -> Scene:
    rows, moves = MODES[mode].sample
    return Game(notation.read(mode, rows), Attempt(moves, len(moves))).scene()


class HelpScreen(Screen):
    def __init__(self, host: Host, mode: str) -> None:
        super().__init__(host, focus=f"mode:{list(MODES).index(mode)}")
        self.mode = mode

    def press(self, press: Press) -> bool:
        if press.action == "help":
            self.leave()
        return press.action == "help"

    def draw(self, ui: Widgets) -> None:
        page, mode = ui.page, self.mode
        ui.heading(ui.say("help.title"), ui.say(f"motto.{mode}"))
        tabs = [(ui.say(f"mode.{m}"), m == mode, partial(self._show, m)) for m in MODES]
        ui.choices("mode", page.band(72, 38), tabs)
        picture = Box(page.x, page.y + 136, PICTURE, PICTURE)
        ui.thumbnail(picture, mode, partial(sample_scene, mode), ui.theme.ground)
        left = picture.right + 30
        paragraphs = (key for key in catalogue(ui.language) if key.startswith(f"help.{mode}."))
        for number, rule in enumerate(map(ui.say, paragraphs)):
            ui.text(
                (left, picture.y + 76 * number),
                rule,
                BODY,
                ui.theme.text,
                "nw",
                page.right - left,
                3,
            )
        box = page.band(452, 88)
        ui.panel(box, ui.theme.card)
        keys = ui.say(
            "help.keys",
            hint=self.key_for("hint"),
            answer=self.key_for("answer"),
            rewind=self.key_for("rewind"),
            check=self.key_for("check"),
        )
        ui.text(box.centre, keys, BODY, ui.theme.faint, "center", box.width - 40, 3)
        self.menu_chips(ui, self.mute_chip())

    def _show(self, mode: str) -> None:
        self.mode = mode
