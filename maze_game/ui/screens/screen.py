"""What a screen may ask of the window, and what every screen does unless it says otherwise."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from maze_game.core.job import Job
from maze_game.core.level import Level
from maze_game.core.message import InputError, Message
from maze_game.formats import share_code
from maze_game.play.game import Game
from maze_game.play.packs.pack import Entry
from maze_game.play.session import Session
from maze_game.storage.files import write_file
from maze_game.ui.canvas.overlays import Question
from maze_game.ui.canvas.widgets import Chip, Widgets
from maze_game.ui.geometry import Pointer
from maze_game.ui.input.keys import PAGE_TURNS, Press
from maze_game.ui.window import Window

if TYPE_CHECKING:
    from maze_game.importing.load import Loaded
    from maze_game.importing.packs import Source
    from maze_game.importing.reading import Reading


class Host(Protocol):
    window: Window
    session: Session

    def push(self, screen: "Screen") -> None: ...
    def pop(self) -> None: ...
    def open(self, level: Level) -> None: ...
    def open_pack(self, source: "Source") -> None: ...
    def enter(self, entry: Entry) -> None: ...
    def show_menu(self) -> None: ...
    def show_help(self, mode: str) -> None: ...
    def ask(self, question: Question) -> None: ...
    def ask_to_quit(self) -> None: ...
    def notify(self, *messages: Message) -> None: ...
    def paste(self) -> None: ...

    def present(self, found: "Loaded | Reading", on_level: Callable[[Level], None]) -> None:
        """Hand on a level that was read, after the player has checked whatever was guessed."""

    def refuse(self, error: InputError, on_level: Callable[[Level], None]) -> None:
        """Say why nothing was read. Of any other picture, offer to make a puzzle."""

    def frame_picture(self, raw: bytes, on_level: Callable[[Level], None]) -> None:
        """Let the player make a puzzle of the picture in a file."""

    def show_game(self, trial: Game | None = None) -> None:
        """The session's game in place of all screens, or a trial on top of this one."""

    def show_list(self) -> None:
        """The list that the session's level belongs to."""


class Screen(ABC):
    opens_packs = True  # or else it receives only the first level of one

    def __init__(self, host: Host, focus: str = "") -> None:
        self.host, self.window, self.session = host, host.window, host.session
        self.progress = host.session.progress
        self.focus = focus
        self.mode = host.session.game.level.mode  # whose rules F1 shows
        self._job: Job[None] | None = None

    @abstractmethod
    def draw(self, ui: Widgets) -> None:
        """Describe the whole frame, and change nothing."""

    def update(self) -> None:
        """Before each frame: catch up with time and finished work, and ask for any later frame."""
        return

    def pass_time(self, seconds: float) -> None:
        """At each tick: how long this screen has been on top since the last."""
        return

    def title(self, ui: Widgets) -> str:
        return ui.say("app.name")

    def press(self, press: Press) -> bool:
        """Take a key. False leaves it to move the focus, or to go back."""
        return False

    def point(self, pointer: Pointer) -> None:
        """For the pointer off the buttons. A frame follows anything but a mere hover."""
        return

    @property
    def job(self) -> Job[None] | None:
        """Work that gets a slice of each tick. A frame follows its end."""
        return self._job

    @property
    def holds_input(self) -> bool:
        """Whether input should wait for the job."""
        return False

    def leave(self) -> None:
        self.host.pop()

    def receive(self, level: Level) -> None:
        """A level was pasted."""
        self.host.open(level)

    def show_help(self) -> None:
        self.host.show_help(self.mode)

    def key_for(self, action: str) -> str:
        return self.window.inputs.keyboard.bindings[action].replace("_", " ").title()

    def mute(self) -> None:
        """Turn the sound off, or on again."""
        self.window.change_setting("sound", not self.progress.settings.sound)
        self.window.speaker.add("number")
        self.host.notify(
            Message("notice.sound" if self.progress.settings.sound else "notice.muted")
        )

    def mute_chip(self) -> Chip:
        label = "mute" if self.progress.settings.sound else "unmute"
        return Chip(self.key_for("mute"), label, self.mute)

    def menu_chips(self, ui: Widgets, *more: Chip) -> None:
        usual = Chip(ui.say("key.arrows"), "choose"), Chip("Enter", "open")
        ui.chips([*usual, *more, Chip("Esc", "back", self.leave)])

    def copy_code(self, level: Level, *cautions: Message) -> None:
        self.window.copy(share_code.encode(level))
        self.host.notify(Message("notice.copied"), *cautions)

    def save_as(self, name: str, content: Callable[[Path], bytes], *cautions: Message) -> None:
        """Ask where to write a file. `content` is given the path that was chosen."""
        if path := self.window.choose_file(to_write=name):
            try:
                write_file(path, content(path))
                self.host.notify(Message("notice.saved", file=path), *cautions)
            except InputError as error:
                self.host.notify(error.message)


class PagedScreen(Screen):
    """A screen whose pages turn with Page Up, Page Down and the wheel."""

    @abstractmethod
    def turn(self, by: int) -> None:
        """Go forward by so many pages, or back if the number is negative."""

    def press(self, press: Press) -> bool:
        self.turn(PAGE_TURNS.get(press.action, 0))
        return press.action in PAGE_TURNS

    def point(self, pointer: Pointer) -> None:
        self.turn(pointer.turn)
