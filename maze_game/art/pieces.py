"""The signs on tiles. Each has its own shape, so that nothing is told by colour alone."""

from maze_game.art.pen import CENTRE, Pen
from maze_game.art.theme import Theme, mixed

PIPS = {
    1: [CENTRE],
    2: [(0.41, 0.5), (0.59, 0.5)],
    3: [(0.5, 0.4), (0.41, 0.56), (0.59, 0.56)],
    4: [(0.42, 0.42), (0.58, 0.42), (0.42, 0.58), (0.58, 0.58)],
}


def draw_piece(pen: Pen, piece: str, theme: Theme) -> None:
    if piece == "start":
        pen.disc(CENTRE, 0.22, theme.ribbon)
        pen.disc(CENTRE, 0.1, theme.floor)
    elif piece == "gem":
        pen.polygon(
            [(0.35, 0.27), (0.65, 0.27), (0.79, 0.44), (0.5, 0.78), (0.21, 0.44)], theme.gem
        )
        pen.line([(0.33, 0.44), (0.67, 0.44)], 0.03, theme.floor)
        pen.line([(0.42, 0.44), (0.5, 0.64), (0.58, 0.44)], 0.03, theme.floor)
    elif piece == "flag":
        pen.polygon([(0.34, 0.2), (0.78, 0.37), (0.34, 0.55)], theme.exit)
        pen.line([(0.33, 0.2), (0.33, 0.8)], 0.07, theme.ink)
    elif piece.startswith("portal"):
        number = int(piece[-1])
        pen.disc(CENTRE, 0.37, theme.floor)
        pen.ring(CENTRE, 0.35, 0.1, theme.portals[number - 1])
        for pip in PIPS[number]:
            pen.disc(pip, 0.06, theme.portals[number - 1])
    else:
        _draw_door(pen, theme, is_open=piece == "exit")


def draw_block(pen: Pen, ground: str, theme: Theme) -> None:
    if ground == "gap":
        pen.disc(CENTRE, 0.05, mixed(theme.wall, theme.bright, 0.25))
    elif ground == "black":
        pen.square(0.05, theme.stone, 0.2)
        pen.square(0.085, theme.black, 0.17)
        for left, right in ((0.37, 0.63), (0.63, 0.37)):
            pen.line([(left, 0.37), (right, 0.63)], 0.06, theme.stone)
    else:
        colour = theme.blocks[int(ground[-1])]
        pen.square(0.05, mixed(colour, theme.ink, 0.28), 0.2)
        pen.box(0.05, 0.05, 0.95, 0.89, colour, 0.2)
        _draw_block_shape(pen, ground[-1], theme)


def _draw_block_shape(pen: Pen, block: str, theme: Theme) -> None:
    if block == "0":
        pen.star((0.5, 0.52), 0.32, theme.ribbon)
    elif block == "1":
        pen.disc(CENTRE, 0.2, theme.ink)
    elif block == "2":
        pen.polygon([(0.5, 0.26), (0.74, 0.69), (0.26, 0.69)], theme.ink)
    elif block == "3":
        pen.frame(0.3, 0.1, theme.ink, 0.04)
    elif block == "4":
        pen.box(0.27, 0.43, 0.73, 0.57, theme.ink, 0.03)
        pen.box(0.43, 0.27, 0.57, 0.73, theme.ink, 0.03)
    else:
        pen.polygon([(0.5, 0.22), (0.7, 0.5), (0.5, 0.78), (0.3, 0.5)], theme.ink)


def _draw_door(pen: Pen, theme: Theme, is_open: bool) -> None:
    pen.disc((0.5, 0.43), 0.25, theme.exit)
    pen.box(0.25, 0.43, 0.75, 0.81, theme.exit)
    if is_open:
        pen.disc((0.5, 0.46), 0.14, theme.floor)
        pen.box(0.36, 0.46, 0.64, 0.81, theme.floor)
    else:
        pen.disc((0.5, 0.47), 0.07, theme.floor)
        pen.polygon([(0.5, 0.47), (0.56, 0.68), (0.44, 0.68)], theme.floor)
