"""The editor: tools on the left, the board in the middle, and what to do with it on the right."""

from collections.abc import Callable
from functools import partial

from maze_game.core import grid
from maze_game.core.grid import Cell, Spot
from maze_game.core.job import Job
from maze_game.core.level import MAX_NAME_LENGTH, BoardError, Level, Mark
from maze_game.core.message import Message
from maze_game.editor.editor import Editor
from maze_game.editor.files import file_name, read_draft
from maze_game.formats.image.export import picture_file
from maze_game.formats.level_file import write_level
from maze_game.formats.names import tidy_name
from maze_game.modes import MAIN_MODE, MODES
from maze_game.modes.mode import Symbol
from maze_game.play.game import Game
from maze_game.ui.canvas.focus import Action, Target
from maze_game.ui.canvas.widgets import BODY, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens.open import OpenScreen
from maze_game.ui.screens.screen import Host, Screen

LEFT, RIGHT = 108, 150  # the widths of the side columns


class EditorScreen(Screen):
    def __init__(self, host: Host, mode: str | None = None) -> None:
        super().__init__(host, focus="board")
        drafted = [name for name in self.progress.drafted_modes if name in MODES]
        self.mode = mode or [MAIN_MODE, *drafted][-1]
        self.editor = Editor(self.progress, self.mode)
        self._tool = 0
        self._cursor: Cell = (0, 0)
        self._stroke: tuple[Spot, Symbol, bool] | None = None  # last spot, symbol, has drawn yet

    def press(self, press: Press) -> bool:
        draft, on_board = self.editor.draft, self.focus == "board"
        actions: dict[str, Action] = {
            "undo": draft.undo,
            "redo": draft.redo,
            "copy": partial(self._if_whole, self.copy_code),
        }
        direction = DIRECTIONS.get(press.action)
        if press.action in actions:
            actions[press.action]()
        elif press.key in [str(n + 1) for n in range(len(MODES[self.mode].tools))]:
            self._tool = int(press.key) - 1
        elif on_board and direction:
            ahead = grid.step(self._cursor, direction)
            if not draft.level.inside(ahead):
                return press.is_repeat  # off the edge, on to the buttons
            self._cursor = ahead
        elif on_board and press.action == "enter":
            draft.draw(self._cursor, self._symbol_for(self._cursor))
        elif on_board and press.key in ("delete", "backspace"):
            draft.draw(self._cursor, Symbol())
        else:
            return False
        self._settle()
        return True

    def point(self, pointer: Pointer) -> None:
        board = self.window.board
        spot = board.spot_at(pointer.x, pointer.y)
        cell = board.cell_of(spot)
        if pointer.kind in ("press", "right"):
            self._stroke = None
            if spot and cell:
                self.focus = "board"
                symbol = self._symbol_for(cell) if pointer.kind == "press" else Symbol()
                self._stroke = spot, symbol, False
        elif not pointer.kind.endswith("drag"):
            self._stroke = None
        if not (spot and self._stroke):
            return
        start, symbol, has_drawn = self._stroke
        for self._cursor in board.cells_along(start, spot):
            has_drawn |= self.editor.draft.draw(self._cursor, symbol, same_gesture=has_drawn)
        is_piece = bool(symbol.kinds)
        self._stroke = None if is_piece else (spot, symbol, has_drawn)

    def receive(self, level: Level) -> None:
        if max(level.height, level.width) > MODES[level.mode].largest_drawn + 2:
            self.host.notify(Message("editor.too_big", limit=MODES[level.mode].largest_drawn))
            return
        self._switch(level.mode)
        self.editor.draft.replace(level._replace(step=1))
        self._settle()

    @property
    def job(self) -> Job[None]:
        return self.editor.job

    def update(self) -> None:
        self._settle()

    def draw(self, ui: Widgets) -> None:
        frame = ui.frame
        level, comment = self.editor.level, self.editor.comment
        body = frame.band(68, frame.height - 176)
        area = Box(body.x + LEFT + 16, body.y, body.width - LEFT - RIGHT - 32, body.height)
        scene = MODES[self.mode].scene(level)
        scene.leave_bare(())  # every tile can be drawn on
        scene.annotate(comment.note)
        self.window.board.show(area, scene, ui.theme)
        self.window.board.overlay(cursor=self._cursor if ui.focus == "board" else None)
        ui.targets.append(Target("board", area, lambda: None, takes_clicks=False))

        self._draw_tools(ui, body._replace(width=LEFT))
        self._draw_actions(ui, Box(body.right - RIGHT, body.y, RIGHT, body.height))
        top = frame.band(18, 36)
        modes = [(ui.say(f"mode.{m}"), m == self.mode, partial(self._switch, m)) for m in MODES]
        ui.choices("mode", top._replace(width=400), modes)
        name = Box(top.x + 416, top.y, top.width - 416, top.height)
        to_board = partial(setattr, self, "focus", "board")
        ui.text_field("name", name, level.name, ui.say("editor.name"), self._rename, to_board)
        sentence = comment.note.message.render(ui.language)
        accept = partial(self.editor.fix, "") if self.editor.proposal else None
        ui.status(frame.band(frame.height - 97, 46), comment.tone, sentence, accept)
        draft = self.editor.draft
        chips = [
            Chip("Enter", "draw"),
            Chip(f"1–{len(MODES[self.mode].tools)}", "tool"),
            Chip("Tab", "buttons"),
            Chip(self.key_for("undo"), "undo", draft.undo),
            Chip(self.key_for("redo"), "redo", draft.redo),
            Chip("Esc", "back", self.leave),
        ]
        ui.chips(chips, frame)

    def _draw_tools(self, ui: Widgets, column: Box) -> None:
        boxes = column.band(0, 228).grid(2, 4, gap=8)
        for number, (symbol, box) in enumerate(
            zip(MODES[self.mode].tools.values(), boxes, strict=False)
        ):
            is_chosen = number == self._tool
            choose = partial(setattr, self, "_tool", number)
            fill = ui.card(f"tool:{number}", box, choose, is_chosen, radius=10)
            marks = frozenset(Mark((0, 0), kind, symbol.value) for kind in symbol.kinds)
            tile = Level(self.mode, (bytes([symbol.tile]),), marks)
            sample = partial(MODES[self.mode].scene, tile)
            ui.thumbnail(box.inset(8), (self.mode, symbol), sample, fill)
            if is_chosen:
                ui.underline(box)
        level = self.editor.level
        sides = [("rows", level.height, (1, 0)), ("columns", level.width, (0, 1))]
        for number, (name, length, (rows, columns)) in enumerate(sides):
            row = column.band(272 + 74 * number, 34)
            ui.text((row.x, row.y - 14), ui.say(f"editor.{name}"), SMALL, ui.theme.faint)
            fewer, count, more = row.grid(3, gap=2)
            ui.button(
                f"fewer_{name}", fewer, "-", partial(self.editor.draft.resize, -rows, -columns)
            )
            ui.text(count.centre, str(length), BODY, ui.theme.text, "center")
            ui.button(f"more_{name}", more, "+", partial(self.editor.draft.resize, rows, columns))

    def _draw_actions(self, ui: Widgets, column: Box) -> None:
        actions: dict[str, Action] = {"test": partial(self._if_whole, self._test)}
        for fix in MODES[self.mode].fixes:
            actions["accept" if self.editor.proposal else "make_unique"] = partial(
                self.editor.fix, fix
            )
        actions |= {
            "shelve": partial(self._if_whole, self._shelve),
            "copy": partial(self._if_whole, self.copy_code),
            "save": partial(self._write, ".txt", lambda level: write_level(level).encode()),
            "export": partial(self._write, ".png", picture_file),
            "open": lambda: self.host.push(OpenScreen(self.host, self.receive, read_draft)),
            "clear": partial(self.editor.draft.replace, MODES[self.mode].blank()),
        }
        boxes = column.band(0, 380).grid(1, 8, gap=10)
        for number, ((name, action), box) in enumerate(zip(actions.items(), boxes, strict=False)):
            ui.button(f"action:{number}", box, ui.say(f"editor.{name}"), action, lit=name == "test")

    def _settle(self) -> None:
        self.editor.after_edit()
        level = self.editor.level
        self._cursor = min(self._cursor[0], level.height - 1), min(self._cursor[1], level.width - 1)

    def _symbol_for(self, cell: Cell) -> Symbol:
        """Drawing on what is already there rubs it out."""
        symbol = list(MODES[self.mode].tools.values())[self._tool]
        return Symbol() if self.editor.draft.holds(cell, symbol) else symbol

    def _switch(self, mode: str) -> None:
        self.mode = self.editor.mode = mode
        self._tool, self._stroke = 0, None

    def _rename(self, name: str) -> None:
        self.editor.draft.rename(name[:MAX_NAME_LENGTH])

    def _if_whole(self, action: Callable[[Level], None]) -> None:
        level = self.editor.level
        try:
            MODES[level.mode].check(level)
        except BoardError as error:
            self.host.notify(Message("editor.unfinished", cause=error.message))
        else:
            action(level._replace(name=tidy_name(level.name)))

    def _test(self, level: Level) -> None:
        self.host.show_game(Game(level, is_teaching=True))

    def _shelve(self, level: Level) -> None:
        self.progress.shelve(level)
        self.host.notify(Message("editor.shelved", mode=Message(f"mode.{level.mode}")))

    def _write(self, suffix: str, content: Callable[[Level], bytes]) -> None:
        level = self.editor.level
        self.save_as(file_name(level, suffix), lambda _: content(level))
