"""The `play` command: open the window, or else play at the prompt."""

import sys
from argparse import Namespace

from maze_game.cli import commands, terminal
from maze_game.cli.console import has_no_console
from maze_game.core.job import finish
from maze_game.core.message import InputError, Message
from maze_game.importing import packs, reading
from maze_game.play.packs import receiving
from maze_game.play.packs.finding import first_entry, receive_level
from maze_game.play.packs.pack import Entry
from maze_game.storage.progress import Progress
from maze_game.ui import launch


def play(arguments: Namespace) -> int:
    progress = Progress()
    wants_prompt = arguments.terminal or arguments.describe
    entry, unsure = None, None
    notices: list[Message] = []
    if arguments.file:
        try:
            entry, notices, unsure = _read_to_play(arguments, progress)
        except InputError as error:
            if wants_prompt or not has_no_console():
                raise
            notices = [error.message]
    elif arguments.mode:
        entry = first_entry(progress, arguments.mode)

    if not wants_prompt:
        try:
            open_window = launch.open_window  # this loads tkinter
        except ImportError as error:
            if "tk" not in f"{error.name} {error}".lower():
                raise
            excuse = Message("cli.no_tkinter")
        else:
            try:
                return open_window(progress, entry, notices, unsure)
            except launch.NoDisplay:
                excuse = Message("cli.no_display")
    if unsure:  # the prompt has no legend to correct
        result = unsure.doubt or unsure.result
        if isinstance(result, InputError):
            raise result
        entry, notices = receive_level(progress, result.level), list(result.assumed)
    if not wants_prompt:
        print(excuse.render(progress.settings.spoken()), file=sys.stderr)

    terminal.Terminal(progress, arguments.describe).play(entry, notices)
    return 0


def _read_to_play(
    arguments: Namespace, progress: Progress
) -> "tuple[Entry | None, list[Message], reading.Reading | None]":
    """Where to begin and what to say about the file, or else a reading for the player to check."""
    options = commands.options_of(arguments)
    source = packs.open_source(arguments.file, options)
    if source.is_pack:
        if arguments.level:
            source.playable(arguments.level, options)  # raises if there is none, or it is faulty
        contents = finish(source.contents(options))
        numbers = [found.number for found in contents.levels]
        pack = finish(receiving.receive_pack(progress, contents))
        entry = pack.listing()[numbers.index(arguments.level or numbers[0])]
        return entry, receiving.opening_notices(pack, contents), None
    found = reading.read_to_play(source.read(arguments.level or 1), options)
    if not isinstance(found, reading.Reading):
        return receive_level(progress, found.level), list(found.assumed), None
    if isinstance(found.result, InputError) and not (found.doubt or has_no_console()):
        raise found.result
    return None, [], found
