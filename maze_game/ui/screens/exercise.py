"""One exercise after another in a technique: the board, the pencil, and what is said of a mark."""

from random import getrandbits

from maze_game.core.grid import Cell, Spot
from maze_game.core.job import Job
from maze_game.core.scene import Note, Scene
from maze_game.play.game import Game
from maze_game.play.pencil import Pencil
from maze_game.play.practice import RIGHT, Drill, Topic, exercise_scene
from maze_game.ui.canvas.widgets import LARGE, Chip, Widgets
from maze_game.ui.geometry import Box, Pointer
from maze_game.ui.input.keys import Press
from maze_game.ui.screens.drawing import Dragging, KeyPencil
from maze_game.ui.screens.screen import Host, Screen

MOODS = dict.fromkeys(RIGHT, "cheering") | {"wrong": "worried"}


class ExerciseScreen(Screen):
    def __init__(self, host: Host, topic: Topic) -> None:
        super().__init__(host)
        self.mode, self.drill = topic.mode, Drill(topic, self.progress, getrandbits(32))
        self.drill.on_event = lambda event: self.window.speaker.add(event)
        self._game: Game | None = None  # of the exercise in view
        self._scene: Scene | None = None
        self._dragging = Dragging(self.window.board, self._begin_drag)
        self._keys: KeyPencil | None = None
        self._uses_keys = False  # then the pencil's frame shows
        self._turned = 0  # how many of the pictures have been passed

    @property
    def job(self) -> Job[None]:
        return self.drill.job

    def press(self, press: Press) -> bool:
        if press.action == "hint":
            self._show()
        elif self.drill.outcome and press.action == "enter":
            self._read_on()
        elif self.drill.is_asking and self._keys and self._scene:
            if not self._keys.press(press, self._scene):
                return False
            self._uses_keys = True
            if self._game and self._game.pencil:
                self._keys.lift()
                self.drill.answer()
        else:
            return False
        return True

    def point(self, pointer: Pointer) -> None:
        if self.drill.is_asking:
            self._dragging.point(pointer)
            if pointer.kind == "release":
                self.drill.answer()

    def update(self) -> None:
        exercise, game = self.drill.exercise, self.drill.game
        if not (exercise and game and game.rules.sketching):
            return
        if game is not self._game:
            self._game, self._turned = game, 0
            self._keys = KeyPencil(game, game.rules.sketching, exercise.level.start)
            self._dragging = Dragging(self.window.board, self._begin_drag)
        answer = {} if self.drill.outcome == "wrong" else game.pencil
        self._scene = exercise_scene(exercise, self._note, answer)
        self._scene.mood = MOODS.get(self._stage, "happy")

    def draw(self, ui: Widgets) -> None:
        frame, topic, board = ui.frame, self.drill.topic, self.window.board
        if self._scene:
            board.show(frame.band(72, frame.height - 216), self._scene, ui.theme)
            is_framed = self._uses_keys and not self.drill.outcome
            board.overlay(self._scene.cat, self._keys.cell if self._keys and is_framed else None)
            self.window.flush_board()
        run = ui.say("practice.run", **topic.run(self.progress)._asdict())
        ui.heading(topic.title.render(ui.language), run, frame)
        colour = ui.theme.good if self._stage in RIGHT else ui.theme.text
        at = frame.centre[0], frame.height - 124
        ui.text(at, ui.say(f"practice.{self._stage}"), LARGE, colour, "center", frame.width)
        self._draw_status(ui, frame.band(frame.height - 97, 46))
        self._draw_chips(ui, frame)

    def _draw_status(self, ui: Widgets, line: Box) -> None:
        if note := self._note:
            tone = "trouble" if self._stage == "wrong" else "hint"
            ui.status(line, tone, note.message.render(ui.language), self._read_on)
            ui.page_dots(line, self._turned, len(self._pictures))
        elif self._keys and self._keys.is_down:
            ui.status(line, "plain", ui.say("practice.pencil_down"))
        else:
            ui.status(line, "plain", self.drill.topic.rule.render(ui.language))

    def _draw_chips(self, ui: Widgets, frame: Box) -> None:
        hint, back = self.key_for("hint"), Chip("Esc", "back", self.leave)
        if not self.drill.outcome:
            line = Chip(ui.say("practice.keys.line"), "line")
            cross = Chip(ui.say("practice.keys.cross"), "cross")
            ui.chips([line, cross, Chip(hint, "show_me", self._show), back], frame)
            return
        chips = [Chip("Enter", "next_exercise" if self._is_last else "onward", self._read_on)]
        if self._turned:
            chips.append(Chip(hint, "first_picture", self._show))
        ui.chips([*chips, back], frame)

    @property
    def _pictures(self) -> list[Note]:
        """Why a wrong answer is wrong, and then the step. None before the answer."""
        drill = self.drill
        if not (drill.exercise and drill.outcome):
            return []
        if drill.outcome == "right":  # the player has seen it, and needs only its end
            return [drill.exercise.step.note]
        notes = filter(None, (drill.objection, drill.exercise.step.note))
        return [picture for note in notes for picture in (*note.steps, note)]

    @property
    def _note(self) -> Note | None:
        return self._pictures[self._turned] if self._pictures else None

    @property
    def _is_last(self) -> bool:
        return self._turned + 1 == len(self._pictures)

    @property
    def _stage(self) -> str:
        """Which headline stands under the board."""
        drill = self.drill
        if drill.objection and self._turned > len(drill.objection.steps):
            return "shown"
        return drill.outcome or ("nothing_new" if drill.was_nothing_new else "ask")

    def _begin_drag(self, spot: Spot, cell: Cell, is_right_button: bool) -> Pencil | None:
        game, self._uses_keys = self._game, False
        if not (game and game.rules.sketching):
            return None
        return Pencil(game, game.rules.sketching, cell, "apart" if is_right_button else "joined")

    def _show(self) -> None:
        """The step, or its first picture again."""
        self.drill.give_up()
        self._turned = 0

    def _read_on(self) -> None:
        if self._is_last:
            self.drill.go_on()
        else:
            self._turned += 1
