"""The stack of screens, with any question or notice on top, and who gets each input."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from maze_game.core.level import Level
from maze_game.core.message import InputError, Message
from maze_game.importing import load, options, packs, reading, table
from maze_game.importing.image import framing
from maze_game.modes.picking import Picking
from maze_game.play.game import Game
from maze_game.play.packs.pack import Entry
from maze_game.play.session import Session
from maze_game.ui import desktop
from maze_game.ui.canvas import focus
from maze_game.ui.canvas.focus import Target
from maze_game.ui.canvas.overlays import Question, draw_notice, draw_question
from maze_game.ui.geometry import Pointer
from maze_game.ui.input.keys import DIRECTIONS, Press
from maze_game.ui.screens import framing as framing_screen
from maze_game.ui.screens import help as help_screen
from maze_game.ui.screens import legend, menu, opening, pick, screenshot, wait
from maze_game.ui.screens import open as open_screen
from maze_game.ui.screens.screen import Screen
from maze_game.ui.screens.walk import WalkScreen
from maze_game.ui.window import Window

if TYPE_CHECKING:
    from maze_game.importing.load import Loaded
    from maze_game.importing.packs import Source
    from maze_game.importing.reading import Reading

NOTICE_SECONDS, SECONDS_PER_LETTER = 1.5, 0.05


class Navigator:
    """The `Host` of every screen."""

    def __init__(self, window: Window, session: Session, on_quit: Callable[[], None]) -> None:
        self.window, self.session, self._on_quit = window, session, on_quit
        self.screens: list[Screen] = []
        self.question: Question | None = None
        self.notice: list[Message] = []
        self.targets: list[Target] = []  # as last drawn
        self._notice_ends = 0.0
        self._notice_screen: Screen | None = None  # where the notice was first shown
        self._answer = "yes"
        self._hover = ""
        self.show_game()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    # Going places

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.window.repaint()

    def pop(self) -> None:
        self.screens.pop()
        self.window.repaint()
        if not self.screens:
            self.show_menu()

    def show_game(self, trial: Game | None = None) -> None:
        game = trial or self.session.game
        if not trial:
            self.screens.clear()
        if self.session.is_waiting and not trial:
            self.push(wait.WaitScreen(self))
        elif game.walking:
            self.push(WalkScreen(self, game, game.walking))
        elif isinstance(game.rules, Picking):
            self.push(pick.PickScreen(self, game, game.rules))

    def show_menu(self) -> None:
        self.session.stop_waiting()
        self.session.game.settle()
        self.screens.clear()
        self.push(menu.MenuScreen(self))

    def show_list(self) -> None:
        self.show_menu()
        self.push(menu.list_of_game(self))

    def show_help(self, mode: str) -> None:
        self.push(help_screen.HelpScreen(self, mode))

    def give_way(self) -> bool:
        """Leave a screen that keeps failing. False if it is the menu, with nowhere to go."""
        failing = type(self.screen)
        self.show_menu()
        return type(self.screen) is not failing

    def open(self, level: Level) -> None:
        self.session.open(level)
        self.show_game()

    def enter(self, entry: Entry) -> None:
        self.session.enter(entry)
        self.show_game()

    def open_pack(self, source: "Source") -> None:
        self.push(opening.OpeningScreen(self, source))

    def open_file(self, path: str) -> None:
        self.question = None
        self.push(screen := open_screen.OpenScreen(self, self.open))
        screen.open(path)

    def present(self, found: "Loaded | Reading", on_level: Callable[[Level], None]) -> None:
        if not isinstance(found, reading.Reading):
            self.notify(*found.assumed)
            on_level(found.level)
        elif isinstance(found.table.details, table.Screenshot):
            self.push(screenshot.ScreenshotScreen(self, found.table, found.table.details, on_level))
        else:
            self.push(legend.LegendScreen(self, found, on_level))

    def refuse(self, error: InputError, on_level: Callable[[Level], None]) -> None:
        if isinstance(error, load.OtherPicture):
            self.frame_picture(error.raw, on_level, error.cause)
        else:
            self.notify(error.message)

    def frame_picture(
        self, raw: bytes, on_level: Callable[[Level], None], why_no_maze: Message | None = None
    ) -> None:
        try:
            framed = framing.read_framing(raw)
            self.push(framing_screen.FramingScreen(self, framed, on_level, why_no_maze))
        except InputError as error:
            self.notify(error.message)

    # Over any screen

    def ask(self, question: Question) -> None:
        self.question, self._answer = question, "yes"

    def ask_to_quit(self) -> None:
        detail = "quit.unsaved" if self.session.progress.has_failed else "quit.detail"
        title, note, yes, no = map(Message, ("quit.title", detail, "quit.yes", "quit.no"))
        self.ask(Question(title, note, yes, no, self._on_quit))

    def notify(self, *messages: Message) -> None:
        if messages:
            letters = sum(len(str(message)) for message in messages)
            self.notice, self._notice_screen = list(messages), None
            self._notice_ends = self.window.now + NOTICE_SECONDS + SECONDS_PER_LETTER * letters
            self.window.repaint()

    def paste(self) -> None:
        try:
            source = packs.open_clipboard(self.window.pasted() or desktop.pasted_picture())
            if source.is_pack and self.screen.opens_packs:
                self.open_pack(source)
            else:
                found = reading.read_to_play(source.read(), options.Options())
                self.present(found, self.screen.receive)
        except InputError as error:
            self.refuse(error, self.screen.receive)

    # The tick

    def draw_if_due(self) -> bool:
        window = self.window
        if window.repaint_at is None or window.repaint_at > window.now:
            return False
        window.repaint_at = None
        self.screen.update()
        screen = self.screen
        ui = window.begin_frame("" if self.question else screen.focus, self._hover)
        screen.draw(ui)
        if self.question:
            ui.focus = self._answer
            draw_question(ui, self.question, self._agree, self._decline)
        elif screen.focus and all(target.name != screen.focus for target in ui.targets):
            screen.focus = focus.tabbed(ui.targets, "", 0)  # what had it has gone
            window.repaint()
        if window.now >= self._notice_ends or self._notice_screen not in (None, screen):
            self.notice = []
        if self.notice:
            self._notice_screen = screen
            draw_notice(ui, self.notice)
            window.repaint(after=self._notice_ends - window.now)
        window.end_frame(screen.title(ui))
        self.targets = ui.targets
        return True

    def press(self, press: Press) -> None:
        screen, settings = self.screen, self.session.progress.settings
        anywhere: dict[str, Callable[[], object]] = {
            "escape": screen.leave,
            "paste": self.paste,
            "help": screen.show_help,
            "menu": self.show_menu,
            "mute": screen.mute,
        }
        if press.action == "full_screen":
            self.window.change_setting("full_screen", not settings.full_screen)
        elif self.question:
            if press.key == "y":
                self._agree()
            elif press.key in ("n", "escape"):
                self._decline()
            else:
                self._answer = self._navigate(press, self._answer)
        elif screen.press(press):
            pass
        elif press.action in anywhere:
            anywhere[press.action]()
        elif (moved := self._navigate(press, before := screen.focus)) != before:
            screen.focus = moved
        self.window.repaint()

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self.draw_if_due()  # input can outrun the frames, and must not act on what has gone
        target = focus.target_at(self.targets, pointer.x, pointer.y)
        hover, self._hover = self._hover, target.name if target else ""
        if hover != self._hover:
            self.window.canvas.configure(cursor="hand2" if target else "")
        if pointer.kind == "press" and target:
            if target.takes_focus and not self.question:
                self.screen.focus = target.name
            if not target.is_field:
                target.action()
        elif not self.question:
            self.screen.point(pointer)
        if pointer.kind != "hover" or hover != self._hover:
            self.window.repaint()

    def _navigate(self, press: Press, current: str) -> str:
        self.draw_if_due()
        if press.action in DIRECTIONS:
            return focus.towards(self.targets, current, DIRECTIONS[press.action])
        if press.action in ("tab", "backtab"):
            return focus.tabbed(self.targets, current, 1 if press.action == "tab" else -1)
        if press.action == "enter":
            for target in self.targets:
                if target.name == current:
                    target.action()
        return current

    def _agree(self) -> None:
        question, self.question = self.question, None
        if question:
            question.on_yes()

    def _decline(self) -> None:
        self.question = None
