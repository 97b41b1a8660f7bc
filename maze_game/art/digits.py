"""Digits drawn with the pen, so that a board looks the same whatever fonts a system has."""

from maze_game.art.pen import Pen, Point, arc

WIDTH, ADVANCE, STROKE = 0.6, 0.9, 0.2  # of a digit's height
MOST_NARROWING = 1.3

_SIX = [*arc((0.5, 0.62), 0.5, 0.62, 272, 180), *arc((0.3, 0.7), 0.3, 0.3, 180, 540)]
# One unbroken line a digit, in a box WIDTH wide and 1 high.
LINES: dict[str, list[Point]] = {
    "0": [*arc((0.3, 0.36), 0.3, 0.36, 180, 360), *arc((0.3, 0.64), 0.3, 0.36, 0, 180), (0, 0.36)],
    "1": [(0.08, 0.21), (0.38, 0), (0.38, 1)],
    "2": [*arc((0.3, 0.28), 0.28, 0.28, 195, 398), (0.02, 1), (0.6, 1)],
    "3": [*arc((0.29, 0.24), 0.27, 0.24, 210, 455), *arc((0.29, 0.74), 0.3, 0.26, 265, 515)],
    "4": [(0.47, 1), (0.47, 0), (-0.02, 0.72), (0.63, 0.72)],
    "5": [(0.54, 0), (0.1, 0), (0.06, 0.47), *arc((0.28, 0.69), 0.31, 0.31, 228, 508)],
    "6": _SIX,
    "7": [(0.01, 0), (0.59, 0), (0.2, 1)],
    "8": [*arc((0.3, 0.23), 0.26, 0.23, 90, 450), *arc((0.3, 0.73), 0.3, 0.27, 270, 630)],
    "9": [(WIDTH - x, 1 - y) for x, y in _SIX],
}


def draw_digits(pen: Pen, number: int, centre: Point, room: Point, colour: str) -> None:
    """Draw a number as large as fits in `room`, a width and a height. Long ones are narrowed."""
    digits = str(number)
    span = WIDTH + ADVANCE * (len(digits) - 1)
    across = min(room[0] / (span + STROKE), room[1] / (1 + STROKE))
    down = min(across * MOST_NARROWING, room[1] / (1 + STROKE))
    left, top = centre[0] - span * across / 2, centre[1] - down / 2
    for place, digit in enumerate(digits):
        line = ((left + (x + place * ADVANCE) * across, top + y * down) for x, y in LINES[digit])
        pen.line(line, STROKE * across, colour)
