"""Gathering "My levels" into a pack: its title, its levels and their order."""

from collections.abc import Callable
from functools import partial
from math import ceil
from secrets import token_hex

from maze_game.core.level import MAX_NAME_LENGTH, Level
from maze_game.core.message import Message, printable
from maze_game.formats.pack_text import MOST_LEVELS
from maze_game.modes import MODES
from maze_game.play.packs.kept import KeptPack, gather
from maze_game.ui.canvas.widgets import BODY, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.screens.level_cards import draw_level, draw_pager
from maze_game.ui.screens.screen import Host, Screen

COLUMNS = 6


class GatherScreen(Screen):
    """Arranges one pack. Every change is saved at once, and a pack with no levels is not kept."""

    def __init__(self, host: Host, mode: str, pack: KeptPack | None) -> None:
        super().__init__(host, focus="later:0" if pack else "title")
        self.mode = mode
        self.key = pack.key if pack else token_hex(8)
        self._title = pack.given_title if pack else ""
        self._chosen = pack.levels() if pack else []
        modes = sorted(MODES, key=lambda other: other != mode)
        self._shelf = [level for other in modes for level in self.progress.shelf(other)]
        self._pages = {"chosen": 0, "spare": 0}

    @property
    def _spare(self) -> list[Level]:
        taken = {level.board for level in self._chosen}
        return [level for level in self._shelf if level.board not in taken]

    def update(self) -> None:
        for row, levels in (("chosen", self._chosen), ("spare", self._spare)):
            self._pages[row] = max(0, min(self._pages[row], ceil(len(levels) / COLUMNS) - 1))

    def draw(self, ui: Widgets) -> None:
        page = ui.page
        field, prompt = Box(page.x, page.y + 22, page.width - 140, 44), ui.say("pack.title_prompt")
        ui.text((page.x, field.centre[1]), prompt, BODY, ui.theme.faint, width=120)
        field = field._replace(x=field.x + 128, width=field.width - 128)
        ui.text_field("title", field, self._title, "…", self._retitle, self._leave_title)
        self._draw_row(ui, "chosen", page.band(84, 246), self._chosen, self._draw_chosen)
        self._draw_row(ui, "spare", page.band(346, 200), self._spare, self._draw_spare)
        if self._spare:
            button = Box(page.x + 250, page.y + 346, 130, 30)
            ui.button("add_all", button, ui.say("pack.add_all"), partial(self._add, *self._spare))
        done = Box(page.right - 124, field.y, 124, field.height)
        ui.button("done", done, ui.say("pack.done"), self.leave, lit=True)
        self.menu_chips(ui)

    def _draw_row(
        self,
        ui: Widgets,
        row: str,
        area: Box,
        levels: list[Level],
        draw_card: Callable[[Widgets, Box, int, Level], None],
    ) -> None:
        cards, page = area.band(40, area.height - 40), self._pages[row]
        ui.text((area.x, area.y + 15), ui.say(f"pack.{row}"), BODY, ui.theme.text)
        if not levels:
            ui.text(cards.centre, ui.say(f"pack.none_{row}"), BODY, ui.theme.faint, "center")
        shown = list(enumerate(levels))[page * COLUMNS :]
        for (place, level), box in zip(shown, cards.grid(COLUMNS, gap=10), strict=False):
            draw_card(ui, box, place, level)
        pager, count = Box(area.right - 206, area.y, 206, 30), ceil(len(levels) / COLUMNS)
        draw_pager(ui, f"turn_{row}", pager, page, count, partial(self._pages.__setitem__, row))

    def _draw_chosen(self, ui: Widgets, box: Box, place: int, level: Level) -> None:
        card = box.band(0, box.height - 38)
        ui.panel(card, ui.theme.card)
        draw_level(ui, card, ui.theme.card, self.progress, level, str(place + 1), _name(level))
        earlier, out, later = box.band(box.height - 32, 32).grid(3, gap=5)
        ui.button(f"earlier:{place}", earlier, "←", partial(self._move, "earlier", place, -1))
        ui.button(f"out:{place}", out, "×", partial(self._take_out, place))
        ui.button(f"later:{place}", later, "→", partial(self._move, "later", place, 1))

    def _draw_spare(self, ui: Widgets, box: Box, place: int, level: Level) -> None:
        fill = ui.card(f"add:{place}", box, partial(self._add, level))
        draw_level(ui, box, fill, self.progress, level, "+", _name(level))

    def _retitle(self, title: str) -> None:
        self._title = title[:MAX_NAME_LENGTH]
        self._save()

    def _leave_title(self) -> None:
        self.focus = f"add:{self._pages['spare'] * COLUMNS}" if self._spare else "done"

    def _add(self, *levels: Level) -> None:
        if len(self._chosen) + len(levels) > MOST_LEVELS:
            self.host.notify(Message("pack.too_many", limit=MOST_LEVELS))
            return
        self._chosen += levels
        self._pages["chosen"] = (len(self._chosen) - 1) // COLUMNS
        self._save()
        if not self._spare:
            self.focus = "done"
        elif self.focus == f"add:{len(self._spare)}":  # that was the last card
            self.focus = f"add:{len(self._spare) - 1}"

    def _take_out(self, place: int) -> None:
        level = self._chosen.pop(place)
        if all(level.board != other.board for other in self._shelf):
            self._shelf.append(level)  # it was deleted from the shelf, and could not be put back
        self.focus = f"out:{min(place, len(self._chosen) - 1)}" if self._chosen else "add:0"
        self._save()

    def _move(self, button: str, place: int, step: int) -> None:
        """The focus and the page follow the level, so that Enter moves it again."""
        if 0 <= (new := place + step) < len(self._chosen):
            self._chosen.insert(new, self._chosen.pop(place))
            self.focus, self._pages["chosen"] = f"{button}:{new}", new // COLUMNS
            self._save()

    def _save(self) -> None:
        gather(self.progress, self.key, self._title, self._chosen)


def _name(level: Level) -> str:
    return printable(level.name)
