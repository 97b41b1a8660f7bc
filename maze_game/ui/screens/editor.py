"""The editor: tools on the left, the board in the middle, and what to do with it on the right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.level import MAX_NAME_LENGTH, MODE_NAMES, BoardError, Level, check_board
from maze_game.core.message import Message
from maze_game.core.scene import Scene
from maze_game.editor.draft import MOST_OF, TOOLS, blank, largest_side
from maze_game.editor.editor import Editor
from maze_game.editor.files import file_name, write_draft
from maze_game.formats.image.export import export_picture
from maze_game.formats.names import tidy_name
from maze_game.play.game import Game
from maze_game.ui.canvas.board import Spot
from maze_game.ui.canvas.widgets import BODY, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.focus import Action, Target
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens.browser import OpenScreen, SaveScreen
from maze_game.ui.screens.opening import play_screen
from maze_game.ui.screens.screen import Screen, work_until

if TYPE_CHECKING:
    from maze_game.ui.app import App

LEFT, RIGHT = 108, 150  # the widths of the side columns


class EditorScreen(Screen):
    def __init__(self, app: "App", mode: str | None = None) -> None:
        super().__init__(app, focus="board")
        self.bench = Editor(app.progress, mode or app.progress.last_drafted_mode)
        self._tool = 0
        self._cursor: Cell = (0, 0)
        self._stroke: tuple[Spot, str, bool] | None = None  # last spot, symbol, has drawn yet
        self._shown = self.bench.comment

    @property
    def mode(self) -> str:
        return self.bench.mode

    def press(self, press: Press) -> bool:
        draft, on_board = self.bench.draft, self.focus == "board"
        actions: dict[str, Action] = {
            "undo": draft.undo,
            "redo": draft.redo,
            "copy": partial(self._if_whole, self.stage.copy_code),
        }
        direction = DIRECTIONS.get(press.action)
        if press.action in actions:
            actions[press.action]()
        elif press.key in [str(n + 1) for n in range(len(TOOLS[self.mode]))]:
            self._tool = int(press.key) - 1
        elif on_board and direction:
            ahead = grid.step(self._cursor, direction)
            if not grid.inside(draft.level.rows, ahead):
                return press.is_repeat  # off the edge, on to the buttons
            self._cursor = ahead
        elif on_board and press.action == "enter":
            draft.draw(self._cursor, self._symbol_for(self._cursor))
        elif on_board and press.key in ("delete", "backspace"):
            draft.draw(self._cursor, grid.FLOOR)
        else:
            return False
        self._settle()
        return True

    def point(self, pointer: Pointer) -> bool:
        board = self.app.window.board
        spot = board.spot_at(pointer.x, pointer.y)
        cell = board.cell_of(spot)
        if pointer.kind in ("press", "right"):
            self._stroke = None
            if spot and cell:
                self.focus = "board"
                symbol = self._symbol_for(cell) if pointer.kind == "press" else grid.FLOOR
                self._stroke = spot, symbol, False
        elif not pointer.kind.endswith("drag"):
            self._stroke = None
        if not (spot and self._stroke):
            return False
        start, symbol, has_drawn = self._stroke
        for self._cursor in board.cells_along(start, spot):
            has_drawn |= self.bench.draft.draw(self._cursor, symbol, same_gesture=has_drawn)
        is_piece = self.mode != "blocks" and symbol in MOST_OF
        self._stroke = None if is_piece else (spot, symbol, has_drawn)
        return True

    def receive(self, level: Level) -> None:
        if max(level.height, level.width) > largest_side(level.mode) + 2:
            self.stage.notify(Message("editor.too_big", limit=largest_side(level.mode)))
            return
        self._switch(level.mode)
        self.bench.draft.replace(level)
        self._settle()

    def advance(self, deadline: float) -> bool:
        self._settle()
        return work_until(deadline, lambda: self.bench.is_thinking, self.bench.think)

    def has_changed(self) -> bool:
        return self._shown is not self.bench.comment

    def draw(self, ui: Widgets) -> None:
        self._settle()
        frame = ui.frame
        level, self._shown = self.bench.level, self.bench.comment
        body = frame.band(68, frame.height - 176)
        area = Box(body.x + LEFT + 16, body.y, body.width - LEFT - RIGHT - 32, body.height)
        scene = Scene(level.mode, level.rows)
        scene.annotate(self._shown.note)
        self.app.window.board.show(area, scene, ui.theme)
        self.app.window.board.overlay(cursor=self._cursor if ui.focus == "board" else None)
        ui.targets.append(Target("board", area, lambda: None, takes_clicks=False))

        self._draw_tools(ui, body._replace(width=LEFT))
        self._draw_actions(ui, Box(body.right - RIGHT, body.y, RIGHT, body.height))
        top = frame.band(18, 36)
        modes = [
            (ui.say(f"mode.{m}"), m == self.mode, partial(self._switch, m)) for m in MODE_NAMES
        ]
        ui.choices("mode", top._replace(width=400), modes)
        name = Box(top.x + 416, top.y, top.width - 416, top.height)
        to_board = partial(setattr, self, "focus", "board")
        ui.text_field("name", name, level.name, ui.say("editor.name"), self._rename, to_board)
        sentence = self._shown.note.message.render(ui.language)
        accept = self.bench.make_unique if self.bench.proposal else None
        ui.status(frame.band(frame.height - 97, 46), self._shown.tone, sentence, accept)
        draft = self.bench.draft
        chips = [
            Chip("Enter", "draw"),
            Chip(f"1–{len(TOOLS[self.mode])}", "tool"),
            Chip("Tab", "buttons"),
            Chip(self.key_for("undo"), "undo", draft.undo),
            Chip(self.key_for("redo"), "redo", draft.redo),
            Chip("Esc", "back", self.leave),
        ]
        ui.chips(chips, frame)

    def _draw_tools(self, ui: Widgets, column: Box) -> None:
        boxes = column.band(0, 228).grid(2, 4, gap=8)
        for number, (symbol, box) in enumerate(zip(TOOLS[self.mode], boxes, strict=False)):
            is_chosen = number == self._tool
            choose = partial(setattr, self, "_tool", number)
            fill = ui.card(f"tool:{number}", box, choose, is_chosen, radius=10)
            sample = partial(Scene, self.mode, (symbol,))
            ui.thumbnail(box.inset(8), (self.mode, symbol), sample, fill)
            if is_chosen:
                ui.underline(box)
        level = self.bench.level
        sides = [("rows", level.height, (1, 0)), ("columns", level.width, (0, 1))]
        for number, (name, length, (rows, columns)) in enumerate(sides):
            row = column.band(272 + 74 * number, 34)
            ui.text((row.x, row.y - 14), ui.say(f"editor.{name}"), SMALL, ui.theme.faint)
            fewer, count, more = row.grid(3, gap=2)
            ui.button(
                f"fewer_{name}", fewer, "-", partial(self.bench.draft.resize, -rows, -columns)
            )
            ui.text(count.centre, str(length), BODY, ui.theme.text, "center")
            ui.button(f"more_{name}", more, "+", partial(self.bench.draft.resize, rows, columns))

    def _draw_actions(self, ui: Widgets, column: Box) -> None:
        actions: dict[str, Action] = {"test": partial(self._if_whole, self._test)}
        if self.mode == "paint":
            actions["accept" if self.bench.proposal else "make_unique"] = self.bench.make_unique
        actions |= {
            "shelve": partial(self._if_whole, self._shelve),
            "copy": partial(self._if_whole, self.stage.copy_code),
            "save": partial(self._write, ".txt", write_draft),
            "export": partial(self._write, ".png", lambda level, path: export_picture(path, level)),
            "open": lambda: self.stage.push(OpenScreen(self.app, self.receive, drafts=True)),
            "clear": partial(self.bench.draft.replace, blank(self.mode)),
        }
        boxes = column.band(0, 380).grid(1, 8, gap=10)
        for number, ((name, action), box) in enumerate(zip(actions.items(), boxes, strict=False)):
            ui.button(f"action:{number}", box, ui.say(f"editor.{name}"), action, lit=name == "test")

    def _settle(self) -> None:
        self.bench.take_stock()
        level = self.bench.level
        self._cursor = min(self._cursor[0], level.height - 1), min(self._cursor[1], level.width - 1)

    def _symbol_for(self, cell: Cell) -> str:
        """Drawing on what is already there rubs it out."""
        symbol = TOOLS[self.mode][self._tool]
        return grid.FLOOR if grid.at(self.bench.level.rows, cell) == symbol else symbol

    def _switch(self, mode: str) -> None:
        self.bench.mode, self._tool, self._stroke = mode, 0, None

    def _rename(self, name: str) -> None:
        self.bench.draft.level = self.bench.level._replace(name=name[:MAX_NAME_LENGTH])

    def _if_whole(self, action: Callable[[Level], None]) -> None:
        level = self.bench.level
        try:
            check_board(level.mode, level.rows)
        except BoardError as error:
            self.stage.notify(Message("editor.unfinished", cause=error.message))
        else:
            action(level._replace(name=tidy_name(level.name)))

    def _test(self, level: Level) -> None:
        self.stage.push(play_screen(self.app, Game(level)))

    def _shelve(self, level: Level) -> None:
        self.app.progress.shelve(level)
        self.stage.notify(Message("editor.shelved", mode=Message(f"mode.{level.mode}")))

    def _write(self, suffix: str, write: Callable[[Level, Path], None]) -> None:
        level = self.bench.level
        self.stage.push(SaveScreen(self.app, file_name(level, suffix), partial(write, level)))
