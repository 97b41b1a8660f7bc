"""What the user may say about a file, in place of what would be guessed."""

import re
from typing import NamedTuple

from maze_game.core.grid import Cell
from maze_game.core.message import InputError
from maze_game.importing.symbols import MEANINGS, Meanings, symbol_of

# What a picture's colours are called: greys up to a shade, and the rest up to a hue in degrees.
GREYS = {"black": 70, "grey": 200, "white": 256}
HUES = {
    "red": 18,
    "orange": 44,
    "yellow": 75,
    "green": 165,
    "cyan": 195,
    "blue": 260,
    "purple": 335,
}
_COLOUR = f"(?:{'|'.join(GREYS | HUES)})[2-9]?"
_SYMBOL = re.compile(rf"(?i){_COLOUR}|space|-1|[1-9][0-9]{{1,3}}|[^,\s\ufe0f]|^.$")


class Options(NamedTuple):
    mode: str | None = None
    start: Cell | None = None
    end: Cell | None = None
    wall: int | None = None  # which digit of a digit grid is wall
    legend: Meanings = {}  # from symbols, or names of colours, to those of `MEANINGS`
    prefers_paint: bool = False  # for a board that could be Paint or Escape


def parse_legend(text: str) -> dict[str, str]:
    """The meanings in the text of `--legend`, such as "wall=X% floor=space start=P"."""
    legend: dict[str, str] = {}
    for entry in re.split(r"[\s,;]+(?=\w+ ?=)", text.strip()):
        word, equals, value = map(str.strip, entry.partition("="))
        if not (equals and (meaning := MEANINGS.get(word.lower()))):
            raise InputError("legend.entry", text=entry, meanings=", ".join(MEANINGS))
        value = re.sub(r"""^(["'])(.+)\1$""", r"\2", value) or " "
        for part in _SYMBOL.findall(value):
            symbol = _symbol_spelled(part)
            if legend.setdefault(symbol, meaning) != meaning:
                raise InputError("legend.twice", symbol=part)
    return legend


def _symbol_spelled(text: str) -> str:
    """A character stands for itself, and so does the name of a colour."""
    if len(text) == 1:
        return text
    return text.lower().replace("space", " ") if text[0].isalpha() else symbol_of(int(text))
