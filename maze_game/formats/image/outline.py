"""Where in a picture the maze is: apart from any caption, and within any dark surround."""

from PIL import Image, ImageChops

from maze_game.formats.image.pixels import Box, pieces, share, sides, stroke_width

_WALLED = 0.6  # of a side


def maze_box(dark: Image.Image, marked: bool) -> Box | None:
    """The box round the outer wall; `marked` says that gaps in it are not needed for ends."""
    whole = dark.getbbox()
    if not whole or min(sides(dark, whole)) < 1:
        return whole and (_framed_piece(dark, whole) or whole)
    if not (inner := ImageChops.invert(dark.crop(whole)).getbbox()):
        return None
    floor = inner[0] + whole[0], inner[1] + whole[1], inner[2] + whole[0], inner[3] + whole[1]
    inside = dark.crop(floor)
    wall, walled = stroke_width(inside), sides(dark, floor)
    margins = [abs(outer - inner) for outer, inner in zip(whole, floor, strict=True)]
    is_whole_cells = share(inside) > 0.3 and not any(margin % wall for margin in margins)
    if max(margins) < 1.5 * wall + 1 or (is_whole_cells and (marked or max(walled) < _WALLED)):
        return whole
    page = Image.new("L", dark.size)  # a light page may lie between the surround and the maze
    page.paste(inside, floor)
    if not any(walled) and (piece := _framed_piece(page, floor)):
        return piece
    # A side that is mostly dark is the outer wall itself, reached through its gap.
    left, top, right, bottom = (
        min(wall, margin) * (part < _WALLED) for part, margin in zip(walled, margins, strict=True)
    )
    return floor[0] - left, floor[1] - top, floor[2] + right, floor[3] + bottom


def _framed_piece(dark: Image.Image, whole: Box) -> Box | None:
    """The largest piece, if it has a wall all round and is not half a maze or a mere block."""
    piece = max(pieces(dark), default=whole, key=lambda b: (b[2] - b[0]) * (b[3] - b[1]))
    is_framed = min(sides(dark, piece)) > _WALLED >= min(sides(dark, whole))
    return piece if is_framed and share(dark.crop(piece)) < 0.9 else None
