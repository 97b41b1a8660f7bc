"""The main menu."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from maze_game.core.level import MODE_NAMES
from maze_game.core.message import LANGUAGES
from maze_game.play.campaign import campaign, entry_of
from maze_game.play.daily import streak
from maze_game.ui.canvas.widgets import BODY, LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.input.focus import Action
from maze_game.ui.screens.browser import OpenScreen
from maze_game.ui.screens.editor import EditorScreen
from maze_game.ui.screens.endless import EndlessScreen
from maze_game.ui.screens.levels import LevelsScreen
from maze_game.ui.screens.samples import sample_scene
from maze_game.ui.screens.screen import Screen
from maze_game.ui.screens.settings import SettingsScreen

if TYPE_CHECKING:
    from maze_game.ui.app import App


class MenuScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app, focus="continue")

    def leave(self) -> None:
        self.stage.ask_to_quit()

    def draw(self, ui: Widgets) -> None:
        page, app, push = ui.page, self.app, self.stage.push
        ui.mimi((page.x + 32, page.y + 50), 64)
        ui.text((page.x + 78, page.y + 52), ui.say("app.name"), 30, ui.theme.text)

        wide, _, narrow = page.band(100, 78).grid(3, gap=16)
        wide = wide._replace(width=narrow.x - 16 - wide.x)
        self._banner(ui, "continue", wide, self._under_way(ui), self.stage.show_game)
        self._banner(ui, "daily", narrow, self._streak(ui), self._open_daily)
        for mode, box in zip(MODE_NAMES, page.band(194, 270).grid(4, gap=16), strict=True):
            self._mode_card(ui, mode, box)
        others: dict[str, Action] = {
            "endless": lambda: push(EndlessScreen(app)),
            "editor": lambda: push(EditorScreen(app)),
            "open": lambda: push(OpenScreen(app, self.stage.open)),
            "settings": lambda: push(SettingsScreen(app)),
        }
        for (name, action), box in zip(
            others.items(), page.band(480, 50).grid(4, gap=16), strict=True
        ):
            ui.button(name, box, ui.say(f"menu.{name}"), action)
        languages = [
            (name, code == ui.language, partial(app.change_setting, "language", code))
            for code, name in LANGUAGES.items()
        ]
        ui.choices("language", Box(page.right - 190, page.y + 35, 190, 34), languages)
        ui.chips(
            [
                Chip(ui.say("key.arrows"), "choose"),
                Chip("Enter", "open"),
                Chip("Ctrl+V", "paste", self.stage.paste_code),
                Chip("F1", "rules", self.show_help),
                Chip("Esc", "quit", self.leave),
            ]
        )

    def _banner(self, ui: Widgets, name: str, box: Box, detail: str, action: Action) -> None:
        lit = name == "continue"
        ui.card(name, box, action, lit)
        strong, faint = (ui.theme.on_accent,) * 2 if lit else (ui.theme.text, ui.theme.faint)
        ui.text(
            (box.x + 20, box.y + 27), ui.say(f"menu.{name}"), LARGE, strong, width=box.width - 36
        )
        ui.text((box.x + 20, box.y + 55), detail, BODY, faint, width=box.width - 36)

    def _mode_card(self, ui: Widgets, mode: str, box: Box) -> None:
        fill = ui.card(mode, box, lambda: self.stage.push(LevelsScreen(self.app, mode)))
        inner = box.inset(14)
        ui.thumbnail(inner.band(0, inner.width), mode, partial(sample_scene, mode), fill)
        ui.text((inner.x, box.y + 186), ui.say(f"mode.{mode}"), LARGE, ui.theme.text)
        motto = ui.say(f"motto.{mode}")
        ui.text((inner.x, box.y + 214), motto, SMALL, ui.theme.faint, width=inner.width + 8)
        entries = campaign(mode)
        stars = sum(self.app.progress.stars(entry.level) for entry in entries)
        ui.stars((inner.x + 9, box.y + 243), 1, 18, of=1)
        ui.text((inner.x + 24, box.y + 244), f"{stars} / {3 * len(entries)}", BODY, ui.theme.text)

    def _under_way(self, ui: Widgets) -> str:
        game = self.app.session.game
        mode, entry = game.level.mode, entry_of(game.level)
        count, target = game.tally()
        tally = ui.say(f"tally.{mode}", n=count, target="?" if target is None else target)
        return " · ".join([ui.say(f"mode.{mode}"), *([str(entry.number)] if entry else []), tally])

    def _streak(self, ui: Widgets) -> str:
        days, today = self.app.progress.days, date.today()
        length = streak(days, today)
        if today.isoformat() in days:
            return ui.say("menu.streak_done", n=length)
        return ui.say("menu.streak", n=length) if length else ui.say("menu.no_streak")

    def _open_daily(self) -> None:
        self.app.session.open_daily(date.today())
        self.stage.show_game()
