"""A notice for when the game's own window cannot be shown. It relies on as little as it can."""

import tkinter as tk
from contextlib import suppress

from maze_game.art.theme import THEMES
from maze_game.core.message import Message


def show_error_window(notice: str, language: str) -> None:
    theme = THEMES["dark"]
    with suppress(tk.TclError):  # no display either: the log is all there is
        root = tk.Tk(className="maze-game")
        root.title(Message("app.name").render(language))
        root.configure(background=theme.ground, padx=28, pady=24)
        tk.Label(root, text=notice, wraplength="5i", bg=theme.ground, fg=theme.text).pack()
        close = Message("crash.close").render(language)
        button = tk.Label(root, text=close, padx=32, pady=8, bg=theme.accent, fg=theme.on_accent)
        button.pack(pady=(20, 0))
        for widget, event in ((button, "<Button-1>"), (root, "<Return>"), (root, "<Escape>")):
            widget.bind(event, lambda _: root.destroy())
        root.focus_force()
        root.mainloop()
