"""Choosing a file inside the window, to open or to write."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from maze_game.core.level import Level, check_playable
from maze_game.core.message import InputError, Message, printable
from maze_game.editor.files import read_draft
from maze_game.formats import share_code
from maze_game.formats.load import load
from maze_game.ui.canvas.overlays import Question
from maze_game.ui.canvas.widgets import BODY, SMALL, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import PAGE_TURNS, Press
from maze_game.ui.screens.screen import Screen

if TYPE_CHECKING:
    from maze_game.ui.app import App

COLUMNS, ROWS = 2, 7


class BrowserScreen(Screen):
    purpose: str

    def __init__(self, app: "App", typed: str = "") -> None:
        super().__init__(app, focus="path")
        self._typed = typed
        self._enter(app.session.folder)

    def choose(self, typed: str, path: Path) -> None:
        """Raises InputError if it will not do."""
        raise NotImplementedError

    def press(self, press: Press) -> bool:
        self._turn(PAGE_TURNS.get(press.action, 0))
        return press.action in PAGE_TURNS

    def point(self, pointer: Pointer) -> bool:
        self._turn(pointer.turn)
        return pointer.kind == "wheel"

    def draw(self, ui: Widgets) -> None:
        page = ui.page
        ui.heading(
            ui.say(f"browser.{self.purpose}.title"), ui.say(f"browser.{self.purpose}.prompt")
        )
        row = page.band(72, 42)
        field = row._replace(width=row.width - 250)
        ui.text_field("path", field, self._typed, "", self._type, self._confirm)
        paste, confirm = Box(row.right - 238, row.y, 238, row.height).grid(2)
        ui.button("paste", paste, ui.say("browser.paste"), self._paste)
        ui.button("confirm", confirm, ui.say(f"browser.{self.purpose}"), self._confirm, lit=True)

        row = page.band(132, 34)
        up = partial(self._enter, self._folder.parent)
        ui.button("up", row._replace(width=110), ui.say("browser.up"), up)
        where = printable(self._folder)
        where = where if len(where) <= 56 else "…" + where[-55:]
        ui.text((row.x + 124, row.centre[1]), where, SMALL, ui.theme.faint, width=row.width - 290)
        if self._pages > 1:
            back, count, on = Box(row.right - 156, row.y, 156, row.height).grid(3, gap=4)
            ui.button("back", back, "‹", partial(self._turn, -1))
            ui.text(
                count.centre, f"{self._page + 1}/{self._pages}", SMALL, ui.theme.faint, "center"
            )
            ui.button("on", on, "›", partial(self._turn, 1))

        boxes = page.band(180, 356).grid(COLUMNS, ROWS, gap=10)
        shown = self._names[self._page * len(boxes) :]
        for place, (box, (is_file, name)) in enumerate(zip(boxes, shown, strict=False)):
            ui.card(f"file:{place}", box, partial(self._pick, name), radius=10)
            label = printable(name) + ("" if is_file else " /")
            at = box.x + 14, box.centre[1]
            ui.text(at, label, BODY, ui.theme.text, width=box.width - 28, bold=not is_file)
        self.menu_chips(ui)

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._names) // (COLUMNS * ROWS)))

    def _enter(self, folder: Path) -> None:
        self._folder, self._page = folder, 0
        self.app.session.folder = folder
        try:
            with os.scandir(folder) as entries:
                names = [
                    (not entry.is_dir(), entry.name) for entry in entries if entry.name[0] != "."
                ]
        except OSError as error:
            names = []
            self.stage.notify(Message("browser.unreadable", cause=error.strerror))
        self._names = sorted(names, key=lambda entry: (entry[0], entry[1].casefold()))

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._pages - 1))

    def _type(self, text: str) -> None:
        self._typed = text

    def _paste(self) -> None:
        self._typed = " ".join(self.app.window.pasted().splitlines())

    def _pick(self, name: str) -> None:
        self._use(name, self._folder / name)

    def _confirm(self) -> None:
        typed = self._typed.strip().strip('"')  # Explorer's "Copy as path" adds the quotes
        if typed:
            self._use(typed, self._folder / os.path.expanduser(typed))

    def _use(self, typed: str, path: Path) -> None:
        if os.path.isdir(path):
            self._enter(path.resolve())
            return
        if os.path.isdir(path.parent):
            self.app.session.folder = path.parent
        try:
            self.choose(typed, path)
        except InputError as error:
            self.stage.notify(error.message)


class OpenScreen(BrowserScreen):
    purpose = "open"

    def __init__(self, app: "App", on_open: Callable[[Level], None], drafts: bool = False) -> None:
        super().__init__(app)
        self._on_open, self._takes_drafts = on_open, drafts

    def receive(self, level: Level) -> None:
        self.leave()
        self._on_open(level)

    def choose(self, typed: str, path: Path) -> None:
        is_code = share_code.looks_like_code(typed) and not os.path.exists(path)
        if self._takes_drafts and not is_code and (draft := read_draft(str(path))):
            self.receive(draft)
            return
        loaded = load(typed if is_code else str(path))
        check_playable(loaded.level)
        self.stage.notify(*loaded.assumed)
        self.receive(loaded.level)


class SaveScreen(BrowserScreen):
    purpose = "save"

    def __init__(self, app: "App", name: str, write: Callable[[Path], None]) -> None:
        super().__init__(app, name)
        self._write, self._suffix = write, Path(name).suffix

    def choose(self, typed: str, path: Path) -> None:
        path = path if path.suffix else path.with_name(path.name + self._suffix)
        if not os.path.exists(path):
            self._finish(path)
            return
        title, yes, no = map(Message, ("browser.replace_title", "browser.replace", "ask.keep"))
        detail = Message("browser.replace_detail", file=path.name)
        self.stage.ask(Question(title, detail, yes, no, partial(self._finish, path)))

    def _finish(self, path: Path) -> None:
        try:
            self._write(path)
        except InputError as error:
            self.stage.notify(error.message)
        else:
            self.stage.notify(Message("browser.saved", file=path))
            self.leave()
