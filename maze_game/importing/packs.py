"""Every level of a file or a paste, or one of them by its number."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from maze_game.core.job import finish
from maze_game.core.level import Level, check_playable
from maze_game.core.message import InputError, Message, first_few
from maze_game.core.search import Search
from maze_game.formats import level_file, pack_text
from maze_game.formats.errors import naming_file
from maze_game.formats.names import tidy_name
from maze_game.formats.stored import Stored, holds_codes
from maze_game.importing.load import Loaded, interpret, is_code, is_picture, load, read_bytes
from maze_game.importing.options import Options
from maze_game.importing.source import STANDARD_INPUT, read_source
from maze_game.importing.table import Table
from maze_game.importing.text.lines import decode_text

_NO_OPTIONS = Options()


class PackLevel(NamedTuple):
    number: int  # its place in the source, from 1, with faulty levels counted too
    level: Level
    fields: Mapping[str, str]  # what else the source says of it, such as "difficulty"


class Contents(NamedTuple):
    title: str  # the source's own, or else the name of its file
    levels: list[PackLevel]  # at least one, each checked and small enough to play
    faults: list[tuple[int, Message]]  # for each level that was left out: its first line, and why

    def warnings(self) -> list[Message]:
        """The first fault in full, and the lines of the others."""
        if len(self.faults) < 2:
            return [Message("pack.left_out", cause=why) for _, why in self.faults]
        lines = first_few([line for line, _ in self.faults[1:]])
        more = Message("pack.more_left_out", n=len(self.faults) - 1, lines=lines)
        return [Message("pack.left_out", cause=self.faults[0][1]), more]


class Source(NamedTuple):
    """A file or a paste, split into levels that have not been read yet."""

    name: str
    title: str
    parts: Sequence[tuple[int, Callable[[], Stored | Table]]]  # each with its first line

    @property
    def is_pack(self) -> bool:
        return len(self.parts) > 1

    def read(self, number: int = 1) -> Stored | Table:
        """One level, counted from 1. It is not checked."""
        with naming_file(self.name), self._naming_line(number):
            if number > len(self.parts):
                raise InputError("pack.no_such_level", number=number, n=len(self.parts))
            return self.parts[number - 1][1]()._replace(name=self.name)

    def playable(self, number: int, options: Options = _NO_OPTIONS) -> PackLevel:
        """One level, checked. It does not take the file's name, which is that of them all."""
        with naming_file(self.name), self._naming_line(number):
            found = self._replace(name="").read(number)
            level = interpret(found, options).level
            check_playable(level)
        return PackLevel(number, level, found.fields if isinstance(found, Stored) else {})

    def contents(self, options: Options = _NO_OPTIONS) -> Search[Contents]:
        """Every level that can be used, and the others' faults. With none, the first is raised."""
        levels, faults = [], []
        for number, (line, _) in enumerate(self.parts, 1):
            try:
                levels.append(self.playable(number, options))
            except InputError as fault:
                faults.append((line, fault))
            yield
        if not levels:
            raise faults[0][1]
        stem = "" if self.name == STANDARD_INPUT else tidy_name(PurePath(self.name).stem)
        title = self.title or stem
        return Contents(title, levels, [(line, fault.message) for line, fault in faults])

    @contextmanager
    def _naming_line(self, number: int) -> Iterator[None]:
        """Give a fault that names no line the line on which its level begins."""
        try:
            yield
        except InputError as error:
            is_placed = error.message.key in ("files.on_line", "pack.no_such_level")
            if self.is_pack and not is_placed:
                line = self.parts[number - 1][0]
                error.message = Message("files.on_line", line=line, cause=error.message)
            raise


def load_pack(source: str, options: Options = _NO_OPTIONS, number: int | None = None) -> Contents:
    """Every level of a path, of share codes or of standard input, or just the one of `number`."""
    opened = open_source(source, options)
    contents = finish(opened.contents(options))
    return Contents(contents.title, [opened.playable(number, options)], []) if number else contents


def load_level(source: str, options: Options = _NO_OPTIONS, number: int | None = None) -> Loaded:
    """The level of this number, counted from 1. Without one, the first, with a note of the rest."""
    if number is None:
        return load(source, options)
    return interpret(open_source(source, options).read(number), options)


def open_source(source: str, options: Options = _NO_OPTIONS) -> Source:
    """A path, share codes, or standard input for `-`."""
    if is_code(source):
        return open_paste(source)
    return _open_bytes(*read_source(source), options)


def open_clipboard(content: str | bytes) -> Source:
    """A picture, the path of a file, or any text that a file could hold."""
    if isinstance(content, bytes):
        return _open_bytes(content, "", _NO_OPTIONS)
    path = content.strip().strip('"')
    if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a long name)
        return open_source(path)
    return _open_bytes(content.encode(errors="replace"), "", _NO_OPTIONS)


def _open_bytes(raw: bytes, name: str, options: Options) -> Source:
    with naming_file(name):
        text = "" if is_picture(raw) else decode_text(raw)
        if level_file.is_level_file(text) or holds_codes(text):
            return Source(name, *_split(text))
    return Source(name, "", [(1, partial(read_bytes, raw, "", options))])


def open_paste(text: str) -> Source:
    """Share codes among any other words, or the text of a level file."""
    return Source("", *_split(text.replace("\r\n", "\n").replace("\r", "\n")))


def _split(text: str) -> pack_text.PackText:
    is_level_file = level_file.is_level_file(text)
    return pack_text.split_level_file(text) if is_level_file else pack_text.split_codes(text)
