"""A picture with the frame that crops it, and the tiles that it would become."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from maze_game.art.theme import Theme

OUTSIDE_SHARE = 0.3  # of the picture, that still shows outside the frame
LINE = 2  # pixels


def draw_framed(
    image: Image.Image,
    frame: Sequence[int],
    size: tuple[int, int],
    scaling: Image.Resampling,
    theme: Theme,
) -> Image.Image:
    """The RGBA picture at this size, faded outside the frame."""
    whole = Image.alpha_composite(Image.new("RGBA", size, theme.wall), image.resize(size, scaling))
    shown = Image.blend(Image.new("RGBA", size, theme.ground), whole, OUTSIDE_SHARE)
    left, right = (round(x * size[0] / image.width) for x in frame[0::2])
    top, bottom = (round(y * size[1] / image.height) for y in frame[1::2])
    shown.paste(whole.crop((left, top, right, bottom)), (left, top))
    pen, box = ImageDraw.Draw(shown), (left, top, max(left, right - 1), max(top, bottom - 1))
    pen.rectangle(box, outline=theme.ink, width=LINE + 1)
    pen.rectangle(box, outline=theme.bright, width=LINE)
    return shown


def draw_tiles(
    pixels: Sequence[Sequence[int | None]], room: tuple[int, int], theme: Theme
) -> Image.Image:
    """A square for each colour, as large as the room allows."""
    rows, columns = len(pixels), len(pixels[0])
    tile = max(2, min(room[0] // columns, room[1] // rows))
    shown = Image.new("RGB", (columns * tile + 1, rows * tile + 1), theme.wall)
    pen = ImageDraw.Draw(shown)
    for y, row in enumerate(pixels):
        for x, colour in enumerate(row):
            if colour is not None:
                square = x * tile + 1, y * tile + 1, (x + 1) * tile - 1, (y + 1) * tile - 1
                pen.rectangle(square, f"#{colour:06X}")
    return shown
