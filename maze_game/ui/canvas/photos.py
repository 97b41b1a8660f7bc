"""Pillow pictures as Tk images, kept while they are in use and for a while after."""

import tkinter as tk
from collections.abc import Callable, Hashable, Iterable

from PIL import Image, ImageTk


class Photos:
    def __init__(self, master: tk.Misc, spare: int) -> None:
        self._master = master
        self._spare = spare
        self._photos: dict[Hashable, ImageTk.PhotoImage] = {}  # least recently used first

    def get(self, key: Hashable, draw: Callable[[], Image.Image]) -> str:
        photo = self._photos.pop(key, None) or ImageTk.PhotoImage(draw(), master=self._master)
        self._photos[key] = photo
        return str(photo)

    def trim(self, in_use: Iterable[object]) -> None:
        if len(self._photos) > self._spare:
            names = set(in_use)
            idle = [key for key, photo in self._photos.items() if str(photo) not in names]
            for key in idle[: max(0, len(idle) - self._spare // 2)]:
                del self._photos[key]

    def clear(self) -> None:
        self._photos.clear()
