"""The level picker: a page for each set, along the path, among the classics, or on the shelf."""

from functools import partial
from math import ceil

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.modes import MODES, editing_of
from maze_game.play import campaign
from maze_game.play.game import MOST_STARS
from maze_game.ui.canvas.overlays import Question
from maze_game.ui.canvas.widgets import BODY, LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import PAGE_TURNS, Press
from maze_game.ui.screens.editor import EditorScreen
from maze_game.ui.screens.screen import Host, Screen

COLUMNS, SHELF_PAGE = 5, 10
MOST_TABS = 15


class LevelsScreen(Screen):
    def __init__(self, host: Host, mode: str) -> None:
        super().__init__(host, focus="level:0")
        self.mode = mode
        chapters = campaign.chapters(mode)
        self._sets = {
            "path": [chapter for chapter in chapters if not chapter[0].is_classic],
            "classic": [chapter for chapter in chapters if chapter[0].is_classic],
        }
        self._section, self._page, self._pages = "shelf", 0, 1
        self._shelf: list[Level] = []
        entries, level = list(campaign.entries(mode)), self.session.game.level
        unsolved = (entry for entry in entries if not self.progress.stars(entry.level))
        if self.session.entry in entries:
            self._turn_to_entry(self.session.entry)
        elif entries and not (level.mode == mode and self.progress.is_shelved(level)):
            self._turn_to_entry(next(unsolved, entries[0]))

    def update(self) -> None:
        self._shelf = self.progress.shelf(self.mode) if self._section == "shelf" else []
        shelf_pages = max(1, ceil(len(self._shelf) / SHELF_PAGE))
        self._pages = len(self._sets.get(self._section, ())) or shelf_pages
        self._page = max(0, min(self._page, self._pages - 1))

    def press(self, press: Press) -> bool:
        self._page += PAGE_TURNS.get(press.action, 0)
        return press.action in PAGE_TURNS

    def point(self, pointer: Pointer) -> None:
        self._page += pointer.turn

    def draw(self, ui: Widgets) -> None:
        page, area = ui.page, ui.page.band(122, 420)
        if self._section == "shelf":
            self._draw_shelf(ui, area, self._shelf[self._page * SHELF_PAGE :][:SHELF_PAGE])
        else:
            self._draw_set(ui, area, self._sets[self._section][self._page])
        first = max(0, min(self._page - MOST_TABS // 2, self._pages - MOST_TABS))
        tabs = [
            (str(number + 1), number == self._page, partial(self._turn_to, self._section, number))
            for number in range(first, min(self._pages, first + MOST_TABS))
        ]
        if len(tabs) > 1:
            strip = page.band(76, 32)._replace(width=min(page.width, 50 * len(tabs)))
            ui.choices("page", strip, tabs, gap=5)
        sections = [
            (ui.say(f"levels.{name}"), name == self._section, partial(self._turn_to, name, 0))
            for name in (*(name for name, sets in self._sets.items() if sets), "shelf")
        ]
        width = 104 * len(sections)
        ui.choices("section", Box(page.right - width, page.y + 22, width, 34), sections)
        self.menu_chips(ui, Chip("PgUp PgDn", "page"))

    def _draw_title(self, ui: Widgets, title: str, detail: str = "") -> None:
        caption = " · ".join(filter(None, (ui.say(f"mode.{self.mode}"), detail)))
        ui.text((ui.page.x, ui.page.y + 22), caption, SMALL, ui.theme.faint)
        ui.text((ui.page.x, ui.page.y + 48), title, LARGE, ui.theme.text, width=410)

    def _draw_set(self, ui: Widgets, area: Box, entries: list[campaign.Entry]) -> None:
        stars = sum(self.progress.stars(entry.level) for entry in entries)
        detail = ui.say("levels.stars", n=stars, of=MOST_STARS * len(entries))
        self._draw_title(ui, ui.say(f"chapter.{entries[0].chapter}"), detail)
        boxes = area.grid(COLUMNS, max(2, ceil(len(entries) / COLUMNS)))
        for place, (entry, box) in enumerate(zip(entries, boxes, strict=False)):
            self._draw_card(ui, place, box, entry.level, entry)

    def _draw_shelf(self, ui: Widgets, area: Box, levels: list[Level]) -> None:
        self._draw_title(ui, ui.say("levels.shelf"))
        if not levels:
            x, y = area.centre
            ui.mimi((x, y - 80), 84)
            ui.text((x, y - 10), ui.say("levels.empty"), BODY, ui.theme.faint, "center", area.width)
            edit = partial(self._edit, None)
            ui.button("editor", Box(x - 90, y + 24, 180, 44), ui.say("menu.editor"), edit)
        for place, (level, box) in enumerate(zip(levels, area.grid(COLUMNS, 2), strict=False)):
            self._draw_card(ui, place, box.band(0, box.height - 38), level, None)
            left, right = box.band(box.height - 30, 30).grid(2, gap=6)
            ui.button(f"edit:{place}", left, ui.say("levels.edit"), partial(self._edit, level))
            remove = partial(self._remove, level)
            ui.button(f"remove:{place}", right, ui.say("levels.remove"), remove)

    def _draw_card(
        self, ui: Widgets, place: int, box: Box, level: Level, entry: campaign.Entry | None
    ) -> None:
        fill = ui.card(f"level:{place}", box, partial(self.host.open, level))
        inner, stars = box.inset(10), self.progress.stars(level)
        is_picture, y = bool(level.marked("colour")), inner.bottom - 8
        name = campaign.title(level, entry, ui.language, True) or ui.say("play.untitled")
        picture = inner.band(0, inner.height - (44 if is_picture else 24))
        scene = partial(MODES[self.mode].portrait, level, bool(stars))
        ui.thumbnail(picture, (level, bool(stars)), scene, fill)
        if is_picture:
            at = inner.centre[0], y - 21
            ui.text(at, name if stars else "?", BODY, ui.theme.text, "center", inner.width)
        label = str(entry.number) if entry else "" if is_picture else name
        label += " …" * (self.progress.is_begun(level) and not stars)
        ui.text((inner.x, y), label, SMALL, ui.theme.text, width=inner.width - 50)
        ui.stars((inner.right - 23, y), stars, 14)

    def _turn_to(self, section: str, page: int) -> None:
        self._section, self._page = section, page

    def _turn_to_entry(self, entry: campaign.Entry | None) -> None:
        for section, sets in self._sets.items():
            for page, entries in enumerate(sets):
                if entry and entry in entries:
                    self._turn_to(section, page)
                    self.focus = f"level:{entries.index(entry)}"

    def _edit(self, level: Level | None) -> None:
        draft = self.progress.draft(self.mode)
        kept = [editing_of(self.mode).blank, *self._shelf]
        if level and draft and all(draft.board != other.board for other in kept):
            keys = "levels.replace_title", "levels.replace_detail", "levels.replace", "ask.keep"
            title, detail, yes, no = map(Message, keys)
            self.host.ask(Question(title, detail, yes, no, partial(self._open_editor, level)))
        else:
            self._open_editor(level)

    def _open_editor(self, level: Level | None) -> None:
        editor = EditorScreen(self.host, self.mode)
        self.host.push(editor)
        if level:
            editor.receive(level)

    def _remove(self, level: Level) -> None:
        keys = "levels.remove_title", "levels.remove_detail", "levels.remove", "ask.keep"
        title, detail, yes, no = map(Message, keys)
        self.host.ask(Question(title, detail, yes, no, partial(self.progress.unshelve, level)))
