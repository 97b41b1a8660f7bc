"""The one real text entry, laid over whichever field has the focus so that input methods work."""

import tkinter as tk
from collections.abc import Callable

from maze_game.art.theme import Theme
from maze_game.ui.canvas.painter import Painter
from maze_game.ui.desktop import allow_input_method
from maze_game.ui.geometry import Box


class TextEntry:
    def __init__(self, painter: Painter, on_edit: Callable[[], None]) -> None:
        self._painter = painter
        self._on_edit = on_edit
        self._entry: tk.Entry | None = None
        self._text = tk.StringVar(painter.canvas)
        self._text.trace_add("write", lambda *_: self._edited())
        self._on_change: Callable[[str], None] | None = None
        self._was_shown = False

    @property
    def is_open(self) -> bool:
        return self._on_change is not None

    def show(self, box: Box, text: str, on_change: Callable[[str], None], theme: Theme) -> None:
        painter = self._painter
        if self._entry is None:
            self._entry = tk.Entry(
                painter.canvas,
                textvariable=self._text,
                borderwidth=0,
                highlightthickness=0,
                exportselection=False,
            )
            self._entry.bind("<Control-a>", _select_all)
            self._entry.configure(insertofftime=0)  # a blinking cursor would keep waking the loop
        opening, self._on_change = not self.is_open, None
        if self._text.get() != text:
            self._text.set(text)
            self._entry.icursor("end")
            self._entry.xview("end")
        self._on_change, self._was_shown = on_change, True
        self._entry.configure(
            font=painter.fonts.font(painter.pixels(15)),
            background=theme.card,
            foreground=theme.text,
            insertbackground=theme.text,
            selectbackground=theme.accent,
            selectforeground=theme.on_accent,
        )
        x, y, width, height = map(painter.pixels, box)
        self._entry.place(x=x, y=y, width=width, height=height)
        if opening:
            allow_input_method(painter.canvas, True)
            self._entry.selection_range(0, "end")
            self._entry.focus_set()

    def begin_frame(self) -> None:
        self._was_shown = False

    def end_frame(self) -> None:
        if self._entry and self.is_open and not self._was_shown:
            self._on_change = None
            self._entry.place_forget()
            allow_input_method(self._painter.canvas, False)
            self._painter.canvas.focus_set()

    def _edited(self) -> None:
        if self._on_change:
            self._on_change(self._text.get())
            self._on_edit()


def _select_all(event: "tk.Event[tk.Entry]") -> str:
    event.widget.selection_range(0, "end")
    return "break"  # on X11, Tk would go to the start of the line
