"""The level picker: a mode's packs, with a page for each chapter."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from maze_game.core.level import Level
from maze_game.core.message import Message
from maze_game.modes import MODES, editing_of
from maze_game.play.effort import is_flawless
from maze_game.play.game import MOST_STARS
from maze_game.play.packs.campaign import campaigns, shipped
from maze_game.play.packs.listed import OwnLevels
from maze_game.play.packs.pack import Entry, Pack, chapters
from maze_game.ui.canvas.overlays import Question
from maze_game.ui.canvas.widgets import BODY, LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import PAGE_TURNS, Press
from maze_game.ui.screens.editor import EditorScreen
from maze_game.ui.screens.screen import Host, Screen

COLUMNS, LEVELS_PER_PAGE = 5, 10  # a chapter has a page, however many it holds
MOST_TABS = 15


def pages_of(pack: Pack) -> list[list[Entry]]:
    """An empty pack has one empty page."""
    entries = list(pack.listing())
    firsts = range(0, max(1, len(entries)), LEVELS_PER_PAGE)
    return chapters(pack) or [entries[first : first + LEVELS_PER_PAGE] for first in firsts]


class LevelsScreen(Screen):
    def __init__(self, host: Host, mode: str) -> None:
        super().__init__(host, focus="level:0")
        self.mode = mode
        self._shelf = OwnLevels([])  # read only while it is shown
        self._section, self._page = len(campaigns(mode)), 0
        self._pages: list[list[Entry]] = []
        entries, level = shipped(mode), self.session.game.level
        unsolved = (entry for entry in entries if not self.progress.stars(entry.level))
        if self.session.entry in entries:
            self._turn_to_entry(self.session.entry)
        elif entries and not (level.mode == mode and self.progress.is_shelved(level)):
            self._turn_to_entry(next(unsolved, entries[0]))

    @property
    def _packs(self) -> list[Pack]:
        return [*campaigns(self.mode), self._shelf]

    def update(self) -> None:
        if self._packs[self._section] is self._shelf:
            self._shelf = OwnLevels(self.progress.shelf(self.mode))
        self._pages = pages_of(self._packs[self._section])
        self._page = max(0, min(self._page, len(self._pages) - 1))

    def press(self, press: Press) -> bool:
        self._page += PAGE_TURNS.get(press.action, 0)
        return press.action in PAGE_TURNS

    def point(self, pointer: Pointer) -> None:
        self._page += pointer.turn

    def draw(self, ui: Widgets) -> None:
        page, area = ui.page, ui.page.band(122, 420)
        entries, count = self._pages[self._page], len(self._pages)
        if self._packs[self._section] is self._shelf:
            self._draw_shelf(ui, area, entries)
        else:
            self._draw_chapter(ui, area, entries)
        first = max(0, min(self._page - MOST_TABS // 2, count - MOST_TABS))
        tabs = [
            (str(number + 1), number == self._page, partial(self._turn_to, self._section, number))
            for number in range(first, min(count, first + MOST_TABS))
        ]
        if len(tabs) > 1:
            strip = page.band(76, 32)._replace(width=min(page.width, 50 * len(tabs)))
            ui.choices("page", strip, tabs, gap=5)
        sections = [
            (
                pack.title.render(ui.language),
                place == self._section,
                partial(self._turn_to, place, 0),
            )
            for place, pack in enumerate(self._packs)
        ]
        width = 104 * len(sections)
        ui.choices("section", Box(page.right - width, page.y + 22, width, 34), sections)
        self.menu_chips(ui, Chip("PgUp PgDn", "page"))

    def _draw_title(self, ui: Widgets, title: str, detail: str = "") -> None:
        caption = " · ".join(filter(None, (ui.say(f"mode.{self.mode}"), detail)))
        ui.text((ui.page.x, ui.page.y + 22), caption, SMALL, ui.theme.faint)
        ui.text((ui.page.x, ui.page.y + 48), title, LARGE, ui.theme.text, width=410)

    def _draw_chapter(self, ui: Widgets, area: Box, entries: Sequence[Entry]) -> None:
        stars = sum(self.progress.stars(entry.level) for entry in entries)
        detail = ui.say("levels.stars", n=stars, of=MOST_STARS * len(entries))
        pack, number = entries[0]
        self._draw_title(ui, (pack.chapter(number) or pack.title).render(ui.language), detail)
        boxes = area.grid(COLUMNS, max(2, ceil(len(entries) / COLUMNS)))
        for place, (entry, box) in enumerate(zip(entries, boxes, strict=False)):
            self._draw_card(ui, place, box, entry)

    def _draw_shelf(self, ui: Widgets, area: Box, entries: Sequence[Entry]) -> None:
        self._draw_title(ui, ui.say("levels.shelf"))
        if not entries:
            x, y = area.centre
            ui.mimi((x, y - 80), 84)
            ui.text((x, y - 10), ui.say("levels.empty"), BODY, ui.theme.faint, "center", area.width)
            edit = partial(self._edit, None)
            if MODES[self.mode].editing:
                ui.button("editor", Box(x - 90, y + 24, 180, 44), ui.say("menu.editor"), edit)
        for place, (entry, box) in enumerate(zip(entries, area.grid(COLUMNS, 2), strict=False)):
            level = entry.level
            self._draw_card(ui, place, box.band(0, box.height - 38), entry)
            left, right = box.band(box.height - 30, 30).grid(2, gap=6)
            ui.button(f"edit:{place}", left, ui.say("levels.edit"), partial(self._edit, level))
            remove = partial(self._remove, level)
            ui.button(f"remove:{place}", right, ui.say("levels.remove"), remove)

    def _draw_card(self, ui: Widgets, place: int, box: Box, entry: Entry) -> None:
        level, fill = entry.level, ui.card(f"level:{place}", box, partial(self.host.enter, entry))
        inner, stars = box.inset(10), self.progress.stars(level)
        is_picture, y = bool(level.marked("colour")), inner.bottom - 8
        name = entry.name(level, ui.language, is_solved=True) or ui.say("play.untitled")
        picture = inner.band(0, inner.height - (44 if is_picture else 24))
        scene = partial(MODES[self.mode].portrait, level, bool(stars))
        ui.thumbnail(picture, (level, bool(stars)), scene, fill)
        if is_picture:
            at = inner.centre[0], y - 21
            ui.text(at, name if stars else "?", BODY, ui.theme.text, "center", inner.width)
        label = str(entry.number) if entry.pack is not self._shelf else "" if is_picture else name
        label += " …" * (self.progress.is_begun(level) and not stars)
        has_mark = is_flawless(self.progress, level)
        ui.text((inner.x, y), label, SMALL, ui.theme.text, width=inner.width - 50 - 20 * has_mark)
        ui.stars((inner.right - 23, y), stars, 14)
        if has_mark:
            ui.rosette((inner.right - 58, y), 18)

    def _turn_to(self, section: int, page: int) -> None:
        self._section, self._page = section, page

    def _turn_to_entry(self, entry: Entry) -> None:
        for page, entries in enumerate(pages_of(entry.pack)):
            if entry in entries:
                self._turn_to(self._packs.index(entry.pack), page)
                self.focus = f"level:{entries.index(entry)}"

    def _edit(self, level: Level | None) -> None:
        draft = self.progress.draft(self.mode)
        kept = [editing_of(self.mode).blank, *self.progress.shelf(self.mode)]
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
