"""The input of four Baekjoon problems."""

from typing import NamedTuple

from maze_game.core.message import InputError, Message
from maze_game.formats import notation
from maze_game.formats.errors import LineError, naming_file
from maze_game.importing.symbols import spelled
from maze_game.importing.text.cells import read_cells
from maze_game.importing.text.classify import prose_above
from maze_game.importing.text.header import bare_size
from maze_game.importing.text.lines import Line, decode_text, filled, split_lines


class _Problem(NamedTuple):
    header: tuple[tuple[str, int, int], ...]  # what each number means, its least and its most
    floor: str | None  # None for Blocks


_PROBLEMS = {
    "2178": _Problem((("rows", 2, 100), ("columns", 2, 100)), floor="1"),
    "2665": _Problem((("size", 1, 50),), floor="1"),
    "1261": _Problem((("columns", 1, 100), ("rows", 1, 100)), floor="0"),
    "21609": _Problem((("size", 1, 20), ("colours", 1, 5)), floor=None),
}
PROBLEMS = tuple(_PROBLEMS)


def read_judge(problem: str, raw: bytes, name: str) -> tuple[str, ...]:
    """The board of a problem's input: walls and floor with no ends marked, or Blocks rows."""
    if problem not in _PROBLEMS:
        raise InputError("judge.problem", problems=", ".join(PROBLEMS))
    with naming_file(name):
        written = filled(split_lines(decode_text(raw)))
        first, *lines = written[len(prose_above(written, "digits")) :]
        header = _read_sizes(problem, first)
        height, width = (header.get(side) or header["size"] for side in ("rows", "columns"))
        if len(lines) != height:
            blamed = lines[height] if len(lines) > height else first
            raise LineError("judge.height", blamed.number, expected=height, n=len(lines))
        rows = [read_cells(line) for line in lines]
        floor = _PROBLEMS[problem].floor
        if floor is None:
            colours = notation.COLOURS[: header["colours"]]
            _check_rows(rows, width, notation.WALL + notation.RAINBOW + colours)
            return tuple(row.text for row in rows)
        _check_rows(rows, width, "01")
        for row, corner in ((rows[0], 0), (rows[-1], -1)):
            if row.text[corner] != floor:
                raise LineError("judge.corner", row.number, problem=problem, floor=floor)
        tiles = str.maketrans({"0": notation.WALL, "1": notation.WALL, floor: notation.FLOOR})
        return tuple(row.text.translate(tiles) for row in rows)


def _read_sizes(problem: str, line: Line) -> dict[str, int]:
    expected = _PROBLEMS[problem].header
    numbers = bare_size(line.text)
    if len(numbers) != len(expected):
        raise LineError(f"judge.header_{problem}", line.number)
    sizes = {}
    for (meaning, least, most), number in zip(expected, numbers, strict=True):
        if not least <= number <= most:
            what = Message(f"judge.{meaning}")
            raise LineError(
                "judge.range", line.number, what=what, found=number, least=least, most=most
            )
        sizes[meaning] = number
    return sizes


def _check_rows(rows: list[Line], width: int, symbols: str) -> None:
    for number, text in rows:
        if strangers := [cell for cell in text if cell not in symbols]:
            known = " ".join(symbols).replace("#", "-1")
            symbol = spelled(strangers[0]).replace("#", "-1")
            raise LineError("judge.symbol", number, symbol=symbol, known=known)
        if len(text) != width:
            raise LineError("judge.width", number, expected=width, n=len(text))
