"""The settings, each of which takes effect at once, and the screen for remapping keys."""

from functools import partial
from typing import TYPE_CHECKING

from maze_game.core.message import LANGUAGES, Message
from maze_game.core.resources import LICENCES
from maze_game.storage.files import write_file
from maze_game.storage.settings import CHOICES
from maze_game.ui.canvas.widgets import BODY, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.input.keys import DEFAULT_BINDINGS, FIXED, Press, rebound
from maze_game.ui.screens.browser import SaveScreen
from maze_game.ui.screens.screen import Screen

if TYPE_CHECKING:
    from maze_game.ui.app import App

LABEL_WIDTH = 250


class SettingsScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app, focus="warn:0")

    def draw(self, ui: Widgets) -> None:
        ui.heading(ui.say("menu.settings"))
        settings = self.app.progress.settings._asdict()
        for number, name in enumerate([*CHOICES, "keys"]):
            row = ui.page.band(84 + 64 * number, 46)
            label = ui.say(f"setting.{name}")
            ui.text((row.x, row.centre[1]), label, BODY, ui.theme.text, "w", LABEL_WIDTH - 16, 2)
            box = Box(row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH, row.height)
            if name == "keys":
                ui.button(name, box, ui.say("keys.title"), self._remap)
                continue
            change = partial(self.app.change_setting, name)
            options = [
                (_label(ui, name, value), value == settings[name], partial(change, value))
                for value in CHOICES[name]
            ]
            ui.choices(name, box, options)
        if LICENCES.exists():
            corner = Box(ui.page.right - 140, ui.page.y + 24, 140, 34)
            ui.button("licences", corner, ui.say("setting.licences"), self._save_licences)
        self.menu_chips(ui)

    def _remap(self) -> None:
        self.stage.push(KeysScreen(self.app))

    def _save_licences(self) -> None:
        write = partial(write_file, content=LICENCES.read_bytes())
        self.stage.push(SaveScreen(self.app, LICENCES.name, write))


class KeysScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app, focus="up")
        self._waiting = ""  # the action whose key is being chosen

    def press(self, press: Press) -> bool:
        if not self._waiting:
            return False
        if press.key in FIXED and press.key != "escape":
            self.stage.notify(Message("keys.fixed"))
        elif press.key != "escape":
            bindings = rebound(self.app.inputs.keyboard.bindings, self._waiting, press.key)
            self.app.change_setting("keys", bindings)
            self.app.inputs.keyboard.release_all()
        self._waiting = ""
        return True

    def draw(self, ui: Widgets) -> None:
        ui.heading(ui.say("keys.title"), ui.say("keys.about"))
        *boxes, last = ui.page.band(90, 420).grid(2, 6, gap=20)
        for action, box in zip(DEFAULT_BINDINGS, boxes, strict=True):
            ui.text(
                (box.x, box.centre[1]), ui.say(f"action.{action}"), BODY, ui.theme.text, "w", 180
            )
            is_waiting = action == self._waiting
            label = ui.say("keys.press") if is_waiting else self.key_for(action)
            cap = Box(box.right - 170, box.y, 170, box.height)
            ui.button(action, cap, label, partial(self._listen, action), lit=is_waiting)
        ui.button(
            "defaults", last, ui.say("keys.defaults"), partial(self.app.change_setting, "keys", {})
        )
        self.menu_chips(ui)

    def _listen(self, action: str) -> None:
        self._waiting = "" if action == self._waiting else action


def _label(ui: Widgets, name: str, value: object) -> str:
    if not value or value is True:
        return ui.say("setting.on" if value else "setting.off")
    if name == "repeat_delay":
        return f"{value} ms"
    return LANGUAGES.get(str(value)) or ui.say(f"setting.{name}.{value}")
