import pytest
from PIL import Image, ImageDraw, ImageOps

from maze_game.core.message import InputError
from maze_game.importing.load import load_bytes
from maze_game.importing.screenshot.puzzle import NumberedPuzzle, choose

from zip_pictures import NUMBERS, PUZZLE, picture_of, pixel, saved


def read(image, kind="PNG"):
    return load_bytes(saved(image, kind), "").level


def on_a_desktop(image):
    screen = Image.linear_gradient("L").resize((900, 640)).convert("RGB")
    screen.paste(image, (310, 120))
    return screen


def with_pointer(image):
    x, y = pixel(1, 3)
    ImageDraw.Draw(image).polygon([(x, y), (x, y + 30), (x + 20, y + 22)], "white", "black")
    return image


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize(
    "change",
    [ImageOps.invert, ImageOps.grayscale, on_a_desktop, with_pointer],
    ids=lambda change: change.__name__,
)
def test_a_screenshot_becomes_its_puzzle(change, kind):
    assert read(change(picture_of()), kind) == PUZZLE.level


def test_a_small_picture_with_a_stroke_half_drawn():
    image = picture_of(stroke=[(0, 0), (0, 4), (1, 4), (1, 0), (2, 0)])
    assert read(image.resize((250, 250), Image.Resampling.LANCZOS)) == PUZZLE.level


def test_the_board_reaches_as_far_as_its_lines_and_need_not_be_square():
    puzzle = NumberedPuzzle((4, 6), [(1, 2), (2, 2)], [])
    assert read(picture_of(puzzle)) == puzzle.level


@pytest.mark.parametrize(
    ("picture", "complaint"),
    [
        (lambda: picture_of(labels={4: "7"}), "number 4 was not found"),
        (lambda: picture_of(labels={11: ""}), "row 4, column 4 could not be read"),
        (lambda: with_square(picture_of(), 32), "row 2, column 3 could not be read"),
        (lambda: with_square(picture_of(), 40), "row 2, column 3 could not be read"),
        (lambda: picture_of(labels={1: "2", 2: "1"}), "no solution"),
        (lambda: picture_of().crop((0, 0, 380, 440)), "runs off the picture"),
        (lambda: picture_of().point(lambda shade: 255 * (shade > 99)), "no grid lines"),
        (lambda: with_half_a_fence(picture_of()), "row 1, column 2 may be a fence"),
    ],
)
def test_a_doubtful_picture_is_refused_with_what_was_not_found(picture, complaint):
    with pytest.raises(InputError, match=complaint):
        read(picture())


def with_square(image, reach):
    x, y = pixel(2, 3)
    ImageDraw.Draw(image).rectangle([x - reach, y - reach, x + reach, y + reach], "green")
    return image


def with_half_a_fence(image):
    ImageDraw.Draw(image).line([pixel(1.5, 1.5), pixel(1.5, 2.05)], "black", 12)
    return image


def test_of_two_close_readings_the_one_with_a_solution_wins():
    wrong = PUZZLE.with_number(NUMBERS[0], 2)
    assert choose([wrong, PUZZLE]) == (PUZZLE, [])
    loose = NumberedPuzzle((4, 4), [(0, 0), (1, 1), (2, 2), (3, 0)], [])
    _, (doubt,) = choose([loose, loose.with_number((1, 1), 3)])
    assert "2 and 3 could not be told apart" in str(doubt.message)
