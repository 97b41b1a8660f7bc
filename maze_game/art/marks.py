"""What hints, warnings and the pencil put on a tile. One mark has one meaning."""

from maze_game.art.pen import CENTRE, Pen, Point
from maze_game.art.theme import Theme
from maze_game.core import grid
from maze_game.core.scene import Look


def floor_colour(look: Look, theme: Theme) -> str:
    """An unpainted tile is tinted by its mark."""
    tints = {
        "trouble": theme.trouble,
        "pocket": theme.pocket,
        "hint": theme.hint,
        "dark": theme.shade,
        "visited": theme.hint,
        "frontier": theme.trouble,
    }
    return theme.hint if look.arrow else tints.get(look.mark, theme.floor)


def draw_link(pen: Pen, direction: str, style: str, theme: Theme) -> None:
    """This tile's half of a line to a neighbour."""
    down, right = grid.STEPS[direction]

    def out(reach: float, aside: float = 0) -> Point:
        return 0.5 + right * reach + down * aside, 0.5 + down * reach + right * aside

    if style == "sketch":  # a thin ribbon, since that is what it will become
        pen.line([CENTRE, out(0.6)], 0.14, theme.pencil)
    elif style == "cross":
        pen.line([out(0.41, -0.09), out(0.5), out(0.41, 0.09)], 0.05, theme.pencil)
    elif style == "joined":
        pen.line([CENTRE, out(0.6)], 0.09, theme.gem)
    elif style == "supposed":
        for reach in (0, 0.2, 0.4):
            pen.disc(out(reach), 0.05, theme.ink)
    else:  # half of a cross that straddles the gap
        pen.disc(out(0.5), 0.2, theme.floor)
        pen.line([out(0.39, -0.11), out(0.5), out(0.39, 0.11)], 0.07, theme.gem)


def draw_mark(pen: Pen, look: Look, theme: Theme) -> None:
    mark = look.mark
    on_wall = look.ground in ("wall", "bricks", "black")
    ink = theme.floor if on_wall else theme.ink
    is_bare = not (look.piece or look.links or look.ground.startswith("block"))
    if mark == "trouble" and is_bare:
        pen.ring(CENTRE, 0.26, 0.05, ink)
        pen.line([(0.5, 0.37), (0.5, 0.52)], 0.06, ink)
        pen.disc((0.5, 0.63), 0.036, ink)
    elif mark in ("trouble", "hint"):
        _draw_brackets(pen, ink)
    elif mark == "go":
        pen.frame(0.07, 0.08, theme.exit, 0.14)
    elif mark == "avoid":
        pen.ring(CENTRE, 0.33, 0.08, ink)
        pen.line([(0.31, 0.69), (0.69, 0.31)], 0.08, ink)
    elif mark == "due":
        pen.ring(CENTRE, 0.42, 0.07, theme.ribbon)
    elif mark == "chosen":
        pen.frame(0.035, 0.05, theme.text, 0.16)
        pen.frame(0.085, 0.06, theme.ink, 0.11)
    elif mark in ("pocket", "visited") and is_bare and not look.label:
        pen.disc(CENTRE, 0.06, ink)
    elif mark in ("light", "dark"):
        spot = CENTRE if is_bare else (0.22, 0.22)
        radius = 0.15 if is_bare else 0.1
        pen.ring(spot, radius, radius if mark == "dark" else 0.04, ink)
    elif mark == "frontier":
        pen.ring(CENTRE, 0.24, 0.07, ink)
    elif mark == "sparkle":
        pen.star(CENTRE, 0.46, theme.trouble, tips=4, waist=0.36)
        pen.star(CENTRE, 0.26, theme.floor, tips=4, waist=0.36)
    elif mark == "new_wall":
        pen.square(0.2, theme.wall, 0.1)
        pen.line([(0.38, 0.5), (0.62, 0.5)], 0.06, theme.floor)
        pen.line([(0.5, 0.38), (0.5, 0.62)], 0.06, theme.floor)
    if look.arrow:
        down, right = grid.STEPS[look.arrow]
        tip = (0.5 + 0.2 * right, 0.5 + 0.2 * down)
        pen.line([(0.5 - 0.2 * right, 0.5 - 0.2 * down), tip], 0.08, ink)
        wings = [(0.5 + side * down, 0.5 + side * right) for side in (-0.18, 0.18)]
        pen.line([wings[0], tip, wings[1]], 0.08, ink)


def _draw_brackets(pen: Pen, ink: str) -> None:
    for x, inward_x in ((0.15, 0.17), (0.85, -0.17)):
        for y, inward_y in ((0.15, 0.17), (0.85, -0.17)):
            pen.line([(x + inward_x, y), (x, y), (x, y + inward_y)], 0.06, ink)
