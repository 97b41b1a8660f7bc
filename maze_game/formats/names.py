"""Level names that are safe to store and to show."""

import re

from maze_game.core.level import MAX_NAME_LENGTH, Level

_BREAKS_A_LINE = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029], " ")


def one_line(text: str) -> str:
    if text.isprintable():
        return text.strip()
    # A file name that is not valid Unicode arrives with surrogates, which cannot be saved.
    letters = ("\ufffd" if "\ud800" <= letter <= "\udfff" else letter for letter in text)
    return "".join(letters).translate(_BREAKS_A_LINE).strip()


def tidy_name(name: str) -> str:
    return one_line(name)[:MAX_NAME_LENGTH].rstrip()


def file_name(level: Level, suffix: str) -> str:
    return (file_stem(level.name) or level.mode) + suffix


def file_stem(name: str) -> str:
    """The name, less what a file system would refuse or a file dialog would take for a folder."""
    return re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", name).lstrip(" .~$").rstrip(" .")


def names_a_file_type(suffix: str) -> bool:
    """False for no suffix, and for the random ending of a temporary file."""
    return bool(re.fullmatch(r"\.[A-Za-z]{2,4}", suffix))
