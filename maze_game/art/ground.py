"""The ground of a tile. Neighbours join, so a board is one shape: a floor on a tray.

The tray shows as the walls, and as a rim around the floor. A tile is put together from quarters,
each of which touches only three other tiles, so a board needs few of them.
"""

from functools import lru_cache
from itertools import product

from PIL import Image

from maze_game.art.marks import floor_colour
from maze_game.art.pen import Pen
from maze_game.art.theme import Theme, mixed
from maze_game.core.scene import BARE, LOW, RAISED, Look

RIM, LIP, JOINT, CORNER = 0.06, 0.06, 0.025, 0.26
LIP_SHADOW = 0.3
# Paint may have any colour, so on a picture it is the joints that tell unpainted tiles from it.
COVER_SHADOW, MARKED_COVER_SHADOW = 0.4, 0.85
SMALLEST_WITH_RIM, SMALLEST_WITH_DETAIL = 4, 8  # pixels


def draw_ground(look: Look, around: str, size: int, theme: Theme, behind: str) -> Image.Image:
    """The ground of one tile. `around` is the relief of it and its neighbours, row by row."""
    tile = Image.new("RGB", (size, size), behind)
    if look.relief == BARE:
        return tile
    plain, joints = Look(look.ground, colour=_fill(look, theme)), _joint_shadow(look, theme)
    for down, right in product((0, 1), repeat=2):
        row, column = 2 * down, 2 * right  # of the diagonal neighbour
        near = around[3 + column] + around[3 * row + 1] + around[3 * row + column]
        quarter = _quarter(plain, joints, near, bool(down), size, theme, behind)
        if right:
            quarter = quarter.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        tile.paste(quarter, (right * (size // 2), down * (size // 2)))
    return tile


def _fill(look: Look, theme: Theme) -> str:
    if look.ground == "floor":
        return floor_colour(look, theme)
    if look.ground == "outline":
        return theme.card_lit
    return look.colour or (theme.rubble if look.ground == "rubble" else theme.wash)


def _joint_shadow(look: Look, theme: Theme) -> float:
    """How dark the joints around the tile are, from 0 to 1. Paint covers them."""
    if look.ground == "floor" and look.colour:
        return COVER_SHADOW if floor_colour(look, theme) == theme.cover else MARKED_COVER_SHADOW
    return theme.grid if look.ground in ("floor", "tinted") else 0


@lru_cache(maxsize=256)
def _quarter(
    look: Look, joints: float, near: str, is_lower: bool, size: int, theme: Theme, behind: str
) -> Image.Image:
    """A left quarter. `near` is the relief beside it, above or below it, and diagonally."""
    half, has_detail = (size + 1) // 2, size >= SMALLEST_WITH_DETAIL
    rim = max(1, round(RIM * size)) if size >= SMALLEST_WITH_RIM else 0
    is_flat = look.ground in ("pixel", "outline")
    on_tray = tuple(relief != BARE for relief in near)
    on_floor = tuple(relief == RAISED for relief in near) if has_detail else on_tray
    quarter = Image.new("RGB", (half, half), behind)
    tray = theme.rim if is_flat else theme.mortar if look.ground == "bricks" else theme.wall
    quarter.paste(tray, mask=_shape(on_tray, half, 0, 0))
    if look.ground == "bricks":
        face = Image.new("RGB", quarter.size, tray if has_detail else theme.bricks)
        face.paste(theme.bricks, mask=_bricks(half))
        quarter.paste(face, mask=_shape(on_tray, half, rim, rim))
    elif look.relief != LOW:
        face = Image.new("RGB", quarter.size, look.colour)
        if has_detail and joints:
            face.paste(mixed(look.colour, theme.shadow, joints), mask=_joints(half))
        lip = int(LIP * size) if is_lower and not is_flat else 0
        if lip:
            side = mixed(look.colour, theme.shadow, LIP_SHADOW)
            quarter.paste(side, mask=_shape(on_floor, half, rim, rim))
        quarter.paste(face, mask=_shape(on_floor, half, rim, rim + lip))
    return quarter.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if is_lower else quarter


# Masks of a top left quarter


@lru_cache(maxsize=64)
def _shape(joins: tuple[bool, ...], size: int, across: int, down: int) -> Image.Image:
    """The shape of a tile: it runs into the neighbours it joins, and stops short of the rest."""
    left, up, diagonal = joins
    x, y = across / size, down / size
    pen = Pen(size, "white" if left or up else "black", "L")
    if not (left or up):
        pen.box(x, y, 3, 3, "white", 2 * CORNER - x)
    elif not all(joins):
        # What is missing is cut out with round corners, which stay within the joined tiles.
        first_x, last_x = (-x if left and diagonal else -3), (x if up else 3)
        first_y, last_y = (-y if up and diagonal else -3), (y if left else 3)
        pen.box(first_x, first_y, last_x, last_y, "black", 2.6 * x)
    return pen.picture()


@lru_cache(maxsize=8)
def _joints(size: int) -> Image.Image:
    pen, inset = Pen(size, "white", "L"), max(2 * JOINT, 0.5 / size)
    pen.box(inset, inset, 2, 2, "black", 0.3)
    return pen.picture()


@lru_cache(maxsize=8)
def _bricks(size: int) -> Image.Image:
    """The bricks of a wall. The joints between tiles are widest, as each tile is one wall."""
    pen = Pen(size, "black", "L")
    pen.box(0.09, 0.09, 0.97, 0.66, "white", 0.08)
    for left, right in ((0.09, 0.51), (0.57, 2)):
        pen.box(left, 0.72, right, 2, "white", 0.08)
    return pen.picture()
