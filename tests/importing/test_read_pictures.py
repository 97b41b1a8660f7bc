import io
import random
from contextlib import suppress
from itertools import product

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from maze_game.core.message import InputError
from maze_game.importing.image.picture import read_picture
from maze_game.importing.image.pixels import open_picture
from maze_game.importing.load import load_bytes
from maze_game.importing.options import Options, parse_legend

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
    assert read_picture(open_picture(saved(image))).rows == rows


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


def loaded(image, legend=None, **options):
    options = Options(legend=parse_legend(legend) if legend else {}, **options)
    level, assumed = load_bytes(saved(image), "maze.png", options)
    return rows_of(level), " ".join(note.render("en") for note in assumed)


def with_cells(symbol, cells, rows=ROWS):
    return [
        "".join(symbol if (y, x) in cells else tile for x, tile in enumerate(row))
        for y, row in enumerate(rows)
    ]


ROUTE = [(0, 3), (1, 3), (1, 4), (1, 5), (2, 5), (3, 5), (3, 4), (3, 3), (4, 3), (5, 3), (5, 4)]
ROUTE += [(5, 5), (5, 6), (5, 7), (4, 7), (3, 7), (2, 7), (1, 7), (1, 8), (1, 9), (7, 8), (7, 7)]
ROUTE += [(y, 9) for y in range(2, 8)] + [(8, 7)]
WIDTHS = pytest.mark.parametrize("widths", [(1, 1), (8, 8), (2, 14)])


@WIDTHS
@pytest.mark.parametrize("colour", ["blue", "orange", "purple", "cyan", "yellow"])
def test_an_end_of_any_colour_lies_on_floor_and_is_named(colour, widths):
    rows, assumed = loaded(drawing(*widths, {**PLAIN, "S": "lime", "E": colour}, SWAPPED))
    assert rows == SWAPPED
    assert f'"goal={colour}"' in assumed


def test_the_usual_colours_need_no_remark_and_two_others_are_taken_in_reading_order():
    assert "--legend" not in loaded(drawing(4, 4, MARKED))[1]
    rows, assumed = loaded(drawing(4, 4, {**PLAIN, "S": "orange", "E": "blue"}))
    assert rows == ROWS
    assert '"start=orange goal=blue"' in assumed


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize("widths", [(10, 10), (3, 15)])
@pytest.mark.parametrize("colour", ["red", "green", "blue"])
def test_a_route_that_is_already_drawn_is_floor(colour, widths, kind):
    assert read(drawing(*widths, {**PLAIN, "r": colour}, with_cells("r", ROUTE)), kind) == ROWS


@WIDTHS
def test_a_route_supplies_the_ends_that_nothing_else_marks(widths):
    colours = {**MARKED, "r": "red"}
    assert read(drawing(*widths, colours, with_cells("r", ROUTE[1:]))) == ROWS
    closed = with_cells("#", [(0, 3), (8, 7)])
    rows, assumed = loaded(drawing(*widths, colours, with_cells("r", ROUTE[1:20], closed)))
    assert rows == tuple(with_cells("S", [(1, 3)], with_cells("E", [(1, 9)], closed)))
    assert "where the drawn route stops" in assumed


def test_a_grey_route_is_floor_too():
    rows, assumed = loaded(drawing(10, 10, {**PLAIN, "r": "dimgray"}, with_cells("r", ROUTE)))
    assert rows == ROWS
    assert '"floor=grey"' in assumed


@pytest.mark.parametrize("widths", [(5, 5), (8, 8), (2, 14)])
@pytest.mark.parametrize("place", [(60, 30), (10, 150), (155, 70)])
@pytest.mark.parametrize("colour", ["black", "red"])
def test_a_caption_is_left_out(colour, place, widths):
    page = ImageOps.expand(drawing(*widths, {**MARKED, "#": "black"}, SWAPPED), 60, "white")
    ImageDraw.Draw(page).text(place, "A maze, number 12", colour)
    assert read(page) == SWAPPED


@WIDTHS
@pytest.mark.parametrize("margins", [(0, 23), (0, 24), (0, 20), (9, 17)])
@pytest.mark.parametrize("colour", ["black", "#222", "navy"])
def test_a_dark_surround_is_left_out(colour, margins, widths):
    page = ImageOps.expand(drawing(*widths), margins[0], "white")
    assert read(ImageOps.expand(page, margins[1], colour)) == ROWS


def test_a_thick_wall_of_whole_cells_stays_if_the_ends_are_marked():
    image = ImageOps.expand(drawing(5, 5, MARKED), 10, "navy")
    assert read(image)[2:-2] == tuple(f"##{row}##" for row in ROWS)


@WIDTHS
def test_a_marker_over_several_cells_counts_at_its_middle(widths):
    wide = with_cells("E", [(5, 4), (5, 5), (5, 6)], with_cells(".", [(8, 7)]))
    assert read(drawing(*widths, MARKED, wide)) == tuple(with_cells(".", [(5, 4), (5, 6)], wide))


@pytest.mark.parametrize("widths", [(12, 12), (2, 20)])
def test_a_marker_that_overlaps_walls_leaves_them_standing(widths):
    image = drawing(*widths, {**MARKED, "E": "ivory"})
    x, y = (n * sum(widths) + widths[0] + widths[1] / 2 for n in (1, 2))
    reach = 0.6 * widths[1] if widths[0] == 2 else widths[1]
    ImageDraw.Draw(image).ellipse((x - reach, y - reach, x + reach - 1, y + reach - 1), "red")
    assert read(image) == tuple(with_cells("E", [(5, 3)], with_cells(".", [(8, 7)])))


