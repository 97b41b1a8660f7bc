"""What hints, warnings and the pencil put on a tile. One mark has one meaning.

A frame says "look here", green "go here", a stop sign "not here", and "!" where things fail.
A hint's lines are blue if certain and dotted if supposed; the player's own are in pencil.
A mark that is a number is shown in blue, for counting.
"""

from itertools import product

from maze_game.art.digits import draw_digits
from maze_game.art.pen import CENTRE, Pen, Point
from maze_game.art.theme import Theme
from maze_game.core import grid
from maze_game.core.scene import Look

SIGN = 0.18  # the radius of one that stands between two tiles, or in a corner
SMALLEST_COUNT = 8  # pixels, of its radius
CLEAR_OF_CAT = 0.11
CORNER = (0.23, 0.23)
WALLS = ("wall", "bricks", "black")
WHITE = "#FFFFFF"


def floor_colour(look: Look, theme: Theme) -> str:
    """The colour of an unpainted tile, which its first mark may tint."""
    tints = {
        "trouble": theme.trouble,
        "pocket": theme.pocket,
        "hint": theme.hint,
        "light": WHITE,
        "dark": theme.shade,
        "visited": theme.hint,
        "frontier": theme.trouble,
    }
    return tints.get(look.mark.partition(" ")[0], theme.cover if look.colour else theme.floor)


def draw_link(pen: Pen, direction: str, style: str, look: Look, theme: Theme) -> None:
    """This tile's half of a line to a neighbour. It lies under any piece."""
    on_wall = look.ground in WALLS
    if style == "joined":
        pen.line([CENTRE, _out(direction, 0.6)], 0.1, theme.hint if on_wall else theme.gem)
    elif style in ("supposed", "guess"):
        for reach in (0, 0.2, 0.4):
            pen.disc(_out(direction, reach), 0.08, theme.floor if on_wall else theme.ink)


def draw_mark(pen: Pen, look: Look, theme: Theme) -> None:
    """Draw the marks, signs and arrow of a tile, which lie over any piece."""
    for mark in look.mark.split():
        _draw_tile_mark(pen, mark, look, theme)
    for direction, style in look.links:
        shift = {"here": CLEAR_OF_CAT, direction: -CLEAR_OF_CAT}.get(look.cat, 0)
        spot = _out(direction, 0.5 + shift)
        if style == "apart":
            _draw_stop_sign(pen, spot, SIGN, theme)
        elif style == "guess":
            _draw_question_mark(pen, spot, theme)
        elif style == "cross":  # this tile's half of it
            ends = _out(direction, 0.37, -0.13), _out(direction, 0.37, 0.13)
            pen.line([ends[0], _out(direction, 0.5), ends[1]], 0.075, theme.pencil)
    if look.arrow:
        pen.disc(CENTRE, 0.33, WHITE)
        pen.disc(CENTRE, 0.3, theme.exit)
        tip = _out(look.arrow, 0.17)
        pen.line([_out(look.arrow, -0.17), tip], 0.08, WHITE)
        pen.line([_out(look.arrow, 0.01, -0.15), tip, _out(look.arrow, 0.01, 0.15)], 0.08, WHITE)


def draw_patch(pen: Pen, look: Look, theme: Theme) -> None:
    """Draw a light or dark patch on the cat, to show the shade of the tile under her."""
    for shade in {"light", "dark"}.intersection(look.mark.split()):
        pen.box(0, 0.6, 0.4, 1, theme.ink, 0.08)
        pen.box(0.025, 0.625, 0.375, 0.975, WHITE if shade == "light" else theme.shade, 0.06)
        _draw_dot(pen, (0.2, 0.8), shade, theme)


def _draw_dot(pen: Pen, centre: Point, shade: str, theme: Theme) -> None:
    pen.disc(centre, 0.1, theme.ink)
    if shade == "light":
        pen.disc(centre, 0.07, WHITE)


def _draw_count(pen: Pen, number: int, is_bare: bool, theme: Theme) -> None:
    radius = min(0.5, max(0.3 if is_bare else 0.22, SMALLEST_COUNT / pen.size))
    centre = CENTRE if is_bare else (1 - radius, 1 - radius)
    if not is_bare:
        pen.disc(centre, radius, WHITE)
        pen.disc(centre, radius * 0.9, theme.gem)
    room = radius * 1.5, radius * 1.2
    draw_digits(pen, number, centre, room, theme.gem if is_bare else WHITE)


