"""The album, a few pictures to a page, and one picture as large as the window allows."""

from datetime import date
from functools import partial
from math import ceil

from maze_game.modes import MODES
from maze_game.play.album import AlbumPicture, album, tally
from maze_game.ui.canvas.widgets import BODY, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.screens.screen import Host, PagedScreen, Screen

COLUMNS, ROWS = 4, 2
PER_PAGE = COLUMNS * ROWS
TAB_WIDTH = 140


def draw_picture(ui: Widgets, box: Box, picture: AlbumPicture, ground: str) -> None:
    """Draw a picture in colour if it has been won, and else as an outline."""
    level, is_won = picture.drawing, picture.stars > 0
    ui.thumbnail(box, (level, is_won), partial(MODES[level.mode].portrait, level, is_won), ground)


def name_of(ui: Widgets, picture: AlbumPicture) -> str:
    name = picture.entry.name(picture.drawing, ui.language, picture.stars > 0)
    return name or ui.say("play.untitled")


def place_of(ui: Widgets, picture: AlbumPicture) -> str:
    """Where it is played, or when it comes."""
    pack, number = picture.entry
    if picture.comes_on:
        return ui.say("album.comes", day=picture.comes_on.isoformat())
    return pack.caption(number, picture.drawing.mode, ui.language)


class AlbumScreen(PagedScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host, focus="picture:0")
        self._parts = album(self.progress, date.today())
        self._tally = tally(self.progress, date.today())
        self._pages = [  # each is a part, and the place of its first picture
            (part, first)
            for part in self._parts
            for first in range(0, len(part.pictures), PER_PAGE)
        ]
        self._page = 0

    def draw(self, ui: Widgets) -> None:
        won, size = self._tally
        ui.heading(ui.say("menu.album"), ui.say("album.count", n=won, of=size))
        part, first = self._pages[self._page]
        boxes = ui.page.band(120, 426).grid(COLUMNS, ROWS)
        for place, (picture, box) in enumerate(zip(part.pictures[first:], boxes, strict=False)):
            self._draw_card(ui, f"picture:{place}", box, picture)
        self._draw_tabs(ui, ui.page.band(72, 34))
        self.menu_chips(ui, Chip("PgUp PgDn", "page"))

    def _draw_tabs(self, ui: Widgets, strip: Box) -> None:
        shown, first = self._pages[self._page]
        tabs = [
            (
                f"{part.title.render(ui.language)} {part.won}/{len(part.pictures)}",
                part is shown,
                partial(self.turn, self._pages.index((part, 0)) - self._page),
            )
            for part in self._parts
        ]
        earlier, middle, later = Box(strip.right - 168, strip.y, 168, strip.height).grid(3, gap=6)
        width = min(TAB_WIDTH * len(tabs), earlier.x - strip.x - 12)
        ui.choices("part", strip._replace(width=width), tabs)
        count = f"{first // PER_PAGE + 1} / {ceil(len(shown.pictures) / PER_PAGE)}"
        ui.button("earlier", earlier, "‹", partial(self.turn, -1))
        ui.text(middle.centre, count, BODY, ui.theme.faint, "center")
        ui.button("later", later, "›", partial(self.turn, 1))

    def _draw_card(self, ui: Widgets, name: str, box: Box, picture: AlbumPicture) -> None:
        fill = ui.card(name, box, lambda: self.host.push(PictureScreen(self.host, picture)))
        inner = box.inset(12)
        draw_picture(ui, inner.band(0, inner.width), picture, fill)
        at = inner.centre[0], inner.bottom - 10
        if picture.stars:
            ui.text(at, name_of(ui, picture), BODY, ui.theme.text, "center", inner.width)
        else:
            ui.text(at, place_of(ui, picture), SMALL, ui.theme.faint, "center", inner.width, 2)

    def turn(self, by: int) -> None:
        self._page = (self._page + by) % len(self._pages)


class PictureScreen(Screen):
    def __init__(self, host: Host, picture: AlbumPicture) -> None:
        super().__init__(host, focus="" if picture.comes_on else "play")
        self._picture, self.mode = picture, picture.drawing.mode

    def draw(self, ui: Widgets) -> None:
        frame, picture = ui.frame, self._picture
        ui.heading(name_of(ui, picture), place_of(ui, picture), frame)
        draw_picture(ui, frame.band(76, frame.height - 192), picture, ui.theme.ground)
        if not picture.comes_on:
            button = frame.band(frame.height - 100, 44).centred(200, 44)
            label = ui.say("play.again" if picture.stars else "album.play")
            ui.button("play", button, label, partial(self.host.enter, picture.entry), lit=True)
            ui.stars((button.x - 70, button.centre[1]), picture.stars, 26)
        ui.chips([Chip("Esc", "back", self.leave)], frame)
