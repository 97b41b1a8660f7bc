"""The level picker: a mode's sections, a tab for each chapter or pack, and its levels."""

from functools import partial
from math import ceil

from maze_game.core.level import Level
from maze_game.core.message import Message, printable
from maze_game.formats.names import file_stem
from maze_game.modes import MODES, editing_of
from maze_game.play.game import MOST_STARS
from maze_game.play.packs.campaign import shipped
from maze_game.play.packs.kept import KeptPack, remove_pack
from maze_game.play.packs.listed import OwnLevels
from maze_game.play.packs.pack import Entry
from maze_game.play.packs.sections import RECEIVED, SHELF, Group, sections_of
from maze_game.play.printing import Selection
from maze_game.ui.canvas.focus import Action
from maze_game.ui.canvas.overlays import Question
from maze_game.ui.canvas.widgets import BODY, LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.screens import printing
from maze_game.ui.screens.editor import EditorScreen
from maze_game.ui.screens.gather import GatherScreen
from maze_game.ui.screens.level_cards import draw_level, draw_pager
from maze_game.ui.screens.open import OpenScreen
from maze_game.ui.screens.screen import Host, PagedScreen

COLUMNS = 4
MOST_TABS, TAB_WIDTH = 15, 200


def rows_of(group: Group) -> int:
    """The rows of cards on a page. Single levels have buttons under them, and need more room."""
    return 2 if isinstance(group.pack, OwnLevels) or len(group.numbers) <= 2 * COLUMNS else 3


def pages_of(group: Group) -> int:
    return ceil(len(group.numbers) / (COLUMNS * rows_of(group)))


