"""Playing a mode in which the cat walks: the keys and drags that move her, and the pencil."""

from functools import partial
from typing import Any

from maze_game.modes import MODES
from maze_game.modes.walking import Walking
from maze_game.play.game import Game, Question
from maze_game.play.history import Position
from maze_game.play.lessons import lesson_for
from maze_game.play.steering import begin_gesture, may_repeat
from maze_game.ui.canvas.motion import CatMotion, Celebration, RollingMotion
from maze_game.ui.canvas.widgets import Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens import watch
from maze_game.ui.screens.drawing import Dragging, KeyPencil
from maze_game.ui.screens.lesson import LessonView
from maze_game.ui.screens.play import PlayScreen
from maze_game.ui.screens.screen import Host
from maze_game.ui.window import FRAME_SECONDS


class WalkScreen(PlayScreen):
    def __init__(self, host: Host, game: Game, rules: Walking[Any]) -> None:
        super().__init__(host, game)
        self._rules = rules
        self._motion = (RollingMotion if rules.slides else CatMotion)(game.position.state.at)
        self._followed = game.position  # by the motion
        self._celebration: Celebration | None = None
        self._was_won = game.is_won
        self._dragging = Dragging(self.window.board, partial(begin_gesture, game, rules))
        self._pencil: KeyPencil | None = None  # while the arrows move it, and not the cat
        self._lesson: LessonView | None = None
        if not self.is_trial and (lesson := lesson_for(game, self.progress)):
            self._lesson = LessonView(lesson, self.key_for("pencil"), self.window, self.animates)

    def press(self, press: Press) -> bool:
        if self._press_pencil(press) or super().press(press):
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

    def ask(self, question: Question) -> None:
        self._pencil = None  # the answer needs the status line, and Enter
        super().ask(question)

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "hover":
            return
        self.note_input()
        if pointer.kind in ("press", "right"):
            self._pencil = None
        self._dragging.point(pointer)

    def update(self) -> None:
        super().update()
        now, is_won = self.window.now, self.game.is_won
        if self.game.position is not self._followed:
            self._follow(self.game.position)
        if not is_won:
            self._celebration = None
        elif not (self._celebration and self._celebration.scene is self.scene):
            route = self._rules.route(self.game.position.moves())
            picture = MODES[self.mode].picture(self.game.level)
            self._celebration = Celebration(self.scene, picture, route)
        if is_won and not self._was_won and self.animates:
            self._motion.flourish(now)
        self._was_won = is_won
        if self._lesson:
            self._lesson.update(self.game, self.status.shown.tone != "plain" or bool(self._pencil))
        if self._motion.is_moving(now):
            self.window.repaint(after=FRAME_SECONDS)

    def draw_board(self, ui: Widgets, box: Box) -> None:
        now, scene = self.window.now, self.scene
        cursor = self._pencil.cell if self._pencil else None
        if self._celebration:
            scene = self._celebration.frame(self._motion.since_flourish(now))
        board_box = self._lesson.board_box(box) if self._lesson else box
        self.window.board.show(board_box, self._motion.trailing(scene, now), ui.theme, cursor)
        cat = self._motion.spot(now) if scene.cat else None
        self.window.board.overlay(cat, cursor, pose=self._motion.pose(now))
        if self._lesson:
            self._lesson.draw(ui, box)

    def draw_status(self, ui: Widgets, line: Box) -> None:
        if self._pencil:
            ui.status(line, "plain", ui.say("pencil.down" if self._pencil.is_down else "pencil.up"))
        else:
            super().draw_status(ui, line)

    def own_chips(self, ui: Widgets) -> list[Chip]:
        chips = [Chip(ui.say("key.arrows"), "move")]
        if self._rules.sketching:
            chips.append(Chip(self.key_for("pencil"), "pencil", self._toggle_pencil))
        if self.game.pencil:
            chips.append(Chip("Del", "clear", self.game.clear_pencil))
        if MODES[self.mode].watched_search:
            costs = not self.game.help.is_free("watch")
            chips.append(Chip(self.key_for("watch"), "watch", self._watch, costs))
        return chips

    def _follow(self, position: Position) -> None:
        """The cat glides along the moves made since the last frame, or back along one."""
        before, self._followed = self._followed, position
        onward = position.line()[before.depth :]
        if self.animates and onward[:1] == [before]:
            path = self._rules.walk(before.state.at, (later.move for later in onward[1:]))
            self._motion.go_along(path[1:], self.window.now)
        elif self.animates and before.parent is position:
            path = self._rules.walk(position.state.at, before.move)
            self._motion.go_along(path[-2::-1], self.window.now)
        else:
            self._motion.jump_to(position.state.at)

    def _toggle_pencil(self) -> None:
        game, sketching = self.game, self._rules.sketching
        if sketching and not (self._pencil or game.is_over):
            self._pencil = KeyPencil(game, sketching, game.position.state.at)
        else:
            self._pencil = None

    def _press_pencil(self, press: Press) -> bool:
        if self._pencil and press.action == "escape":
            self._pencil = None
            return True
        return bool(self._pencil and self._pencil.press(press, self.scene))

    def _watch(self) -> None:
        if MODES[self.mode].watched_search:
            self.game.help.pay("watch")
            self.host.push(watch.WatchScreen(self.host, self.game))
