import json
import random
import struct
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from maze_game import count_paint
from maze_game.cli import main
from maze_game.core import grid
from maze_game.formats import share_code
from maze_game.importing.image.framing import read_framing

RED = 0xFF0000


@pytest.fixture
def saved(tmp_path):
    def saved(image, name="picture.png", **options):
        image.save(tmp_path / name, **options)
        return str(tmp_path / name)

    return saved


def drawn(shape, *place, ground=(0, 0, 0, 0), **style):
    image = Image.new("RGBA", (240, 240), ground)
    getattr(ImageDraw.Draw(image), shape)(*place, **style)
    return image


def read_mosaic(path, *room):
    return read_framing(Path(path).read_bytes()).pixels_within(room)


def generated(capsys, path, *flags):
    assert main(["generate", "paint", "--from-picture", path, "--json", *flags]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(
    "image",
    [
        drawn("ellipse", (0, 0, 239, 239), fill="red").resize((100, 100)),
        drawn("polygon", [(120, 0), (239, 239), (0, 239)], fill="red"),
        drawn("polygon", [(120, 0), (239, 120), (120, 239), (0, 120)], fill="red"),
        drawn("rectangle", (20, 40, 219, 199), fill="red", ground="white"),
    ],
)
def test_a_solid_shape_is_nearly_all_played_and_has_one_solution(capsys, saved, image):
    (record,) = generated(capsys, saved(image), "--seed", "1", "--flag")
    level = share_code.decode(record["code"])
    stroke = grid.walk(level.start, record["moves"])
    floor = {(r, c) for r in range(12) for c in range(12) if record["rows"][r][c] != "#"}
    assert sorted(stroke) == sorted(floor) and stroke[-1:] == level.cells("goal")
    assert floor <= set(level.cells("colour")) and level.palette == [RED]
    assert len(floor) >= 0.85 * len(level.cells("colour"))
    assert count_paint(record["rows"], numbers=level.cells("number"), fences=level.fences) == 1


def test_a_seed_gives_the_same_series_of_different_puzzles(capsys, saved):
    path = saved(drawn("ellipse", (0, 0, 239, 239), fill="red").resize((200, 150)))
    flags = "--seed", "5", "--count", "2", "--size", "8x8"
    first, second = generated(capsys, path, *flags)
    assert first != second and [first, second] == generated(capsys, path, *flags)
    assert (len(first["rows"]), len(first["rows"][0])) == (6, 8)


@pytest.mark.parametrize("side", [6, 7, 12])
def test_pixel_art_keeps_its_own_colours(saved, side):
    rng = random.Random(side)
    colours = [rng.getrandbits(24) for _ in range(11 if side == 7 else 8)]
    pixels = [[rng.choice(colours) for _ in range(6)] for _ in range(6)]
    art = b"".join(colour.to_bytes(3, "big") for row in pixels for colour in row)
    image = Image.frombytes("RGB", (6, 6), art).resize((102, 102), Image.Resampling.NEAREST)
    mosaic = read_mosaic(saved(image), side, side)
    found = {colour for row in mosaic for colour in row}
    assert found <= set(colours) and len(found) <= 8
    assert side == 7 or [row[:: side // 6] for row in mosaic[:: side // 6]] == pixels


def test_a_photograph_is_turned_upright_and_played_whole(saved):
    exif = Image.Exif()
    exif[0x0112] = 6  # lying on its left side
    photo = Image.linear_gradient("L").resize((200, 100))
    mosaic = read_mosaic(saved(photo, "photo.jpg", exif=exif), 12, 12)
    assert len(mosaic) == 12 and len(mosaic[0]) == 6
    assert all(row == sorted(row, reverse=True) and row[0] > row[-1] for row in mosaic)


@pytest.mark.parametrize("name", ["eye.png", "eye.jpg", "eye.gif"])
def test_a_plain_background_is_left_out_but_not_the_same_colour_within(saved, name):
    image = drawn("rectangle", (40, 40, 199, 199), ground="white", outline="blue", width=40)
    mosaic = read_mosaic(saved(image.convert("RGB"), name), 6, 6)
    assert [colour is not None for colour in mosaic[2]] == [0, 1, 1, 1, 1, 0]
    assert mosaic[2][1] < 0x101100 and mosaic[2][2] > 0xF00000


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (Image.new("RGBA", (50, 50)), "blank"),
        (Image.new("RGB", (50, 50), "teal"), "blank"),
        (drawn("line", (0, 0, 239, 239), fill="red"), "too thin"),
        (drawn("line", (0, 130, 239, 130), fill="red", width=18), "too thin"),
        (drawn("ellipse", (9, 9, 230, 230), outline="red", width=4, ground="white"), "too thin"),
        (Image.linear_gradient("L").resize((3, 900)), "too thin"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(capsys, saved, image, cause):
    assert main(["generate", "paint", "--from-picture", saved(image)]) == 2
    assert cause in capsys.readouterr().err


def test_a_file_that_is_no_picture_is_named(capsys):
    assert main(["generate", "paint", "--from-picture", __file__]) == 2
    assert "test_from_picture.py: the picture is damaged, or is not" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "ground"), [("a.webp", (0, 0, 0, 0)), ("a.jpg", "white")])
def test_trim_drops_empty_margins(capsys, saved, name, ground):
    image = drawn("ellipse", (150, 30, 189, 59), fill="red", ground=ground)
    path = saved(image.convert("RGB") if ground == "white" else image, name)
    assert main(["generate", "paint", "--from-picture", path]) == 2
    (record,) = generated(capsys, path, "--trim", "--size", "8", "--seed", "1", "--t", "60")
    assert [len(row) for row in record["rows"]] == [8] * 6 and record["rows"][0][0] == "#"


@pytest.mark.parametrize(("zoom", "ground"), [(1, 0), (2, "white"), (7.3, 0), (100, "teal")])
def test_a_sprite_gets_its_own_pixels_back(saved, zoom, ground):
    rng = random.Random(1)
    pixels = [[rng.choice([RED, 0x0000FF, 0xFFFF00]) for _ in range(14)] for _ in range(9)]
    art = b"".join(colour.to_bytes(3, "big") for row in pixels for colour in row)
    size = round(14 * zoom), round(9 * zoom)
    padded = Image.new("RGBA", (size[0] + 31, size[1] + 17), ground)
    padded.paste(
        Image.frombytes("RGB", (14, 9), art).resize(size, Image.Resampling.NEAREST), (5, 8)
    )
    framing = read_framing(Path(saved(padded)).read_bytes()).trimmed()
    assert framing.pixels_within(framing.usual_room) == framing.pixels_within((20, 20)) == pixels


def test_a_wrongly_typed_tag_does_not_damage_a_picture(saved):
    turned, resolution_as_text = (0x0112, 3, 1, b"\6\0\0\0"), (0x011A, 2, 3, b"72\0\0")
    tags = b"".join(struct.pack("<HHI4s", *tag) for tag in (turned, resolution_as_text))
    exif = b"Exif\0\0II*\0\x08\0\0\0\2\0" + tags + bytes(4)
    path = saved(Image.linear_gradient("L").resize((200, 100)), "photo.jpg", exif=exif)
    assert [len(row) for row in read_mosaic(path, 12, 12)] == [6] * 12
