"""The Tk window and its canvas, set up as the settings say."""

import time
import tkinter as tk
from collections.abc import Callable
from math import inf
from pathlib import Path

from maze_game.art.theme import THEMES
from maze_game.sound.speaker import Speaker
from maze_game.storage.progress import Progress
from maze_game.storage.settings import Settings
from maze_game.ui import desktop
from maze_game.ui.canvas.board import BoardView
from maze_game.ui.canvas.fonts import Fonts
from maze_game.ui.canvas.painter import Painter
from maze_game.ui.canvas.text_entry import TextEntry
from maze_game.ui.canvas.widgets import Widgets
from maze_game.ui.input.events import Inputs
from maze_game.ui.input.keys import bindings_with

FRAME_SECONDS = 0.016
SMALLEST = (640, 480)
USUAL = (900, 675)  # pixels, at USUAL_DPI
USUAL_DPI = 96
ZOOM_STEP = 0.25
MOST_OF_SCREEN = 0.85  # of its height, for a window that the player has not resized


class Window:
    def __init__(self, root: tk.Tk, progress: Progress, wake: Callable[[], None]) -> None:
        self.root, self._progress, settings = root, progress, progress.settings
        self.now = time.perf_counter()  # when this tick began
        self.repaint_at: float | None = self.now
        self._locale = desktop.system_locale(root)
        self.language = settings.spoken(self._locale)
        self.theme = THEMES[settings.theme]
        desktop.follow_font_dpi(root)
        self.size = self._opening_size(settings)
        self.is_minimised = False
        self._is_full_screen = False
        self._title = ""
        self._wake = wake
        self._folder = Path.home()  # where files were last looked for

        root.minsize(*SMALLEST)
        root.geometry("{}x{}".format(*self.size))
        self.canvas = tk.Canvas(root, highlightthickness=0, borderwidth=0)
        self.canvas.configure(insertofftime=0)  # or an unseen cursor wakes Tk to blink
        self.canvas.pack(fill="both", expand=True)
        self.canvas.bind("<Configure>", lambda event: self._resize(event.width, event.height))
        root.bind("<Map>", lambda event: self._note_minimised(event.widget, False))
        root.bind("<Unmap>", lambda event: self._note_minimised(event.widget, True))
        self.painter = Painter(self.canvas, Fonts(root, self.language))
        self.board = BoardView(self.painter)
        self.entry = TextEntry(self.painter, self.repaint)
        self.inputs = Inputs(self.painter, wake)
        self.speaker = Speaker()
        desktop.allow_input_method(self.canvas, False)
        self._apply(settings)

    def repaint(self, after: float = 0) -> None:
        """Ask for a frame. This is the only way to get one, and the earliest request counts."""
        self.repaint_at = min(self.now + after, self.repaint_at or inf)
        self._wake()

    def change_setting(self, name: str, value: object) -> None:
        self._progress.change_setting(name, value)
        self._apply(self._progress.settings)
        self.repaint()

    def _apply(self, settings: Settings) -> None:
        self.inputs.keyboard.bindings = bindings_with(settings.keys)
        self.inputs.keyboard.repeat_delay = settings.repeat_delay / 1000
        self.speaker.volume = settings.sound * settings.volume / 100
        self.theme = THEMES[settings.theme]
        self.canvas.configure(background=self.theme.ground)
        if (language := settings.spoken(self._locale)) != self.language:
            self.language = language
            self.painter.fonts = Fonts(self.root, language)
        if settings.full_screen != self._is_full_screen:
            self._is_full_screen = settings.full_screen
            self.root.attributes("-fullscreen", settings.full_screen)

    def begin_frame(self, focus: str, hover: str) -> Widgets:
        self.painter.resize(*self.size)  # only here, since Tk may report a new size in mid-frame
        self.painter.begin()
        self.board.begin_frame()
        self.entry.begin_frame()
        return Widgets(self.painter, self.entry, self.theme, self.language, focus, hover)

    def flush_board(self) -> None:
        """Show the board's changes now, since Tk repaints one rectangle around all that changed."""
        if self.root.winfo_ismapped():
            self.root.update_idletasks()

    def end_frame(self, title: str) -> None:
        self.board.end_frame()
        self.entry.end_frame()
        self.painter.commit()
        if self.board.is_behind:
            self.repaint(after=FRAME_SECONDS)
        if title != self._title:
            self._title = title
            self.root.title(title)

    def copy(self, text: str) -> None:
        desktop.copy(self.root, text)

    def pasted(self) -> str:
        try:
            text = self.root.clipboard_get()
        except tk.TclError:  # empty, or not text
            return ""
        # Asked for text, xclip hands over a picture all the same, and Tk spells out its bytes.
        return "" if text.startswith(("0x89 ", "0xff ")) else text

    def choose_file(self, to_write: str = "") -> Path | None:
        """Ask for a file to open or, given the name `to_write`, for where to write that file."""
        from tkinter import filedialog

        if to_write:
            chosen = filedialog.asksaveasfilename(
                parent=self.root,
                initialdir=self._folder,
                initialfile=to_write,
                defaultextension=Path(to_write).suffix,
                confirmoverwrite=True,
            )
        else:
            chosen = filedialog.askopenfilename(parent=self.root, initialdir=self._folder)
        desktop.discard_file_dialog(self.root)
        self.now = time.perf_counter()
        self.inputs.keyboard.release_all()
        self.canvas.focus_force()
        if not chosen:
            return None
        self._folder = Path(chosen).parent
        return Path(chosen)

    def _opening_size(self, settings: Settings) -> tuple[int, int]:
        screen = self.root.winfo_screenwidth(), self.root.winfo_screenheight()
        if settings.window:
            wanted = [int(side) for side in settings.window.split("x")]
        else:
            zoom = round(self.root.winfo_fpixels("1i") / USUAL_DPI / ZOOM_STEP) * ZOOM_STEP
            zoom = min(max(1, zoom), MOST_OF_SCREEN * screen[1] / USUAL[1])
            wanted = [round(side * zoom) for side in USUAL]
        width, height = map(max, SMALLEST, map(min, wanted, screen))
        return width, height

    def _note_minimised(self, widget: tk.Misc, is_minimised: bool) -> None:
        if widget is self.root:  # the root also hears of its children
            self.is_minimised = is_minimised
            self.repaint()

    def _resize(self, width: int, height: int) -> None:
        if (width, height) != self.size and min(width, height) > 1:
            self.size = width, height
            if not self._is_full_screen:
                self._progress.change_setting("window", f"{width}x{height}")
            self.repaint()
