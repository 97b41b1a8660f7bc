"""Drafts as files. Unlike a level, a draft may lack its start or have half a portal."""

import re
from contextlib import suppress

from maze_game.core.level import Level
from maze_game.formats import level_file
from maze_game.importing.load import load
from maze_game.importing.source import read_source
from maze_game.importing.text.lines import decode_text


def read_draft(path: str) -> Level:
    """What the editor wrote, as text or as a picture, or else whatever `load` makes of the file."""
    from maze_game.importing.image.pixels import open_picture

    raw = read_source(path)[0]
    with suppress(ValueError, LookupError):
        is_picture = raw.startswith(b"\x89PNG")
        text = open_picture(raw).info[level_file.PNG_KEYWORD] if is_picture else decode_text(raw)
        return level_file.read_records(text)[0].level()
    return load(path).level


def file_name(level: Level, suffix: str) -> str:
    """The level's name, less what some file system would refuse."""
    return (re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", level.name).strip(" .") or level.mode) + suffix
