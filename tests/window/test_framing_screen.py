import pytest
from PIL import Image, ImageDraw

from maze_game.core.message import LANGUAGES


@pytest.fixture
def opened(launch, tmp_path):
    def opened(image, **settings):
        image.save(path := tmp_path / "picture.png")
        window = launch(**settings)
        window.navigator.open_file(str(path))
        window.settle()
        return window

    return opened


def two_discs():
    image = Image.new("RGB", (400, 200), "white")
    ImageDraw.Draw(image).ellipse((20, 20, 179, 179), "gold")
    ImageDraw.Draw(image).ellipse((220, 20, 379, 179), "teal")
    return image


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_picture_that_is_no_maze_is_cropped_by_keys_and_played(opened, language):
    window = opened(two_discs(), language=language, window="640x480")
    assert window.screen == "Framing" and not window.window.painter.cut_texts
    window.press("Tab", *["Left"] * 20, "Tab", "Return", "Down", "Return")
    window.click("make")
    assert (window.game.level.height, window.game.level.palette) == (8, [0xFFD700])


def test_a_drag_moves_a_corner_and_then_the_frame(opened):
    window = opened(two_discs())
    (box,) = (target.box for target in window.navigator.targets if target.name == "picture")

    def drag(*points):
        for event, (x, y) in zip(("<ButtonPress-1>", "<B1-Motion>"), points, strict=True):
            at = box.x + x * box.width / 400, box.y + y * box.height / 200
            window.mouse(event, *map(window.window.painter.pixels, at))
        window.settle()
        return window.navigator.screen.framing.frame

    assert drag((20, 20), (220, 20)) == pytest.approx((220, 20, 380, 180), abs=1)
    assert drag((300, 100), (0, 100)) == pytest.approx((0, 20, 160, 180), abs=1)
    drag((180, 60), (220, 140))
    window.click("make")
    assert "too thin" in window.texts()


def test_pixel_art_that_reads_as_a_maze_can_be_hidden_too(opened):
    image = Image.new("RGB", (7, 7), "white")
    ImageDraw.Draw(image).rectangle((1, 1, 5, 5), "white", "black")
    ImageDraw.Draw(image).line([(0, 3), (6, 3)], "black")
    ImageDraw.Draw(image).line([(3, 0), (3, 6)], "black")
    window = opened(image.resize((70, 70), Image.Resampling.NEAREST))
    window.click("hide")
    assert window.navigator.screen.framing.size == (7, 7)
