"""The moment after the last level of a set, or of the whole path."""

from functools import partial
from math import ceil, pi, sin, sqrt

from maze_game.modes import MODES
from maze_game.play.game import MOST_STARS
from maze_game.play.packs.pack import Entry
from maze_game.play.strokes import kept_stroke, stroke_scene
from maze_game.storage.progress import Progress
from maze_game.ui.canvas.widgets import BODY, LARGE, Chip, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.screens.screen import Host, Screen
from maze_game.ui.window import FRAME_SECONDS

PARADE_SECONDS = 1.4  # in which the levels appear, one after another
MOST_SHOWN = 60


def is_complete(progress: Progress, entry: Entry) -> bool:
    """Whether every level of this one's chapter has been won."""
    chapter = entry.chapter_entries()
    return bool(chapter) and all(progress.stars(other.level) for other in chapter)


class FinishedScreen(Screen):
    def __init__(self, host: Host, entry: Entry) -> None:
        super().__init__(host, focus="next")
        self._chapter, self._mode = entry.pack.chapter(entry.number), MODES[self.mode]
        self._is_all = all(self.progress.stars(other.level) for other in entry.pack.listing())
        levels = [
            e.level for e in (entry.pack.listing() if self._is_all else entry.chapter_entries())
        ]
        self._stars = sum(map(self.progress.stars, levels)), MOST_STARS * len(levels)
        pictures = [*filter(self._mode.picture, levels)] if self._is_all else []
        self._levels = (pictures or levels)[-MOST_SHOWN:]
        self._began, self._share = self.window.now, 1.0

    def update(self) -> None:
        if not self.progress.settings.reduced_motion:
            self._share = min(1, (self.window.now - self._began) / PARADE_SECONDS)
        if self._share < 1:
            self.window.repaint(after=FRAME_SECONDS)

    def draw(self, ui: Widgets) -> None:
        page, x = ui.page, ui.page.centre[0]
        key = "finished.all" if self._is_all else "finished.set"
        title = ui.say(key, name=self._chapter, mode=ui.say(f"mode.{self.mode}"))
        ui.mimi((x, page.y + 58 - 14 * abs(sin(4 * pi * self._share))), 76, "cheering")
        ui.text((x, page.y + 116), title, LARGE, ui.theme.text, "center", page.width)
        stars = ui.say("levels.stars", n=self._stars[0], of=self._stars[1])
        ui.text((x, page.y + 146), stars, BODY, ui.theme.faint, "center")
        rows = round(sqrt(len(self._levels) / 2.4))
        boxes = page.band(172, 300).grid(ceil(len(self._levels) / rows), rows, gap=20 - 2 * rows)
        shown = self._levels[: ceil(self._share * len(self._levels))]
        for level, box in zip(shown, boxes, strict=False):
            stroke = kept_stroke(self.progress, level)
            scene = partial(stroke_scene, level, stroke)
            ui.thumbnail(box, ("won", level, stroke), scene, ui.theme.ground)
        button = Box(x - 110, page.y + 492, 220, 46)
        ui.button("next", button, ui.say("play.next"), self._go_on, lit=True)
        ui.chips([Chip("Esc", "menu", self.leave)])

    def leave(self) -> None:
        self.host.show_menu()

    def _go_on(self) -> None:
        self.session.carry_on()
        self.host.show_game()
