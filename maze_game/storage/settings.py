"""The player's settings, and the values that each may take."""

import locale
import os
import re
import sys
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args

WhenToWarn = Literal["plain", "at_once", "boxed_in"]
LanguageChoice = Literal["system", "en", "ko"]
ThemeName = Literal["dark", "light", "contrast"]

CHOICES: dict[str, tuple[Any, ...]] = {
    "warn": get_args(WhenToWarn),
    "language": get_args(LanguageChoice),
    "theme": get_args(ThemeName),
    "sound": (False, True),
    "volume": (25, 50, 75, 100),  # per cent
    "reduced_motion": (False, True),
    "repeat_delay": (150, 250, 400, 0),  # milliseconds; 0 turns repeat off
    "full_screen": (False, True),
    "show_time": (False, "after_win", True),
}


class Settings(NamedTuple):
    warn: WhenToWarn = "plain"
    language: LanguageChoice = "system"
    theme: ThemeName = "dark"
    sound: bool = True
    volume: int = 75
    reduced_motion: bool = False
    repeat_delay: int = 250
    full_screen: bool = False
    show_time: bool | Literal["after_win"] = True  # True: a daily puzzle's clock too
    window: str = ""  # WIDTHxHEIGHT
    keys: Mapping[str, str] = {}  # action -> key, where remapped

    def spoken(self, system_hint: str = "") -> str:
        """The language to use. `system_hint` names the locale where the environment does not."""
        if self.language != "system":
            return self.language
        named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
        system = next(filter(None, named), _windows_language() or system_hint)
        return "ko" if re.match(r"ko(rean)?($|[_.@-])", system, re.IGNORECASE) else "en"


def _windows_language() -> str:
    """The language of Windows' menus. Tk cannot tell it: in the executable it always says "c"."""
    if sys.platform != "win32":
        return ""
    import ctypes

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")


def is_valid_setting(name: str, value: object) -> bool:
    if name == "window":
        return isinstance(value, str) and bool(re.fullmatch(r"([0-9]{1,5}x[0-9]{1,5})?", value))
    if name == "keys":
        return isinstance(value, dict) and all(isinstance(key, str) for key in value.values())
    return value in CHOICES.get(name, ())
