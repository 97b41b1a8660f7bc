"""The wait while the levels of a pack are read and kept."""

from maze_game.core.job import Job
from maze_game.core.message import InputError
from maze_game.core.search import Search
from maze_game.importing.packs import Source
from maze_game.play.packs.receiving import opening_notices, receive_pack
from maze_game.ui.canvas.widgets import Widgets
from maze_game.ui.screens.screen import Host, Screen
from maze_game.ui.screens.wait import draw_waiting


class OpeningScreen(Screen):
    def __init__(self, host: Host, source: Source) -> None:
        super().__init__(host)
        self._count = len(source.parts)
        self._job = Job(self._open(source))

    def draw(self, ui: Widgets) -> None:
        draw_waiting(ui, ui.say("pack.opening", n=self._count), self.leave)

    def _open(self, source: Source) -> Search[None]:
        try:
            contents = yield from source.contents()
        except InputError as error:
            self.leave()
            self.host.notify(error.message)
            return
        pack = yield from receive_pack(self.progress, contents)
        entries = pack.listing()
        self.host.enter(self.session.first_unsolved(entries) or entries[0])
        self.host.notify(*opening_notices(pack, contents))
