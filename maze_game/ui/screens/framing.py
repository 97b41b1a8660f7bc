"""Making a puzzle of a picture: its frame, with a live preview, its size and its difficulty."""

from collections.abc import Callable
from functools import partial
from itertools import product
from math import dist
from random import getrandbits

from PIL import Image

from maze_game.art.framing import draw_framed, draw_tiles
from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.job import Job
from maze_game.core.level import Level
from maze_game.core.message import InputError, Message, Tone
from maze_game.core.search import Search
from maze_game.importing.image.framing import Framing, Point
from maze_game.modes import MAIN_MODE, generator_of
from maze_game.modes.request import Request
from maze_game.ui.canvas.focus import Target
from maze_game.ui.canvas.widgets import BODY, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens.screen import Host, Screen

SIDES = 8, 12, 16, 20  # of the rooms that are offered
USUAL_DIFFICULTY = 2
KEY_STEPS = 40  # presses of an arrow that cross a picture
HANDLE, REACH = 14, 22  # a corner's size, and from how far the pointer takes it
GAP, LABEL_WIDTH, MAKE_WIDTH = 28, 90, 190


class FramingScreen(Screen):
    def __init__(
        self,
        host: Host,
        picture: Framing,
        on_made: Callable[[Level], None],
        why_no_maze: Message | None = None,
    ) -> None:
        super().__init__(host, focus="make")
        self._on_made = on_made
        self.framing = self._first = picture.trimmed()
        self._room, self._difficulty = self.framing.usual_room, USUAL_DIFFICULTY
        self._rooms = sorted({self._room, *((side, side) for side in SIDES)})
        self._moves_top_left = False  # which corner the arrows move
        self._drag: Callable[[Point], Framing] | None = None  # from where the pointer is
        self._previewed: tuple[object, ...] = ()
        self._remark: tuple[Tone, Message] = "plain", Message("framing.about")
        self._why_no_maze = why_no_maze

    def update(self) -> None:
        if self._previewed != (wanted := (self.framing.frame, self._room)):
            self._previewed, self._pixels = wanted, self.framing.pixels_within(self._room)

    def leave(self) -> None:
        if self._job:
            self._change()
        else:
            super().leave()

    def receive(self, level: Level) -> None:
        super().leave()
        self._on_made(level)

    def press(self, press: Press) -> bool:
        direction = DIRECTIONS.get(press.action)
        if press.key in ("delete", "backspace"):
            self._reset()
        elif self.focus == "picture" and press.key == "space":
            self._moves_top_left = not self._moves_top_left
        elif self.focus == "picture" and direction:
            step = max(1, max(self.framing.image.size) // KEY_STEPS)
            (down, across), (fixed, (x, y)) = grid.STEPS[direction], self._key_corners()
            self._change(self.framing.between(fixed, (x + across * step, y + down * step)))
        else:
            return False
        return True

    def point(self, pointer: Pointer) -> None:
        box, zoom = self._picture_place()
        at = round((pointer.x - box.x) / zoom), round((pointer.y - box.y) / zoom)
        if pointer.kind == "press" and box.inset(-REACH).holds(pointer.x, pointer.y):
            self.focus, self._drag = "picture", self._drag_from(at, REACH / zoom)
        elif pointer.kind == "drag" and self._drag:
            self._change(self._drag(at))
        else:
            self._drag = None

    def draw(self, ui: Widgets) -> None:
        frame = ui.frame
        if self._why_no_maze:
            cause = ui.say("framing.no_maze", cause=self._why_no_maze)
            ui.status(frame.band(14, 48), "hint", cause)
        else:
            ui.heading(ui.say("editor.from_picture"), box=frame)
        self._draw_picture(ui)
        preview = self._halves()[1]
        room = ui.painter.pixels(preview.width), ui.painter.pixels(preview.height)
        tiles = partial(draw_tiles, self._pixels, room, ui.theme)
        ui.painter.picture(preview.centre, ("tiles", str(self._pixels), room, ui.theme), tiles)
        self._draw_choices(ui, frame.band(frame.height - 200, 88))
        tone, remark = ("plain", Message("play.making")) if self._job else self._remark
        row = frame.band(frame.height - 100, 48)
        ui.status(row._replace(width=row.width - MAKE_WIDTH - 12), tone, remark.render(ui.language))
        make = row._replace(x=row.right - MAKE_WIDTH, width=MAKE_WIDTH)
        ui.button("make", make, ui.say("framing.make"), self._make, lit=not self._job)
        chips = [
            Chip(ui.say("key.arrows"), "corner" if ui.focus == "picture" else "choose"),
            *[Chip(ui.say("legend.space"), "other_corner")] * (ui.focus == "picture"),
            Chip("Tab", "buttons" if ui.focus == "picture" else "frame"),
            Chip("Del", "reset", self._reset),
            Chip("Esc", "back", self.leave),
        ]
        ui.chips(chips, frame)

    def _halves(self) -> list[Box]:
        window = self.window.painter.box.inset(GAP)
        return window.band(48, window.height - 240).grid(2, gap=GAP)

    def _picture_place(self) -> tuple[Box, float]:
        """Where the picture is drawn, and how large one of its pixels is there."""
        half, (width, height) = self._halves()[0], self.framing.image.size
        zoom = min(half.width / width, half.height / height)
        return half.centred(width * zoom, height * zoom), zoom

    def _draw_picture(self, ui: Widgets) -> None:
        box, zoom = self._picture_place()
        image, frame, is_sprite = self.framing
        size = max(1, ui.painter.pixels(box.width)), max(1, ui.painter.pixels(box.height))
        scaling = Image.Resampling.NEAREST if is_sprite else Image.Resampling.BILINEAR
        framed = partial(draw_framed, image, frame, size, scaling, ui.theme)
        ui.painter.picture(box.centre, (self, frame, size, ui.theme), framed)
        ui.targets.append(Target("picture", box, self._make, takes_clicks=False))
        for x, y in self._corners():
            is_held = ui.focus == "picture" and (x, y) == self._key_corners()[1]
            side = HANDLE * (1.5 if is_held else 1)
            handle = Box(box.x + x * zoom, box.y + y * zoom, 0, 0).centred(side, side)
            ui.panel(handle, ui.theme.ink, side)
            ui.panel(handle.inset(2), ui.theme.trouble if is_held else ui.theme.bright, side)

    def _draw_choices(self, ui: Widgets, box: Box) -> None:
        rooms = {self.framing.tiles_within(room): room for room in self._rooms}
        chosen = self.framing.tiles_within(self._room)
        rows = {
            "size": [
                ("{} × {}".format(*tiles), tiles == chosen, partial(self._change, room=room))
                for tiles, room in rooms.items()
            ],
            "difficulty": [
                (ui.say(f"difficulty.{n}"), n == self._difficulty, partial(self._change, grade=n))
                for n in range(1, 6)
            ],
        }
        places = Box(box.x + LABEL_WIDTH, box.y, box.width - LABEL_WIDTH, box.height).grid(1, 2, 8)
        for name, place in zip(rows, places, strict=True):
            label = ui.say(f"endless.{name}")
            ui.text((box.x, place.centre[1]), label, BODY, ui.theme.faint, width=LABEL_WIDTH - 6)
            ui.choices(name, place, rows[name])

    def _corners(self) -> list[Point]:
        """The frame's corners, in an order that reversed gives each one's opposite."""
        left, top, right, bottom = self.framing.frame
        return list(product((left, right), (top, bottom)))

    def _key_corners(self) -> tuple[Point, Point]:
        """The corner that stays, and the one that the arrows move."""
        first, *_, last = self._corners()
        return (last, first) if self._moves_top_left else (first, last)

    def _drag_from(self, at: Point, reach: float) -> Callable[[Point], Framing]:
        """A drag moves a corner that it begins at, or a frame that it begins in, or draws anew."""
        before, corners = self.framing, self._corners()
        left, top, right, bottom = before.frame
        nearest = min(corners, key=partial(dist, at))
        if dist(at, nearest) <= reach:
            return partial(before.between, corners[-1 - corners.index(nearest)])
        if left < at[0] < right and top < at[1] < bottom and before is not self._first:
            return lambda to: before.shifted(to[0] - at[0], to[1] - at[1])
        return partial(before.between, at)

    def _reset(self) -> None:
        self._change(self._first)

    def _change(
        self, framing: Framing | None = None, room: Cell | None = None, grade: int | None = None
    ) -> None:
        """Take a new choice, and give up any puzzle that was being made with the old one."""
        self.framing, self._room = framing or self.framing, room or self._room
        self._difficulty = grade or self._difficulty
        self._job, self._remark = None, ("plain", Message("framing.about"))

    def _make(self) -> None:
        self._job = self._job or Job(self._generate())

    def _generate(self) -> Search[None]:
        pixels = self.framing.pixels_within(self._room)
        request = Request(MAIN_MODE, *self._room, self._difficulty, from_picture=pixels)
        try:
            made = yield from generator_of(MAIN_MODE).generate(request, getrandbits(32))
        except InputError as error:
            key = "thin" if error.message.key == "generate.thin_picture" else "gave_up"
            self._job, self._remark = None, ("trouble", Message(f"framing.{key}"))
        else:
            self.receive(made.level)
