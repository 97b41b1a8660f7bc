"""Draw the faces of Mimi and the shark, and the icons into `assets/`."""

from PIL import Image

from maze_game.art.pen import Pen, arc
from maze_game.art.theme import THEMES
from maze_game.core.resources import ASSETS

THEME = THEMES["dark"]
INK, FUR, PINK, PATCH = THEME.ink, "#FFFFFF", "#FFA3BC", "#F6B26B"
OUTLINE = 0.032


def both_sides(points):
    return points, [(1 - x, y) for x, y in points]


def draw_head(pen, ears_droop):
    tip = (0.09, 0.2) if ears_droop else (0.17, 0.1)
    ears = both_sides([(0.14, 0.5), tip, (0.43, 0.28)])
    for ear in ears:
        pen.line(ear, 0.05 + 2 * OUTLINE, INK)
    pen.oval((0.5, 0.585), 0.425 + OUTLINE, 0.335 + OUTLINE, INK)
    for ear, fur in zip(ears, (FUR, PATCH), strict=True):
        pen.line(ear, 0.05, fur)
        pen.polygon(ear, fur)
    pen.oval((0.5, 0.585), 0.425, 0.335, FUR)
    # One ginger patch, so that she is Mimi and not just any white cat.
    brow = arc((0.5, 0.585), 0.425, 0.335, -82, -16)
    pen.polygon(brow + arc((0.77, 0.27), 0.215, 0.24, 55, 184), PATCH)
    for inner in both_sides([(0.2, 0.36), (tip[0] + 0.035, tip[1] + 0.085), (0.32, 0.285)]):
        pen.polygon(inner, PINK)
        pen.line([*inner, inner[0]], 0.015, PINK)
    for x in (0.235, 0.765):
        pen.oval((x, 0.7), 0.068, 0.043, "#FFC9D7")
    pen.polygon([(0.465, 0.635), (0.535, 0.635), (0.5, 0.68)], THEME.ribbon)


def draw_open_eyes(pen, height):
    for x in (0.335, 0.665):
        pen.oval((x, 0.575), 0.052, height, INK)
        pen.disc((x + 0.016, 0.55), 0.02, FUR)


def face(mood, size):
    pen = Pen(size)
    draw_head(pen, ears_droop=mood == "worried")
    if mood == "happy":
        draw_open_eyes(pen, 0.066)
        for x in (0.445, 0.555):
            pen.line(arc((x, 0.69), 0.055, 0.055, 0, 180), 0.024, INK)
    elif mood == "worried":
        draw_open_eyes(pen, 0.058)
        for brow in both_sides([(0.25, 0.49), (0.39, 0.44)]):
            pen.line(brow, 0.028, INK)
        pen.line(arc((0.5, 0.8), 0.075, 0.06, 195, 345), 0.026, INK)
        pen.disc((0.87, 0.56), 0.052, "#3D9BE9")
        pen.polygon([(0.822, 0.54), (0.87, 0.43), (0.918, 0.54)], "#3D9BE9")
    else:
        for x in (0.335, 0.665):
            pen.line(arc((x, 0.6), 0.065, 0.065, 185, 355), 0.034, INK)
        pen.polygon(arc((0.5, 0.71), 0.1, 0.135, 0, 180), INK)
        pen.oval((0.5, 0.795), 0.052, 0.034, PINK)
    return pen.picture()


def shark(mood, size):
    """Seen from the front, as Mimi is."""
    pen, skin = Pen(size), "#6FA8DC"
    back_fin = [*arc((0.64, 0.34), 0.25, 0.28, 180, 265), *arc((0.72, 0.17), 0.12, 0.2, 210, 130)]
    fins = [back_fin, *both_sides([(0.2, 0.58), (0.055, 0.86), (0.3, 0.8)])]
    for fin in fins:
        pen.line([*fin, fin[0]], 0.03 + 2 * OUTLINE, INK)
    pen.oval((0.5, 0.6), 0.38 + OUTLINE, 0.32 + OUTLINE, INK)
    for fin in fins:
        pen.line([*fin, fin[0]], 0.03, "#5089C6")
        pen.polygon(fin, "#5089C6")
    pen.oval((0.5, 0.6), 0.38, 0.32, skin)
    pen.polygon(arc((0.5, 0.6), 0.38, 0.32, 10, 170) + arc((0.5, 0.68), 0.37, 0.1, 195, 345), FUR)
    for x in (0.31, 0.69):
        pen.oval((x, 0.5), 0.045, 0.055, INK)
        pen.disc((x + 0.014, 0.48), 0.017, FUR)
    outer, inner = (0.39, 0.435) if mood == "happy" else (0.425, 0.385)
    for brow in both_sides([(0.26, outer), (0.38, inner)]):
        pen.line(brow, 0.028, INK)
    if mood == "happy":
        mouth, gum = arc((0.5, 0.67), 0.24, 0.18, 0, 180), 0.67
    else:
        mouth, gum = arc((0.5, 0.82), 0.17, 0.13, 180, 360), 0.82
    pen.polygon(mouth, "#A61E4D")
    bite = 0.075 if mood == "happy" else -0.055
    for x in (-2, -1, 0, 1, 2) if mood == "happy" else (-1, 0, 1):
        middle = 0.5 + x * 0.085
        pen.polygon([(middle - 0.043, gum), (middle, gum + bite), (middle + 0.043, gum)], FUR)
    pen.line([*mouth, mouth[0]], 0.022, INK)
    return pen.picture()


def icon(size):
    pen = Pen(size)
    pen.square(0.02, THEME.accent, 0.22)
    picture = pen.picture()
    inset = size // 11
    picture.alpha_composite(face("happy", size - 2 * inset), (inset, inset - size // 60))
    return picture


if __name__ == "__main__":
    for name in ("happy", "worried", "cheering"):
        face(name, 256).save(ASSETS / f"mimi-{name}.png", optimize=True)
    for name in ("happy", "worried"):
        shark(name, 256).save(ASSETS / f"shark-{name}.png", optimize=True)
    large = icon(512)
    large.resize((256, 256), Image.Resampling.LANCZOS).save(ASSETS / "icon.png", optimize=True)
    large.save(ASSETS / "icon.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 128, 256)])
