"""What a generator is asked for, and what it gives back."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_game.core.level import Level, MarkKind
from maze_game.core.message import InputError, Message

EXTRAS = ("flag", "portals", "numbers", "fences", "symmetric", "from_picture")
PICTURE_SIZE = 12, 12  # unless another is asked for

Pixels = Sequence[Sequence[int | None]]  # row by row: 0xRRGGBB, or None where there is nothing


class Request(NamedTuple):
    mode: str
    height: int
    width: int
    difficulty: int  # 1 to 5
    flag: bool = False
    portals: int = 0
    numbers: bool = False
    fences: bool = False
    symmetric: bool = False
    from_picture: Pixels = ()  # already scaled to fit the size

    @property
    def clues(self) -> list[MarkKind]:
        """The kinds of mark that are asked for."""
        asked: dict[MarkKind, bool] = {"number": self.numbers, "fence": self.fences}
        return [kind for kind in asked if asked[kind]]

    @property
    def seed_text(self) -> str:
        """Mixed into the seed. Any change to it would change every seeded level and daily."""
        size = f"{self.height} {self.width}"
        return f"{self.mode} {size} {self.difficulty} {self.flag} {self.portals}"

    def refusal(self, key: str, **values: object) -> InputError:
        mode, size = Message(f"mode.{self.mode}"), f"{self.height}x{self.width}"
        return InputError(key, mode=mode, size=size, difficulty=self.difficulty, **values)


class Made(NamedTuple):
    level: Level
    solution: Sequence[str]
    par: int
