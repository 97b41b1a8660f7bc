"""The stack of screens, with any question or notice on top, and who gets each input."""

from typing import TYPE_CHECKING

from maze_game.core.level import Level
from maze_game.core.message import InputError, Message
from maze_game.formats import share_code
from maze_game.ui.canvas.overlays import Question, draw_notice, draw_question
from maze_game.ui.geometry import Pointer
from maze_game.ui.input import focus
from maze_game.ui.input.focus import Target
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens.opening import play_screen
from maze_game.ui.screens.screen import Screen

if TYPE_CHECKING:
    from maze_game.ui.app import App

NOTICE_SECONDS, SECONDS_PER_LETTER = 1.5, 0.05


class Navigator:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.screens: list[Screen] = []
        self.question: Question | None = None
        self.notice: list[Message] = []
        self.notice_ends: float | None = None
        self._notice_screen: Screen | None = None  # where the notice was first shown
        self._answer = "yes"
        self._hover = ""
        self._targets: list[Target] = []
        self._targets_are_stale = True

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    # Going places

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)

    def pop(self) -> None:
        self.screens.pop()
        if not self.screens:
            self.show_menu()

    def show_game(self) -> None:
        """The session's game, once it has been made."""
        self.screens = [play_screen(self._app)]

    def show_menu(self) -> None:
        from maze_game.ui.screens.menu import MenuScreen  # not needed for the first frame

        self._app.session.stop_waiting()
        self._app.session.record()
        self.screens = [MenuScreen(self._app)]

    def open(self, level: Level) -> None:
        self._app.session.open(level)
        self.show_game()

    def ask(self, question: Question) -> None:
        self.question, self._answer = question, "yes"

    def ask_to_quit(self) -> None:
        detail = "quit.unsaved" if self._app.progress.has_failed else "quit.detail"
        keys = "quit.title", detail, "quit.yes", "quit.no"
        title, note, yes, no = map(Message, keys)
        self.ask(Question(title, note, yes, no, self._app.quit))

    def notify(self, *messages: Message) -> None:
        if messages:
            letters = sum(len(str(message)) for message in messages)
            self.notice, self._notice_screen = list(messages), None
            self.notice_ends = self._app.now + NOTICE_SECONDS + SECONDS_PER_LETTER * letters

    def copy_code(self, level: Level) -> None:
        self._app.window.copy(share_code.encode(level))
        self.notify(Message("notice.copied"))

    def paste_code(self) -> None:
        try:
            self.screen.receive(share_code.decode(self._app.window.pasted()))
        except InputError as error:
            self.notify(error.message)

    # The tick

    def takes_input(self, deadline: float) -> bool:
        return self.screen.takes_input(deadline)

    def advance(self, deadline: float) -> bool:
        return self.screen.advance(deadline)

    def has_changed(self) -> bool:
        notices = self._app.progress.notices
        if notices:
            self.notify(*notices)
            notices.clear()
            self._app.redraw()
        elif self.notice_ends and self._app.now >= self.notice_ends:
            self.notice, self.notice_ends = [], None
            self._app.redraw()
        return self.screen.has_changed() or self._app.window.board.is_behind

    def draw(self) -> None:
        window, screen = self._app.window, self.screen
        ui = window.begin_frame("" if self.question else screen.focus, self._hover)
        screen.draw(ui)
        if self.question:
            ui.focus = self._answer
            draw_question(ui, self.question, self._agree, self._decline)
        elif screen.focus and all(target.name != screen.focus for target in ui.targets):
            screen.focus = focus.tabbed(ui.targets, "", 0)  # what had it has gone
            self._app.redraw()
        if self._notice_screen not in (None, screen):
            self.notice, self.notice_ends, self._notice_screen = [], None, None
        if self.notice:
            self._notice_screen = screen
            draw_notice(ui, self.notice)
        window.end_frame(screen.title(ui))
        self._targets, self._targets_are_stale = ui.targets, False

    # Input

    def press(self, press: Press) -> None:
        if self.question:
            if press.key == "y":
                self._agree()
            elif press.key in ("n", "escape"):
                self._decline()
            else:
                self._answer = self._navigate(press, self._answer)
        elif not (screen := self.screen).press(press):
            if press.action == "escape":
                screen.leave()
            elif press.action == "paste":
                self.paste_code()
            elif press.action == "help":
                screen.show_help()
            elif press.action == "menu":
                self.show_menu()
            elif (moved := self._navigate(press, before := screen.focus)) != before:
                screen.focus = moved
        self._targets_are_stale = True

    def point(self, pointer: Pointer) -> bool:
        """True if the picture needs to change."""
        target = focus.target_at(self.targets, pointer.x, pointer.y)
        hover, self._hover = self._hover, target.name if target else ""
        if hover != self._hover:
            self._app.window.canvas.configure(cursor="hand2" if target else "")
        if pointer.kind == "press" and target:
            if target.takes_focus and not self.question:
                self.screen.focus = target.name
            if not target.is_field:
                target.action()
        elif self.question or not self.screen.point(pointer):
            return hover != self._hover
        self._targets_are_stale |= pointer.kind in ("press", "wheel")
        return True

    def _navigate(self, press: Press, current: str) -> str:
        targets = self.targets
        if press.action in DIRECTIONS:
            return focus.towards(targets, current, DIRECTIONS[press.action])
        if press.action in ("tab", "backtab"):
            return focus.tabbed(targets, current, 1 if press.action == "tab" else -1)
        if press.action == "enter":
            for target in targets:
                if target.name == current:
                    target.action()
        return current

    @property
    def targets(self) -> list[Target]:
        """Input can outrun the frames, and must not act on a screen that has gone."""
        if self._targets_are_stale:
            self.draw()
        return self._targets

    def _agree(self) -> None:
        question, self.question = self.question, None
        if question:
            question.on_yes()

    def _decline(self) -> None:
        self.question = None
