"""Saving levels for paper: choose what to print and how, and then wait while it is drawn."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from maze_game.art.paper.sizes import GRIDS, PAPERS
from maze_game.core.job import Job
from maze_game.core.level import Level
from maze_game.core.message import InputError, Message
from maze_game.core.search import Search
from maze_game.formats.booklet import Format, check_pdf_suffix
from maze_game.formats.export import check_printable, paper_picture_file
from maze_game.formats.names import file_stem
from maze_game.play.packs.listed import ListedPack
from maze_game.play.packs.pack import Entry
from maze_game.play.printing import Selection, booklet_of
from maze_game.storage.files import write_file
from maze_game.ui.canvas.widgets import BODY, Chip, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.screens.level_cards import draw_pager
from maze_game.ui.screens.screen import Host, Screen


def offer_to_print(host: Host, mode: str, selections: Sequence[Selection]) -> None:
    """Show the choices, or say why this mode cannot be printed."""
    try:
        check_printable(mode)
    except InputError as error:
        host.notify(error.message)
    else:
        host.push(PrintScreen(host, selections))


def offer_to_print_level(host: Host, entry: Entry) -> None:
    (pack, number), mode = entry, entry.level.mode
    title = Message(f"mode.{mode}").render(host.window.language)
    only = Selection(pack.title, title, pack, range(number, number + 1))
    offer_to_print(host, mode, [only])


class PrintScreen(Screen):
    def __init__(self, host: Host, selections: Sequence[Selection]) -> None:
        super().__init__(host, focus="pdf")
        self._selections, self._place = selections, 0
        self._chosen: dict[str, Any] = Format(language=self.window.language)._asdict()
        self._chosen["levels"] = 0
        if len(selections[0].numbers) == 1:
            self._chosen["per_page"] = 1

    @property
    def _on_offer(self) -> Sequence[Selection]:
        """The selections and, where the first is a list of levels, any one of them by itself."""
        first = self._selections[0]
        if not isinstance(first.pack, ListedPack) or len(first.numbers) == 1:
            return self._selections
        one = first.numbers[self._place : self._place + 1]
        return [*self._selections, first._replace(label=Message("print.one"), numbers=one)]

    @property
    def _selection(self) -> Selection:
        return self._on_offer[int(self._chosen["levels"])]

    def draw(self, ui: Widgets) -> None:
        selection = self._selection
        ui.heading(selection.title, self._detail(ui))
        rows: dict[str, Mapping[Any, str]] = {
            "levels": {n: one.label.render(ui.language) for n, one in enumerate(self._on_offer)},
            "per_page": {count: str(count) for count in GRIDS},
            "paper": {paper: ui.say(f"print.paper.{paper}") for paper in PAPERS},
            "has_answers": {True: ui.say("print.with"), False: ui.say("print.without")},
        }
        ui.options({name: row for name, row in rows.items() if len(row) > 1}, self._chosen, "print")
        if selection not in self._selections:
            pager = Box(ui.page.right - 206, ui.page.y + 70, 206, 28)
            turn_to = partial(setattr, self, "_place")
            draw_pager(ui, "which", pager, self._place, len(self._selections[0].numbers), turn_to)
        buttons = {"pdf": self._save_pdf}
        if self._only_level:
            buttons["png"] = partial(self._save_picture, self._only_level)
        boxes = ui.page.band(460, 56).centred(280 * len(buttons), 56).grid(len(buttons), gap=12)
        for (name, action), box in zip(buttons.items(), boxes, strict=True):
            ui.button(name, box, ui.say(f"print.{name}"), action, lit=name == "pdf")
        self.menu_chips(ui)

    @property
    def _only_level(self) -> Level | None:
        _, _, pack, numbers = self._selection
        return pack.level(numbers[0]) if len(numbers) == 1 and pack.is_ready(numbers[0]) else None

    def _detail(self, ui: Widgets) -> str:
        _, _, pack, numbers = self._selection
        if level := self._only_level:
            return Entry(pack, numbers[0]).name(level, ui.language, self.progress.stars(level) > 0)
        return ui.say("print.count", n=len(numbers))

    def _file_name(self, suffix: str) -> str:
        return (file_stem(self._selection.title) or "puzzles") + suffix

    def _save_pdf(self) -> None:
        if path := self.window.choose_file(to_write=self._file_name(".pdf")):
            form = Format(*(self._chosen[name] for name in Format._fields))
            self.host.push(WritingScreen(self.host, self._selection, form, path))

    def _save_picture(self, level: Level) -> None:
        self.save_as(self._file_name(".png"), lambda path: paper_picture_file(level, path.suffix))


class WritingScreen(Screen):
    """The wait while a booklet is drawn. The file is written last, so leaving cancels all."""

    def __init__(self, host: Host, selection: Selection, form: Format, path: Path) -> None:
        super().__init__(host, focus="cancel")
        self._stage, self._share = Message("print.pdf"), 0.0
        self._job = Job(self._write(selection, form, path))

    def draw(self, ui: Widgets) -> None:
        x, y = ui.window.centre
        ui.mimi((x, y - 80), 96)
        ui.text((x, y), self._stage.render(ui.language), BODY, ui.theme.faint, "center")
        ui.bar(Box(x - 150, y + 22, 300, 8), self._share)
        ui.button("cancel", Box(x - 90, y + 56, 180, 44), ui.say("print.cancel"), self.leave)
        ui.chips([Chip("Esc", "back", self.leave)])

    def _report(self, stage: Message, share: float) -> None:
        self._stage, self._share = stage, share
        self.window.repaint()

    def _write(self, selection: Selection, form: Format, path: Path) -> Search[None]:
        try:
            check_pdf_suffix(path.suffix)
            booklet = yield from booklet_of(selection, form, self._report)
            write_file(path, booklet.pdf)
            notices = [Message("notice.saved", file=path), *booklet.warnings]
        except InputError as error:
            notices = [error.message]
        self.leave()
        self.host.notify(*notices)
