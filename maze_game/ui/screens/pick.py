"""Playing Blocks: a cursor, the group under it with its score, and the tumble after a pick."""

from typing import TYPE_CHECKING

from maze_game.core import grid
from maze_game.core.scene import Scene
from maze_game.modes.blocks import animation as tumble
from maze_game.modes.blocks.rules import Blocks
from maze_game.play.game import Game
from maze_game.play.history import Position
from maze_game.solver.blocks.physics import Group
from maze_game.ui.canvas.widgets import LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens.play import PlayScreen

if TYPE_CHECKING:
    from maze_game.ui.app import App

SIDE_PANEL = 130


class PickScreen(PlayScreen):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app, game)
        assert isinstance(game.rules, Blocks)
        self._rules = game.rules
        groups = self._rules.groups(game.position.state).values()
        self._cursor = divmod(next((group.anchor for group in groups), 0), game.level.width)
        self._hint = game.hint
        self._tumbling: tuple[Position, str, Group, float] | None = None  # to, from, group, when

    def press(self, press: Press) -> bool:
        if direction := DIRECTIONS.get(press.action):
            if grid.inside(self.game.level.rows, ahead := grid.step(self._cursor, direction)):
                self._cursor = ahead
        elif press.action == "enter" and not self.game.is_over:
            self._pick()
        else:
            return super().press(press)
        return True

    def point(self, pointer: Pointer) -> bool:
        board = self.app.window.board
        cell = board.cell_of(board.spot_at(pointer.x, pointer.y))
        if cell is None or (cell == self._cursor and pointer.kind != "press"):
            return False
        self._cursor = cell
        if pointer.kind == "press":
            self._pick()
        return True

    def has_changed(self) -> bool:
        return super().has_changed() or self._tumbling is not None

    def draw_board(self, ui: Widgets, box: Box, scene: Scene) -> None:
        board = self.app.window.board
        square = box.centred(box.width - 2 * SIDE_PANEL, box.height)
        group = None
        self._follow_hint()
        if self._tumbling:
            position, before, picked, began = self._tumbling
            elapsed = self.app.now - began
            if position is self.game.position and elapsed < tumble.SECONDS:
                board.show(square, self._rules.scene_of(grid.FLOOR * len(before)), ui.theme)
                board.overlay(floating=tumble.tumble(before, picked, elapsed))
                group = picked
            else:
                self._tumbling = None
        if not self._tumbling:
            scene, group = scene.copy(), self._group()
            chosen = self._rules.cells(group) if group else []
            scene.mark({cell: "chosen" for cell in chosen if not scene.look(cell).mark})
            board.show(square, scene, ui.theme)
            board.overlay(cursor=None if self.game.is_over else self._cursor)

        reach = min(square.width, square.height) / 2 + SIDE_PANEL / 2
        x, y = box.centre
        mood = "cheering" if group and self._tumbling else scene.mood
        ui.mimi((x - reach, y), 84, mood)
        if group:
            size = ui.say("play.group", n=group.size)
            ui.text(
                (x + reach, y - 10), f"+{group.score}", LARGE, ui.theme.text, "center", bold=True
            )
            ui.text((x + reach, y + 16), size, SMALL, ui.theme.faint, "center", SIDE_PANEL - 10)

    def own_chips(self, ui: Widgets) -> list[Chip]:
        return [Chip(ui.say("key.arrows"), "choose"), Chip("Enter", "pick", self._pick)]

    def _follow_hint(self) -> None:
        """After the second hint, Enter must take the group that it marks."""
        hint, seen = self.game.hint, self._hint
        self._hint = hint
        if hint and hint is not seen and hint.message.key == "hint.pick":
            rows = self.game.scene().rows
            self._cursor = next(c for c in hint.marks if grid.at(rows, c) != grid.RAINBOW)

    def _move(self) -> str | None:
        return self._rules.move_at(self.game.position.state, self._cursor)

    def _group(self) -> Group | None:
        return self._rules.groups(self.game.position.state).get(self._move() or "")

    def _pick(self) -> None:
        before, move, group = self.game.position.state.board, self._move(), self._group()
        if move and group and self.game.move(move) and self.animates:
            self._tumbling = self.game.position, before, group, self.app.now
