"""Playing Paint, Escape and Breach: the cat, and the keys and drags that move her."""

from typing import TYPE_CHECKING

from maze_game.core import grid
from maze_game.core.grid import Cell
from maze_game.core.scene import Scene
from maze_game.play.game import Game
from maze_game.play.steering import follow_pointer, may_repeat, rewind_to
from maze_game.ui.canvas.board import Spot
from maze_game.ui.canvas.motion import CatMotion
from maze_game.ui.canvas.widgets import Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens.play import PlayScreen

if TYPE_CHECKING:
    from maze_game.ui.app import App


class WalkScreen(PlayScreen):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app, game)
        self._motion = CatMotion(game.cat or game.level.start)
        self._was_won = game.is_over
        self._was_moving = False
        self._dragged_from: Spot | None = None

    def press(self, press: Press) -> bool:
        if press.action == "watch":
            self._watch()
        elif direction := DIRECTIONS.get(press.action):
            if press.is_repeat and not may_repeat(self.game, direction):
                return True
            if not self.game.move(direction) and self.animates and not self.game.is_over:
                self._motion.bump(direction, self.app.now)
        else:
            return super().press(press)
        return True

    def point(self, pointer: Pointer) -> bool:
        board = self.app.window.board
        spot = board.spot_at(pointer.x, pointer.y)
        cell, revision = board.cell_of(spot), self.game.revision
        if pointer.kind == "release":
            self._dragged_from = None
        elif pointer.kind == "right" and spot and cell:
            self._pencil(spot, cell)
        elif pointer.kind == "press" and spot and cell:
            is_in_hand = rewind_to(self.game, cell) or follow_pointer(self.game, cell)
            self._dragged_from = spot if is_in_hand else None
        elif pointer.kind == "drag" and spot and self._dragged_from:
            crossed = board.cells_along(self._dragged_from, spot)
            is_in_hand = all(follow_pointer(self.game, cell) for cell in crossed)
            self._dragged_from = spot if is_in_hand else None
        return self.game.revision != revision

    def has_changed(self) -> bool:
        return super().has_changed() or self._was_moving

    def draw_board(self, ui: Widgets, box: Box, scene: Scene) -> None:
        now, motion, board = self.app.now, self._motion, self.app.window.board
        motion.go_to(scene.cat or (0, 0), now, self.animates)
        is_won = scene.mood == "cheering"
        if is_won and not self._was_won and self.animates:
            motion.flourish(now)
        self._was_won = is_won
        if is_won and motion.is_moving(now):
            ribbon = [position.state.at for position in self.game.position.line()]
            scene = scene.copy()
            scene.mark(dict.fromkeys(motion.sparkles(ribbon, now), "sparkle"))
        board.show(box, scene, ui.theme)
        board.overlay(cat=motion.spot(now))
        self._was_moving = motion.is_moving(now)

    def own_chips(self, ui: Widgets) -> list[Chip]:
        chips = [Chip(ui.say("key.arrows"), "move")]
        if self.mode != "paint":
            chips.append(Chip(self.key_for("watch"), "watch", self._watch))
        return chips

    def _pencil(self, spot: Spot, cell: Cell) -> None:
        down, right = spot[0] - cell[0], spot[1] - cell[1]
        nearest_side = "UD"[down > 0] if abs(down) > abs(right) else "LR"[right > 0]
        other, rows = grid.step(cell, nearest_side), self.game.level.rows
        if self.mode == "paint" and grid.WALL not in (grid.at(rows, cell), grid.at(rows, other)):
            self.game.pencil_in(cell, other)

    def _watch(self) -> None:
        if self.mode != "paint":
            from maze_game.ui.screens.watch import WatchScreen

            self.stage.push(WatchScreen(self.app, self.game))
