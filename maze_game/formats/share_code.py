"""Share codes: a level as a short word that survives a chat program.

After the prefix come the level's bits, five to a character, and their CRC-32. The bits tell where
they end, which is how a code is found inside a sentence. `docs/formats.md` has the layout.
"""

import re
from binascii import crc32
from collections.abc import Iterator

from maze_game.core.level import BoardError, Level, check_playable
from maze_game.core.message import InputError
from maze_game.formats import code_bits
from maze_game.modes import MODES

VERSION = 2

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
_LETTER_OF = {f"{value:05b}": letter for value, letter in enumerate(_ALPHABET)}
_BITS_OF_LETTER = {ord(letter): bits for bits, letter in _LETTER_OF.items()}

# What chat and mail programs put into a long word: breaks, quote marks, invisible characters.
_INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_DASH = "[-\u2010-\u2015\u2212]"
_GAP = r"[\s>`]"
_START = rf"(?<![0-9A-Za-z])[Mm]{_GAP}*[Zz]{_GAP}*([1-9][0-9]?){_GAP}*{_DASH}"
_BODY = rf"(?:[0-9A-Za-z]+|{_GAP}+|-(?=[\r\n]))*"
_LONGEST_TEXT = 1_000_000  # more than the longest code, however it is wrapped
_MOST_TRIES = 8  # places in a text at which a code is looked for
_CHECKSUM_BITS = 35  # a CRC-32, filled up to whole letters


def encode(level: Level) -> str:
    """The one code of this level; BoardError if it is too big to play."""
    check_playable(level)
    version, bits = code_bits.pack(level)
    body = _letters(bits)
    return f"MZ{version}-{body}" + _letters(code_bits.to_bits(crc32(body.encode()), _CHECKSUM_BITS))


def looks_like_code(text: str) -> bool:
    """Whether `text` holds something meant as a code, even a damaged one."""
    return re.search(_START, _visible(text)) is not None


def decode(text: str) -> Level:
    """The level of the first undamaged code in `text`."""
    text = _visible(text)
    complaints = []
    for start in list(re.finditer(_START, text))[:_MOST_TRIES]:
        try:
            return _decode_body(int(start[1]), text[start.end() :])
        except InputError as complaint:
            complaints.append(complaint)
    raise complaints[0] if complaints else InputError("code.none", prefix="MZ")


def split_codes(text: str) -> Iterator[str]:
    """The text before the first code, and then each code with what follows it."""
    text, end = re.sub(_INVISIBLE, "", text), 0
    for start in re.finditer(_START, text):
        yield text[end : start.start()]
        end = start.start()
    yield text[end:]


def without_codes(text: str) -> str:
    """The text with a space for the dash of anything that would be taken for a code."""
    return re.sub(_START, lambda start: start[0][:-1] + " ", _visible(text))


def _visible(text: str) -> str:
    return re.sub(_INVISIBLE, "", text[:_LONGEST_TEXT])


def _decode_body(version: int, text: str) -> Level:
    if version > VERSION:
        raise InputError("code.newer")
    words = re.findall("[0-9A-Z]+", re.findall(f"^{_BODY}", text)[0].upper())
    letters = "".join(words)
    readable = re.split(f"[^{_ALPHABET}]", letters, maxsplit=1)[0]
    try:
        level = code_bits.unpack(version, readable.translate(_BITS_OF_LETTER))
        # Writing the level again tests the checksum, and that no other spelling is accepted.
        body = encode(level).removeprefix(f"MZ{version}-")
    except BoardError:
        raise InputError("code.damaged") from None
    if not letters.startswith(body) or not _ends_a_word(words, len(body)):
        raise InputError("code.damaged")
    MODES[level.mode].check(level)
    return level


def _ends_a_word(words: list[str], length: int) -> bool:
    for word in words:
        length -= len(word)
        if length <= 0:
            break
    return length == 0


def _letters(bits: str) -> str:
    bits += "0" * (-len(bits) % 5)
    return "".join([_LETTER_OF[bits[at : at + 5]] for at in range(0, len(bits), 5)])
