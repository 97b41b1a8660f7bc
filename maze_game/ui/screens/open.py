"""Opening a file or a share code."""

from collections.abc import Callable
from contextlib import suppress

from maze_game.core.level import Level
from maze_game.core.message import InputError
from maze_game.formats.errors import Ambiguous
from maze_game.importing.options import Options
from maze_game.importing.packs import open_source
from maze_game.importing.reading import read_to_play
from maze_game.ui.canvas.widgets import BODY, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.screens.screen import Host, Screen


class OpenScreen(Screen):
    def __init__(
        self,
        host: Host,
        on_open: Callable[[Level], None],
        read: Callable[[str], Level] | None = None,
    ) -> None:
        super().__init__(host, focus="file")
        self._on_open, self._read = on_open, read
        self.opens_packs = read is None
        self._typed = ""

    def receive(self, level: Level) -> None:
        self.leave()
        self._on_open(level)

    def draw(self, ui: Widgets) -> None:
        page = ui.page
        ui.heading(ui.say("menu.open"))
        ui.text((page.x, page.y + 130), ui.say("open.about_file"), BODY, ui.theme.faint, "w", 700)
        choose = Box(page.x, page.y + 156, 260, 52)
        ui.button("file", choose, ui.say("open.file"), self._choose, lit=True)
        ui.text((page.x, page.y + 280), ui.say("open.about_code"), BODY, ui.theme.faint, "w", 700)
        row = page.band(306, 46)
        field = row._replace(width=row.width - 250)
        ui.text_field("code", field, self._typed, "MZ…", self._type, self._confirm)
        paste, confirm = Box(row.right - 238, row.y, 238, row.height).grid(2)
        ui.button("paste", paste, ui.say("open.paste"), self.host.paste)
        ui.button("confirm", confirm, ui.say("open.confirm"), self._confirm)
        self.menu_chips(ui)

    def _type(self, text: str) -> None:
        self._typed = text

    def _choose(self) -> None:
        if path := self.window.choose_file():
            self.open(str(path))

    def _confirm(self) -> None:
        if typed := self._typed.strip().strip('"-'):  # Explorer's "Copy as path" adds the quotes
            self.open(typed)

    def open(self, source: str) -> None:
        try:
            if self._read:
                with suppress(Ambiguous):  # the player settles that below
                    return self.receive(self._read(source))
            opened = open_source(source)
            if opened.is_pack:
                return self.host.open_pack(opened)
            found = read_to_play(opened.read(), Options())
        except InputError as error:
            return self.host.refuse(error, self.receive)
        return self.host.present(found, self.receive)
