"""Key events in, presses out: one for each real press, then the game's own repeats."""

import re
import sys
from collections.abc import Mapping
from string import ascii_lowercase
from typing import Literal, NamedTuple

REPEAT_SECONDS = 0.09
SOONEST_SYSTEM_REPEAT_MS = 160

DEFAULT_BINDINGS = {
    "up": "w",
    "left": "a",
    "down": "s",
    "right": "d",
    "undo": "z",
    "redo": "y",
    "rewind": "backspace",
    "hint": "h",
    "answer": "g",
    "reset": "r",
    "watch": "v",
    "menu": "m",
    "check": "c",
    "pencil": "p",
    "list": "l",
    "skip": "k",
    "mute": "n",
    "pause": "t",
}
FIXED = {
    **{arrow: arrow for arrow in ("up", "down", "left", "right")},
    **{"return": "enter", "space": "enter", "escape": "escape", "shift": "reset"},
    **{"tab": "tab", "backtab": "backtab", "prior": "previous_page", "next": "next_page"},
    **{"f1": "help", "f11": "full_screen", "delete": "clear"},
}
WITH_CONTROL = {"z": "undo", "y": "redo", "c": "copy", "v": "paste", "p": "print"}
REPEATING = {"up", "down", "left", "right", "undo", "redo"}
DIRECTIONS = {"up": "U", "down": "D", "left": "L", "right": "R"}
PAGE_TURNS = {"previous_page": -1, "next_page": 1}
MODIFIERS = ("control", "alt", "meta", "super", "win", "caps", "num_lock", "iso_level", "hangul")

SHIFT_MASK = 0x1
CONTROL_MASK = 0x4 | (0x8 if sys.platform == "darwin" else 0)  # Command counts on a Mac
ALT_MASK = {"win32": 0x20000, "darwin": 0x10}.get(sys.platform, 0x8)
MAC_CHARACTER_MASK, LAST_ASCII = 0x3FFFFF, 0x7F

_SAME_KEY = {
    **{"shift_l": "shift", "shift_r": "shift", "kp_enter": "return", "iso_left_tab": "tab"},
    **{f"kp_{arrow}": arrow for arrow in DIRECTIONS},
}

# The letter that a US keyboard has on each key, by the system's number for the key.
_MAC_LETTERS = dict(enumerate("asdfhgzxcv bqweryt             ou ip lj k    nm"))
_X11_LETTERS = {
    **dict(enumerate("qwertyuiop", start=24)),
    **dict(enumerate("asdfghjkl", start=38)),
    **dict(enumerate("zxcvbnm", start=52)),
}
# Tk's names for the characters of other scripts: `Cyrillic_tse`, `U3148`, `ㅈ`, or `??` for none.
_OTHER_SCRIPT = re.compile(
    r"(cyrillic|ukrainian|byelorussian|serbian|macedonia|greek|armenian|georgian|hebrew|arabic"
    r"|farsi|thai|sinh|hangul|kana)_.+|u[0-9a-f]{4,}|[^\x00-\x7f]|\?\?"
)
# The Greek and Hebrew layouts have punctuation on Q and W.
_PUNCTUATION_FOR_LETTERS = {("semicolon", "q"), ("slash", "q"), ("apostrophe", "w")}


class Press(NamedTuple):
    key: str
    action: str  # empty if the key is bound to nothing
    is_repeat: bool = False


class _Held(NamedTuple):
    press: Press
    stamp: int  # the system's time of the press, in milliseconds
    due: float  # when it next repeats


def key_number(keycode: int) -> int:
    """The number of the physical key. A Mac's keycode also holds Shift and the character."""
    return keycode >> 24 & 0xFF if sys.platform == "darwin" else keycode


def key_name(keysym: str, keycode: int) -> str:
    """The game's name for a key. A letter key in another script is named as on a US keyboard."""
    name = keysym.lower()
    if sys.platform == "win32":
        letter = chr(keycode).lower() if ord("A") <= keycode <= ord("Z") else ""
    elif sys.platform == "darwin":
        is_ascii = keysym != "??" and keycode & MAC_CHARACTER_MASK <= LAST_ASCII
        letter = "" if is_ascii else _MAC_LETTERS.get(key_number(keycode), "").strip()
    else:
        letter = _X11_LETTERS.get(keycode, "")
        if not (_OTHER_SCRIPT.fullmatch(name) or (name, letter) in _PUNCTUATION_FOR_LETTERS):
            letter = ""
    return letter or _SAME_KEY.get(name, name)


