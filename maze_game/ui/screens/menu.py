"""The main menu."""

from datetime import date, timedelta
from functools import partial

from maze_game.core.message import LANGUAGES
from maze_game.modes import MODES
from maze_game.play.album import tally
from maze_game.play.game import MOST_STARS
from maze_game.play.packs.campaign import shipped
from maze_game.play.packs.daily import Daily
from maze_game.play.packs.endless import Endless
from maze_game.play.packs.weekly import Weekly, monday
from maze_game.ui.canvas.focus import Action
from maze_game.ui.canvas.widgets import BODY, LARGE, Chip, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.screens.album import AlbumScreen
from maze_game.ui.screens.daily import DATE_CHECK_SECONDS, DailyScreen, streak_message
from maze_game.ui.screens.editor import EditorScreen
from maze_game.ui.screens.endless import EndlessScreen
from maze_game.ui.screens.help import sample_scene
from maze_game.ui.screens.levels import LevelsScreen
from maze_game.ui.screens.open import OpenScreen
from maze_game.ui.screens.practice import PracticeScreen
from maze_game.ui.screens.screen import Host, Screen
from maze_game.ui.screens.settings import SettingsScreen


def list_of_game(host: Host) -> Screen:
    """The screen from which the level under way was chosen."""
    pack, number = host.session.entry
    if isinstance(pack, Daily):
        return DailyScreen(host, date.fromordinal(number))
    if isinstance(pack, Weekly):
        return DailyScreen(host, monday(number) + timedelta(days=6))
    if isinstance(pack, Endless):
        return EndlessScreen(host)
    return LevelsScreen(host, host.session.game.level.mode)


class MenuScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host, focus="continue")
        self._pictures = tally(self.progress, date.today())

    def leave(self) -> None:
        self.host.ask_to_quit()

    def update(self) -> None:
        self.window.repaint(after=DATE_CHECK_SECONDS)

    def draw(self, ui: Widgets) -> None:
        page, host, push = ui.page, self.host, self.host.push
        ui.mimi((page.x + 32, page.y + 50), 64)
        ui.text((page.x + 78, page.y + 52), ui.say("app.name"), 30, ui.theme.text)
        strip = page.band(100, 78)
        wide, narrow = strip._replace(width=340), strip._replace(x=strip.x + 356, width=238)
        self._banner(ui, "continue", wide, self._up_next(ui), self._continue)
        streak = streak_message(self.progress.days, date.today()).render(ui.language)
        self._banner(ui, "daily", narrow, streak, lambda: push(DailyScreen(host)))
        last = strip._replace(x=narrow.right + 16, width=strip.right - narrow.right - 16)
        count = "{} / {}".format(*self._pictures)
        self._banner(ui, "album", last, count, lambda: push(AlbumScreen(host)))
        for mode, box in zip(MODES, page.band(200, 254).grid(len(MODES), gap=16), strict=True):
            self._mode_card(ui, mode, box)
        others: dict[str, Action] = {
            "practice": lambda: push(PracticeScreen(host)),
            "endless": lambda: push(EndlessScreen(host)),
            "editor": lambda: push(EditorScreen(host)),
            "open": lambda: push(OpenScreen(host, host.open)),
            "settings": lambda: push(SettingsScreen(host)),
        }
        boxes = page.band(476, 54).grid(len(others), gap=16)
        for (name, action), box in zip(others.items(), boxes, strict=True):
            ui.button(name, box, ui.say(f"menu.{name}"), action)
        languages = [
            (name, code == ui.language, partial(self.window.change_setting, "language", code))
            for code, name in LANGUAGES.items()
        ]
        ui.choices("language", Box(page.right - 190, page.y + 35, 190, 34), languages)
        ui.chips(
            [
                Chip(ui.say("key.arrows"), "choose"),
                Chip("Enter", "open"),
                Chip("Ctrl+V", "paste", host.paste),
                Chip("F1", "rules", self.show_help),
                Chip("Esc", "quit", self.leave),
            ]
        )

    def _banner(self, ui: Widgets, name: str, box: Box, detail: str, action: Action) -> None:
        lit, room = name == "continue", box.width - 36
        ui.card(name, box, action, lit)
        strong, faint = (ui.theme.on_accent,) * 2 if lit else (ui.theme.text, ui.theme.faint)
        ui.text((box.x + 20, box.y + 27), ui.say(f"menu.{name}"), LARGE, strong, width=room)
        ui.text((box.x + 20, box.y + 55), detail, BODY, faint, width=room)

    def _mode_card(self, ui: Widgets, mode: str, box: Box) -> None:
        fill = ui.card(mode, box, lambda: self.host.push(LevelsScreen(self.host, mode)))
        inner = box.inset(14)
        ui.thumbnail(inner.band(0, inner.width), mode, partial(sample_scene, mode), fill)
        top = inner.y + inner.width + 22
        ui.text((inner.x, top), ui.say(f"mode.{mode}"), LARGE, ui.theme.text)
        motto = ui.say(f"motto.{mode}")
        ui.text((inner.x, top + 20), motto, BODY, ui.theme.faint, "nw", inner.width + 8, 2)
        stars = [*map(self.progress.stars, {entry.level.board for entry in shipped(mode)})]
        ui.stars((inner.x + 9, box.bottom - 25), 1, 18, of=1)
        count = f"{sum(stars)} / {MOST_STARS * len(stars)}"
        ui.text((inner.x + 24, box.bottom - 24), count, BODY, ui.theme.text)

    def _up_next(self, ui: Widgets) -> str:
        game, entry = self.session.game, self.session.unsolved()
        if entry is None:
            return ui.say("menu.endless")
        is_under_way = entry is self.session.entry
        mode = game.level.mode if is_under_way or entry.pack.can_skip else entry.level.mode
        parts = [ui.say(f"mode.{mode}"), entry.pack.label(entry.number, ui.language)]
        if is_under_way:
            count, target = game.tally()
            parts.append(ui.say(f"tally.{mode}", n=count, target="?" if target is None else target))
        return " · ".join(filter(None, parts))

    def _continue(self) -> None:
        self.session.carry_on()
        self.host.show_game()
