"""Playing a mode in which moves are picks: a cursor, what it would take, and the fall after."""

from typing import Any

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.scene import Floating, Note
from maze_game.play.game import Game
from maze_game.play.history import Position
from maze_game.ui.canvas.widgets import LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens.play import PlayScreen
from maze_game.ui.screens.screen import Host
from maze_game.ui.window import FRAME_SECONDS

SIDE_PANEL = 130


def cell_of(pick: str) -> Cell:
    row, column = map(int, pick.split(","))
    return row, column


class PickScreen(PlayScreen):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host, game)
        self._cursor = next(map(cell_of, game.rules.moves(game.position.state)), (0, 0))
        self._followed: Note | None = None
        self._picked: tuple[Position, float] | None = None  # where the last pick led, and when
        self._moving: list[Floating] | None = None

    def press(self, press: Press) -> bool:
        if direction := DIRECTIONS.get(press.action):
            if self.game.level.inside(ahead := grid.step(self._cursor, direction)):
                self._cursor = ahead
        elif press.action == "enter" and not self.game.is_over:
            self._pick()
        else:
            return super().press(press)
        return True

    def point(self, pointer: Pointer) -> None:
        board = self.window.board
        if cell := board.cell_of(board.spot_at(pointer.x, pointer.y)):
            if cell != self._cursor:
                self._cursor = cell
                self.window.repaint()
            if pointer.kind == "press":
                self._pick()

    def update(self) -> None:
        super().update()
        position, note = self.game.position, self.shown.note
        if note is not self._followed and "go" in note.marks.values() and position.verdict:
            self._cursor = cell_of(position.verdict.moves[0])  # so that Enter takes the hint
        self._followed, self._moving = note, None
        if self._picked and self._picked[0] is position and position.parent:
            elapsed = self.window.now - self._picked[1]
            self._moving = self.game.rules.animate(position.parent.state, position.move, elapsed)
        if self._moving is not None:
            self.window.repaint(after=FRAME_SECONDS)

    def draw_board(self, ui: Widgets, box: Box) -> None:
        board, rules, scene = self.window.board, self.game.rules, self.scene.copy()
        square = box.centred(box.width - 2 * SIDE_PANEL, box.height)
        state: Any = self.game.position.state
        move = self._move() if self._moving is None else None
        preview = rules.preview(state, move) if move else None
        if preview:
            scene.mark({c: mark for c, mark in preview.marks.items() if not scene.look(c).mark})
        if self._moving is not None:
            scene.tiles, scene.special = [bytes(len(row)) for row in scene.tiles], {}
        board.show(square, scene, ui.theme)
        shows_cursor = self._moving is None and not self.game.is_over
        board.overlay(cursor=self._cursor if shows_cursor else None, floating=self._moving or ())
        reach = min(square.width, square.height) / 2 + SIDE_PANEL / 2
        x, y = box.centre
        ui.mimi((x - reach, y), 84, scene.mood if self._moving is None else "cheering")
        if preview and move:
            gain = rules.cost(rules.play(state, move)) - rules.cost(state)
            ui.text((x + reach, y - 10), f"+{gain}", LARGE, ui.theme.text, "center", bold=True)
            detail = preview.message.render(ui.language)
            ui.text((x + reach, y + 16), detail, SMALL, ui.theme.faint, "center", SIDE_PANEL - 10)

    def own_chips(self, ui: Widgets) -> list[Chip]:
        return [Chip(ui.say("key.arrows"), "choose"), Chip("Enter", "pick", self._pick)]

    def _move(self) -> str | None:
        return self.game.rules.move_at(self.game.position.state, self._cursor)

    def _pick(self) -> None:
        self.count_time()
        if self.game.move(self._move() or "") and self.animates:
            self._picked = self.game.position, self.window.now
