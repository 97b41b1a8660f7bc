"""Drafts as text files. Unlike a level, a draft may lack its start or have half a portal."""

import re
from pathlib import Path

from maze_game.core.level import Level, is_drawable
from maze_game.formats import level_file
from maze_game.formats.source import read_source
from maze_game.formats.text.lines import decode_text
from maze_game.storage.files import write_file


def write_draft(level: Level, path: Path) -> None:
    write_file(path, level_file.write_level(level).encode())


def read_draft(path: str) -> Level | None:
    """None for a file that `write_draft` could not have written; `load` has words for those."""
    try:
        (level, _), *others = level_file.read_levels(decode_text(read_source(path)[0]))
    except ValueError:
        return None
    return level if not others and is_drawable(level.mode, level.rows) else None


def file_name(level: Level, suffix: str) -> str:
    """The level's name, less what some file system would refuse."""
    return (re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", level.name).strip(" .") or level.mode) + suffix
