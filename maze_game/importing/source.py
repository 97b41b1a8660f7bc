"""Getting the bytes of a file or of standard input."""

import errno
import os
import sys
from pathlib import Path
from typing import BinaryIO

from maze_game.core.message import InputError
from maze_game.formats.errors import naming_file

STANDARD_INPUT = "<stdin>"
MAX_FILE_MEGABYTES = 80  # the largest board at four bytes a cell, with room to spare
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2**20
_LONGEST_NAME_SHOWN = 260


def read_source(source: str) -> tuple[bytes, str]:
    """The bytes of a path, or of standard input for `-`, and what to call them in messages."""
    name = STANDARD_INPUT if source == "-" else source
    if len(name) > _LONGEST_NAME_SHOWN:
        name = "..." + name[-_LONGEST_NAME_SHOWN:]
    with naming_file(name):
        try:
            return _read_limited(sys.stdin.buffer) if source == "-" else _read_file(source), name
        except InputError:
            raise
        except ValueError:  # a null character, which no path can hold
            raise InputError("files.missing") from None
        except OSError as error:
            if error.errno in (errno.ENOENT, errno.ENAMETOOLONG, errno.EINVAL):
                raise InputError("files.missing") from None
            raise InputError("files.unreadable", reason=error.strerror or error) from None


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError("files.too_many_bytes", limit=MAX_FILE_MEGABYTES)


def _read_file(source: str) -> bytes:
    path = Path(source)
    if source and path.is_dir():
        raise InputError("files.folder")
    check_file_size(os.stat(source).st_size)  # noqa: PTH116 (Path("") is the current folder)
    with path.open("rb") as file:
        return _read_limited(file)


def _read_limited(stream: BinaryIO) -> bytes:
    chunks = []
    size = 0
    while True:
        chunks.append(stream.read(2**20))
        size += len(chunks[-1])
        check_file_size(size)
        if len(chunks[-1]) < 2**20:  # asking again would make a terminal wait for a second Ctrl+D
            return b"".join(chunks)
