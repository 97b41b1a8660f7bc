"""A maze as it was read, beside its legend, to be corrected before it is played."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import Level, MarkKind
from maze_game.core.message import InputError, Message, printable
from maze_game.formats import notation
from maze_game.formats.notation import FLOOR, GOAL, START, WALL
from maze_game.importing.reading import Reading
from maze_game.importing.symbols import MEANINGS, spelled
from maze_game.modes import MODES
from maze_game.ui.canvas.focus import Target
from maze_game.ui.canvas.widgets import BODY, LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens.screen import Host, Screen

SIDE = 250
MOST_SYMBOLS, MOST_LABELS = 10, 200
WORD_OF = {meaning: word for word, meaning in MEANINGS.items()}
# The buttons show these, or they speak of flags.
SHOWN_OTHERWISE = {
    f"assumed.{key}" for key in ("escape", "legend", "wall", "header", "not_numbers")
}
KIND_OF: dict[str, MarkKind] = {START: "start", GOAL: "goal"}


class LegendScreen(Screen):
    def __init__(self, host: Host, reading: Reading, on_play: Callable[[Level], None]) -> None:
        super().__init__(host, focus="play")
        self.reading, self._on_play = reading, on_play
        self._cursor = (0, 0)
        self._take(START)

    def press(self, press: Press) -> bool:
        direction = DIRECTIONS.get(press.action)
        if press.key == "return" and self.focus != "hide":
            self._play()
        elif self.focus == "board" and direction:
            ahead = grid.step(self._cursor, direction)
            if not self.reading.board.inside(ahead):
                return press.is_repeat  # off the edge, on to the buttons
            self._cursor = ahead
        else:
            return False
        return True

    def point(self, pointer: Pointer) -> None:
        board = self.window.board
        if pointer.kind == "press" and (cell := board.cell_of(board.spot_at(pointer.x, pointer.y))):
            self.focus, self._cursor = "board", cell
            self._place()

    def draw(self, ui: Widgets) -> None:
        frame, level = ui.frame, self.reading.board
        ui.heading(ui.say("legend.title"), printable(self.reading.table.title), frame)
        if self.reading.table.picture_file:
            hide = Box(frame.right - SIDE, 20, SIDE, 38)
            ui.button("hide", hide, ui.say("framing.make"), self._frame_picture)
        body = frame.band(72, frame.height - 186)
        area = body._replace(width=body.width - SIDE - 20)
        scene = MODES[level.mode].scene(level)
        scene.leave_bare(())  # so that the walls can be checked too
        for cell, symbol in self._rare_ground():
            scene.change(cell, label=symbol)
        self.window.board.show(area, scene, ui.theme, follow=self._cursor)
        self.window.board.overlay(cursor=self._cursor if ui.focus == "board" else None)
        ui.targets.append(Target("board", area, self._place, takes_clicks=False))
        side = Box(body.right - SIDE, body.y, SIDE, body.height)
        self._draw_symbols(ui, side.band(22, side.height - 214))
        self._draw_choices(ui, side.band(side.height - 160, 160), level)
        tone, sentences = self._remarks()
        remark = " ".join(sentence.render(ui.language) for sentence in sentences)
        ui.status(frame.band(frame.height - 100, 48), tone, remark)
        choose, change = (
            Chip(ui.say("key.arrows"), "choose"),
            Chip(ui.say("legend.space"), "change"),
        )
        ui.chips(
            [choose, change, Chip("Enter", "play", self._play), Chip("Esc", "back", self.leave)],
            frame,
        )

    def _rare_ground(self) -> Iterator[tuple[Cell, str]]:
        """Where a third symbol is read as wall or floor, since the board would not show it."""
        table, meanings = self.reading.table, self.reading.meanings
        for symbol in [] if self.reading.colours else self.reading.symbols[2:]:
            if meanings[symbol] in WALL + FLOOR and table.step == 1:
                for cell in islice(notation.find(table.rows, symbol), MOST_LABELS):
                    yield cell, printable(spelled(symbol)) if symbol != " " else ""

    def _draw_symbols(self, ui: Widgets, box: Box) -> None:
        reading, symbols = self.reading, self.reading.symbols[:MOST_SYMBOLS]
        if symbols:
            ui.text((box.x, box.y - 14), ui.say("legend.symbols"), SMALL, ui.theme.faint, "w", SIDE)
        places = box.grid(2, max(4, -(-len(symbols) // 2)), gap=8)
        for number, (symbol, place) in enumerate(zip(symbols, places, strict=False)):
            ui.card(f"symbol:{number}", place, partial(reading.change, symbol), radius=10)
            sample = Box(place.x + 8, place.centre[1] - 14, 28, 28)
            ui.panel(sample.inset(-2), ui.theme.faint, 8)
            colour = reading.colours.get(symbol)
            ui.panel(sample, ui.theme.ground if colour is None else f"#{colour:06X}", 6)
            if colour is None and symbol != " ":
                ui.text(
                    sample.centre, printable(spelled(symbol)), LARGE, ui.theme.text, "center", 26
                )
            word = ui.say(f"legend.{WORD_OF[reading.meanings[symbol]]}")
            ui.text((sample.right + 10, place.centre[1]), word, BODY, ui.theme.text, "w", 72)

    def _draw_choices(self, ui: Widgets, box: Box, level: Level) -> None:
        ui.text((box.x, box.y - 14), ui.say("legend.ends"), SMALL, ui.theme.faint, "w", SIDE)
        ends = [
            (ui.say(f"legend.{kind}"), end == self._end, partial(self._take, end))
            for end, kind in KIND_OF.items()
        ]
        ui.choices("end", box.band(0, 36), ends)
        ui.text((box.x, box.y + 54), ui.say("legend.mode"), SMALL, ui.theme.faint, "w", SIDE)
        is_sound = not isinstance(self.reading.result, InputError)
        modes = [
            (
                ui.say(f"mode.{name}"),
                is_sound and name == level.mode,
                partial(self.reading.play_as, name),
            )
            for name, mode in MODES.items()
            if "start" in mode.needs and self.reading.table.step in mode.steps
        ]
        ui.choices("mode", box.band(68, 36), modes)
        ui.button("play", box.band(118, 42), ui.say("legend.play"), self._play, lit=is_sound)

    def _remarks(self) -> tuple[str, list[Message]]:
        """What the legend and the buttons do not show."""
        result = self.reading.result
        if isinstance(result, InputError):
            cause = result.message.values.get("cause")  # without the file's name
            return "trouble", [cause if isinstance(cause, Message) else result.message]
        if self.reading.doubt:
            return "hint", [Message("legend.doubt")]
        notes = [note for note in result.assumed if note.key not in SHOWN_OTHERWISE]
        return "plain", notes[-2:] or [Message("legend.about")]

    def _take(self, end: str) -> None:
        self._end = end
        self._cursor = next(iter(self.reading.board.cells(KIND_OF[end])), self._cursor)

    def _place(self) -> None:
        """On an end, take it up; anywhere else, put down the one that was taken."""
        for end, kind in KIND_OF.items():
            if self.reading.board.cells(kind) == [self._cursor]:
                self._end = end
                return
        self.reading.move(self._end, self._cursor)

    def _frame_picture(self) -> None:
        self.leave()
        self.host.frame_picture(self.reading.table.picture_file, self._on_play)

    def _play(self) -> None:
        if not isinstance(result := self.reading.result, InputError):
            self.leave()
            self._on_play(result.level)
