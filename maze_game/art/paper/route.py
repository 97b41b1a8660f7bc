"""An answer's route: a line which, if it meets itself, keeps to the right and has arrowheads."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from PIL.ImageDraw import ImageDraw

from maze_game.art.pen import Point
from maze_game.core import grid
from maze_game.core.grid import Cell

# Strokes, each over the last: a width as a share of a tile, and an ink.
LINE = (0.3, "white"), (0.18, "black")
HOLLOW_LINE = (0.3, "black"), (0.2, "white")  # which cannot be taken for a fence
THIN_LINE = (0.16, "white"), (0.06, "black")
LANE, HEAD = 0.2, 0.15  # a lane's distance from the middle, and half an arrowhead's width

Leg = tuple[Point, Point, str]  # a straight part: its ends, and its direction


def meets_itself(route: Sequence[Cell]) -> bool:
    return len(set(route)) < len(route)


def draw_line(draw: ImageDraw, points: Sequence[Point], width: float, ink: str = "black") -> None:
    """A line with round ends and corners."""
    pixels = max(1, round(width))
    draw.line(points, ink, pixels)
    reach = (pixels - 1) // 2
    for x, y in points if reach else ():
        draw.ellipse((x - reach, y - reach, x + reach, y + reach), ink)


def draw_route(
    draw: ImageDraw, route: Sequence[Cell], centres: Sequence[Point], tile: int, is_hollow: bool
) -> None:
    legs, has_lanes = _legs(route, centres), meets_itself(route)
    lines = _in_lanes(legs, LANE * tile) if has_lanes else [leg[:2] for leg in legs]
    for width, ink in THIN_LINE if has_lanes else HOLLOW_LINE if is_hollow else LINE:
        for line in lines:
            draw_line(draw, [(int(x), int(y)) for x, y in line], width * tile, ink)
    for start, end, way in legs if has_lanes else ():
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        corners = (HEAD, LANE), (-HEAD, LANE - HEAD), (-HEAD, LANE + HEAD)
        draw.polygon([_moved(middle, way, on * tile, by * tile) for on, by in corners], "black")


def _legs(route: Sequence[Cell], centres: Sequence[Point]) -> list[Leg]:
    """A jump through a portal is left out."""
    ways = [grid.direction_between(*pair) for pair in pairwise(route)]
    legs, first = [], 0
    for way, run in groupby(ways):
        last = first + len(list(run))
        if way:
            legs.append((centres[first], centres[last], way))
        first = last
    return legs


def _in_lanes(legs: Sequence[Leg], lane: float) -> list[Sequence[Point]]:
    """One line along the right of every leg, so that the way there and the way back are apart."""
    points = [_moved(legs[0][0], legs[0][2], 0, lane)]
    for (_, corner, before), (_, _, after) in pairwise(legs):
        if after == grid.OPPOSITE[before]:
            points += [_moved(corner, before, 0, lane), _moved(corner, after, 0, lane)]
        else:
            points.append(_moved(_moved(corner, before, 0, lane), after, 0, lane))
    return [[*points, _moved(legs[-1][1], legs[-1][2], 0, lane)]]


def _moved(point: Point, way: str, onward: float, to_the_right: float) -> Point:
    down, across = grid.STEPS[way]
    x, y = point
    return x + across * onward - down * to_the_right, y + down * onward + across * to_the_right
