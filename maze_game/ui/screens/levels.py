"""The level picker: a page for each chapter, then the player's own shelf."""

from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from maze_game.core.level import Level
from maze_game.core.message import Message, printable
from maze_game.core.scene import Scene
from maze_game.editor.draft import blank
from maze_game.play.campaign import campaign
from maze_game.ui.canvas.overlays import Question
from maze_game.ui.canvas.widgets import BODY, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import PAGE_TURNS, Press
from maze_game.ui.screens.editor import EditorScreen
from maze_game.ui.screens.screen import Screen

if TYPE_CHECKING:
    from maze_game.ui.app import App

COLUMNS, SHELF_PAGE = 5, 10


class LevelsScreen(Screen):
    def __init__(self, app: "App", mode: str) -> None:
        self._mode = mode
        entries = campaign(mode)
        self._chapters = [list(group) for _, group in groupby(entries, lambda entry: entry.chapter)]
        current = (entry for entry in entries if entry.level == app.session.game.level)
        unplayed = (entry for entry in entries if not app.progress.stars(entry.level))
        first = next(current, None) or next(unplayed, entries[0])
        self._page = next(n for n, chapter in enumerate(self._chapters) if first in chapter)
        super().__init__(app, focus=f"level:{self._chapters[self._page].index(first)}")

    @property
    def mode(self) -> str:
        return self._mode

    def press(self, press: Press) -> bool:
        self._page += PAGE_TURNS.get(press.action, 0)
        return press.action in PAGE_TURNS

    def point(self, pointer: Pointer) -> bool:
        self._page += pointer.turn
        return pointer.kind == "wheel"

    def draw(self, ui: Widgets) -> None:
        shelf = [level for level in self.app.progress.shelf() if level.mode == self._mode]
        shelf_pages = max(1, -(-len(shelf) // SHELF_PAGE))
        chapters = len(self._chapters)
        self._page = max(0, min(self._page, chapters + shelf_pages - 1))
        area = ui.page.band(122, 420)
        if self._page < chapters:
            self._draw_chapter(ui, area)
        else:
            self._draw_shelf(ui, area, shelf[(self._page - chapters) * SHELF_PAGE :][:SHELF_PAGE])

        tabs = ui.page.band(72, 36)
        numbered = [
            (str(page + 1), page == self._page, partial(self._turn_to, page))
            for page in range(chapters)
        ]
        ui.choices("page", tabs._replace(width=54 * chapters), numbered)
        shelf_page = self._page - chapters
        label = ui.say("levels.shelf")
        if shelf_page >= 0 and shelf_pages > 1:
            label += f" {shelf_page + 1}/{shelf_pages}"
        onward = chapters + (max(shelf_page, -1) + 1) % shelf_pages
        shelf_tab = (label, shelf_page >= 0, partial(self._turn_to, onward))
        ui.choices("shelf", Box(tabs.right - 180, tabs.y, 180, tabs.height), [shelf_tab])
        self.menu_chips(ui, Chip("PgUp PgDn", "page"))

    def _draw_chapter(self, ui: Widgets, area: Box) -> None:
        entries = self._chapters[self._page]
        stars = sum(self.app.progress.stars(entry.level) for entry in entries)
        title = f"{ui.say(f'mode.{self._mode}')} · {ui.say(f'chapter.{entries[0].chapter}')}"
        ui.heading(title, ui.say("levels.stars", n=stars, of=3 * len(entries)))
        boxes = area.grid(COLUMNS, len(entries) // COLUMNS)
        for place, (entry, box) in enumerate(zip(entries, boxes, strict=True)):
            self._draw_card(ui, place, box, entry.level, str(entry.number))

    def _draw_shelf(self, ui: Widgets, area: Box, levels: list[Level]) -> None:
        ui.heading(f"{ui.say(f'mode.{self._mode}')} · {ui.say('levels.shelf')}")
        if not levels:
            x, y = area.centre
            ui.mimi((x, y - 80), 84)
            ui.text((x, y - 10), ui.say("levels.empty"), BODY, ui.theme.faint, "center", area.width)
            edit = partial(self._edit, None)
            ui.button("editor", Box(x - 90, y + 24, 180, 44), ui.say("menu.editor"), edit)
        for place, (level, box) in enumerate(zip(levels, area.grid(COLUMNS, 2), strict=False)):
            name = printable(level.name) or ui.say("play.untitled")
            self._draw_card(ui, place, box.band(0, box.height - 38), level, name)
            left, right = box.band(box.height - 30, 30).grid(2, gap=6)
            ui.button(f"edit:{place}", left, ui.say("levels.edit"), partial(self._edit, level))
            ui.button(
                f"remove:{place}", right, ui.say("levels.remove"), partial(self._remove, level)
            )

    def _draw_card(self, ui: Widgets, place: int, box: Box, level: Level, label: str) -> None:
        fill = ui.card(f"level:{place}", box, partial(self.stage.open, level))
        inner = box.inset(10)
        scene = partial(Scene, level.mode, level.rows)
        ui.thumbnail(inner.band(0, inner.height - 24), level[:2], scene, fill)
        y = inner.bottom - 8
        ui.text((inner.x, y), label, SMALL, ui.theme.text, width=inner.width - 50)
        ui.stars((inner.right - 23, y), self.app.progress.stars(level), 14)

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _edit(self, level: Level | None) -> None:
        draft = self.app.progress.draft(self._mode)
        kept = [blank(self._mode), *self.app.progress.shelf()]
        if level and draft and all(draft[:2] != other[:2] for other in kept):
            keys = "levels.replace_title", "levels.replace_detail", "browser.replace", "ask.keep"
            title, detail, yes, no = map(Message, keys)
            self.stage.ask(Question(title, detail, yes, no, partial(self._open_editor, level)))
        else:
            self._open_editor(level)

    def _open_editor(self, level: Level | None) -> None:
        editor = EditorScreen(self.app, self._mode)
        self.stage.push(editor)
        if level:
            editor.receive(level)

    def _remove(self, level: Level) -> None:
        keys = "levels.remove_title", "levels.remove_detail", "levels.remove", "ask.keep"
        title, detail, yes, no = map(Message, keys)
        self.stage.ask(Question(title, detail, yes, no, partial(self.app.progress.unshelve, level)))
