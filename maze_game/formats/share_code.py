"""Share codes: a level as a short word that survives a chat program.

After the prefix come the level's bits, five to a character, and their CRC-32. The bits tell where
they end, which is how a code is found inside a sentence. `docs/formats.md` has the layout.
"""

import re
import sys
from binascii import crc32

from maze_game.core.level import Level, check_playable
from maze_game.core.message import InputError
from maze_game.formats import notation
from maze_game.formats.names import tidy_name
from maze_game.modes import MODES

VERSION = 1
_PREFIX = f"MZ{VERSION}-"

# The order of these four is part of the format.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
_MODES = ("paint", "escape", "breach", "blocks")
_MARKS = "SE@*1234"
_BLOCKS = "#.012345"

_LETTER_OF = {f"{value:05b}": letter for value, letter in enumerate(_ALPHABET)}
_BITS_OF_LETTER = {ord(letter): bits for bits, letter in _LETTER_OF.items()}
_BITS_OF_BLOCK = {ord(block): f"{value:03b}" for value, block in enumerate(_BLOCKS)}
_BIT_OF_TILE = str.maketrans(notation.WALL + notation.FLOOR + _MARKS, "10" + "0" * len(_MARKS))
_TILE_OF_BIT = str.maketrans("10", notation.WALL + notation.FLOOR)

# What chat and mail programs put into a long word: breaks, quote marks, invisible characters.
_INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_DASH = "[-\u2010-\u2015\u2212]"
_GAP = r"[\s>`]"
_START = rf"(?<![0-9A-Za-z])[Mm]{_GAP}*[Zz]{_GAP}*([1-9][0-9]?){_GAP}*{_DASH}"
_BODY = rf"(?:[0-9A-Za-z]+|{_GAP}+|-(?=[\r\n]))*"
_LONGEST_TEXT = 1_000_000  # more than the longest code, however it is wrapped
_MOST_TRIES = 8


def encode(level: Level) -> str:
    """The one code of this level; BoardError if it is too big to play."""
    check_playable(level)
    bits = _bits(_MODES.index(level.mode), 2)
    bits += (_pack_blocks if level.mode == "blocks" else _pack_tiles)(notation.write(level))
    body = _letters(bits + _pack_name(tidy_name(level.name)))
    return _PREFIX + body + _letters(_bits(crc32(body.encode()), 35))


def looks_like_code(text: str) -> bool:
    """Whether `text` holds something meant as a code, even a damaged one."""
    return re.search(_START, _visible(text)) is not None


def decode(text: str) -> Level:
    """The level of the first sound code in `text`."""
    text = _visible(text)
    complaints = []
    for start in list(re.finditer(_START, text))[:_MOST_TRIES]:
        try:
            return _decode_body(int(start[1]), text[start.end() :])
        except InputError as complaint:
            complaints.append(complaint)
    raise complaints[0] if complaints else InputError("code.none", prefix=_PREFIX)


def _visible(text: str) -> str:
    return re.sub(_INVISIBLE, "", text[:_LONGEST_TEXT])


def _decode_body(version: int, text: str) -> Level:
    if version > VERSION:
        raise InputError("code.newer")
    words = re.findall("[0-9A-Z]+", re.findall(f"^{_BODY}", text)[0].upper())
    letters = "".join(words)
    readable = re.split(f"[^{_ALPHABET}]", letters, maxsplit=1)[0]
    level = _unpack(_Reader(readable.translate(_BITS_OF_LETTER)))
    # Writing the level again tests the checksum, and that no other spelling is accepted.
    body = encode(level).removeprefix(_PREFIX)
    if version != VERSION or not letters.startswith(body) or not _ends_a_word(words, len(body)):
        raise InputError("code.damaged")
    MODES[level.mode].check(level)
    return level


def _ends_a_word(words: list[str], length: int) -> bool:
    for word in words:
        length -= len(word)
        if length <= 0:
            break
    return length == 0


def _bits(value: int, width: int) -> str:
    return f"{value:0{width}b}"


def _letters(bits: str) -> str:
    bits += "0" * (-len(bits) % 5)
    return "".join([_LETTER_OF[bits[at : at + 5]] for at in range(0, len(bits), 5)])


def _pack_blocks(rows: notation.Rows) -> str:
    return _bits(len(rows), 9) + _bits(len(rows[0]), 9) + "".join(rows).translate(_BITS_OF_BLOCK)


def _pack_tiles(rows: notation.Rows) -> str:
    walled = min(len(rows), len(rows[0])) > 2 and not notation.rim(rows).strip(notation.WALL)
    if walled:
        rows = [row[1:-1] for row in rows[1:-1]]
    tiles = "".join(rows)
    parts = [_bits(len(rows), 9), _bits(len(rows[0]), 9), _bits(walled, 1)]
    parts.append(tiles.translate(_BIT_OF_TILE))
    for mark in re.finditer("[^#.]", tiles):
        parts += "1", _bits(_MARKS.index(mark[0]), 3), _bits(mark.start(), len(tiles).bit_length())
    return "".join(parts) + "0"


def _pack_name(name: str) -> str:
    if not name:
        return "0"
    width = ord(max(name)).bit_length()
    letters = "".join([_bits(ord(letter), width) for letter in name])
    return "1" + _bits(len(name), 6) + _bits(width, 5) + letters


class _Reader:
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


def _unpack(reader: _Reader) -> Level:
    mode = _MODES[reader.number(2)]
    height, width = reader.number(9, least=1), reader.number(9, least=1)
    walled = mode != "blocks" and reader.number(1)
    if mode == "blocks":
        tiles = [_BLOCKS[reader.number(3)] for _ in range(height * width)]
    else:
        tiles = list(reader.take(height * width).translate(_TILE_OF_BIT))
        while reader.number(1):
            mark = _MARKS[reader.number(3)]
            tiles[reader.number(len(tiles).bit_length(), most=len(tiles) - 1)] = mark
    rows = notation.split_rows("".join(tiles), width)
    if walled:
        rows = tuple(
            notation.WALL + row + notation.WALL
            for row in (notation.WALL * width, *rows, notation.WALL * width)
        )
    return notation.read(mode, rows, _unpack_name(reader))


def _unpack_name(reader: _Reader) -> str:
    if not reader.number(1):
        return ""
    length, width = reader.number(6), reader.number(5, least=1)
    return "".join([chr(reader.number(width, most=sys.maxunicode)) for _ in range(length)])
