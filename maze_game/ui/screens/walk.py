"""Playing a mode in which the cat walks: the keys and drags that move her, and the pencil."""

from maze_game.core import grid
from maze_game.core.grid import Cell, Spot
from maze_game.modes import MODES
from maze_game.play.game import Game
from maze_game.play.pencil import Pencil
from maze_game.play.steering import follow_pointer, may_repeat, rewind_to
from maze_game.ui.canvas.motion import CatMotion, Celebration
from maze_game.ui.canvas.widgets import Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens.play import PlayScreen
from maze_game.ui.screens.screen import Host
from maze_game.ui.window import FRAME_SECONDS


class WalkScreen(PlayScreen):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host, game)
        self._motion = CatMotion(game.cat or game.level.start)
        self._celebration: Celebration | None = None
        self._was_won = game.is_over
        self._dragged_from: Spot | None = None
        self._pencil: Pencil | None = None  # while a drag or the keys are drawing
        self._cursor: Cell | None = None  # while the arrows move the pencil, and not the cat

    def press(self, press: Press) -> bool:
        if super().press(press) if self._cursor is None else self._press_pencil(press):
            return True
        if direction := DIRECTIONS.get(press.action):
            if press.is_repeat and not may_repeat(self.game, direction):
                return True
            if not self.game.move(direction) and self.animates and not self.game.is_over:
                self._motion.bump(direction, self.window.now)
        elif press.action == "watch":
            self._watch()
        elif press.action == "pencil":
            self._toggle_pencil()
        elif press.action == "clear":
            self.game.clear_pencil()
        else:
            return False
        return True

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "hover":
            return
        self.count_time()
        game, board = self.game, self.window.board
        spot = board.spot_at(pointer.x, pointer.y)
        if pointer.kind in ("press", "right"):
            self._dragged_from = self._pencil = self._cursor = None
            if spot and (cell := board.cell_of(spot)):
                self._dragged_from = spot if self._take_hold(pointer.kind, cell) else None
        elif pointer.kind.endswith("drag") and spot and self._dragged_from:
            crossed = board.cells_along(self._dragged_from, spot)
            self._dragged_from = spot
            if self._pencil:
                for cell in crossed:
                    self._pencil.draw_to(cell)
            elif not all(follow_pointer(game, cell) for cell in crossed):
                self._dragged_from = None
        elif pointer.kind == "release" and self._dragged_from and self._pencil:
            self._pencil.click(self._dragged_from)
            self._dragged_from = self._pencil = None

    def update(self) -> None:
        super().update()
        now, is_won = self.window.now, self.game.is_won
        self._motion.go_to(self.scene.cat or (0, 0), now, self.animates)
        if is_won and not self._was_won and self.animates:
            self._motion.flourish(now)
        self._was_won = is_won
        if self._motion.is_moving(now):
            self.window.repaint(after=FRAME_SECONDS)

    def draw_board(self, ui: Widgets, box: Box) -> None:
        now, scene = self.window.now, self.scene
        if self.game.is_won:
            scene = self._celebrated().frame(self._motion.since_flourish(now))
        self.window.board.show(box, scene, ui.theme, self._cursor)
        self.window.board.overlay(self._motion.spot(now) if scene.cat else None, self._cursor)

    def draw_status(self, ui: Widgets, line: Box) -> None:
        if self._cursor:
            ui.status(line, "plain", ui.say("pencil.down" if self._pencil else "pencil.up"))
        else:
            super().draw_status(ui, line)

    def own_chips(self, ui: Widgets) -> list[Chip]:
        chips = [Chip(ui.say("key.arrows"), "move")]
        if self.game.rules.retracts:
            chips.append(Chip(self.key_for("pencil"), "pencil", self._toggle_pencil))
        if self.game.pencil:
            chips.append(Chip("Del", "clear", self.game.clear_pencil))
        if MODES[self.mode].watched_search:
            costs = not self.game.help.is_free("watch")
            chips.append(Chip(self.key_for("watch"), "watch", self._watch, costs))
        return chips

    def _celebrated(self) -> Celebration:
        if not (self._celebration and self._celebration.scene is self.scene):
            game = self.game
            route = game.rules.route([position.move for position in game.position.line()[1:]])
            self._celebration = Celebration(self.scene, MODES[self.mode].picture(game.level), route)
        return self._celebration

    def _take_hold(self, button: str, cell: Cell) -> bool:
        """A drag from the ribbon or from beside the cat moves her; one from afar draws."""
        game = self.game
        if not game.rules.retracts:
            return button == "press" and follow_pointer(game, cell)
        if button == "right":
            self._pencil = Pencil(game, cell, "apart")
        elif game.cat and (cell == game.cat or grid.direction_between(game.cat, cell)):
            return rewind_to(game, cell) or follow_pointer(game, cell)
        elif not rewind_to(game, cell):
            self._pencil = Pencil(game, cell, "joined")
        return True

    def _toggle_pencil(self) -> None:
        is_taken_up = self._cursor is None and self.game.rules.retracts and not self.game.is_over
        self._cursor, self._pencil = self.game.cat if is_taken_up else None, None

    def _press_pencil(self, press: Press) -> bool:
        cursor = self._cursor or (0, 0)
        if direction := DIRECTIONS.get(press.action):
            ahead = grid.step(cursor, direction)
            is_shown = ahead[0] in self.scene.rows and ahead[1] in self.scene.columns
            if self._pencil.draw_to(ahead) if self._pencil else is_shown:
                self._cursor = ahead
        elif press.action == "enter" or press.key == "x":
            style = "joined" if press.action == "enter" else "apart"
            self._pencil = None if self._pencil else Pencil(self.game, cursor, style)
        elif press.action == "escape":
            self._toggle_pencil()
        else:
            self._pencil = None
            return super().press(press)
        return True

    def _watch(self) -> None:
        if MODES[self.mode].watched_search:
            from maze_game.ui.screens.watch import WatchScreen

            self.game.help.pay("watch")
            self.host.push(WatchScreen(self.host, self.game))