def test_start_and_end_rescue_markers_that_are_not_understood():
    image = drawing(4, 4, {**MARKED, "E": "green"})
    assert loaded(image, start=(8, 7), end=(0, 3))[0] == SWAPPED


def test_the_legend_takes_the_names_of_colours():
    image = drawing(4, 4, {**PLAIN, "S": "lime", "E": "blue"})
    assert loaded(image, "start=Blue goal=green")[0] == SWAPPED
    assert loaded(image, "wall=black,blue", end=(1, 1))[0][-1] == "#" * 11
    with pytest.raises(InputError, match="which has black, white, green, blue"):
        loaded(image, "goal=red")


def test_the_legend_swaps_wall_and_floor():
    image = drawing(6, 6, {"#": "white", ".": "black", "S": "white", "E": "white"})
    rows = loaded(image, "wall=white")[0]
    assert [row.replace("S", ".").replace("E", ".") for row in rows] == [
        row[1:-1] for row in ROWS[1:-1]
    ]


def test_a_small_smoothed_picture_is_read_right_or_refused():
    chance, readings = random.Random(2), []
    for _ in range(80):
        widths, scales = chance.choice([((1, 1), (2, 4)), ((1, 14), (0.4, 1))])
        image, scale = ImageOps.expand(drawing(*widths), 5, "white"), chance.uniform(*scales)
        smoothing = Image.Resampling[chance.choice(["BILINEAR", "BICUBIC", "LANCZOS"])]
        with suppress(InputError):
            readings.append(read(image.resize([round(n * scale) for n in image.size], smoothing)))
    assert set(readings) == {ROWS}
    assert len(readings) >= 70


def test_a_wall_that_fades_is_not_taken_for_floor():
    image = drawing(1, 12, {**PLAIN, "f": "#888"}, with_cells("f", [(3, 2), (4, 2), (5, 2)]))
    assert read(image) == ROWS


CLOSED = with_cells("#", [(0, 3), (8, 7)])
INSIDE = tuple(with_cells("S", [(1, 1)], with_cells("E", [(7, 9)], CLOSED)))
INKED = {**PLAIN, "S": "green", "E": "red"}


@pytest.mark.parametrize("radius", [1, 1.4])
@pytest.mark.parametrize("corridor", [10, 23])
def test_a_marker_darker_than_blurred_hairlines_leaves_no_wall(corridor, radius):
    page = ImageOps.expand(drawing(1, corridor, INKED, INSIDE), 9, "white")
    assert read(page.filter(ImageFilter.GaussianBlur(radius))) == INSIDE


@pytest.mark.parametrize("quality", [60, 70, 80])
@pytest.mark.parametrize("corridor", [10, 15, 23])
def test_hairlines_beside_markers_in_a_jpeg(corridor, quality):
    for margin in range(4):
        page = ImageOps.expand(drawing(1, corridor, INKED, INSIDE), margin, "white")
        assert read(page, "JPEG", quality=quality) == INSIDE


@pytest.mark.parametrize("wall", ["black", "#14213d"])
def test_the_markers_of_a_tiny_jpeg_are_found_or_it_is_refused(wall):
    readings = set()
    for size in (1, 2, 3):
        for quality in (60, 75, 90):
            image = drawing(size, size, {**INKED, "#": wall}, INSIDE)
            with suppress(InputError):
                readings.add(read(image, "JPEG", quality=quality))
    assert readings == {INSIDE}


def test_an_enlargement_by_one_pixel():
    assert read(drawing().resize((12, 10), Image.Resampling.NEAREST)) == ROWS


def test_a_walled_corner_moves_an_end_in_a_maze_but_not_in_a_scribble():
    assert "nearest" in loaded(drawing(rows=with_cells("#", [(1, 1)], CLOSED)))[1]
    stroke = Image.new("L", (12, 12), "white")
    ImageDraw.Draw(stroke).line((0, 0, 11, 11), "black")
    with pytest.raises(InputError, match="hardly looks like a maze"):
        loaded(stroke)
    assert loaded(stroke, start=(0, 1), end=(0, 3))[0][0] == "#S.E........"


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
    steps = {"no regular grid": (speckles, rings, lines, tilted)}
    steps |= {"plainly wall or floor": (noise, blurred), "darker": [Image.new("L", (50, 50), 255)]}
    return [(image, step) for step, images in steps.items() for image in images]


@pytest.mark.parametrize(("image", "step"), not_mazes())
def test_a_picture_without_a_grid_is_refused_with_the_step_that_failed(image, step):
    with pytest.raises(InputError, match=step):
        read(image)


@pytest.mark.parametrize("colour", ["green", "red", "blue"])
def test_two_markers_of_one_colour_are_the_ends(colour):
    assert read(drawing(4, 4, {**PLAIN, "S": colour, "E": colour}, INSIDE)) == INSIDE


def test_a_marker_that_may_be_an_end_is_asked_about():
    with pytest.raises(InputError, match="goal=blue"):
        read(drawing(4, 4, {**PLAIN, "S": "white", "E": "blue"}, INSIDE))


def test_lines_round_every_cell_only_rule_the_paper():
    image = drawing(20, 20, INKED, INSIDE)
    for x, y in product(range(0, image.width, 20), range(0, image.height, 20)):
        ImageDraw.Draw(image).rectangle((x, y, x + 20, y + 20), outline="black")
    assert read(image) == tuple(row[1:-1] for row in INSIDE[1:-1])


def test_a_cut_file_and_too_many_cells():
    with pytest.raises(InputError, match="damaged"):
        load_bytes(saved(drawing(4, 4))[:60], "maze.png")
    with pytest.raises(InputError, match="4096x4096"):
        read(Image.frombytes("L", (4099, 3), (b"\0\xff" * 6149)[: 4099 * 3]))
