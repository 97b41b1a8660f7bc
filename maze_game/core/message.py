"""What the game says, in each language. The sentences are in `assets/text/`."""

import json
import unicodedata
from collections.abc import Sequence
from functools import cache, reduce
from typing import Literal

from maze_game.core.resources import ASSETS

LANGUAGES = {"en": "English", "ko": "한국어"}
MOST_NAMED = 12  # things in one sentence

# How a sentence under the board is shown.
Tone = Literal["plain", "good", "hint", "trouble", "won", "checking"]


@cache
def catalogue(language: str) -> dict[str, str]:
    sentences: dict[str, str] = {}
    for path in sorted((ASSETS / "text" / language).glob("*.json")):
        sentences.update(json.loads(path.read_bytes()))
    return sentences


class Message:
    """A sentence that has no language yet: a key, and values that may be messages too."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def render(self, language: str = "en") -> str:
        sentence = catalogue(language)[self.key]
        if "|" in sentence and "n" in self.values:  # "one wall|{n} walls"
            sentence = sentence.split("|")[self.values["n"] != 1]
        return sentence.format_map(
            {
                name: value.render(language) if isinstance(value, Message) else printable(value)
                for name, value in self.values.items()
            }
        )

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values})"


class InputError(ValueError):
    """Something the user gave cannot be used, and `message` says why."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, **values)

    def __str__(self) -> str:
        return self.message.render()


def together(*sentences: Message) -> Message:
    """These sentences, one after another."""
    return reduce(lambda some, one: Message("sentences.two", first=some, second=one), sentences)


def first_few(things: Sequence[object]) -> str:
    """A list for a sentence, which is cut short if it is long."""
    named = ", ".join(map(str, things[:MOST_NAMED]))
    return f"{named}, ..." if len(things) > MOST_NAMED else named


def printable(value: object) -> str:
    """Users' text with control characters spelled out, so that it is safe on a terminal."""
    return "".join(ascii(letter)[1:-1] if _is_control(letter) else letter for letter in str(value))


def _is_control(letter: str) -> bool:
    joiners = "\u200c\u200d"  # Persian, Indic scripts and emoji are spelled with these
    return unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp") and letter not in joiners
