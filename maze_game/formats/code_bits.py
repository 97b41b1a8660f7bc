"""A level as the bits of a share code, and back. `docs/formats.md` has both layouts."""

import re
import sys
from collections import Counter
from collections.abc import Mapping

from maze_game.core.clues import CLUES
from maze_game.core.level import MAX_PLAY_SIDE, Level
from maze_game.core.message import InputError
from maze_game.formats import notation
from maze_game.formats.names import tidy_name
from maze_game.modes import MODES

# The order of these three is part of the format.
_MODES = ("paint", "escape", "breach", "blocks")
_MARKS = "SE@*1234"
_BLOCKS = "#.012345"

_MODE_BITS, _SIDE_BITS, _TILE_BITS, _SYMBOL_BITS = 2, 9, 3, 7
_LENGTH_BITS, _LETTER_WIDTH_BITS = 6, 5  # of a text
_MOST_VALUES = 2**_SYMBOL_BITS  # in one layer

_BITS_OF_BLOCK = {ord(block): f"{value:0{_TILE_BITS}b}" for value, block in enumerate(_BLOCKS)}
_BIT_OF_TILE = str.maketrans(notation.WALL + notation.FLOOR + _MARKS, "10" + "0" * len(_MARKS))
_TILE_OF_BIT = str.maketrans("10", notation.WALL + notation.FLOOR)


def pack(level: Level) -> tuple[int, str]:
    """The lowest version that holds the level, and its bits."""
    name = _pack_text(tidy_name(level.name))
    if level.mode not in _MODES or not notation.is_whole(level):
        return 2, _pack_layers(level) + name
    rows = notation.write(level)
    board = _pack_blocks(rows) if level.mode == "blocks" else _pack_tiles(rows)
    return 1, to_bits(_MODES.index(level.mode), _MODE_BITS) + board + name


def unpack(version: int, bits: str) -> Level:
    """The level that the bits begin with. It is not checked."""
    reader = _Reader(bits)
    level = _unpack_tiles(reader) if version == 1 else _unpack_layers(reader)
    return level._replace(name=_unpack_text(reader))


def to_bits(value: int, width: int) -> str:
    return f"{value:0{width}b}"


class _Reader:
    """Takes numbers from a string of bits. One that is out of range means a damaged code."""

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._at = 0

    def take(self, count: int) -> str:
        self._at += count
        if self._at > len(self._bits):
            raise InputError("code.damaged")
        return self._bits[self._at - count : self._at]

    def number(self, width: int, least: int = 0, most: int = sys.maxsize) -> int:
        value = int(self.take(width), 2)
        if not least <= value <= most:
            raise InputError("code.damaged")
        return value

    def size(self) -> tuple[int, int]:
        return self.number(_SIDE_BITS, 1, MAX_PLAY_SIDE), self.number(_SIDE_BITS, 1, MAX_PLAY_SIDE)

    def place(self, count: int) -> int:
        return self.number(count.bit_length(), most=count - 1)


def _pack_size(rows: notation.Rows) -> str:
    return to_bits(len(rows), _SIDE_BITS) + to_bits(len(rows[0]), _SIDE_BITS)


def _pack_text(text: str) -> str:
    if not text:
        return "0"
    width = ord(max(text)).bit_length()
    letters = "".join([to_bits(ord(letter), width) for letter in text])
    return "1" + to_bits(len(text), _LENGTH_BITS) + to_bits(width, _LETTER_WIDTH_BITS) + letters


def _unpack_text(reader: _Reader) -> str:
    if not reader.number(1):
        return ""
    length, width = reader.number(_LENGTH_BITS), reader.number(_LETTER_WIDTH_BITS, least=1)
    return "".join([chr(reader.number(width, most=sys.maxunicode)) for _ in range(length)])


# Version 1


def _pack_blocks(rows: notation.Rows) -> str:
    return _pack_size(rows) + "".join(rows).translate(_BITS_OF_BLOCK)


def _pack_tiles(rows: notation.Rows) -> str:
    walled = min(len(rows), len(rows[0])) > 2 and not notation.rim(rows).strip(notation.WALL)
    if walled:
        rows = [row[1:-1] for row in rows[1:-1]]
    tiles = "".join(rows)
    parts = [_pack_size(rows), to_bits(walled, 1), tiles.translate(_BIT_OF_TILE)]
    width = len(tiles).bit_length()
    for mark in re.finditer("[^#.]", tiles):
        parts += "1", to_bits(_MARKS.index(mark[0]), _TILE_BITS), to_bits(mark.start(), width)
    return "".join(parts) + "0"


