"""The editor: tools on the left, the board in the middle, and what to do with it on the right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from maze_game.core import grid
from maze_game.core.grid import Cell, Spot
from maze_game.core.job import Job
from maze_game.core.level import MAX_NAME_LENGTH, BoardError, Level
from maze_game.core.message import InputError, Message
from maze_game.editor.editor import Editor
from maze_game.editor.gestures import Gesture
from maze_game.editor.shelving import Shelving
from maze_game.editor.toolbox import Toolbox
from maze_game.formats.export import picture_file
from maze_game.formats.level_file import write_level
from maze_game.formats.names import file_name, tidy_name
from maze_game.importing.load import load_draft
from maze_game.importing.source import read_source
from maze_game.modes import MAIN_MODE, MODES, editing_of
from maze_game.play.game import Game
from maze_game.play.packs.listed import OwnLevels
from maze_game.play.packs.pack import Entry
from maze_game.ui.canvas.focus import Action, Target
from maze_game.ui.canvas.overlays import Question
from maze_game.ui.canvas.widgets import SMALL, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens import editor_panels as panels
from maze_game.ui.screens.open import OpenScreen
from maze_game.ui.screens.printing import offer_to_print_level
from maze_game.ui.screens.screen import Host, Screen

LEFT, RIGHT = 140, 170  # the widths of the side columns
PROGRESS_SECONDS = 0.25  # between frames, while the solver works


def _as_text(level: Level, path: Path) -> bytes:
    return write_level(level).encode()


def _as_picture(level: Level, path: Path) -> bytes:
    return picture_file(level, path.suffix)


class EditorScreen(Screen):
    opens_packs = False

    def __init__(self, host: Host, mode: str | None = None) -> None:
        super().__init__(host, focus="board")
        drafted = [name for name in self.progress.drafted_modes if name in MODES]
        self.mode = mode or [MAIN_MODE, *drafted][-1]
        self.editor = Editor(self.progress, self.mode)
        self._toolbox = Toolbox(MODES[self.mode])
        self._shelving = Shelving(self.progress)
        self._cursor: Cell = (0, 0)
        self._gesture: Gesture | None = None
        self._spot: Spot | None = None  # where the pointer was last, if the gesture is its own
        self._watched, self._watched_since = self.job, self.window.now

    def press(self, press: Press) -> bool:
        draft, direction = self.editor.draft, DIRECTIONS.get(press.action)
        if self._spot:
            self._end_gesture()  # the key may change the board under the pointer
        elif self._gesture:
            if direction:
                self._cursor = self._gesture.arrow(self._cursor, direction)
            if not (direction and self._gesture.takes_arrows):
                self._end_gesture()
            if direction or press.action in ("enter", "escape"):
                return True
        actions: dict[str, Action] = {
            "undo": draft.undo,
            "redo": draft.redo,
            "copy": partial(self._if_whole, self._copy),
        }
        tools = {str(number): name for number, name in enumerate(self._toolbox.names, 1)}
        erases = press.key in ("delete", "backspace")
        if press.action in actions:
            actions[press.action]()
        elif press.key in tools:
            self._take(tools[press.key])
            self.focus = "board"
        elif self.focus == "board" and direction:
            ahead = grid.step(self._cursor, direction)
            if not draft.level.inside(ahead):
                return press.is_repeat  # off the edge, on to the buttons
            self._cursor = ahead
        elif press.key == "f" and not self.editor.offer:
            draft.finish_on_last_number()
        elif self.focus == "board" and (erases or press.action == "enter"):
            self._begin_gesture(self._cursor, self._cursor, erases)
            if not (self._gesture and self._gesture.takes_arrows):
                self._end_gesture()
        else:
            return False
        self._settle()
        return True

    def point(self, pointer: Pointer) -> None:
        board = self.window.board
        spot = board.spot_at(pointer.x, pointer.y)
        if pointer.kind in ("press", "right"):
            self._end_gesture()
            if spot and (cell := board.cell_of(spot)):
                self.focus, self._spot = "board", spot
                self._begin_gesture(spot, cell, erases=pointer.kind == "right")
        elif not pointer.kind.endswith("drag"):
            if self._spot or pointer.kind == "release":
                self._end_gesture()
        elif spot and self._spot and self._gesture:
            cells = board.cells_along(self._spot, spot)
            self._draw_with(partial(self._gesture.drag, self._spot, spot, cells))
            self._spot, self._cursor = spot, [self._cursor, *cells][-1]

    def leave(self) -> None:
        if self.editor.offer:
            self.editor.decline()
        else:
            super().leave()

    def receive(self, level: Level) -> None:
        if max(level.height, level.width) > editing_of(level.mode).largest_side + 2:
            self.host.notify(Message("editor.too_big", limit=editing_of(level.mode).largest_side))
            return
        self._switch(level.mode)
        self.editor.draft.replace(level._replace(step=1))
        self._shelving.begin(level)
        self._settle()

    @property
    def job(self) -> Job[None]:
        return self.editor.job

    def update(self) -> None:
        self._settle()
        if self.job is not self._watched:
            self._watched, self._watched_since = self.job, self.window.now
        if self.job.is_running:
            self.window.repaint(after=PROGRESS_SECONDS)

    def draw(self, ui: Widgets) -> None:
        frame, editor, toolbox = ui.frame, self.editor, self._toolbox
        body = frame.band(68, frame.height - 176)
        area = Box(body.x + LEFT + 16, body.y, body.width - LEFT - RIGHT - 32, body.height - 42)
        self.window.board.show(area, editor.scene(), ui.theme)
        has_cursor = ui.focus == "board" and not editor.offer
        self.window.board.overlay(cursor=self._cursor if has_cursor else None)
        ui.targets.append(Target("board", area, lambda: None, takes_clicks=False))

        left = body._replace(width=LEFT)
        panels.draw_tools(ui, left.band(0, 340), toolbox, self._take)
        panels.draw_size(ui, left.band(356, 68), editor.draft)
        strip = Box(area.x, body.bottom - 31, body.right - area.x, 31)
        if editor.offer:
            panels.draw_offer(ui, Box(body.right - RIGHT, body.y, RIGHT, 382), editor, editor.offer)
        else:
            self._draw_actions(ui, Box(body.right - RIGHT, body.y, RIGHT, 382))
            if toolbox.is_brush:
                panels.draw_palette(ui, strip, toolbox, editor.level)
            else:
                self._draw_instruction(ui, strip)
        self._draw_top(ui, frame.band(18, 36))
        self._draw_status(ui, frame.band(frame.height - 97, 46))
        chips = [
            Chip("Enter", "draw"),
            Chip("Tab", "buttons"),
            Chip(self.key_for("undo"), "undo", editor.draft.undo),
            Chip(self.key_for("redo"), "redo", editor.draft.redo),
            Chip("Esc", "back", self.leave),
        ]
        if editor.draft.lacks_finish and not editor.offer:
            chips.insert(-1, Chip("F", "finish", editor.draft.finish_on_last_number))
        ui.chips(chips, frame)

    def _draw_top(self, ui: Widgets, top: Box) -> None:
        modes = [
            (ui.say(f"mode.{m}"), m == self.mode, partial(self._switch, m))
            for m in MODES
            if MODES[m].editing
        ]
        ui.choices("mode", top._replace(width=400), modes)
        box = Box(top.x + 416, top.y, top.width - 416, top.height)
        to_board = partial(setattr, self, "focus", "board")
        name = self.editor.level.name
        ui.text_field("name", box, name, ui.say("editor.name"), self._rename, to_board)

    def _draw_instruction(self, ui: Widgets, strip: Box) -> None:
        is_by_keys = self._gesture is not None and not self._spot
        sentence = self._toolbox.instruction(is_by_keys).render(ui.language)
        colour = ui.theme.text if is_by_keys else ui.theme.faint
        ui.text((strip.x, strip.centre[1]), sentence, SMALL, colour, width=strip.width)

    def _draw_status(self, ui: Widgets, box: Box) -> None:
        editor, seconds = self.editor, self.window.now - self._watched_since
        if editor.job.is_running and (editor.offer or seconds >= 1):
            panels.draw_progress(ui, box, editor.share_done, seconds)
            return
        tone, note, is_fixable = editor.comment
        action = editor.accept if editor.proposal else self._make_unique if is_fixable else None
        ui.status(box, tone, note.message.render(ui.language), action)

    def _draw_actions(self, ui: Widgets, column: Box) -> None:
        editing, generator = editing_of(self.mode), MODES[self.mode].generator
        check: dict[str, Action] = {"test": partial(self._if_whole, self._test)}
        if editing.fixes:
            check["make_unique"] = self._make_unique
        keep: dict[str, Action] = {
            "shelve": partial(self._if_whole, self._ask_to_shelve),
            "copy": partial(self._if_whole, self._copy),
            "save": partial(self._write, ".txt", _as_text),
            "export": partial(self._write, ".png", _as_picture),
        }
        begin: dict[str, Action] = {
            "open": lambda: self.host.push(OpenScreen(self.host, self.receive, load_draft)),
            "clear": partial(self.receive, editing.blank),
        }
        if generator and "from_picture" in generator.extras:
            begin["from_picture"] = self._choose_picture
        top = number = 0
        for group in (check, keep, begin):
            for name, action in group.items():
                box, label = column.band(top, 35), ui.say(f"editor.{name}")
                if name == "export":  # the column has no room for another row
                    box, beside = box.grid(2, gap=5)
                    ui.button("paper", beside, ui.say("editor.print"), self._export_for_paper)
                ui.button(f"action:{number}", box, label, action, lit=name == "test")
                top, number = top + 40, number + 1
            top += 13

    def _settle(self) -> None:
        self.editor.after_edit()
        level = self.editor.level
        self._cursor = min(self._cursor[0], level.height - 1), min(self._cursor[1], level.width - 1)

    def _begin_gesture(self, spot: Spot, cell: Cell, erases: bool) -> None:
        if not self.editor.offer:  # the board that is shown then is not the draft
            self._gesture, self._cursor = self._toolbox.begin(self.editor.draft, erases), cell
            self._draw_with(partial(self._gesture.press, spot, cell))

    def _draw_with(self, step: Action) -> None:
        try:
            step()
        except InputError as error:
            self.host.notify(error.message)

    def _end_gesture(self) -> None:
        self._gesture = self._spot = None
        self.editor.draft.end_gesture()

    def _take(self, tool: str) -> None:
        self._end_gesture()
        self._toolbox.take(tool, self.editor.level)
        if self.editor.offer:
            self.editor.decline()

    def _switch(self, mode: str) -> None:
        self._end_gesture()
        self.mode = self.editor.mode = mode
        self._toolbox = Toolbox(MODES[mode])

    def _rename(self, name: str) -> None:
        self.editor.draft.rename(name[:MAX_NAME_LENGTH])

    def _make_unique(self) -> None:
        self.editor.make_unique()
        self.focus = "option:0"

    def _choose_picture(self) -> None:
        if path := self.window.choose_file():
            try:
                self.host.frame_picture(read_source(str(path))[0], self.receive)
            except InputError as error:
                self.host.notify(error.message)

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

    def _copy(self, level: Level) -> None:
        self.copy_code(level, *self.editor.cautions)

    def _ask_to_shelve(self, level: Level) -> None:
        if self._shelving.needs_consent(level):
            title, detail = Message("editor.replace_title"), Message("editor.replace_detail")
            yes, no = Message("levels.replace"), Message("editor.decline")
            self.host.ask(Question(title, detail, yes, no, partial(self._shelve, level)))
        else:
            self._shelve(level)

    def _shelve(self, level: Level) -> None:
        key = "editor.updated" if self._shelving.replaced_by(level) else "editor.shelved"
        self._shelving.shelve(level)
        self.host.notify(Message(key, mode=Message(f"mode.{level.mode}")), *self.editor.cautions)

    def _export_for_paper(self) -> None:
        self._if_whole(lambda level: offer_to_print_level(self.host, Entry(OwnLevels([level]), 1)))

    def _write(self, suffix: str, content: Callable[[Level, Path], bytes]) -> None:
        level = self.editor.level
        self.save_as(file_name(level, suffix), partial(content, level), *self.editor.cautions)
