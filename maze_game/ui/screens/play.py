"""What playing looks like in every mode: the count above, the board, the verdict below."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from math import inf

from maze_game.core.event import Event
from maze_game.core.job import Job
from maze_game.core.message import Message
from maze_game.core.scene import Note, Scene
from maze_game.play.clock import clock_time, compare_to_best
from maze_game.play.effort import is_flawless_win
from maze_game.play.game import Game
from maze_game.play.help import Kind
from maze_game.play.packs.listed import OwnLevels
from maze_game.play.packs.pack import Entry
from maze_game.play.practice import Topic, topic_needed
from maze_game.play.status import Status, goal, status
from maze_game.ui.canvas.widgets import BODY, LARGE, SMALL, Chip, Widgets
from maze_game.ui.geometry import Box
from maze_game.ui.input.keys import Press
from maze_game.ui.screens.finished import FinishedScreen, is_complete
from maze_game.ui.screens.pause import PauseScreen
from maze_game.ui.screens.screen import Host, Screen

CHECKING_SHOWN_AFTER = 0.15  # seconds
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
        self._tip = self._pack.tip(self._entry.number) or goal(game.level)
        self.shown = Status("plain", Note(self._tip))
        self._turned = 0  # how many of the shown note's pictures have been passed
        self._judged_at = self._active_at = self.window.now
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
        if self.game.position.verdict:
            self._judged_at = self.window.now
        self._active_at = self.window.now

    def press(self, press: Press) -> bool:
        self.note_input()
        game = self.game
        actions: dict[str, Callable[[], object]] = {
            "undo": game.undo,
            "redo": game.redo,
            "reset": self._reset,
            "rewind": partial(game.ask, "back"),
            "check": partial(game.ask, "check"),
            "hint": self._hint,
            "answer": partial(game.ask, "move"),
            "copy": self._share,
            "print": self._print,
            "enter": self._go_on if game.is_won else self._read_on,
            "skip": self._skip,
            "pause": self._pause,
            "list": self.leave if self.is_trial else self.host.show_list,
        }
        if self._to_practise:
            actions["pencil"] = self._practise
        if press.action in actions:
            actions[press.action]()
        return press.action in actions

    def leave(self) -> None:
        if self.is_trial:
            self.host.pop()
        else:
            self.host.ask_to_quit()

    def update(self) -> None:
        self._follow_clock()
        now, fresh = self.window.now, status(self.game, self._tip)
        if fresh.tone == "checking":
            # Most verdicts come within a frame or two, and the line should not flicker meanwhile.
            wait = self._judged_at + CHECKING_SHOWN_AFTER - now
            if wait > 0 or not self.game.help.tells_all:
                stays = self.shown.tone in ("good", "plain") and not self.shown.note.marks
                fresh = self.shown if stays else Status("plain", Note(self._tip))
            if wait > 0:
                self.window.repaint(after=wait)
        if fresh.note is not self.shown.note:
            self._turned = 0
        self.shown = fresh
        key = self.game.history.current, fresh.tone, self._note[1:], self.game.help.hides_pencil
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
            self.host.push(PauseScreen(self.host, self.game.clock))

    def _sound(self, event: Event) -> None:
        if event == "refused":  # a drag is refused again at each pixel, and must not rattle
            last, self._refused_at = self._refused_at, self.window.now
            if self.window.now - last < REFUSALS_APART:
                return
        count, target = self.game.tally()
        self.window.speaker.add(event, count / target if target else 0)

    def _annotated(self) -> Scene:
        scene = self.game.scene()
        scene.annotate(self._note)
        scene.mood = MOODS.get(self.shown.tone, "happy")
        return scene

    def title(self, ui: Widgets) -> str:
        return " · ".join((ui.say(f"title.{self.mode}"), self._name(ui), self._count("/")))

    def draw(self, ui: Widgets) -> None:
        frame = ui.frame
        self.draw_board(ui, frame.band(80, frame.height - 184))
        self.window.flush_board()
        self._draw_header(ui, frame)
        self._draw_chips(ui, frame)
        line = frame.band(frame.height - 97, 46)
        if self.shown.tone == "won":
            self._draw_win(ui, line.centred(ui.page.width, line.height))
        else:
            self.draw_status(ui, line)

    def draw_status(self, ui: Widgets, line: Box) -> None:
        tone, _, remedy = self.shown
        keys = {"key": self.key_for("rewind"), "check": self.key_for("check")}
        is_loss = remedy and not self.game.help.step
        advice = ui.say(f"remedy.{remedy}", **keys) if is_loss else ""
        sentence = ui.joined(self._note.message.render(ui.language), advice, line.width - 44)
        action = partial(self.game.ask, "back") if is_loss else self._read_on
        ui.status(line, tone, sentence, action if is_loss or self._onward else None)
        ui.page_dots(line, self._turned, len(self.shown.note.steps) + 1)

    @property
    def _note(self) -> Note:
        """The picture in view: one that leads up to the shown note, or that note itself."""
        note: Note = [*self.shown.note.steps, self.shown.note][self._turned]
        return note

    @property
    def _onward(self) -> str | None:
        """What Enter does to the shown note, as the name of its chip."""
        if self._turned < len(self.shown.note.steps):
            return "onward"
        if self.game.help.step:
            return self.shown.remedy
        return "first_picture" if self._turned else None

    def _read_on(self) -> None:
        """Turn to the next picture. After the last, write the step down or begin again."""
        if self._onward in ("write", "rub_out"):
            self.game.ask("hint")
        else:
            self._turned = self._turned + 1 if self._onward == "onward" else 0

    def _hint(self) -> None:
        if self._onward == "onward":
            self._read_on()
        else:
            self.game.ask("hint")

    def _name(self, ui: Widgets) -> str:
        is_solved = self._was_solved or self.game.is_won or self.is_trial
        name = self._entry.name(self.game.level, ui.language, is_solved) or ui.say("play.untitled")
        is_replay = self._pack.is_replay(self._entry.number, self.game)
        return f"{name} · {ui.say('daily.replay')}" if is_replay else name

    def _caption(self, ui: Widgets) -> str:
        caption = self._pack.caption(self._entry.number, self.mode, ui.language)
        return f"{caption} · {ui.say('play.trial')}" if self.is_trial else caption

    def _count(self, between: str) -> str:
        count, target = self.game.tally()
        return f"{count}{between}{'?' if target is None else target}"

    def _draw_header(self, ui: Widgets, frame: Box) -> None:
        theme, rules, state = ui.theme, self.game.rules, self.game.position.state
        ui.text((frame.x, 22), self._caption(ui), SMALL, theme.faint, width=frame.width - 530)
        ui.text((frame.x, 54), self._name(ui), LARGE, theme.text, width=frame.width - 450)
        ui.stars((frame.right - 408, 54), self.game.stars, 20)
        width = ui.text((frame.right, 54), self._count(" / "), LARGE, theme.text, "e", 120)
        label = ui.say(f"counter.{self.mode}")
        ui.text((frame.right - width - 10, 56), label, SMALL, theme.faint, "e", 96)
        bar = Box(frame.right - 356, 50, 130, 10)
        if self._is_timed:
            self._draw_clock(ui, bar)
        elif aside := rules.aside(state):
            ui.text(bar.centre, aside.render(ui.language), BODY, theme.text, "center", bar.width)
        elif (share := rules.progress(state)) is not None:
            ui.panel(bar, theme.card_lit, 5)
            ui.panel(bar._replace(width=10 + (bar.width - 10) * min(1, share)), theme.accent, 5)

    def _draw_clock(self, ui: Widgets, place: Box) -> None:
        x, y = place.x, place.centre[1]
        if self.progress.settings.show_time is True:
            ui.text((x + 56, y), clock_time(self.game.clock.seconds), LARGE, ui.theme.text, "e", 66)
        ui.chips([Chip(self.key_for("pause"), "pause", self._pause)], Box(x + 66, y, 84, 28))

    def _draw_chips(self, ui: Widgets, frame: Box) -> None:
        game, key = self.game, self.key_for
        onward = self._onward
        first = [Chip("Enter", onward, self._read_on)] if onward else self.own_chips(ui)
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
        """Each shows a star if it would cost one."""
        key, ask, helper = self.key_for, self.game.ask, self.game.help

        def costs(kind: Kind) -> bool | None:
            return None if helper.is_teaching else not helper.is_free(kind)

        return [
            Chip(key("hint"), "hint", self._hint, costs("hint")),
            Chip(key("answer"), "answer", partial(ask, "move"), costs("move")),
            Chip(key("check"), "check", partial(ask, "check"), costs("check")),
        ]

    def _draw_win(self, ui: Widgets, box: Box) -> None:
        self._draw_stars_won(ui, box)
        buttons: dict[str, Callable[[], None]] = {"again": self._reset}
        if self._pack.has_results:
            buttons["result"] = self._share
        buttons["back" if self.is_trial else "next"] = self._go_on
        row = Box(box.right - 134 * len(buttons), box.y + 5, 134 * len(buttons) - 6, 36)
        for (name, action), place in zip(
            buttons.items(), row.grid(len(buttons), gap=6), strict=True
        ):
            ui.button(name, place, ui.say(f"play.{name}"), action, action == self._go_on, False)
        sentence, x = self.shown.note.message.render(ui.language), box.x + 110
        if self.game.level.marked("colour") and self.game.level.name:
            sentence = ui.say("play.uncovered", name=self._name(ui))
        details = self._what_the_win_took(ui)
        y, room = box.centre[1] - 9 * len(details), row.x - 8 - x
        ui.text((x, y), sentence, BODY, ui.theme.text, "w", room)
        for number, detail in enumerate(details, 1):
            ui.text((x, y + 18 * number), detail, SMALL, ui.theme.faint, "w", room)

    def _draw_stars_won(self, ui: Widgets, box: Box) -> None:
        game = self.game
        counts = not (self.is_trial or self._pack.is_replay(self._entry.number, game))
        has_mark = counts and is_flawless_win(self.progress, game.level, game.effort)
        ui.stars((box.x + 56, box.centre[1] - 11 * has_mark), self.game.stars, 26)
        if has_mark:
            ui.rosette((box.x + 23, box.y + 38), 18)
            ui.text((box.x + 36, box.y + 38), ui.say("effort.flawless"), SMALL, ui.theme.good)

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
        from maze_game.ui.screens.printing import offer_to_print_level

        offer_to_print_level(self.host, self._entry)

    @property
    def _to_practise(self) -> Topic | None:
        """What a win with hints offers."""
        return topic_needed(self.game) if self.game.is_won and not self.is_trial else None

    def _practise(self) -> None:
        from maze_game.ui.screens.exercise import ExerciseScreen

        if topic := self._to_practise:
            self.host.push(ExerciseScreen(self.host, topic))

    def _skip(self) -> None:
        if self._pack.can_skip and self.session.go_on():
            self.host.show_game()

    def _go_on(self) -> None:
        if not self.game.is_won:
            return
        if self.is_trial:
            self.host.pop()
        elif not self._was_solved and is_complete(self.progress, self._entry):
            self.host.push(FinishedScreen(self.host, self._entry))
        elif self.session.go_on():
            self.host.show_game()
        else:
            self.host.show_list()
