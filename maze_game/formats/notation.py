"""The game's own notation, one character a cell: to a level and back."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice

from maze_game.core.clues import CLUES
from maze_game.core.grid import Cell
from maze_game.core.level import BoardError, Level, Mark
from maze_game.modes import MODES
from maze_game.modes.mode import Mode

Rows = Sequence[str]

# What the readers of other people's mazes translate into. Each mode lists the symbols it has.
WALL, FLOOR, START, GOAL, START_ON_GOAL, GEM, PORTALS = "#", ".", "S", "E", "@", "*", "1234"
COLOURS, RAINBOW = "12345", "0"

_UNKNOWN = 255
_MOST_READ = 1000  # of a mark that is limited; this many will be refused anyway


def read(mode: str, rows: Rows, name: str = "", step: int = 1) -> Level:
    """The level, which may be unfinished. BoardError unless it is a rectangle of known symbols."""
    if not any(rows):
        raise BoardError("board.empty")
    described = MODES[mode]
    table = _tile_table(described)
    tiles = tuple([row.encode("ascii", "replace").translate(table) for row in rows])
    for number, row in enumerate(tiles):
        if len(row) != len(tiles[0]):
            raise BoardError("board.ragged", number, found=len(row), expected=len(tiles[0]))
        if _UNKNOWN in row:
            symbol, known = rows[number][row.index(_UNKNOWN)], " ".join(described.symbols)
            raise BoardError("board.symbol", number, symbol=symbol, known=known)
    marks, text = [], "".join(rows)
    for symbol, (_, kinds, value, _) in described.symbols.items():
        if kinds and symbol in text:
            most = _MOST_READ if kinds[0] in described.most else None
            cells = islice(find(rows, symbol), most)
            marks += [Mark(cell, kind, value) for cell in cells for kind in kinds]
    return Level(mode, tiles, frozenset(marks), name, step)


def read_finished(mode: str, rows: Rows, name: str = "", step: int = 1) -> Level:
    level = read(mode, rows, name, step)
    MODES[mode].check(level)
    return level


def write(level: Level) -> tuple[str, ...]:
    """The rows of a level. Its clues have no symbols, and are left out."""
    symbols = MODES[level.mode].symbols
    plain = {tile: ord(symbol) for symbol, (tile, kinds, *_) in symbols.items() if not kinds}
    table = bytes.maketrans(bytes(plain), bytes(plain.values()))
    rows = [bytearray(row.translate(table)) for row in level.tiles]
    marked = [symbol for symbol in symbols if symbols[symbol].kinds]
    # A symbol for two marks, such as a start on a goal, goes last and replaces the one for either.
    for symbol in sorted(marked, key=lambda symbol: len(symbols[symbol].kinds)):
        kinds, value = symbols[symbol].kinds, symbols[symbol].value
        for row, column in level.cells(kinds[0]):
            if all(Mark((row, column), kind, value) in level.marks for kind in kinds):
                rows[row][column] = ord(symbol)
    return tuple(row.decode() for row in rows)


def is_whole(level: Level) -> bool:
    """Whether the rows hold the whole level: it has no clues, and a step of 1."""
    return level.step == 1 and not any(mark.kind in CLUES for mark in level.marks)


@cache
def _tile_table(mode: Mode) -> bytes:
    symbols = mode.symbols
    return bytes(symbols[c].tile if c in symbols else _UNKNOWN for c in map(chr, range(256)))


def at(rows: Rows, cell: Cell) -> str:
    return rows[cell[0]][cell[1]]


def find(rows: Rows, symbols: str) -> Iterator[Cell]:
    """Every cell that holds one of `symbols`, symbol by symbol in reading order."""
    for symbol in symbols:
        for number, row in enumerate(rows):
            column = row.find(symbol)
            while column >= 0:
                yield number, column
                column = row.find(symbol, column + 1)


def put(rows: Rows, cells: Iterable[Cell], symbol: str) -> tuple[str, ...]:
    """A copy of the rows with `symbol` on each of `cells`."""
    changed = list(rows)
    for row, column in cells:
        changed[row] = changed[row][:column] + symbol + changed[row][column + 1 :]
    return tuple(changed)


def split_rows(cells: str, width: int) -> tuple[str, ...]:
    """The rows whose cells, in reading order, are these."""
    return tuple(cells[first : first + width] for first in range(0, len(cells), width))


def rim(rows: Rows) -> str:
    """The cells along the four edges, each corner twice."""
    return rows[0] + rows[-1] + "".join([row[0] + row[-1] for row in rows])