def _draw_tile_mark(pen: Pen, mark: str, look: Look, theme: Theme) -> None:
    on_wall = look.ground in WALLS
    ink = theme.floor if on_wall else theme.ink
    has_line = any(style not in ("apart", "cross") for _, style in look.links)
    has_line = has_line and mark != "end"  # a line may run into the chequers
    is_dotted = any(style in ("supposed", "guess") for _, style in look.links)
    is_bare = not (look.piece or look.number or look.cat == "here" or look.arrow or has_line)
    is_bare = is_bare and not look.ground.startswith("block")
    (x, y), radius = (CENTRE, 0.26) if is_bare else (CORNER, SIGN)
    if mark.isdigit():
        _draw_count(pen, int(mark), is_bare and not on_wall, theme)
    elif mark == "hint":
        on_dark = on_wall or look.ground.startswith("block")
        pen.frame(0.05, 0.11 if on_dark else 0.06, theme.hint if on_dark else theme.gem, 0.14)
    elif mark == "go":
        for across, down in product((0.04, 0.96), repeat=2):
            legs = (0.5 + (across - 0.5) / 3, down), (across, 0.5 + (down - 0.5) / 3)
            pen.polygon([(across, down), *legs], theme.exit)
    elif mark == "avoid":
        _draw_stop_sign(pen, (x, y), radius, theme)
    elif mark == "trouble":
        pen.disc((x, y), radius, ink)
        paper = theme.ink if on_wall else theme.trouble
        pen.line([(x, y - radius * 0.5), (x, y + radius * 0.08)], radius * 0.28, paper)
        pen.disc((x, y + radius * 0.52), radius * 0.16, paper)
    elif mark == "end":
        side = radius * 0.6
        pen.box(x - radius - 0.02, y - radius - 0.02, x + radius + 0.02, y + radius + 0.02, ink)
        for row, column in ((0, 1), (1, 0), (1, 2), (2, 1)):
            left, top = x + (column - 1.5) * side, y + (row - 1.5) * side
            pen.box(left, top, left + side, top + side, WHITE)
    elif mark == "chosen":
        pen.frame(0.02, 0.11, theme.ink, 0.23)
        pen.frame(0.02, 0.075, WHITE, 0.23)
    elif mark == "pocket" and not is_dotted:  # its dots would hide among those of the line
        for corner in product((0.2, 0.8), repeat=2):
            pen.disc((corner[0], corner[1]), 0.04, ink)
    elif mark == "visited" and is_bare and not look.label:
        pen.disc(CENTRE, 0.06, ink)
    elif mark in ("light", "dark") and look.ground != "painted":
        _draw_dot(pen, (0.16, 0.16), mark, theme)
    elif mark == "frontier":
        pen.ring(CENTRE, 0.24, 0.07, ink)
    elif mark == "sparkle":
        pen.star(CENTRE, 0.46, theme.trouble, tips=4, waist=0.36)
        pen.star(CENTRE, 0.26, theme.floor, tips=4, waist=0.36)
    elif mark == "new_wall":
        pen.square(0.2, theme.wall, 0.1)
        pen.line([(0.38, 0.5), (0.62, 0.5)], 0.06, theme.floor)
        pen.line([(0.5, 0.38), (0.5, 0.62)], 0.06, theme.floor)


def _draw_stop_sign(pen: Pen, centre: Point, radius: float, theme: Theme) -> None:
    x, y = centre
    pen.disc(centre, radius + 0.025, WHITE)
    pen.disc(centre, radius, theme.stop)
    pen.box(x - radius * 0.68, y - radius * 0.22, x + radius * 0.68, y + radius * 0.22, WHITE)


def _draw_question_mark(pen: Pen, centre: Point, theme: Theme) -> None:
    x, y = centre
    pen.disc(centre, SIGN + 0.035, WHITE)
    pen.disc(centre, SIGN + 0.01, theme.ink)
    hook = ((-6, -6), (-4, -10), (0, -11), (4, -10), (6, -6), (4, -3), (0, 0), (0, 3))
    pen.line([(x + across / 100, y + down / 100) for across, down in hook], 0.045, WHITE)
    pen.disc((x, y + 0.105), 0.028, WHITE)


def _out(direction: str, reach: float, aside: float = 0) -> Point:
    """The point `reach` from the centre in this direction, and `aside` across it."""
    down, right = grid.STEPS[direction]
    return 0.5 + right * reach + down * aside, 0.5 + down * reach + right * aside