def _unpack_tiles(reader: _Reader) -> Level:
    mode = _MODES[reader.number(_MODE_BITS)]
    height, width = reader.size()
    walled = mode != "blocks" and reader.number(1)
    if mode == "blocks":
        tiles = [_BLOCKS[reader.number(_TILE_BITS)] for _ in range(height * width)]
    else:
        tiles = list(reader.take(height * width).translate(_TILE_OF_BIT))
        while reader.number(1):
            mark = _MARKS[reader.number(_TILE_BITS)]
            tiles[reader.place(len(tiles))] = mark
    rows = notation.split_rows("".join(tiles), width)
    if walled:
        rows = tuple(
            notation.WALL + row + notation.WALL
            for row in (notation.WALL * width, *rows, notation.WALL * width)
        )
    return notation.read(mode, rows)


# Version 2


def _pack_layers(level: Level) -> str:
    rows, count = notation.write(level), level.height * level.width
    symbols = {at: ord(tile) for at, tile in enumerate("".join(rows)) if tile != notation.FLOOR}
    is_listed = level.mode in _MODES
    parts = [
        "0" + to_bits(_MODES.index(level.mode), _MODE_BITS)
        if is_listed
        else _pack_text(level.mode),
        _pack_size(rows),
        to_bits(level.step - 1, 1),
        _pack_layer(symbols, _SYMBOL_BITS, count),
    ]
    for clue in CLUES.values():
        values = clue.to_layer(level)
        layer = {row * level.width + column: values[row, column] for row, column in values}
        if clue.layer_bits:
            parts.append(_pack_layer(layer, clue.layer_bits, count))
        else:
            parts += [to_bits(number, count.bit_length()) for number in (len(layer), *layer)]
    return "".join(parts)


def _unpack_layers(reader: _Reader) -> Level:
    mode = _unpack_text(reader) or _MODES[reader.number(_MODE_BITS)]
    if mode not in MODES:
        raise InputError("code.mode")
    height, width = reader.size()
    step, count = reader.number(1) + 1, height * width
    symbols = _unpack_layer(reader, _SYMBOL_BITS, count)
    tiles = "".join([chr(symbols.get(at, ord(notation.FLOOR))) for at in range(count)])
    level = notation.read(mode, notation.split_rows(tiles, width), step=step)
    for clue in CLUES.values():
        if clue.layer_bits:
            layer = _unpack_layer(reader, clue.layer_bits, count)
        else:
            layer = {reader.place(count): 0 for _ in range(reader.place(count))}
        cells = [(divmod(place, width), value) for place, value in layer.items()]
        level = level.with_marks(clue.from_layer(cells, level))
    return level


def _pack_layer(layer: Mapping[int, int], width: int, count: int) -> str:
    """The bits of a layer: each value, commonest first, with its places among the free ones."""
    parts: list[str] = []
    free = list(range(count))
    for value, _ in sorted(Counter(layer.values()).items(), key=lambda item: (-item[1], item[0])):
        flags = "".join(["1" if layer.get(place) == value else "0" for place in free])
        size = len(free).bit_length()
        listed = "".join(["1" + to_bits(flag.start(), size) for flag in re.finditer("1", flags)])
        as_flags, as_list = "0" + flags, "1" + listed + "0"
        parts += "1", to_bits(value, width), min(as_flags, as_list, key=len)
        free = [place for place in free if layer.get(place) != value]
    return "".join(parts) + "0"


def _unpack_layer(reader: _Reader, width: int, count: int) -> dict[int, int]:
    layer, free = {}, list(range(count))
    for _ in range(_MOST_VALUES):
        if not reader.number(1, most=len(free)):
            break
        value = reader.number(width)
        if reader.number(1):
            while reader.number(1):
                layer[free[reader.place(len(free))]] = value
        else:
            for flag in re.finditer("1", reader.take(len(free))):
                layer[free[flag.start()]] = value
        free = [place for place in free if place not in layer]
    return layer
