"""What playing looks like in every mode: the count above, the board, the verdict below."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from math import inf

from maze_game.core.event import Event
from maze_game.core.job import Job
from maze_game.core.message import Message
from maze_game.core.scene import Scene
from maze_game.play.clock import compare_to_best
from maze_game.play.effort import is_flawless_win
from maze_game.play.game import Game, Question
from maze_game.play.help import Kind
from maze_game.play.packs.listed import OwnLevels
from maze_game.play.packs.pack import Entry
from maze_game.play.practice import Topic, topic_needed
from maze_game.play.status import goal
from maze_game.ui.canvas.widgets import Chip, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.input.keys import Press
from maze_game.ui.screens import exercise, finished, pause, play_panels, printing
from maze_game.ui.screens.screen import Host, Screen
from maze_game.ui.screens.status_line import CHECKING_SHOWN_AFTER, StatusLine

CLOCK_SAVED_EVERY = 10  # seconds
REFUSALS_APART = 0.15  # seconds
MOODS = {"trouble": "worried", "won": "cheering"}


class PlayScreen(Screen):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self.game, self.mode = game, game.level.mode
        self.is_trial = game is not self.session.game
        self._entry = Entry(OwnLevels([game.level]), 1) if self.is_trial else self.session.entry
        self._pack = self._entry.pack
        self._was_solved = self.progress.stars(game.level) > 0
        self._best_time = self.progress.best_time(game.level)  # before the win
        tip = self._pack.tip(self._entry.number) or goal(game.level)
        self.status = StatusLine(self.window, game, tip)
        self._active_at = self.window.now
        self._refused_at = -inf
        self._scene_key: object = None
        self.scene = game.scene()
        game.clock.note_input()
        game.on_event = self._sound
        game.change_warning(self.progress.settings.warn)

    @abstractmethod
    def draw_board(self, ui: Widgets, box: Box) -> None: ...

    @abstractmethod
    def own_chips(self, ui: Widgets) -> list[Chip]: ...

    @property
    def animates(self) -> bool:
        return not self.progress.settings.reduced_motion

    @property
    def job(self) -> Job[None]:
        return self.game.job

    @property
    def holds_input(self) -> bool:
        """Keys typed after Backspace are meant for where it leads, so they wait a moment for it."""
        return (
            "back" in self.game.unanswered
            and self.window.now - self._active_at < CHECKING_SHOWN_AFTER
        )

    def pass_time(self, seconds: float) -> None:
        self.game.pass_time(seconds)

    def note_input(self) -> None:
        self.game.clock.note_input()
        self.status.note_input()
        self._active_at = self.window.now

    def press(self, press: Press) -> bool:
        self.note_input()
        game = self.game
        actions: dict[str, Callable[[], object]] = {
            "undo": game.undo,
            "redo": game.redo,
            "reset": self._reset,
            "rewind": partial(self.ask, "back"),
            "check": partial(self.ask, "check"),
            "hint": partial(self.ask, "hint"),
            "answer": partial(self.ask, "move"),
            "copy": self._share,
            "print": self._print,
            "enter": self._go_on if game.is_won else self.status.read_on,
            "skip": self._skip,
            "pause": self._pause,
            "list": self.leave if self.is_trial else self.host.show_list,
        }
        if self._to_practise:
            actions["pencil"] = self._practise
        if press.action in actions:
            actions[press.action]()
        return press.action in actions

    def ask(self, question: Question) -> None:
        if question == "hint":
            self.status.hint()
        else:
            self.game.ask(question)

    def leave(self) -> None:
        if self.is_trial:
            self.host.pop()
        else:
            self.host.ask_to_quit()

    def update(self) -> None:
        self._follow_clock()
        self.status.update()
        marks = self.status.picture[1:], self.game.help.hides_pencil
        key = self.game.history.current, self.status.shown.tone, marks
        if key != self._scene_key:
            self._scene_key, self.scene = key, self._annotated()

    @property
    def _is_timed(self) -> bool:
        return self._pack.is_timed and not self.game.is_over

    def _follow_clock(self) -> None:
        clock = self.game.clock
        if not self.game.is_won:
            self._best_time = self.progress.best_time(self.game.level)
        if self.window.is_minimised or (self._is_timed and clock.is_abandoned):
            self._pause()
        elif self._is_timed:
            self.window.repaint(after=1 - clock.seconds % 1)
            if int(clock.seconds + 1) % CLOCK_SAVED_EVERY == 0:  # thought alone causes no save
                self.session.record()

    def _pause(self) -> None:
        if not self.game.is_over:
            self.game.clock.note_input()
            self.session.record()
            self.host.push(pause.PauseScreen(self.host, self.game.clock))

    def _sound(self, event: Event) -> None:
        if event == "refused":  # a drag is refused again at each pixel, and must not rattle
            last, self._refused_at = self._refused_at, self.window.now
            if self.window.now - last < REFUSALS_APART:
                return
        count, target = self.game.tally()
        self.window.speaker.add(event, count / target if target else 0)

    def _annotated(self) -> Scene:
        scene = self.game.scene()
        scene.annotate(self.status.picture)
        scene.mood = MOODS.get(self.status.shown.tone, "happy")
        return scene

    def title(self, ui: Widgets) -> str:
        count = play_panels.count_text(self.game, "/")
        return " · ".join((ui.say(f"title.{self.mode}"), self._name(ui), count))

    def draw(self, ui: Widgets) -> None:
        frame = ui.frame
        self.draw_board(ui, frame.band(80, frame.height - 184))
        self.window.flush_board()
        self._draw_header(ui)
        self._draw_chips(ui, frame)
        line = frame.band(frame.height - 97, 46)
        if self.status.shown.tone == "won":
            self._draw_win(ui, line.centred(ui.page.width, line.height))
        else:
            self.draw_status(ui, line)

    def draw_status(self, ui: Widgets, line: Box) -> None:
        self.status.draw(ui, line, self.key_for("rewind"), self.key_for("check"))

    def _name(self, ui: Widgets) -> str:
        is_solved = self._was_solved or self.game.is_won or self.is_trial
        name = self._entry.name(self.game.level, ui.language, is_solved) or ui.say("play.untitled")
        is_replay = self._pack.is_replay(self._entry.number, self.game)
        return f"{name} · {ui.say('daily.replay')}" if is_replay else name

    def _caption(self, ui: Widgets) -> str:
        caption = self._pack.caption(self._entry.number, self.mode, ui.language)
        return f"{caption} · {ui.say('play.trial')}" if self.is_trial else caption

    def _draw_header(self, ui: Widgets) -> None:
        place = play_panels.draw_header(ui, self.game, self._caption(ui), self._name(ui))
        if self._is_timed:
            seconds = self.game.clock.seconds if self.progress.settings.show_time is True else None
            pause = Chip(self.key_for("pause"), "pause", self._pause)
            play_panels.draw_clock(ui, place, seconds, pause)
        else:
            play_panels.draw_progress(ui, place, self.game)

    def _draw_chips(self, ui: Widgets, frame: Box) -> None:
        game, key = self.game, self.key_for
        onward = self.status.onward
        first = [Chip("Enter", onward, self.status.read_on)] if onward else self.own_chips(ui)
        chips = [
            Chip(key("undo"), "undo", game.undo),
            Chip(key("redo"), "redo", game.redo),
            Chip("Shift", "again" if game.is_won else "reset", self._reset),
        ]
        if topic := self._to_practise:
            place = Box(ui.page.right - 268, frame.height - 44, 262, 32)
            label = ui.say("practice.offer", technique=topic.title, key=key("pencil"))
            ui.button("practise", place, label, self._practise, takes_focus=False)
        else:
            chips = [*first, *chips, *self._help_chips()]
        if self._pack.can_skip:
            chips.append(Chip(key("skip"), "skip", self._skip))
        ui.chips(chips, frame)
        above = [Chip("F1", "rules", self.show_help), Chip("Ctrl+C", "share", self._share)]
        above.append(self.mute_chip())
        if self.is_trial:
            above.append(Chip("Esc", "editor", self.leave))
        else:
            above.append(Chip(key("list"), "list", self.host.show_list))
            above.append(Chip(key("menu"), "menu", self.host.show_menu))
            above.append(Chip("Esc", "quit", self.leave))
        ui.chips(above, Box(frame.right - 520, 0, 520, 50), to_the_right=True)

    def _help_chips(self) -> list[Chip]:
        """The chips that ask for help. Each shows a star if it would cost one."""
        key, ask, helper = self.key_for, self.ask, self.game.help

        def costs(kind: Kind) -> bool | None:
            return None if helper.is_teaching else not helper.is_free(kind)

        return [
            Chip(key("hint"), "hint", partial(ask, "hint"), costs("hint")),
            Chip(key("answer"), "answer", partial(ask, "move"), costs("move")),
            Chip(key("check"), "check", partial(ask, "check"), costs("check")),
        ]

    def _draw_win(self, ui: Widgets, line: Box) -> None:
        game = self.game
        counts = not (self.is_trial or self._pack.is_replay(self._entry.number, game))
        is_flawless = counts and is_flawless_win(self.progress, game.level, game.effort)
        play_panels.draw_stars_won(ui, line, game.stars, is_flawless)
        buttons: dict[str, Callable[[], None]] = {"again": self._reset}
        if self._pack.has_results:
            buttons["result"] = self._share
        buttons["back" if self.is_trial else "next"] = self._go_on
        sentence = self.status.shown.note.message.render(ui.language)
        if game.level.hides_picture and game.level.name:
            sentence = ui.say("play.uncovered", name=self._name(ui))
        play_panels.draw_win(ui, line, [sentence, *self._what_the_win_took(ui)], buttons)

    def _what_the_win_took(self, ui: Widgets) -> list[str]:
        lines = [self.game.effort.summary().render(ui.language)]
        seconds = self.game.clock.seconds
        if seconds and self.progress.settings.show_time and not self.is_trial:
            times = self._pack.compare_time(self._entry.number, self.game)
            lines.append((times or compare_to_best(seconds, self._best_time)).render(ui.language))
        return lines

    def _reset(self) -> None:
        if self.game.is_won and not self.is_trial:
            self.session.try_again()
            self.host.show_game()
        else:
            self.game.reset()

    def _share(self) -> None:
        if self.game.is_won and self._pack.has_results:
            self.window.copy(self._pack.result(self._entry.number, self.game, self.window.language))
            self.host.notify(Message("notice.result"))
        else:
            self.copy_code(self.game.level)

    def _print(self) -> None:
        printing.offer_to_print_level(self.host, self._entry)

    @property
    def _to_practise(self) -> Topic | None:
        """What a win with hints offers."""
        return topic_needed(self.game) if self.game.is_won and not self.is_trial else None

    def _practise(self) -> None:
        if topic := self._to_practise:
            self.host.push(exercise.ExerciseScreen(self.host, topic))

    def _skip(self) -> None:
        if self._pack.can_skip and self.session.go_on():
            self.host.show_game()

    def _go_on(self) -> None:
        if not self.game.is_won:
            return
        if self.is_trial:
            self.host.pop()
        elif not self._was_solved and finished.is_complete(self.progress, self._entry):
            self.host.push(finished.FinishedScreen(self.host, self._entry))
        elif self.session.go_on():
            self.host.show_game()
        else:
            self.host.show_list()
