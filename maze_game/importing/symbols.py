"""The symbols that files use for cells, and what they usually mean. A symbol is one character."""

from collections.abc import Mapping

Meanings = Mapping[str, str]  # from a file's symbols to those of the game's own `notation`

MEANINGS = {"wall": "#", "floor": ".", "start": "S", "goal": "E", "gem": "*"}  # by `--legend` word
_SYNONYMS = ("#█", ". ", "SsAa", "EeGgBb", "@", "*", "1", "2", "3", "4")  # the game's own first
CONVENTION = {symbol: synonyms[0] for synonyms in _SYNONYMS for symbol in synonyms}

LARGEST_NUMBER = 9999
_PRIVATE_USE = 0xF0000  # numbers of several digits are given characters from this Unicode area


def symbol_of(number: int) -> str:
    """The symbol for a cell that holds this number. -1 is a wall, as in Blocks."""
    if number < 0:
        return MEANINGS["wall"]
    return str(number) if number < 10 else chr(_PRIVATE_USE + number)


def spelled(symbol: str) -> str:
    """The symbol as a user writes it after `--legend`."""
    if ord(symbol[0]) > _PRIVATE_USE:
        return str(ord(symbol) - _PRIVATE_USE)
    return "space" if symbol == " " else symbol
