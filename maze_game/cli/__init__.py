"""The `maze-game` command."""

import errno
import io
import os
import sys
from collections.abc import Sequence

from maze_game.cli.loading import OnFirstUse

sys.meta_path.insert(0, OnFirstUse())  # before the other imports, so that it holds for them

from maze_game.cli import commands, play
from maze_game.cli.arguments import parse_arguments
from maze_game.core.message import InputError

BAD_INPUT, OUT_OF_TIME, INTERRUPTED = 2, 3, 130


def main(argv: Sequence[str] | None = None) -> int:
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # a windowed program has none
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console has Hangul
    arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
    try:
        command = play.play if arguments.command == "play" else getattr(commands, arguments.command)
        code: int = command(arguments)
        sys.stdout.flush()
    except (InputError, TimeoutError) as error:
        print(f"maze-game: {error}", file=sys.stderr)
        return OUT_OF_TIME if isinstance(error, TimeoutError) else BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        closed = errno.EINVAL if sys.platform == "win32" and not error.filename else errno.EPIPE
        if error.errno not in (closed, errno.EPIPE, errno.ENOSPC):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit would flush again
        if error.errno != errno.ENOSPC:  # the reader has seen enough
            return 0
        print(f"maze-game: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    return code
