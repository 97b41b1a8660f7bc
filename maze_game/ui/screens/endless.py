"""Choose a mode, a size and a difficulty, and play generated levels without end."""

from collections.abc import Mapping
from typing import Any

from maze_game.core.message import InputError, Message
from maze_game.modes import MAIN_MODE, MODES, generator_of
from maze_game.play.packs.endless import Endless
from maze_game.play.printing import Selection
from maze_game.ui.canvas.widgets import Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.screens import printing
from maze_game.ui.screens.screen import Host, Screen

BOOKLET_SIZES = 12, 24, 48, 96  # puzzles; each fills its pages in any layout


class EndlessScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host, focus="start")
        pack = self.session.entry.pack
        self._chosen: dict[str, Any] = {"mode": MAIN_MODE, "difficulty": 2}
        if isinstance(pack, Endless):
            self._chosen = {"mode": pack.mode, "style": pack.style, "size": pack.size}
            self._chosen["difficulty"] = pack.difficulty if 1 <= pack.difficulty <= 5 else 2

    def update(self) -> None:
        """Another mode has other sizes and styles."""
        self.mode = self._chosen["mode"]
        generator = generator_of(self.mode)
        if self._chosen.get("size") not in generator.endless_sizes:
            self._chosen["size"] = generator.endless_sizes[:2][-1]
        if self._chosen.get("style") not in generator.endless_styles:
            self._chosen["style"] = next(iter(generator.endless_styles))

    def draw(self, ui: Widgets) -> None:
        generator, chosen = generator_of(self.mode), self._chosen
        wins = self.progress.wins(self.mode)
        ui.heading(
            ui.say("menu.endless"), ui.say("endless.wins" if wins else "endless.about", n=wins)
        )
        rows: dict[str, Mapping[Any, str]] = {
            "mode": {name: ui.say(f"mode.{name}") for name in MODES if MODES[name].generator},
            "style": {
                style: ui.say(f"style.{style}") for style in generator.endless_styles if style
            },
            "size": {size: "{} × {}".format(*size) for size in generator.endless_sizes},
            "difficulty": {grade: ui.say(f"difficulty.{grade}") for grade in range(1, 6)},
        }
        ui.options({name: row for name, row in rows.items() if row}, chosen, "endless")
        try:
            generator.check_request(Endless(self.progress, **chosen).request)
        except InputError:
            ui.status(ui.page.band(464, 46), "trouble", ui.say("endless.too_small"))
        else:
            start = Box(ui.page.centre[0] - 130, ui.page.y + 460, 260, 56)
            ui.button("start", start, ui.say("endless.start"), self._start, lit=True)
            booklet = Box(ui.page.right - 200, start.y + 6, 200, 44)
            ui.button("booklet", booklet, ui.say("print.booklet"), self._print)
        self.menu_chips(ui)

    def _start(self) -> None:
        self.host.enter(Endless(self.progress, **self._chosen).random_entry())

    def _print(self) -> None:
        pack, seed = Endless(self.progress, **self._chosen).random_entry()
        title = Message(f"mode.{self.mode}").render(self.window.language)
        selections = [
            Selection(Message("print.count", n=count), title, pack, range(seed, seed + count))
            for count in BOOKLET_SIZES
        ]
        printing.offer_to_print(self.host, self.mode, selections)
