"""The commands and their flags."""

import argparse
import re
from collections.abc import Sequence
from typing import NoReturn

from maze_game import __version__
from maze_game.art.paper.sizes import GRIDS, PAPERS
from maze_game.core.message import printable
from maze_game.modes import MODES

COMMANDS = ("play", "solve", "explain", "generate", "print", "judge")
SOURCE_HELP = "a maze file, a picture, a share code, or - for standard input"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see --help)\n")


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    if not argv:  # a double-click need not wait for the parsers to be built
        return argparse.Namespace(
            command="play", file=None, mode=None, terminal=False, describe=False
        )
    parser = Parser(
        prog="maze-game",
        description="Five grid puzzles. With no command, the window opens; "
        "'maze-game FILE' is short for 'maze-game play FILE'.",
        epilog="Exit status: 0 solved, 1 no solution, 2 bad input, 3 out of time.",
    )
    parser.add_argument("--version", action="version", version=f"maze-game {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help="play in the window or the terminal")
    play.add_argument("file", nargs="?", metavar="FILE", help=SOURCE_HELP)
    _add_reading_flags(play)
    play.add_argument("--terminal", action="store_true", help="play at a prompt")
    play.add_argument("--describe", action="store_true", help="at a prompt, in words with no grid")

    solve = commands.add_parser("solve", help="solve a level and draw the route")
    _add_solving_flags(solve)
    solve.add_argument("--picture", metavar="OUT.png", help="also draw the route as a picture")
    solve.add_argument(
        "--unsolved", action="store_true", help="--picture: only the puzzle, in black and white"
    )

    explain = commands.add_parser("explain", help="solve a Paint puzzle step by step, with reasons")
    _add_solving_flags(explain)

    generate = commands.add_parser("generate", help="make new levels")
    generate.add_argument("mode", type=str.lower, choices=MODES)
    generate.add_argument("--size", type=_size, metavar="RxC", help="without an outer wall")
    generate.add_argument(
        "--difficulty",
        type=_difficulties,
        default="2",
        metavar="D",
        help="1 to 5, or a range such as 1-5 for --count to rise through",
    )
    generate.add_argument("--seed", type=int, metavar="N", help="the same seed, the same level")
    generate.add_argument("--count", type=_count, default=1, metavar="N")
    generate.add_argument("--flag", action="store_true", help="Paint: add a finish flag")
    # Scripts could shorten --flag to this before other flags began with the same letter.
    generate.add_argument("--f", dest="flag", action="store_true", help=argparse.SUPPRESS)
    generate.add_argument(
        "--portals",
        type=int,
        nargs="?",
        const=1,
        default=0,
        choices=range(5),
        help="Paint: add this many pairs of portals",
    )
    generate.add_argument("--numbers", action="store_true", help="Paint: numbers to pass in order")
    generate.add_argument("--fences", action="store_true", help="Paint: fences between tiles")
    generate.add_argument(
        "--symmetric", action="store_true", help="Paint: match under a mirror or a half turn"
    )
    generate.add_argument(
        "--from-picture", metavar="FILE", help="Paint: hide this picture, scaled to --size or 12x12"
    )
    generate.add_argument(
        "--trim", action="store_true", help="drop its empty margins, and keep a sprite's own pixels"
    )
    # Scripts could shorten --time-limit to this before --trim began with the same letter.
    generate.add_argument("--t", dest="time_limit", type=_seconds, help=argparse.SUPPRESS)
    generate.add_argument(
        "--time-limit", type=_seconds, metavar="S", help="give up on a level after S seconds"
    )
    generate.add_argument("--json", action="store_true", help="print one JSON object a line")

    printing = commands.add_parser("print", help="make a PDF of puzzles and their answers")
    printing.set_defaults(command="print_booklet")
    printing.add_argument("file", metavar="FILE", help=SOURCE_HELP)
    printing.add_argument("--out", required=True, metavar="OUT.pdf", help="the file to write")
    printing.add_argument("--per-page", type=int, choices=GRIDS, default=4, help="default: 4")
    printing.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4")
    printing.add_argument("--no-answers", action="store_true", help="only the puzzles")
    printing.add_argument("--title", metavar="TEXT", help="default: the pack's, or the file's name")
    _add_reading_flags(printing)

    judge = commands.add_parser("judge", help="answer a Baekjoon problem")
    judge.add_argument("problem", choices=("2178", "2665", "1261", "21609"))
    judge.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="default: standard input"
    )

    if argv[0] not in (*COMMANDS, "-h", "--help", "--version"):
        argv = ["play", *argv]
    arguments = parser.parse_args(argv)
    if arguments.command == "play" and arguments.level and not arguments.file:
        parser.error("--level needs a FILE to take the level from")
    return arguments


def _add_solving_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help=SOURCE_HELP)
    _add_reading_flags(command)
    command.add_argument("--time-limit", type=_seconds, metavar="S", help="give up after S seconds")
    command.add_argument("--json", action="store_true", help="print one JSON object")


def _add_reading_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("--level", type=_count, metavar="N", help="of a pack, counted from 1")
    command.add_argument("--mode", type=str.lower, choices=MODES)
    command.add_argument("--start", type=_position, metavar="R,C", help="counted from 0")
    command.add_argument("--end", type=_position, metavar="R,C", help="counted from 0")
    command.add_argument("--wall", type=int, choices=(0, 1), help="which digit is a wall")
    command.add_argument(
        "--legend",
        action="append",
        metavar="TEXT",
        help='what the symbols mean, such as "wall=X floor=O start=P goal=F"',
    )
    # Scripts could shorten --legend to these before --level began with the same letters.
    command.add_argument("--l", "--le", dest="legend", action="append", help=argparse.SUPPRESS)


def _position(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*\(?(\d{1,9})\s*[, ]\s*(\d{1,9})\)?\s*", text):
        return int(match[1]), int(match[2])
    raise argparse.ArgumentTypeError(f"expected ROW,COLUMN such as 0,4, not '{text}'")


def _size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX×,]\s*(\d{1,9}))?\s*", text):
        return int(match[1]), int(match[2] or match[1])
    raise argparse.ArgumentTypeError(f"expected ROWSxCOLUMNS such as 8x10, not '{text}'")


def _difficulties(text: str) -> range:
    match = re.fullmatch(r"\s*\+?0*([1-5])(?:\s*[-–]\s*([1-5]))?\s*", text)
    if match and (rising := range(int(match[1]), int(match[2] or match[1]) + 1)):
        return rising
    raise argparse.ArgumentTypeError(f"expected 1 to 5, or a range such as 1-5, not '{text}'")


def _seconds(text: str) -> float:
    try:
        if float(text) >= 0:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number of seconds, not '{text}'")


def _count(text: str) -> int:
    if text.isdecimal() and int(text) > 0:
        return int(text)
    raise argparse.ArgumentTypeError(f"expected a whole number from 1, not '{text}'")
