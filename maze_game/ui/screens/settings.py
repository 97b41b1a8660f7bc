"""The settings, each of which takes effect at once, and the screen for remapping keys."""

from functools import partial

from maze_game.core.message import LANGUAGES, Message
from maze_game.core.resources import LICENCES
from maze_game.storage.settings import CHOICES
from maze_game.ui.canvas.widgets import BODY, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.input.keys import DEFAULT_BINDINGS, FIXED, Press, rebound
from maze_game.ui.screens.screen import Host, Screen

LABEL_WIDTH = 250
UNITS = {"repeat_delay": " ms", "volume": "%"}


class SettingsScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host, focus="warn:0")

    def draw(self, ui: Widgets) -> None:
        ui.heading(ui.say("menu.settings"))
        settings = self.progress.settings._asdict()
        for number, name in enumerate([*CHOICES, "keys"]):
            row = ui.page.band(72 + 47 * number, 38)
            label = ui.say(f"setting.{name}")
            ui.text((row.x, row.centre[1]), label, BODY, ui.theme.text, "w", LABEL_WIDTH - 16, 2)
            box = Box(row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH, row.height)
            if name == "keys":
                ui.button(name, box, ui.say("keys.title"), self._remap)
                continue
            change = partial(self._change, name)
            options = [
                (_label(ui, name, value), value == settings[name], partial(change, value))
                for value in CHOICES[name]
            ]
            ui.choices(name, box, options)
        if LICENCES.exists():
            corner = Box(ui.page.right - 140, ui.page.y + 24, 140, 34)
            ui.button("licences", corner, ui.say("setting.licences"), self._save_licences)
        self.menu_chips(ui)

    def _change(self, name: str, value: object) -> None:
        self.window.change_setting(name, value)
        if name in ("sound", "volume"):
            self.window.speaker.add("number")

    def _remap(self) -> None:
        self.host.push(KeysScreen(self.host))

    def _save_licences(self) -> None:
        self.save_as(LICENCES.name, lambda _: LICENCES.read_bytes())


class KeysScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host, focus="up")
        self._waiting = ""  # the action whose key is being chosen

    def press(self, press: Press) -> bool:
        if not self._waiting:
            return False
        if press.key in FIXED and press.key != "escape":
            self.host.notify(Message("keys.fixed"))
        elif press.key != "escape":
            bindings = rebound(self.window.inputs.keyboard.bindings, self._waiting, press.key)
            self.window.change_setting("keys", bindings)
            self.window.inputs.keyboard.release_all()
        self._waiting = ""
        return True

    def draw(self, ui: Widgets) -> None:
        ui.heading(ui.say("keys.title"), ui.say("keys.about"))
        *boxes, last = ui.page.band(80, 456).grid(2, len(DEFAULT_BINDINGS) // 2 + 1, gap=12)
        for action, box in zip(DEFAULT_BINDINGS, boxes, strict=False):
            ui.text(
                (box.x, box.centre[1]), ui.say(f"action.{action}"), BODY, ui.theme.text, "w", 180
            )
            is_waiting = action == self._waiting
            label = ui.say("keys.press") if is_waiting else self.key_for(action)
            cap = Box(box.x + 186, box.y, 140, box.height)
            ui.button(action, cap, label, partial(self._listen, action), lit=is_waiting)
        ui.button(
            "defaults",
            last,
            ui.say("keys.defaults"),
            partial(self.window.change_setting, "keys", {}),
        )
        self.menu_chips(ui)

    def _listen(self, action: str) -> None:
        self._waiting = "" if action == self._waiting else action


def _label(ui: Widgets, name: str, value: object) -> str:
    if not value or value is True:
        return ui.say("setting.on" if value else "setting.off")
    if name in UNITS:
        return f"{value}{UNITS[name]}"
    return LANGUAGES.get(str(value)) or ui.say(f"setting.{name}.{value}")
