"""A puzzle as it was read, beside its picture, to be corrected before it is played."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from PIL import Image

from maze_game.art import sprites
from maze_game.core import grid
from maze_game.core.grid import Cell, Spot
from maze_game.core.job import Job
from maze_game.core.level import Level
from maze_game.core.message import Message, Tone
from maze_game.core.scene import Note
from maze_game.core.search import Search
from maze_game.formats.names import tidy_name
from maze_game.importing.screenshot.puzzle import NumberedPuzzle, puzzle_of
from maze_game.importing.table import Screenshot, Table
from maze_game.modes import MODES
from maze_game.ui.canvas.focus import Target
from maze_game.ui.canvas.widgets import MARGIN, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens.screen import Host, Screen

GAP, PLAY_WIDTH, BUTTON = 24, 130, 44
MOST_IN_A_ROW = 20  # of the number buttons
NEAR_A_LINE = 0.33  # from a tile's centre, in tiles


class ScreenshotScreen(Screen):
    def __init__(
        self, host: Host, table: Table, seen: Screenshot, on_play: Callable[[Level], None]
    ) -> None:
        super().__init__(host, focus="board")
        self._name, self._seen, self._on_play = tidy_name(PurePath(table.name).stem), seen, on_play
        self._versions = [puzzle_of(table)]  # as read, and after each correction
        self._picture_key = object()
        doubtful = [cell for doubt in seen.doubts for cell in doubt.cells]
        self._cursor = [*doubtful, *self.puzzle.numbers, (0, 0)][0]
        self._typing: tuple[NumberedPuzzle, str] | None = None  # the puzzle before these digits
        self._is_fencing = False
        self._check_again()

    @property
    def puzzle(self) -> NumberedPuzzle:
        return self._versions[-1]

    def receive(self, level: Level) -> None:
        self.leave()
        self._on_play(level)

    def press(self, press: Press) -> bool:
        typing, was_fencing = self._typing, self._is_fencing
        self._typing, self._is_fencing = None, False
        direction, digit = DIRECTIONS.get(press.action), press.key.removeprefix("kp_")
        if was_fencing:
            if direction:
                self._toggle_fence(grid.step(self._cursor, direction))
        elif digit.isdecimal():
            before, digits = typing or (self.puzzle, "")
            if int(digits + digit) > len(before.numbers) + 1:  # so it begins another number
                digits = ""
            self._correct(before.with_number(self._cursor, int(digits + digit)))
            self._typing = before, digits + digit
        elif press.key in ("delete", "backspace"):
            self._remove_number()
        elif press.action == "undo":
            self._undo()
        elif self.focus == "board" and press.key == "space":
            self._is_fencing = True
        elif self.focus == "board" and direction:
            ahead = grid.step(self._cursor, direction)
            if not self.puzzle.level.inside(ahead):
                return press.is_repeat  # off the edge, on to the buttons
            self._cursor = ahead
        else:
            return False
        return True

    def point(self, pointer: Pointer) -> None:
        """A click chooses a tile, or changes a line. The picture takes clicks as the board does."""
        board, frame = self.window.board, self.window.painter.box
        is_on_picture = pointer.x < frame.centre[0]
        spot = board.spot_at(pointer.x + self._apart() * is_on_picture, pointer.y)
        if pointer.kind == "press" and spot and (cell := board.cell_of(spot)):
            self.focus, self._cursor = "board", cell
            self._typing, self._is_fencing = None, False
            if beyond := _across_nearest_line(cell, spot):
                self._toggle_fence(beyond)

    def draw(self, ui: Widgets) -> None:
        frame, level = ui.frame, self.puzzle.level
        ui.heading(ui.say("screenshot.title"), ui.say("screenshot.how"), frame)
        area = frame.band(68, frame.height - 244).grid(2, gap=GAP)[1]
        scene = MODES[level.mode].scene(level)
        for doubt in self._seen.doubts if len(self._versions) == 1 else ():
            scene.annotate(Note(doubt.message, dict.fromkeys(doubt.cells, "hint")))
        self.window.board.show(area, scene, ui.theme)
        self.window.board.overlay(cursor=self._cursor)
        ui.targets.append(Target("board", area, self._play, takes_clicks=False))
        self._draw_picture(ui)
        row = frame.band(frame.height - 164, 54)
        self._draw_numbers(ui, row._replace(width=row.width - PLAY_WIDTH - GAP))
        play = Box(row.right - PLAY_WIDTH, row.centre[1] - BUTTON / 2, PLAY_WIDTH, BUTTON)
        ui.button("play", play, ui.say("legend.play"), self._play, lit=self._is_whole)
        tone, remark = ("hint", Message("screenshot.side")) if self._is_fencing else self._remark
        ui.status(frame.band(frame.height - 100, 48), tone, remark.render(ui.language))
        chips = [
            Chip("1-9", "number"),
            Chip("Del", "clear", self._remove_number),
            Chip(ui.say("legend.space"), "fence"),
            Chip(self.key_for("undo"), "undo", self._undo),
            Chip("Enter", "play", self._play),
            Chip("Esc", "back", self.leave),
        ]
        ui.chips(chips, frame)

    def _apart(self) -> float:
        """How far the picture is to the left of the board."""
        return (self.window.painter.box.width - 2 * MARGIN + GAP) / 2

    def _draw_picture(self, ui: Widgets) -> None:
        """As large as the board, and with the same cursor, so that the two can be compared."""
        rows, columns = self.puzzle.size
        spots = (0, 0), (rows - 1, columns - 1), self._cursor
        (left, top), (right, bottom), (x, y) = map(self.window.board.point_at, spots)
        tile = round((right - left) / (columns - 1) * ui.painter.scale)
        size = columns * tile, rows * tile
        scaled = partial(self._seen.picture.resize, size, Image.Resampling.LANCZOS)
        centre = (left + right) / 2 - self._apart(), (top + bottom) / 2
        ui.painter.picture(centre, (self._picture_key, size), scaled)
        look = tile + tile // 8, ui.theme.trouble, ui.theme.ink
        ui.painter.picture((x - self._apart(), y), ("cursor", look), partial(sprites.cursor, *look))

    def _draw_numbers(self, ui: Widgets, box: Box) -> None:
        """A button for each number that the chosen tile could have, and one for none."""
        numbers = self.puzzle.numbers
        own = numbers.index(self._cursor) + 1 if self._cursor in numbers else 0
        count = len(numbers) + 1 + (not own)
        rows = -(-count // MOST_IN_A_ROW)
        columns = -(-count // rows)
        box = box._replace(width=min(box.width, columns * BUTTON))
        places = box.centred(box.width, BUTTON if rows == 1 else box.height).grid(columns, rows, 4)
        for number, place in zip(range(count), places, strict=False):
            choose = partial(self._set_number, number) if number else self._remove_number
            label, is_own = str(number or "–"), number == own
            ui.button(f"number:{number}", place, label, choose, is_own, takes_focus=False)
            if is_own:
                ui.underline(place)

    def _set_number(self, number: int) -> None:
        self._correct(self.puzzle.with_number(self._cursor, number))

    def _remove_number(self) -> None:
        self._correct(self.puzzle.without_number(self._cursor))

    def _toggle_fence(self, beyond: Cell) -> None:
        if self.puzzle.level.inside(beyond):
            self._correct(self.puzzle.with_fence_toggled(self._cursor, beyond))

    def _correct(self, puzzle: NumberedPuzzle) -> None:
        self._typing = None
        if puzzle != self.puzzle:
            self._versions.append(puzzle)
            self._check_again()

    def _undo(self) -> None:
        self._versions = self._versions[:-1] or self._versions
        self._typing = None
        self._check_again()

    def _check_again(self) -> None:
        self._remark: tuple[Tone, Message] = "plain", Message("status.checking")
        self._job = Job(self._check())

    def _check(self) -> Search[None]:
        """Tell the reader's first doubt until something is corrected, and then the verdict."""
        level = self.puzzle.level
        if self._seen.doubts and len(self._versions) == 1:
            self._remark = "hint", Message("screenshot.check", doubt=self._seen.doubts[0].message)
        elif not self._is_whole:
            self._remark = "trouble", Message("screenshot.too_few")
        elif (yield from MODES[level.mode].solve(level)).verdict.lost:
            self._remark = "trouble", Message("screenshot.unsolvable")
        else:
            self._remark = "good", Message("screenshot.solvable")

    @property
    def _is_whole(self) -> bool:
        return len(self.puzzle.numbers) > 1

    def _play(self) -> None:
        if self._is_whole:
            self.receive(self.puzzle.level._replace(name=self._name))


def _across_nearest_line(cell: Cell, spot: Spot) -> Cell | None:
    """The neighbour of a tile, if the spot is near the line between them."""
    off_centre = max(abs(spot[0] - cell[0]), abs(spot[1] - cell[1]))
    return grid.step(cell, grid.nearest_direction(cell, spot)) if off_centre > NEAR_A_LINE else None
