"""What lies under everything else. Neighbours join, so a board is one shape: a floor on a tray.

The tray shows as the walls, and as a rim around the floor.
"""

from functools import lru_cache

from PIL import Image

from maze_game.art.marks import floor_colour
from maze_game.art.pen import Pen
from maze_game.art.theme import Theme, mixed
from maze_game.core.scene import BARE, LOW, Look

RIM, LIP, JOINT, CORNER = 0.06, 0.06, 0.025, 0.26
SMALLEST_WITH_DETAIL = 8  # pixels
ALONE = BARE * 9


def draw_ground(look: Look, around: str, size: int, theme: Theme, behind: str) -> Image.Image:
    """`around` is the relief of the three by three tiles that have this one in the middle."""
    tile = Image.new("RGB", (size, size), behind)
    if look.ground == "bare":
        return tile
    has_detail = size >= SMALLEST_WITH_DETAIL
    is_flat = look.ground in ("pixel", "outline")
    tray = tuple(relief != BARE for relief in around)
    floor = tuple(relief not in (BARE, LOW) for relief in around)
    tile.paste(theme.rim if is_flat else theme.wall, mask=_shape(tray, size, 0, 0))
    if look.ground == "bricks":
        tile.paste(theme.mortar, mask=_shape(tray, size, 0, 0))
        tile.paste(theme.bricks, mask=_bricks(tray, size))
    elif around[4] not in (BARE, LOW):
        fill = _fill(look, theme)
        rim = max(1, round(RIM * size)) if has_detail else 0
        lip = 0 if is_flat else int(LIP * size)
        tile.paste(mixed(fill, theme.shadow, 0.3), mask=_shape(floor, size, rim, 0))
        face = Image.new("RGB", tile.size, fill)
        if has_detail and look.ground == "floor":  # paint covers the joints
            face.paste(mixed(fill, theme.shadow, theme.grid), mask=_joints(size))
        tile.paste(face, mask=_shape(floor, size, rim, lip))
    return tile


def _fill(look: Look, theme: Theme) -> str:
    if look.ground == "floor":
        return floor_colour(look, theme)
    if look.ground == "outline":
        return theme.card_lit
    return look.colour or (theme.rubble if look.ground == "rubble" else theme.wash)


@lru_cache(maxsize=256)
def _shape(joins: tuple[bool, ...], size: int, inset: int, lip: int) -> Image.Image:
    """A mask of a tile that runs on into some of its neighbours, and stops short of the rest."""
    mask = Image.new("L", (size, size))
    half = (size + 1) // 2
    for down in (0, 1):
        for right in (0, 1):
            near = joins[3 + 2 * right], joins[1 + 6 * down], joins[6 * down + 2 * right]
            quarter = _quarter(near, half, inset, inset + lip * down)
            if right:
                quarter = quarter.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
            if down:
                quarter = quarter.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
            mask.paste(quarter, (right * (size - half), down * (size - half)))
    return mask


@lru_cache(maxsize=64)
def _quarter(near: tuple[bool, bool, bool], size: int, across: int, down: int) -> Image.Image:
    """The top left of a shape, which may join to the left, upward and diagonally."""
    left, up, diagonal = near
    x, y = across / size, down / size
    pen = Pen(size, "black" if not (left or up) else "white", "L")
    if not (left or up):
        pen.box(x, y, 3, 3, "white", 2 * CORNER - x)
    elif not all(near):
        # What is missing is cut out with round corners, which stay within the joined tiles.
        first_x, last_x = (-x if left and diagonal else -3), (x if up else 3)
        first_y, last_y = (-y if up and diagonal else -3), (y if left else 3)
        pen.box(first_x, first_y, last_x, last_y, "black", 2.6 * x)
    return pen.picture()


@lru_cache(maxsize=8)
def _joints(size: int) -> Image.Image:
    pen = Pen(size, "white", "L")
    pen.square(max(JOINT, 0.5 / size), "black", 0.15)
    return pen.picture()


@lru_cache(maxsize=64)
def _bricks(tray: tuple[bool, ...], size: int) -> Image.Image:
    """Each tile is one wall to break, so the joints between tiles are the widest."""
    if size < SMALLEST_WITH_DETAIL:
        return _shape(tray, size, 0, 0)
    pen = Pen(size, "black", "L")
    for course, joints in enumerate(((0.5,), (0.27, 0.73), (0.5,))):
        top = 0.03 + course * 0.94 / 3
        for left, right in zip((0.03, *joints), (*joints, 0.97), strict=True):
            pen.box(left + 0.015, top + 0.015, right - 0.015, top + 0.298, "white", 0.04)
    mask = Image.new("L", (size, size))
    mask.paste(pen.picture(), mask=_shape(tray, size, round(RIM * size), 0))
    return mask