class LevelsScreen(PagedScreen):
    def __init__(self, host: Host, mode: str) -> None:
        super().__init__(host, focus="level:0")
        self.mode = mode
        self._sections = sections_of(self.progress, mode)
        self._groups: list[Group] = []  # of the section that is shown
        self._section, self._group_key, self._page = 0, "", 0
        self._turn_to_game()

    # What is shown

    @property
    def _tab(self) -> int:
        keys = [group.key for group in self._groups]
        return keys.index(self._group_key) if self._group_key in keys else 0

    @property
    def _is_shelf(self) -> bool:
        return self._sections[self._section].title.key == SHELF

    def update(self) -> None:
        self._groups = self._sections[self._section].groups()
        if self._groups:
            self._page = min(self._page, pages_of(self._groups[self._tab]) - 1)

    def turn(self, by: int) -> None:
        """Turn through the pages of a group, and then into the next group."""
        places = [(group.key, page) for group in self._groups for page in range(pages_of(group))]
        if by and places:
            here = sum(map(pages_of, self._groups[: self._tab])) + self._page
            self._group_key, self._page = places[max(0, min(here + by, len(places) - 1))]

    def _turn_to(self, section: int, group_key: str = "", page: int = 0) -> None:
        self._section, self._group_key, self._page = section, group_key, page
        self.update()

    def _turn_to_game(self) -> None:
        """To the level under way if it is listed here, or else to the first that has no stars."""
        entry, level = self.session.entry, self.session.game.level
        pack, titles = entry.pack, [section.title.key for section in self._sections]
        is_shelved = self.progress.is_shelved(level)
        is_listed = level.mode == self.mode and (is_shelved or self.progress.is_received(level))
        if isinstance(pack, KeptPack) and self.mode in pack.modes:
            self._turn_to(titles.index(SHELF if pack.is_own else RECEIVED), pack.key)
            self._turn_to_number(entry.number)
        elif isinstance(pack, OwnLevels) and is_listed:
            self._turn_to(titles.index(SHELF if is_shelved else RECEIVED))
            singles = self._groups[0].pack.listing() if self._groups else ()
            numbers = (one.number for one in singles if one.level.board == level.board)
            self._turn_to_number(next(numbers, 1))
        elif entries := shipped(self.mode):
            if entry not in entries:
                entry = self.session.first_unsolved(entries) or entries[0]
            self._turn_to(titles.index(entry.pack.title.key))
            self._group_key = next(g.key for g in self._groups if entry.number in g.numbers)
            self._turn_to_number(entry.number)

    def _turn_to_number(self, number: int) -> None:
        if self._groups and number in (group := self._groups[self._tab]).numbers:
            self._page, place = divmod(group.numbers.index(number), COLUMNS * rows_of(group))
            self.focus = f"level:{place}"

    # Drawing

    def draw(self, ui: Widgets) -> None:
        page = ui.page
        area = page.band(76, 470)
        if self._groups:
            group = self._groups[self._tab]
            most = MOST_STARS * len(group.numbers)
            stars = ui.say("levels.stars", n=group.stars(self.progress), of=most)
            self._draw_title(ui, group.title, stars)
            indent = TAB_WIDTH + 16
            self._draw_group(ui, area._replace(x=area.x + indent, width=area.width - indent), group)
            self._draw_tabs(ui, area._replace(width=TAB_WIDTH))
        else:
            self._draw_title(ui, self._sections[self._section].title)
            self._draw_empty(ui, area)
        sections = [
            (title.render(ui.language), place == self._section, partial(self._turn_to, place))
            for place, (title, _) in enumerate(self._sections)
        ]
        width = 100 * len(sections)
        ui.choices("section", Box(page.right - width, page.y + 22, width, 34), sections, gap=6)
        self.menu_chips(ui, Chip("PgUp PgDn", "page"))

    def _draw_title(self, ui: Widgets, title: Message, detail: str = "") -> None:
        caption = " · ".join(filter(None, (ui.say(f"mode.{self.mode}"), detail)))
        x, y, room = ui.page.x, ui.page.y, ui.page.width - 100 * len(self._sections) - 12
        ui.text((x, y + 22), caption, SMALL, ui.theme.faint, width=room)
        ui.text((x, y + 48), title.render(ui.language), LARGE, ui.theme.text, width=room)

    def _draw_empty(self, ui: Widgets, area: Box) -> None:
        x, y = area.centre
        ui.mimi((x, y - 80), 84)
        sentence = ui.say("levels.empty" if self._is_shelf else "levels.none_received")
        ui.text((x, y - 10), sentence, BODY, ui.theme.faint, "center", area.width)
        button = Box(x - 110, y + 24, 220, 44)
        if not self._is_shelf:
            ui.button("open", button, ui.say("menu.open"), self._open_file)
        elif MODES[self.mode].editing:
            ui.button("editor", button, ui.say("menu.editor"), partial(self._edit, None))

    def _draw_tabs(self, ui: Widgets, column: Box) -> None:
        first = max(0, min(self._tab - MOST_TABS // 2, len(self._groups) - MOST_TABS))
        shown = list(enumerate(self._groups))[first : first + MOST_TABS]
        boxes = column.grid(1, max(len(shown), 11), gap=4)
        for (tab, group), box in zip(shown, boxes, strict=False):
            is_chosen, choose = tab == self._tab, partial(self._turn_to, self._section, group.key)
            ui.card(f"page:{tab}", box, choose, is_chosen, radius=8)
            ink = ui.theme.on_accent if is_chosen else ui.theme.text
            stars, most = group.stars(self.progress), MOST_STARS * len(group.numbers)
            x, y, right = box.x + 9, box.centre[1] - 2, box.right - 9
            taken = ui.text((right, y), f"{stars}/{most}", SMALL, ink, "e")
            title = group.title.render(ui.language)
            ui.text((x, y), title, SMALL, ink, width=right - x - taken - 6, bold=is_chosen)
            if stars:
                bar = Box(x, box.bottom - 6, max(4, (right - x) * stars / most), 3)
                ui.panel(bar, ink if is_chosen else ui.theme.star, 1)

    def _draw_group(self, ui: Widgets, area: Box, group: Group) -> None:
        actions, rows = self._actions(group), rows_of(group)
        cards = area.band(44, area.height - 44)
        numbers = group.numbers[self._page * COLUMNS * rows :]
        boxes = cards.grid(COLUMNS, rows, gap=10)
        for place, (number, box) in enumerate(zip(numbers, boxes, strict=False)):
            self._draw_card(ui, place, box, Entry(group.pack, number))
        boxes = area.band(0, 34).grid(max(COLUMNS, len(actions)), gap=10)
        for (name, action), box in zip(actions.items(), boxes, strict=False):
            ui.button(name, box, ui.say(name), action)
        pager = Box(area.right - 206, area.bottom + 12, 206, 28)
        turn_to = partial(self._turn_to, self._section, group.key)
        draw_pager(ui, "turn", pager, self._page, pages_of(group), turn_to)

    def _draw_card(self, ui: Widgets, place: int, box: Box, entry: Entry) -> None:
        pack, number = entry
        is_single = isinstance(pack, OwnLevels)
        card = box.band(0, box.height - 36) if is_single else box
        fill = ui.card(f"level:{place}", card, partial(self.host.enter, entry))
        if not pack.is_ready(number):
            ui.text(card.centre, f"{number} ×", BODY, ui.theme.faint, "center")
            return
        level = entry.level
        name = printable(level.name) if is_single or isinstance(pack, KeptPack) else ""
        if is_single or level.hides_picture:
            name = pack.name(number, ui.language) or ui.say("play.untitled")
        draw_level(ui, card, fill, self.progress, level, "" if is_single else str(number), name)
        if is_single:
            buttons = {"edit": partial(self._edit, level)} if self._is_shelf else {}
            buttons["remove"] = partial(self._remove_level, level)
            boxes = box.band(box.height - 30, 30).grid(len(buttons), gap=6)
            for (key, action), button in zip(buttons.items(), boxes, strict=True):
                ui.button(f"{key}:{place}", button, ui.say(f"levels.{key}"), action)

    # Actions

    def _actions(self, group: Group) -> dict[str, Action]:
        """What can be done with a whole group, by the key of its button's label."""
        actions: dict[str, Action] = {}
        if isinstance(pack := group.pack, KeptPack):
            if pack.is_own:
                actions["pack.arrange"] = partial(self._gather, pack)
            actions["pack.copy"] = partial(self._copy, pack)
            actions["pack.save"] = partial(self._save, pack)
            actions["pack.remove"] = partial(self._remove_pack, pack)
        elif self._is_shelf:
            actions["pack.new"] = partial(self._gather, None)
        return actions | {"print.pdf": partial(self._print, group)}

    def _gather(self, pack: KeptPack | None) -> None:
        screen = GatherScreen(self.host, self.mode, pack)
        self._turn_to(self._section, screen.key)
        self.host.push(screen)

    def _copy(self, pack: KeptPack) -> None:
        self.window.copy(pack.text())
        self.host.notify(Message("pack.copied"))

    def _save(self, pack: KeptPack) -> None:
        self.save_as(f"{file_stem(pack.given_title) or 'pack'}.txt", lambda _: pack.text().encode())

    def _print(self, group: Group) -> None:
        """A chapter comes with the choice of its whole pack."""
        pack, language = group.pack, self.window.language
        parts = {group.numbers: group.title}
        parts.setdefault(range(1, len(pack.listing()) + 1), pack.title)
        selections = [
            Selection(title, title.render(language), pack, numbers)
            for numbers, title in parts.items()
        ]
        printing.offer_to_print(self.host, self.mode, selections)

    def _remove_pack(self, pack: KeptPack) -> None:
        detail = "pack.remove_own" if pack.is_own else "pack.remove_received"
        remove = partial(remove_pack, self.progress, pack.key)
        self._ask("pack.remove_title", detail, "pack.remove", remove)

    def _remove_level(self, level: Level) -> None:
        remove = partial(self.progress.unshelve if self._is_shelf else self.progress.discard, level)
        self._ask("levels.remove_title", "levels.remove_detail", "levels.remove", remove)

    def _open_file(self) -> None:
        self.host.push(OpenScreen(self.host, self.host.open))

    def _edit(self, level: Level | None) -> None:
        draft = self.progress.draft(self.mode)
        kept = [editing_of(self.mode).blank, *self.progress.shelf(self.mode)]
        if level and draft and all(draft.board != other.board for other in kept):
            replace = partial(self._open_editor, level)
            self._ask("levels.replace_title", "levels.replace_detail", "levels.replace", replace)
        else:
            self._open_editor(level)

    def _open_editor(self, level: Level | None) -> None:
        editor = EditorScreen(self.host, self.mode)
        self.host.push(editor)
        if level:
            editor.receive(level)

    def _ask(self, title: str, detail: str, yes: str, on_yes: Action) -> None:
        no = Message("ask.keep")
        self.host.ask(Question(Message(title), Message(detail), Message(yes), no, on_yes))