def bindings_with(chosen: Mapping[str, str]) -> dict[str, str]:
    """Each action's key. One whose usual key the player gave to another gets a spare letter."""
    bindings = {**DEFAULT_BINDINGS, **chosen}
    spare = (letter for letter in ascii_lowercase if letter not in bindings.values())
    for action, key in DEFAULT_BINDINGS.items():
        if action not in chosen and key in chosen.values():
            bindings[action] = next(spare, key)
    return bindings


def rebound(bindings: Mapping[str, str], action: str, key: str) -> dict[str, str]:
    """The bindings with this key for this action. If another action has the key, the two swap."""
    swapped = {other: bindings[action] for other, taken in bindings.items() if taken == key}
    return {**bindings, **swapped, action: key}


class Keyboard:
    def __init__(self) -> None:
        self.bindings: Mapping[str, str] = DEFAULT_BINDINGS
        self.repeat_delay = 0.25  # 0 turns repeat off
        self._held: dict[int, _Held] = {}  # by keycode, the newest last
        self._last_release: tuple[int, int, _Held] | None = None
        self._shift: Literal["up", "alone", "modifying"] = "up"

    def press(self, key: str, keycode: int, state: int, stamp: int, now: float) -> Press | None:
        if key == "shift":
            if self._shift == "up":
                self._shift = "modifying" if state & (CONTROL_MASK | ALT_MASK) else "alone"
            return None
        if keycode in self._held or self._resumes(keycode, stamp):
            return None
        self.interrupt_shift()
        if key.startswith(MODIFIERS) or state & ALT_MASK:
            return None
        if key == "tab" and state & SHIFT_MASK:
            key = "backtab"
        press = Press(key, self._action(key, state))
        self._held[keycode] = _Held(press, stamp, now + self.repeat_delay)
        return press

    def release(self, key: str, keycode: int, stamp: int, now: float) -> Press | None:
        if key == "shift":
            was_alone, self._shift = self._shift == "alone", "up"
            return Press(key, FIXED[key]) if was_alone else None
        if held := self._held.pop(keycode, None):
            self._last_release = keycode, stamp, held
            for older, other in self._held.items():  # it must not lurch back into motion
                self._held[older] = other._replace(due=max(other.due, now + self.repeat_delay))
        return None

    def interrupt_shift(self) -> None:
        if self._shift == "alone":
            self._shift = "modifying"

    def release_all(self) -> None:
        self._held.clear()
        self._last_release, self._shift = None, "up"

    @property
    def next_repeat(self) -> float | None:
        newest = next(reversed(self._held.values()), None)
        if newest and self.repeat_delay and newest.press.action in REPEATING:
            return newest.due
        return None

    def repeat(self, now: float) -> Press | None:
        due = self.next_repeat
        if due is None or now < due:
            return None
        keycode, held = next(reversed(self._held.items()))
        self._held[keycode] = held._replace(due=now + REPEAT_SECONDS)
        return held.press._replace(is_repeat=True)

    def _resumes(self, keycode: int, stamp: int) -> bool:
        """Whether this is X11 repeating a held key, as a release and a press at one instant."""
        if self._last_release is None:
            return False
        released, released_at, held = self._last_release
        was_held = released_at - held.stamp >= SOONEST_SYSTEM_REPEAT_MS
        if released != keycode or not 0 <= stamp - released_at <= 1 or not was_held:
            return False
        self._held[keycode] = held
        return True

    def _action(self, key: str, state: int) -> str:
        if state & CONTROL_MASK:
            return "redo" if key == "z" and state & SHIFT_MASK else WITH_CONTROL.get(key, "")
        bound = (action for action, bound_key in self.bindings.items() if bound_key == key)
        return FIXED.get(key) or next(bound, "")
