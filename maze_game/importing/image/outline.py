"""Where in a picture the maze is: apart from any caption, and within any dark surround."""

from PIL import Image, ImageChops

from maze_game.importing.image.pixels import Bounds, area, pieces, share, sides, stroke_width

# The share of a side that is dark, if the side is a wall or if it is empty.
_WALLED, _EMPTY = 0.6, 0.1
_THICKEST_FRAME = 1.5  # walls; anything thicker is a dark surround
_SMALLEST_MAZE = 5  # pixels a side
_SOLID = 0.9  # the dark share of a block that is no maze


def maze_bounds(dark: Image.Image, marked: bool) -> list[Bounds]:
    """Where the outer wall may be, likeliest first; `marked` says that its gaps are not needed."""
    if not (whole := dark.getbbox()):
        return []
    rim = sides(dark, whole)
    if min(rim) <= _WALLED:
        return list(dict.fromkeys([_framed_piece(dark) or whole, whole]))
    inner = ImageChops.invert(dark.crop(whole)).getbbox() or (0, 0, 1, 1)
    floor = inner[0] + whole[0], inner[1] + whole[1], inner[2] + whole[0], inner[3] + whole[1]
    wall, walled = stroke_width(dark.crop(floor)), sides(dark, floor)
    margins = [abs(outside - inside) for outside, inside in zip(whole, floor, strict=True)]
    if max(margins) < _THICKEST_FRAME * wall + 1:
        return [whole]
    page = Image.new("L", dark.size)  # a light page may lie between the surround and the maze
    page.paste(dark.crop(floor), floor)
    if max(walled) < _EMPTY and (piece := _framed_piece(page)):
        return [piece]
    # A side that is mostly dark is the outer wall itself, reached through its gap.
    gaps = sum(part > _WALLED for part in walled)
    add = [
        min(wall, margin) if part <= _WALLED or gaps > 2 else 0
        for part, margin in zip(walled, margins, strict=True)
    ]
    near = floor[0] - add[0], floor[1] - add[1], floor[2] + add[2], floor[3] + add[3]
    return [whole, near] if marked or min(rim) < 1 or gaps not in (1, 2) else [near, whole]


def _framed_piece(dark: Image.Image) -> Bounds | None:
    """The largest piece, if it has a wall all round and is no mere block."""
    piece = max(pieces(dark), default=None, key=area)
    if not piece or min((part := dark.crop(piece)).size) < _SMALLEST_MAZE:
        return None
    return piece if min(sides(dark, piece)) > _WALLED and share(part) < _SOLID else None
