"""Where in a picture the maze is: apart from any caption, and within any dark surround."""

from PIL import Image, ImageChops

from maze_game.importing.image.pixels import Box, pieces, share, sides, stroke_width

_WALLED = 0.6  # of a side


def maze_boxes(dark: Image.Image, marked: bool) -> list[Box]:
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
    if max(margins) < 1.5 * wall + 1:
        return [whole]
    page = Image.new("L", dark.size)  # a light page may lie between the surround and the maze
    page.paste(dark.crop(floor), floor)
    if max(walled) < 0.1 and (piece := _framed_piece(page)):
        return [piece]
    # A side that is mostly dark is the outer wall itself, reached through its gap.
    gaps = sum(part > _WALLED for part in walled)
    add = [min(wall, m) * (w <= _WALLED or gaps > 2) for w, m in zip(walled, margins, strict=True)]
    near = floor[0] - add[0], floor[1] - add[1], floor[2] + add[2], floor[3] + add[3]
    return [whole, near] if marked or min(rim) < 1 or gaps not in (1, 2) else [near, whole]


def _framed_piece(dark: Image.Image) -> Box | None:
    """The largest piece, if it has a wall all round and is no mere block."""
    piece = max(pieces(dark), default=None, key=lambda b: (b[2] - b[0]) * (b[3] - b[1]))
    if not piece or min((part := dark.crop(piece)).size) < 5:
        return None
    return piece if min(sides(dark, piece)) > _WALLED and share(part) < 0.9 else None
