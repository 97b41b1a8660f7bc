"""Layout units. The window is at least 800 by 600 of them, whatever its size in pixels."""

from typing import NamedTuple

WIDTH, HEIGHT = 800, 600


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Box") -> bool:
        is_across = self.x < other.right and other.x < self.right
        return is_across and self.y < other.bottom and other.y < self.bottom

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def band(self, top: float, height: float) -> "Box":
        """A strip across this box, `top` below its own top."""
        return Box(self.x, self.y + top, self.width, height)

    def centred(self, width: float, height: float) -> "Box":
        x, y = self.centre
        return Box(x - width / 2, y - height / 2, width, height)

    def grid(self, columns: int, rows: int = 1, gap: float = 12) -> list["Box"]:
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        return [
            Box(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


class Pointer(NamedTuple):
    kind: str  # "press", "drag", "release", "right", "right_drag", "hover" or "wheel"
    x: float
    y: float
    turn: int = 0  # of the wheel: 1 is towards the player
