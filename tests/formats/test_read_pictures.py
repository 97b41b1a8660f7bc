import io
import random

import pytest
from PIL import Image, ImageDraw

from maze_game.core.message import InputError
from maze_game.formats.image.picture import read_picture
from maze_game.formats.load import load_bytes

from boards import rows_of

ROWS = (
    "###S#######",
    "#.....#...#",
    "#.###.#.#.#",
    "#.#...#.#.#",
    "#.#.###.#.#",
    "#.#.....#.#",
    "#.#######.#",
    "#.....#...#",
    "#######E###",
)
PLAIN = {"#": "black", ".": "white", "S": "white", "E": "white"}
MARKED = {"#": "navy", ".": "ivory", "S": "green", "E": "red"}
SWAPPED = tuple(row.translate(str.maketrans("SE", "ES")) for row in ROWS)


def drawing(wall=1, corridor=1, colours=PLAIN, rows=ROWS):
    def edge(cell):
        return cell // 2 * (wall + corridor) + cell % 2 * wall

    image = Image.new("RGB", (edge(len(rows[0])), edge(len(rows))))
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            image.paste(colours[tile], (edge(x), edge(y), edge(x + 1), edge(y + 1)))
    return image


def saved(image, kind="PNG", **settings):
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


def read(image, kind="PNG", **settings):
    return rows_of(load_bytes(saved(image, kind, **settings), "maze.png").level)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize("smoothing", ["NEAREST", "BILINEAR", "BICUBIC", "LANCZOS"])
@pytest.mark.parametrize("scale", [1, 3, 4.6, 10, 23.3])
def test_an_enlargement_in_a_margin(scale, smoothing, kind):
    image = drawing().resize((round(11 * scale), round(9 * scale)), Image.Resampling[smoothing])
    page = Image.new("RGB", (image.width + 20, image.height + 9), "white")
    page.paste(image, (7, 3))
    assert read(page, kind) == ROWS


@pytest.mark.parametrize("widths", [(1, 1), (1, 2), (1, 9), (2, 14), (5, 8), (8, 8)])
def test_thin_walls_and_coloured_ends(widths):
    assert read(drawing(*widths, MARKED, SWAPPED)) == SWAPPED


@pytest.mark.parametrize("smoothing", ["BILINEAR", "BICUBIC", "LANCZOS"])
@pytest.mark.parametrize("scale", [7, 12.3])
def test_coloured_ends_in_a_smoothed_enlargement(scale, smoothing):
    size = round(11 * scale), round(9 * scale)
    image = drawing(colours=MARKED, rows=SWAPPED).resize(size, Image.Resampling[smoothing])
    assert read(image) == SWAPPED


@pytest.mark.parametrize("scale", [1.85, 1.9, 1.95, 2.9])
def test_an_enlargement_by_just_under_a_whole_factor(scale):
    rows = [row.replace("S", ".").replace("E", ".")[:-1] * 3 + "#" for row in ROWS]
    rows = rows[:-1] * 3 + rows[-1:]
    image = drawing(rows=rows)
    image = image.resize([round(side * scale) for side in image.size], Image.Resampling.NEAREST)
    assert read_picture(saved(image)).rows == rows


def test_thin_walls_where_a_whole_grid_line_has_none():
    rows = ("#S#####", "#.#...#", "#.###.#", "#.....#", "#####E#")
    assert read(drawing(11, 55, rows=rows)) == rows


def test_coloured_ends_in_a_jpeg():
    assert read(drawing(3, 12, MARKED, SWAPPED), "JPEG") == SWAPPED


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA"])
def test_colour_modes(mode):
    assert read(drawing(4, 4).convert(mode)) == ROWS


def test_sixteen_bits_cmyk_transparency_and_rotation():
    image = drawing(6, 6)
    deep = image.convert("I").point(lambda shade: shade * 200 + 3000).convert("I;16")
    clear = Image.new("RGBA", image.size)
    clear.putalpha(image.convert("L").point(lambda shade: 255 - shade))
    exif = Image.Exif()
    exif[0x0112] = 6
    assert read(deep) == read(clear) == read(image.convert("CMYK"), "JPEG") == ROWS
    assert read(image.rotate(90, expand=True), "JPEG", exif=exif) == ROWS


def not_mazes():
    chance = random.Random(1)
    noise = Image.frombytes("L", (90, 90), chance.randbytes(8100))
    rings, lines = Image.new("L", (200, 200), 255), Image.new("L", (200, 200), 255)
    for inset in range(5, 100, 12):
        ImageDraw.Draw(rings).ellipse((inset, inset, 200 - inset, 200 - inset), outline=0, width=3)
        corner = (chance.randrange(100, 200), chance.randrange(100, 200))
        ImageDraw.Draw(lines).rectangle((chance.randrange(99), inset, *corner), outline=0, width=2)
    blurred = noise.crop((0, 0, 9, 9)).resize((200, 200))
    tilted = drawing(12, 12).rotate(7, expand=True, fillcolor="white")
    speckles = noise.point(lambda shade: 255 * (shade > 127))
    return [noise, speckles, blurred, rings, lines, tilted, Image.new("L", (50, 50), 255)]


@pytest.mark.parametrize("image", not_mazes())
def test_a_picture_without_a_grid_is_refused(image):
    with pytest.raises(InputError, match="no regular grid"):
        read(image)


def test_two_starts_a_cut_file_and_too_many_cells():
    with pytest.raises(InputError, match="second start"):
        read(drawing(4, 4, {**MARKED, "E": "green"}))
    with pytest.raises(InputError, match="damaged"):
        load_bytes(saved(drawing(4, 4))[:60], "maze.png")
    with pytest.raises(InputError, match="4096x4096"):
        read(Image.frombytes("L", (4099, 3), (b"\0\xff" * 6149)[: 4099 * 3]))
